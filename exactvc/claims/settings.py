"""What a run of `prove` was asked to try."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from exactvc.constructions.own_steps import OwnSteps
    from exactvc.constructions.steps import Steps

DEFAULT_UP_TO = 5
MAX_UP_TO = 13


@dataclass(frozen=True)
class Settings:
    """Instances run for m = 1..up_to, with the bounds B and C of Lemma 3.15."""

    up_to: int = DEFAULT_UP_TO
    B: Any = 1
    C: Any = 2
    own: OwnSteps | None = None
    _steps: dict[int, Steps] = field(default_factory=dict, repr=False, compare=False)

    def sizes(self, most: int = MAX_UP_TO) -> list[int]:
        """Return the values of m to try, for a claim whose instances are affordable up to `most`."""
        return list(range(1, min(self.up_to, most) + 1))

    def construction_sizes(self) -> list[int]:
        """Return the values of m at which to run the construction: the user's steps may fit only one."""
        return [self.own.m] if self.own and self.own.m else self.sizes()

    def steps(self, m: int) -> Steps:
        from exactvc.constructions.steps import Steps

        if m not in self._steps:
            self._steps[m] = (self.own.steps if self.own else Steps.build)(m, self.B, self.C)
        return self._steps[m]

"""What the rules work out from a certificate's parameters, each thing at most once.

A builder needs the same sweep as the checker. It may look at the checker's own, through `studying`, and so
spare it a second run of the same code on the same data. It cannot supply one.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from typing import Any, TypeVar, cast

from ..allowance import allowance
from ..coding import Node
from ..finite.curves import Curves
from ..finite.network import read_classifier
from .rounding import envelopes, errors_of, surviving
from .subsets import shattered_subset
from .sweep import Sweep, sweep

T = TypeVar("T")


class Study:
    """Sets of inputs are bit masks, as in `sweep`."""

    def __init__(self, parameters: Node) -> None:
        self.network = read_classifier(parameters)
        self.m = len(self.network.inputs)
        self.everything = (1 << self.m) - 1
        self._done: dict[tuple[object, ...], Any] = {}

    def _once(self, key: tuple[object, ...], work: Callable[[], T]) -> T:
        if key not in self._done:
            self._done[key] = work()
        return cast(T, self._done[key])

    def curves(self) -> Curves:
        return self._once(("curves",), self.network.curves)

    def swept(self) -> Sweep:
        return self._once(("sweep",), lambda: sweep(self.curves()))

    def reached(self) -> list[int]:
        return [0, self.everything, *self.swept().widest]

    def approaching(self, target: int) -> Sweep:
        """Return a sweep that holds a non-constant set as near to `target` as any that is reached."""
        fewest = self.m + 1

        def nearer(plus: int) -> bool:
            nonlocal fewest
            before, fewest = fewest, min(fewest, (plus ^ target).bit_count())
            return fewest < before

        if ("sweep",) in self._done:
            return self.swept()
        return self._once(("approaching", target), lambda: sweep(self.curves(), nearer))

    def envelopes(self, inputs: Fraction, kernel: Fraction) -> Curves:
        return self._once(
            ("envelopes", inputs, kernel),
            lambda: envelopes(self.curves(), errors_of(self.network, inputs, kernel), range(self.m)),
        )

    def surviving(self, inputs: Fraction, kernel: Fraction) -> Sweep:
        return self._once(("surviving", inputs, kernel), lambda: surviving(self.envelopes(inputs, kernel)))

    def shattered_subset(self, size: int, tick: Callable[[], None] = lambda: None) -> list[int] | None:
        return self._once(("subset", size), lambda: shattered_subset(self.reached(), self.m, size, tick))


_open: ContextVar[tuple[str, Study] | None] = ContextVar("study", default=None)


def study_of(parameters: Node) -> Study:
    """Return the open study if it was made from these very parameters, and a new one otherwise."""
    known = _open.get()
    return known[1] if known and known[0] == json.dumps(parameters.value) else Study(parameters)


@contextmanager
def studying(parameters: Any) -> Iterator[Study]:
    """Open a study that checks within the block will go on with."""
    study = Study(Node(parameters, "parameters"))
    token = _open.set((json.dumps(parameters), study))
    try:
        with allowance(parameters):  # what a later check would refuse is refused here too
            yield study
    finally:
        _open.reset(token)

"""What every construction on a finite group ends in: a kernel, inputs, and biases for each labelling."""

from collections.abc import Sequence
from dataclasses import dataclass

from exactvc.certificate import Certificate
from exactvc.checker.coding import Function
from exactvc.checker.finite.biases import Biases
from exactvc.checker.finite.groups import Acting
from exactvc.exact import encoding
from exactvc.groups.named import FiniteGroup


@dataclass(frozen=True)
class Shattering:
    """Inputs are functions on the group or, given an `origin`, on the points on which it acts."""

    group: FiniteGroup
    kernel: Function
    inputs: Sequence[Function]
    biases: Biases
    origin: int | None = None

    def network(self) -> encoding.Json:
        group = self.group.arithmetic
        size = group.degree if self.origin is not None and isinstance(group, Acting) else group.order
        return {
            "group": self.group.description,
            **({} if self.origin is None else {"origin": self.origin}),
            "kernel": encoding.kernel(self.kernel, group, self.origin),
            "inputs": [encoding.function(f, size) for f in self.inputs],
        }

    def certificate(self) -> Certificate:
        return Certificate("shattered", self.network(), {"biases": encoding.biases(self.biases)})


@dataclass(frozen=True)
class Built:
    """A certificate that has yet to be checked, with what the builder has to say about how it was made."""

    certificate: Certificate
    method: str
    group: str
    notes: Sequence[str] = ()
    rank: int | None = None  # of the user's kernel

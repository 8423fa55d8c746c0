"""Definition 2.12 on a finite group: a kernel, the inputs, and the way from them to the curves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from .coding import Function, Node
from .convolution import MAX_VALUES, convolve
from .curves import Curves
from .descriptions import read_group
from .errors import within
from .groups import Acting, Group, ImageGroup
from .progress import track

MAX_INPUTS = 2000


@dataclass(frozen=True)
class Network:
    """Inputs are functions on the group or, given an `origin`, on the points on which it acts."""

    group: Group
    kernel: Function
    inputs: Sequence[Function]
    origin: int | None = None
    pool: str = "sum"

    def lifted(self) -> Sequence[Function]:
        """Return the inputs as functions on the group: g ↦ f(g·origin), which is (1)."""
        if self.origin is None or not isinstance(self.group, Acting):
            return self.inputs
        within(self.group.order * (len(self.inputs) + 10), MAX_VALUES, "the work of lifting the inputs")
        points = [self.group.act(g, self.origin) for g in range(self.group.order)]
        return [
            Function({g: f.numerators[p] for g, p in enumerate(points) if p in f.numerators}, f.denominator)
            for f in self.inputs
        ]

    def values(self) -> Iterator[Function]:
        """Yield f*K for each input."""
        return iter(track(convolve(self.group, self.lifted(), self.kernel), "convolving", len(self.inputs)))

    def curves(self, up_to: Fraction | None = None) -> Curves:
        size = self.group.order
        return Curves(self.values(), size, mass=size if self.pool == "mean" else 1, up_to=up_to)

    def __str__(self) -> str:
        text = f"the given kernel on {self.group}"
        if self.origin is not None:
            periodic = isinstance(self.group, ImageGroup)
            text += " acting on images with a periodic boundary" if periodic else " acting on its points"
        return text + (", with mean pooling" if self.pool == "mean" else "")


def read_network(node: Node) -> Network:
    described, origin, pool, kernel, listed = node.fields("group", "origin?", "pool?", "kernel", "inputs")
    group = read_group(described)
    size, start = group.order, None
    if origin.present:
        if not isinstance(group, Acting):
            origin.refuse("no origin, since this group has no points to act on")
        size, start = group.degree, origin.integer(0, group.degree - 1)
    inputs = listed.items()
    within(len(inputs), MAX_INPUTS, "the number of inputs")
    return Network(
        group,
        kernel.function(group.order),
        [f.function(size) for f in inputs],
        start,
        pool.choice(["sum", "mean"]) if pool.present else "sum",
    )

"""Definition 2.12 on a finite group: a kernel, the inputs, and the way from them to the curves."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ..allowance import spend
from ..coding import Function, Node
from ..errors import within
from ..progress import track
from ..wording import plural
from .convolution import MAX_VALUES, MAX_WORK, convolve, product_cost
from .curves import Curves
from .descriptions import MAX_ORDER, read_group
from .groups import Acting, Group, ImageGroup

MAX_INPUTS = 2000
POOLS = ("sum", "mean")


class Classifier(ABC):
    """Inputs that each give `size` pre-activations, to be shifted by c1, rectified and pooled."""

    inputs: Sequence[Function]
    pool: str

    @property
    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def values(self) -> Iterator[Function]:
        """Yield the pre-activations of each input."""

    @property
    def mass(self) -> int:
        """The divisor of the pooled sum."""
        return self.size if self.pool == "mean" else 1

    def curves(self, up_to: Fraction | None = None) -> Curves:
        return Curves(self.values(), self.size, mass=self.mass, up_to=up_to)


@dataclass(frozen=True)
class Network(Classifier):
    """Inputs are functions on the group or, given an `origin`, on the points on which it acts."""

    group: Group
    kernel: Function
    inputs: Sequence[Function]
    origin: int | None = None
    pool: str = "sum"

    @property
    def size(self) -> int:
        return self.group.order

    def lifted(self) -> Sequence[Function]:
        """Return the inputs as functions on the group: g ↦ f(g·origin), which is (1)."""
        return self._placed(list(enumerate(points))) if (points := self._points()) else self.inputs

    def _points(self) -> list[int]:
        """Return g·origin for each g, or nothing if the inputs are functions on the group."""
        if self.origin is None or not isinstance(self.group, Acting):
            return []
        within(self.group.order * (len(self.inputs) + 10), MAX_VALUES, "the work of lifting the inputs")
        within(self.group.order * product_cost(self.group), MAX_WORK, "the estimated work of the lifting")
        spend(self.group.order * (200 + product_cost(self.group) // 3))
        return self.group.images(self.origin)

    def _placed(self, pairs: Sequence[tuple[int, int]]) -> list[Function]:
        """Put each input's value at the point p on the element g, for each pair (g, p)."""
        return [
            Function({g: f.numerators[p] for g, p in pairs if p in f.numerators}, f.denominator)
            for f in self.inputs
        ]

    def values(self) -> Iterator[Function]:
        """Yield f*K for each input.

        A lifted input is r*1_S, where S fixes the origin and r is the input on one element of each coset gS.
        So its convolution is r*(1_S*K), and the second factor is the same for all inputs.
        """
        inputs, kernel = self.inputs, self.kernel
        if points := self._points():
            fixing = Function({g: 1 for g, p in enumerate(points) if p == self.origin})
            firsts = {points[g]: g for g in reversed(range(len(points)))}
            inputs = self._placed([(g, p) for p, g in firsts.items()])
            (kernel,) = convolve(self.group, [fixing], kernel)
        return iter(track(convolve(self.group, inputs, kernel), "convolving", len(inputs)))

    def __str__(self) -> str:
        text = f"the given kernel on {self.group}"
        if isinstance(self.group, ImageGroup):
            text += " acting on images" * (self.origin is not None) + " with a periodic boundary"
        elif self.origin is not None:
            text += " acting on its points"
        return text + (", with mean pooling" if self.pool == "mean" else "")


@dataclass(frozen=True)
class Features(Classifier):
    """Inputs that are themselves pre-activations, each `width` long."""

    width: int
    inputs: Sequence[Function]
    pool: str = "sum"

    @property
    def size(self) -> int:
        return self.width

    def values(self) -> Iterator[Function]:
        return iter(self.inputs)

    def __str__(self) -> str:
        pooling = ", with mean pooling" if self.pool == "mean" else ""
        given = plural(self.width, "given pre-activation")
        return f"the {given} of each input{pooling} (the convolution behind them was not checked)"


def read_classifier(node: Node) -> Classifier:
    """Read the parameters of any statement about labellings on a finite set: a network, or features."""
    if not node.peek("features").present:
        return read_network(node)
    size, pool, listed = node.fields("size", "pool?", "features")
    width = size.integer(1, MAX_ORDER)
    return Features(width, _read_inputs(listed, width), _read_pool(pool))


def read_network(node: Node) -> Network:
    described, origin, pool, kernel, listed = node.fields("group", "origin?", "pool?", "kernel", "inputs")
    group = read_group(described)
    size, start = group.order, None
    if origin.present:
        if not isinstance(group, Acting):
            origin.refuse("no origin, since this group has no points to act on")
        size, start = group.degree, origin.integer(0, group.degree - 1)
    return Network(group, kernel.function(group.order), _read_inputs(listed, size), start, _read_pool(pool))


def _read_inputs(node: Node, size: int) -> list[Function]:
    inputs = node.items()
    within(len(inputs), MAX_INPUTS, "the number of inputs")
    return [f.function(size) for f in inputs]


def _read_pool(node: Node) -> str:
    return node.choice(POOLS) if node.present else "sum"

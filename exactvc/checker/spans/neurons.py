"""The second paper's networks: sums of α·ψ(φ(x)·b), with φ from a family of homomorphisms.

A function with several components is one list: the first component at every element, then the second, and so
on. A Gaussian component is two rational ones, its real and its imaginary part. Gaussian weights on ψ are then
rational weights on ψ and on iψ, so every rule works over the rationals, where each dimension is doubled.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import mul

from ..allowance import spend
from ..coding import Node, Vector
from ..errors import within
from ..finite.convolution import MAX_WORK
from ..finite.descriptions import read_group
from ..finite.groups import Group

LAYERS = ("aut", "end", "hom", "aut+bias", "end+bias", "hom+bias")
MAX_ENTRIES = 2**23
MAX_WIDTH = 256

Columns = list[list[int]]


@dataclass(frozen=True)
class Family:
    """All neurons with one activation ψ, whose values are vectors of `width` rational or Gaussian numbers."""

    group: Group
    codomain: Group
    layers: str
    gaussian: bool
    width: int
    activation: Vector

    @property
    def biased(self) -> bool:
        return self.layers.endswith("+bias")

    @property
    def invertible(self) -> bool:
        return self.layers.startswith("aut")

    @property
    def parts(self) -> int:
        """The number of rationals in one scalar."""
        return 2 if self.gaussian else 1

    @property
    def size(self) -> int:
        """The number of rationals in one value."""
        return self.width * self.parts

    @property
    def ambient(self) -> int:
        """The dimension of the space of all functions on the group."""
        return self.width * self.group.order

    def columns(self, values: list[int]) -> Columns:
        length = len(values) // self.size
        return [values[start : start + length] for start in range(0, len(values), length)]

    def activations(self) -> list[Columns]:
        """Return the numerators of ψ and, if the scalars are Gaussian, of iψ."""
        psi = self.columns(self.activation.numerators)
        if not self.gaussian:
            return [psi]
        return [psi, [psi[s - 1] if s % 2 else [-value for value in psi[s + 1]] for s in range(self.size)]]

    def conjugate(self, values: list[int]) -> list[int]:
        return [-v if s % self.parts else v for s, column in enumerate(self.columns(values)) for v in column]


def read_family(node: Node) -> Family:
    described, other, layers, gaussian, width, activation = node.fields(
        "group", "codomain?", "layers", "gaussian", "width", "activation"
    )
    if other.present and not layers.choice(LAYERS).startswith("hom"):
        other.refuse("no codomain, since these layers map the group to itself")
    group = read_group(described, MAX_ENTRIES)
    codomain = read_group(other, MAX_ENTRIES) if other.present else group
    size = width.integer(1, MAX_WIDTH) * (2 if gaussian.flag() else 1)
    within(size * max(group.order, codomain.order), MAX_ENTRIES, "the number of rationals in a function")
    values = activation.vector(size * codomain.order)
    return Family(group, codomain, layers.choice(LAYERS), gaussian.value, width.value, values)


def dot(left: Iterable[int], right: Iterable[int]) -> int:
    return sum(map(mul, left, right))


def words(values: Sequence[int]) -> int:
    """Return the length of the longest value, in the 30-bit words that Python computes with."""
    return max(max(values, default=0), -min(values, default=0)).bit_length() // 30 + 1


def afford(products: int, left: int, right: int, job: str) -> None:
    """Refuse a job of so many `products` of integers, of `left` and `right` words, if it takes too long."""
    cost = products * (60 + left * right + 2 * (left + right))
    within(cost, MAX_WORK, f"the estimated work of {job}", "use a smaller group or shorter numbers")
    spend(cost)

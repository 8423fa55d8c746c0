"""Definition 2.12 on the circle, tori, O(2) and the p-adic integers, under the Haar measure of mass 1.

Each group has one stated way in which a certificate's data stands for functions on it. The page
docs/infinite-groups.md proves that the curves are then those computed here.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import isqrt

from ..allowance import spend
from ..coding import Function, Node
from ..errors import require, within
from ..finite.biases import MAX_SHATTERED
from ..finite.curves import Curves
from ..finite.descriptions import MAX_ORDER
from ..finite.groups import Cyclic
from ..finite.network import Network
from ..progress import track
from .circle import Polyline, convolve_steps
from .integrals import Integrals
from .step_functions import StepFunction, read_step_function

MAX_DIMENSION = 10**6


@dataclass(frozen=True)
class CompactGroup:
    """`parameter` is the dimension of a torus, which is 1 for the circle, or the prime p."""

    kind: str
    parameter: int = 1

    @property
    def reduction(self) -> tuple[str, ...]:
        """The name of the lemma that leads from this group to the circle or to a finite group, if any."""
        return () if self == CIRCLE else (f"{self.kind}-reduction",)

    def __str__(self) -> str:
        if self.kind == "torus":
            return "the circle SO(2)" if self == CIRCLE else f"the torus T{self.parameter}"
        return "O(2)" if self.kind == "O2" else f"the {self.parameter}-adic integers"


CIRCLE = CompactGroup("torus")


def read_compact_group(node: Node) -> CompactGroup:
    kind = node.peek("kind").choice(["torus", "O2", "padic"])
    if kind == "torus":
        return CompactGroup(kind, node.fields("kind", "dimension")[1].integer(1, MAX_DIMENSION))
    if kind == "O2":
        node.fields("kind")
        return CompactGroup(kind)
    p = node.fields("kind", "p")[1].integer(2, MAX_ORDER)
    spend(100 * isqrt(p))
    factor = next((d for d in range(2, isqrt(p) + 1) if p % d == 0), None)
    require(factor is None, "group", f"{p} is not prime: {factor} divides it", p=p, factor=factor)
    return CompactGroup(kind, p)


@dataclass(frozen=True)
class StepNetwork:
    """Step functions of a torus's first coordinate, or of the angle on O(2), with 0 on its reflections."""

    group: CompactGroup
    kernel: StepFunction
    inputs: Sequence[StepFunction]

    def curves(self, up_to: Fraction | None = None) -> Integrals:
        lines = track(convolve_steps(self.inputs, self.kernel), "convolving", len(self.inputs))
        return Integrals.of(map(_on_o2, lines) if self.group.kind == "O2" else lines, up_to)

    def reduced(self) -> str:
        """Say how the data stands for functions on the group."""
        if self.group.kind == "O2":
            return "reduced to the circle: step functions on the rotations, zero on the reflections"
        if self.group == CIRCLE:
            return "step functions, integrated under Haar measure"
        return "reduced to the circle: step functions of the first coordinate"


def _on_o2(line: Polyline) -> Polyline:
    """The rotations have mass 1/2, so f*K is halved on them. It is 0 on the other half of the group."""
    return Polyline([*line.segments, (line.grid, 0, 0)], 2 * line.grid, 2 * line.denominator)


@dataclass(frozen=True)
class ResidueNetwork:
    """Functions of a p-adic integer's residue modulo p^level. Each residue class has mass p^−level."""

    group: CompactGroup
    level: int
    kernel: Function
    inputs: Sequence[Function]

    @property
    def modulus(self) -> int:
        return int(self.group.parameter**self.level)

    def curves(self, up_to: Fraction | None = None) -> Curves:
        weighted = replace(self.kernel, denominator=self.kernel.denominator * self.modulus)
        return Network(Cyclic(self.modulus), weighted, self.inputs, pool="mean").curves(up_to)

    def reduced(self) -> str:
        return (
            f"reduced to the finite quotient Z/{self.group.parameter}^{self.level}: functions of the residue"
        )


CompactNetwork = StepNetwork | ResidueNetwork


def read_compact_network(node: Node) -> CompactNetwork:
    """Read the parameters of `shattered-infinite`. The result's `curves()` are `curves.Evaluable`."""
    group = read_compact_group(node.peek("group"))
    inputs = node.peek("inputs").items()
    within(len(inputs), MAX_SHATTERED, "the number of inputs to shatter")
    if group.kind != "padic":
        kernel = read_step_function(node.fields("group", "kernel", "inputs")[1])
        return StepNetwork(group, kernel, list(map(read_step_function, inputs)))
    _, depth, values, _ = node.fields("group", "level", "kernel", "inputs")
    level = depth.integer(1, MAX_ORDER.bit_length())
    size = group.parameter**level
    within(size, MAX_ORDER, "the order of the finite quotient")
    return ResidueNetwork(group, level, values.function(size), [f.function(size) for f in inputs])

"""The paper's definitions in section 3.2.2, on which Lemmas 3.15 to 3.21 are stated."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, TypeVar

from ..allowance import spend
from ..cases import MAX_M, each_case
from ..coding import Function, Node, Vector
from ..errors import require, within
from ..finite.convolution import convolve
from ..finite.curves import Curves, Order, orders_at
from ..finite.descriptions import read_group
from ..finite.groups import Group
from ..wording import decimal
from .orders import read_orders, spell_order

T = TypeVar("T")
MAX_BITS = 2**14


def step_size(i: Any, p: Any, B: Any, C: Any) -> Any:
    """Return ε_i as Lemma 3.15 defines it."""
    return 4 * C / B + 1 + (p - i) * (B / C + 1)


@dataclass(frozen=True)
class Setup:
    """The numbers that Lemma 3.15 fixes, with p = m."""

    m: int
    B: Fraction
    C: Fraction
    eps: list[Fraction]

    @classmethod
    def read(cls, m: int, low: Node, high: Node, own: Node | None = None) -> Setup:
        B, C = low.rational(), high.rational()
        require(0 < B < C, "hypothesis", "0 < B < C does not hold")
        given = own.vector(m).fractions() if own else []
        bits = max(max(abs(x.numerator), x.denominator).bit_length() for x in [B, C, *given])
        within(bits, MAX_BITS, "the size of B, C and ε_i in bits")
        return cls(m, B, C, given or [step_size(i, m, B, C) for i in range(1, m + 1)])

    @cached_property
    def u(self) -> list[tuple[Fraction, Fraction]]:
        """u_0..u_{2m+1}, each as its values at e and at g."""
        bits = sum(eps.numerator.bit_length() + eps.denominator.bit_length() for eps in self.eps)
        spend((self.m * bits // 90) ** 2)  # each of the m² values is a fraction of this length
        u = [(Fraction(1), Fraction(0)), (Fraction(0), Fraction(1))]
        for eps in self.eps:
            (a, b), (c, d) = u[-2:]
            u += [(eps * a + c, eps * b + d), (a + eps * c, b + eps * d)]
        return u

    def pairings(self, k: Sequence[Fraction]) -> list[Fraction]:
        """Return ũ_l(k) for l = 0..2m+1."""
        return [a * k[0] + b * k[1] for a, b in self.u]


def read_setup(parameters: Node) -> Setup:
    m, low, high = parameters.fields("m", "B", "C")
    return Setup.read(m.integer(1, MAX_M), low, high)


def each_setup(parameters: Node, evidence: Node, check: Callable[[Setup, Node], T]) -> tuple[str, list[T]]:
    """Run `check` on the case of each m. `eps` may list other ε_i for each m, and the scope says so."""
    sizes, low, high, own = parameters.fields("m", "B", "C", "eps?")
    given = iter(own.items(len(sizes.items())) if own.present else [])
    scope, results = each_case(
        sizes, evidence, lambda m, case: check(Setup.read(m, low, high, next(given, None)), case)
    )
    scope += f", B = {decimal(low.rational())}, C = {decimal(high.rational())}"
    return scope + (", with the given ε_i and not the paper's" if own.present else ""), results


@dataclass(frozen=True)
class Instance:
    """A kernel on a finite group, the inputs u_2..u_2m on e and g, and the orders o_1..o_r to be shown."""

    setup: Setup
    group: Group
    g: int
    orders: list[Order]
    kernel: Function

    @classmethod
    def read(cls, setup: Setup, node: Node, *more: str) -> tuple[Instance, list[Node]]:
        """Return the instance, and the fields named in `more`."""
        described, element, orders, kernel, *rest = node.fields("group", "g", "orders", "kernel", *more)
        group = read_group(described)
        g = element.integer(0, group.order - 1)
        require(g != group.identity, "hypothesis", "g is the identity")
        return cls(setup, group, g, read_orders(orders, setup.m), kernel.function(group.order)), rest

    @property
    def paired(self) -> bool:
        return self.group.multiply(self.g, self.g) == self.group.identity

    @cached_property
    def gap(self) -> Fraction:
        """ε of (34), with the geometric sum written out, so that m = 1 is covered."""
        m, r = self.setup.m, len(self.orders)
        total = (m ** (r + 1) - 1) // (m - 1) if m > 1 else r + 1
        return (self.setup.C - self.setup.B) / (2 * m * (1 + total))

    def read_points(self, node: Node, *, guarded: bool = False) -> list[int]:
        """Return the points h_{l,i}, l slowest. Unless `guarded`, K is zero but at each h and g⁻¹h."""
        points = node.integers(0, self.group.order - 1, len(self.orders) * self.setup.m)
        back = self.group.inverse(self.g)
        used = {*points, *(self.group.multiply(back, h) for h in points)}
        require(len(used) == 2 * len(points), "hypothesis", "the points h and g⁻¹h are not all distinct")
        stray = not guarded and any(value and x not in used for x, value in self.kernel.numerators.items())
        require(not stray, "hypothesis", "the kernel is not zero away from the points h and g⁻¹h")
        return points

    def values(self, points: Sequence[int] | None = None) -> Iterator[Function]:
        """Yield each u_2k*K, over one shared denominator: on the group, or by place among `points`."""
        pairs, e = self.setup.u[2::2], self.group.identity
        scale = lcm(*(x.denominator for pair in pairs for x in pair))
        inputs = [Function({e: int(a * scale), self.g: int(b * scale)}, scale) for a, b in pairs]
        for v in convolve(self.group, inputs, self.kernel):
            if points is None:
                yield v
            else:
                yield Function({i: v.numerators.get(h, 0) for i, h in enumerate(points)}, v.denominator)

    def curves(self, points: Sequence[int] | None = None, up_to: Fraction | None = None) -> Curves:
        """Return the curves ν of Definition 3.8, or ν̂ of Lemma 3.16, which sum over `points` alone."""
        return Curves(self.values(points), self.group.order if points is None else len(points), up_to=up_to)

    def require_orders(self, c1: Vector, points: Sequence[int] | None = None) -> None:
        """Require the curves to stand in the order o_l at the l-th entry of `c1`, for each l."""
        found = orders_at(self.curves(points, Fraction(max(c1.numerators), c1.denominator)), c1)
        for step, (order, wanted) in enumerate(zip(found, self.orders, strict=True), 1):
            if order != wanted:
                c = decimal(Fraction(c1.numerators[step - 1], c1.denominator))
                message = f"the order is {spell_order(order)} where o_{step} = {spell_order(wanted)} is due"
                require(False, "orders", message, l=step, c1=c)

    def levels(self, points: Sequence[int]) -> list[tuple[Fraction, Fraction]]:
        """Return m_l of (35) and M_l of (36), for l = 1..r.

        Values up to B are left out of M_l. That is right when m_l − ε ≥ B, which is therefore required.
        """
        m, B = self.setup.m, self.setup.B
        fresh: list[list[tuple[int, int]]] = [[] for _ in self.orders]
        for k, v in enumerate(self.values(points)):
            denominator, bound = v.denominator, B.numerator * v.denominator // B.denominator
            for place, value in v.numerators.items():
                if value > bound:
                    fresh[place // m].append((k, value))
        require(bool(fresh[0]), "levels", "no value on H_1 exceeds B, so (35) defines no m_1")
        totals, counts, least, levels = [0] * m, [0] * m, fresh[0][0][1], []
        top, bottom = (self.gap * denominator).as_integer_ratio()
        for step, active in enumerate(fresh, 1):
            for k, value in active:
                totals[k], counts[k], least = totals[k] + value, counts[k] + 1, min(least, value)
            heights = [(t - n * least) * bottom + n * top for t, n in zip(totals, counts, strict=True)]
            floor = Fraction(least, denominator)
            require(floor - self.gap >= B, "levels", f"m_{step} − ε is below B", l=step)
            levels.append((floor, Fraction(max(heights) - min(heights), bottom * denominator)))
        return levels

"""Every intermediate value of the paper's kernel, before it is placed on a group."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gmpy2 import lcm, mpq, mpz

from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.curves import Order
from exactvc.constructions import recurrences
from exactvc.document import Block, Heading, Table, Text
from exactvc.exact.numbers import exact
from exactvc.orders.complete import complete_orders

MAX_M = 15
MAX_BOUND_BITS = 2048
Pair = tuple[mpq, mpq]


class Level(NamedTuple):
    """m_l of (35), the least active value so far, and M_l of (36), the spread of the curves."""

    m: mpq
    M: mpq


class Stage(NamedTuple):
    """One step l, in multiples of `Steps.unit`: each A_{l,k}, each Σ_{p≤l} A_{p,k}, m_l and M_l."""

    values: list[mpz]
    totals: list[mpz]
    floor: mpz
    spread: mpz


def read_bounds(B: Any, C: Any) -> Pair:
    low, high = exact(B), exact(C)
    if not 0 < low < high:
        raise InputError("the construction needs 0 < B < C, such as -B 1 -C 2")
    parts = (low.numerator, low.denominator, high.numerator, high.denominator)
    within(max(parts).bit_length(), MAX_BOUND_BITS, "the size of B and C in bits")
    return mpq(low), mpq(high)


@dataclass(frozen=True, repr=False)
class Steps:
    """The construction for m inputs. `eps` lists ε_1..ε_m, and `orders` lists o_1..o_r as rank vectors."""

    m: int
    B: mpq
    C: mpq
    eps: list[mpq]
    orders: list[Order]

    @classmethod
    def build(
        cls,
        m: int,
        B: Any = 1,
        C: Any = 2,
        eps: Sequence[Any] | None = None,
        orders: Sequence[Order] | None = None,
    ) -> Steps:
        """Run the paper's steps, with `eps` or `orders` in place of its own where they are given."""
        within(m, MAX_M, "m", "a walk (--method walk) reaches further")
        low, high = read_bounds(B, C)
        sizes = eps or [recurrences.step_size(i, m, low, high) for i in range(1, m + 1)]
        return cls(m, low, high, [mpq(size) for size in sizes], list(orders or complete_orders(m)))

    @cached_property
    def u(self) -> list[Pair]:
        """u_0..u_{2m+1}, each as its values at e and at g."""
        u = [(mpq(1), mpq(0)), (mpq(0), mpq(1))]
        for eps in self.eps:
            at_e, at_g = (recurrences.next_pair(even, odd, eps) for even, odd in zip(*u[-2:], strict=True))
            u += zip(at_e, at_g, strict=True)
        return u

    @cached_property
    def kappa(self) -> list[Pair]:
        """κ_1..κ_m, where k^{2q,A} = A·κ_q solves the 2×2 system (29), (30)."""
        solutions = []
        for q, eps in enumerate(self.eps):
            (a, b), (c, d) = self.u[2 * q : 2 * q + 2]
            if eps == 0 or a * d == b * c:
                raise InputError(
                    f"(29) and (30) have no solution for k^{{{2 * q + 2},A}}: avoid ε_i = 0 and ±1"
                )
            s, t = recurrences.anchor(eps, mpq(1))
            solutions.append(((s * d - b * t) / (a * d - b * c), (a * t - s * c) / (a * d - b * c)))
        return solutions

    def k(self, i: int, A: Any) -> Pair:
        """Return k^{i,A} of Lemma 3.15, for i = 2, 4, …, 2m."""
        if i not in range(2, 2 * self.m + 1, 2):
            raise InputError(f"k^{{i,A}} is defined for the even i from 2 to {2 * self.m}")
        first, second = self.kappa[i // 2 - 1]
        return mpq(exact(A)) * first, mpq(exact(A)) * second

    @cached_property
    def gap(self) -> mpq:
        """ε of (34)."""
        m, terms = mpz(self.m), len(self.orders) + 1
        return recurrences.level_gap(m, (m**terms - 1) // (m - 1) if m > 1 else terms, self.B, self.C)

    @cached_property
    def unit(self) -> mpq:
        """A rational of which C and ε/4 are whole multiples."""
        return mpq(1, lcm(self.C.denominator, (self.gap / 4).denominator))

    def stages(self) -> Iterator[Stage]:
        """Yield the steps l = 1..r in integers, which spares a gcd at each operation."""
        gap, floor, spread = mpz(self.gap / self.unit), mpz(self.C / self.unit), mpz(0)
        totals = [mpz(0)] * self.m
        for order in self.orders:
            values = [recurrences.level_value(rank, self.m, floor, spread, gap) for rank in order]
            totals = [total + value for total, value in zip(totals, values, strict=True)]
            floor, spread = min(values), max(totals) - min(totals)
            yield Stage(values, totals, floor, spread)

    @cached_property
    def levels(self) -> list[Level]:
        """(m_l, M_l) for l = 1..r."""
        return [Level(stage.floor * self.unit, stage.spread * self.unit) for stage in self.stages()]

    @cached_property
    def values(self) -> list[list[mpq]]:
        """A_{l,k} of (37): the one value above B that step l gives to input k."""
        return [[value * self.unit for value in stage.values] for stage in self.stages()]

    @cached_property
    def c1(self) -> list[mpq]:
        """The bias −(m_l − ε/2) at which the curves stand in the order o_l."""
        return [self.gap / 2 - level.m for level in self.levels]

    def input_table(self) -> Table:
        rows = [(q, eps, *self.u[2 * q], *self.kappa[q - 1]) for q, eps in enumerate(self.eps, 1)]
        return Table(["q", "ε_q", "u_2q(e)", "u_2q(g)", "k₁/A", "k₂/A"], rows)

    def level_table(self, most: int = 20) -> Table:
        rows = [
            (step, " ".join(map(str, order)), stage.floor * self.unit, stage.spread * self.unit)
            for step, order, stage in zip(range(1, most + 1), self.orders, self.stages(), strict=False)
        ]
        return Table(["l", "o_l", "m_l", "M_l"], rows)

    def summary(self) -> list[Block]:
        r = len(self.orders)
        return [
            Heading(f"The paper's construction for m = {self.m}"),
            Table(["B", "C", "r", "ε"], [(self.B, self.C, r, self.gap)]),
            self.input_table(),
            self.level_table(),
            *([Text(f"The first 20 of {r:,} levels are shown.")] if r > 20 else []),
        ]

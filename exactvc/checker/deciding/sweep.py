"""Every labelling that some real (c1, c2) gives, by following the order of the curves as c1 rises.

A set of inputs can be labelled + exactly when, at some c1, its lowest curve is above the highest other curve.
That gap is piecewise linear in c1, zero far to the left and constant far to the right. If it is ever
positive, then it first reaches its maximum where its slope drops: where the curve just below the gap has a
breakpoint, or where two curves cross on either side of the gap. The sweep measures each such place.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from itertools import pairwise
from math import lcm
from types import MappingProxyType

from ..allowance import spend
from ..coding import Vector
from ..errors import within
from ..finite.curves import Curves, Order, orders_at
from ..progress import track

MAX_LABELLINGS = 2**21
MAX_SIGNS = 2 * 10**8
MAX_CROSSINGS = 3 * 10**7
_SIGNS, _BITS = str.maketrans("10", "+-"), str.maketrans("+-", "10")


def spell(plus: int, m: int) -> str:
    """Write a set of inputs, in which input k is bit k, as a labelling."""
    return format(plus, f"0{m}b")[::-1].translate(_SIGNS)


def plus_set(labelling: str) -> int:
    """The inverse of `spell`."""
    return int(labelling[::-1].translate(_BITS), 2)


@dataclass(frozen=True)
class Sweep:
    """Numbers here are numerators, in units of 1/curves.denominator."""

    curves: Curves
    # For each non-constant set reached: a sort key; its widest gap, the height of the curve below that gap,
    # and its c1; and a divisor of those three.
    widest: Mapping[int, tuple[int, int, int, int, int]]
    crossings: list[tuple[int, int]] | None

    def labellings(self) -> set[str]:
        m = self.curves.m
        return {spell(plus, m) for plus in self.widest} | {"+" * m, "-" * m}

    def margins(self) -> dict[str, Fraction]:
        """Return, for each non-constant labelling, the largest value of min_k |ν_k(c1) + c2|."""
        m, unit = self.curves.m, 2 * self.curves.denominator * self.curves.mass
        return {spell(plus, m): Fraction(gap, d * unit) for plus, (_, gap, _, _, d) in self.widest.items()}

    def orders(self) -> set[Order]:
        """Return O(K) of Definition 3.8, ties included: the order is constant between two events."""
        if self.crossings is None:
            raise ValueError("the orders need a sweep that kept everything")
        within(len(self.crossings) * self.curves.m, MAX_SIGNS // 4, "the size of the list of orders")
        scale = 2 * lcm(*{divisor for _, divisor in self.crossings})
        spend((len(self.crossings) + len(self.curves.times)) * self.curves.m * (1000 + scale.bit_length()))
        events = sorted({t * scale for t in self.curves.times} | {t * scale // d for t, d in self.crossings})
        points = events + [(a + b) // 2 for a, b in pairwise(events)]
        return set(orders_at(self.curves, Vector(points, scale * self.curves.denominator)))


def sweep(curves: Curves, keep: Callable[[int], bool] | None = None) -> Sweep:
    """Sweep c1 over the real line, recording every set reached, or only those that `keep` accepts.

    Place 0 holds the highest curve, and gap p lies just below place p.
    """
    if curves.up_to is not None:
        raise ValueError("a sweep needs whole curves")
    m, last = curves.m, curves.m - 1
    scale = curves.size**2  # times this, fractions with divisors up to `size` keep their order when floored
    slope, offset = [0] * m, [0] * m
    curve_at, place_of = list(range(m)), list(range(m))
    above = [(2 << p) - 1 for p in range(m)]
    due: list[int | None] = [None] * m  # when each gap closes, if the two lines go on as they are
    queue: list[tuple[int, int]] = []
    widest: dict[int, tuple[int, int, int, int, int]] = {}
    crossings: list[tuple[int, int]] | None = None if keep else []
    crossed, most = 0, min(MAX_LABELLINGS, MAX_SIGNS // m)
    cost = 500 + 50 * curves.words  # of a breakpoint; a crossing costs four times as much
    spend(len(curves.times) * cost)

    def schedule(p: int) -> None:
        closing = slope[p + 1] - slope[p]
        if closing > 0:
            due[p] = key = (offset[p] - offset[p + 1]) * scale // closing
            heappush(queue, (key, p))
        else:
            due[p] = None

    def measure(p: int, time: int, divisor: int) -> None:
        opening = slope[p] - slope[p + 1]
        if opening > 0 and (gap := (offset[p] - offset[p + 1]) * divisor + opening * time) > 0:
            key = gap * scale // divisor
            known = widest.get(above[p])
            if key > known[0] if known else keep is None or keep(above[p]):
                widest[above[p]] = key, gap, offset[p + 1] * divisor + slope[p + 1] * time, time, divisor

    def cross(p: int) -> None:
        nonlocal crossed
        q = p + 1
        time, divisor = offset[p] - offset[q], slope[q] - slope[p]
        if crossings is not None:
            crossings.append((time, divisor))
        crossed += 1
        if not crossed & 1023:
            spend(4 * 1024 * cost)
        if crossed > MAX_CROSSINGS or len(widest) > most:
            within(crossed, MAX_CROSSINGS, "the number of crossings so far", "use fewer inputs")
            within(len(widest), most, "the number of labellings found so far", "use fewer inputs")
        sides = [side for side in (p - 1, q) if 0 <= side < last]
        for side in sides:
            measure(side, time, divisor)
        for column in (slope, offset, curve_at):
            column[p], column[q] = column[q], column[p]
        place_of[curve_at[p]], place_of[curve_at[q]] = p, q
        above[p] ^= (1 << curve_at[p]) | (1 << curve_at[q])
        due[p] = None
        for side in sides:
            schedule(side)

    events = zip(curves.times, curves.owners, curves.weights, strict=True)
    for time, k, weight in track(events, "sweeping", len(curves.times)):
        now = time * scale
        while queue and queue[0][0] < now:
            key, p = heappop(queue)
            if due[p] == key:
                cross(p)
        p = place_of[k]
        if p and slope[p - 1] > slope[p]:
            measure(p - 1, time, 1)
        slope[p] += weight
        offset[p] -= weight * time
        if p and slope[p - 1] < slope[p]:
            schedule(p - 1)
        if p < last and due[p] is not None:
            schedule(p)
    return Sweep(curves, MappingProxyType(widest), crossings)  # builders may look at it, and not change it

"""The curves ν_k(c) = ∫ max(0, v_k(x) + c) dx of piecewise-linear functions v_k, in integers.

A segment of length L that falls from `top` at the rate s contributes nothing while top + c ≤ 0. It then
contributes the triangle (top + c)²/2s, and once it is all above zero the trapezoid L·(top + c) − sL²/2.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from ..allowance import spend
from ..coding import Vector
from ..errors import Rejection, within
from ..finite.biases import Biases, check_biases
from ..finite.convolution import MAX_WORK
from .circle import Polyline, common_multiple, words

SIMPLE_BITS = 2**14
PRECISION = 128
Segment = tuple[int, int, int]  # length, top, and a rate that is not negative
Events = defaultdict[int, list[tuple[int, int, int, int]]]


@dataclass
class Integrals:
    """The curves of the functions in `segments`, each over its own denominator, on a space of `total` units.

    They are right only for c ≤ `up_to`, if that is given. With `rounding` 0 the heights are exact. With −1
    or 1 each factor 1/s of a triangle is rounded down or up, which gives a lower or an upper bound.
    """

    m: int
    segments: list[list[Segment]]
    denominators: list[int]
    total: int
    up_to: Fraction | None = None
    rounding: Literal[-1, 0, 1] = 0

    @classmethod
    def of(cls, lines: Iterable[Polyline], up_to: Fraction | None = None) -> Integrals:
        segments, denominators, total = [], [], 1
        for line in lines:
            kept = [(n, v + s * n, s) if s > 0 else (n, v, -s) for n, v, s in line.segments]
            if up_to is not None:
                lowest = -up_to.numerator * line.denominator // up_to.denominator
                kept = [segment for segment in kept if segment[1] > lowest]
            segments.append(kept)
            denominators.append(line.denominator)
            total = line.grid
        return cls(len(segments), segments, denominators, total, up_to)

    def heights(self, c1: Vector) -> Iterator[tuple[int, list[int], int]]:
        """Yield the position of each entry of `c1`, from the lowest up, with the heights there."""
        if self.up_to is not None and c1.numerators and max(c1.numerators) > self.up_to * c1.denominator:
            raise ValueError("these curves were cut off below this bias")
        common = common_multiple([c1.denominator, *self.denominators], "the values' denominators")
        longest = max((abs(top) | rate for kept in self.segments for _, top, rate in kept), default=0)
        size = words(common // min(self.denominators)) + words(longest, common, self.total, *c1.numerators)
        size += words(common // c1.denominator)
        steps = sum(map(len, self.segments)) + self.m * len(c1.numerators)
        within(steps * (1000 + 10 * size**2), MAX_WORK, "the estimated work of integrating")
        positions = sorted(range(len(c1.numerators)), key=c1.numerators.__getitem__)
        scale = common // c1.denominator
        biases = [c1.numerators[position] * scale for position in positions]
        triangles, trapezoids = self._events(biases, common)
        rates = list({rate for events in triangles.values() for _, _, _, rate in events})
        if self.rounding:
            unit = 1 << (max(rates, default=0).bit_length() + PRECISION)
        else:
            within(len(rates) * size * min(len(rates) * size, 20_000), MAX_WORK, "the work of exact heights")
            unit = common_multiple(rates, "the slopes that cross zero")
        within(10 * steps * size * words(unit), MAX_WORK, "the estimated work of integrating")
        spend(steps * (1000 + size * (size + words(unit))))
        denominator = 2 * unit * common * self.total
        squares, lines, constants = [0] * self.m, [0] * self.m, [0] * self.m  # ν as a polynomial in c
        for i, (position, c) in enumerate(zip(positions, biases, strict=True)):
            for k, sign, top, rate in triangles.pop(i, ()):
                weight = sign * (-(-unit // rate) if self.rounding > 0 else unit // rate)
                squares[k] += weight
                lines[k] += 2 * weight * top
                constants[k] += weight * top * top
            for k, length, top, bottom in trapezoids.pop(i, ()):
                lines[k] += 2 * length * unit
                constants[k] += length * (top + bottom) * unit
            heights = [(p * c + q) * c + r for p, q, r in zip(squares, lines, constants)]  # noqa: B905
            yield position, heights, denominator

    def _events(self, biases: list[int], common: int) -> tuple[Events, Events]:
        """Return, by index into the rising `biases`, the triangles that come or go and new trapezoids."""
        triangles: Events = defaultdict(list)
        trapezoids: Events = defaultdict(list)
        for k, (kept, denominator) in enumerate(zip(self.segments, self.denominators, strict=True)):
            scale = common // denominator
            for length, top, rate in kept:
                top, rate = top * scale, rate * scale
                bottom = top - rate * length
                first, whole = bisect_right(biases, -top), bisect_left(biases, -bottom)
                if first < whole:
                    triangles[first].append((k, 1, top, rate))
                    triangles[whole].append((k, -1, top, rate))
                trapezoids[whole].append((k, length, top, bottom))
        return triangles, trapezoids


def check_integrals(curves: Integrals, biases: Biases) -> None:
    """Apply `check_biases`. Exact heights are long when the slopes are many, so bounds are then tried first.

    A label that is right for a lower and for an upper bound of ν is right for ν.
    """
    rates = {rate for kept in curves.segments for _, _, rate in kept}
    if sum(map(int.bit_length, rates)) > SIMPLE_BITS:
        below, above = _bound_agrees(curves, biases, -1), _bound_agrees(curves, biases, 1)
        if below and above:
            return
    check_biases(curves, biases)


def _bound_agrees(curves: Integrals, biases: Biases, side: Literal[-1, 1]) -> bool:
    """Reject if an upper bound is too low for a +, or a lower bound too high for a −."""
    try:
        check_biases(replace(curves, rounding=side), biases)
    except Rejection as error:
        witness = dict(error.witness)
        if (str(witness["labelling"])[int(str(witness["input"]))] == "+") != (side > 0):
            return False
        witness["at_most" if side > 0 else "at_least"] = witness.pop("value")
        message = str(error).replace(" = ", " ≤ " if side > 0 else " ≥ ")
        raise Rejection(error.rule, message, **witness) from None
    return True

"""Definition 3.8: the curves ν_k(c) = Σ_x max(0, v_k(x) + c), where v_k = f_k*K."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from fractions import Fraction
from math import gcd, lcm
from typing import Protocol

from ..allowance import spend
from ..coding import MAX_HEX_DIGITS, Function, Vector
from ..errors import within

MAX_BYTES = 4 * 10**9
MAX_WORK = 10**12
Order = tuple[int, ...]


class Evaluable(Protocol):
    """Any m curves whose exact heights can be found."""

    m: int

    def heights(self, c1: Vector) -> Iterator[tuple[int, list[int], int]]:
        """Yield, once for each entry of `c1`: its position, the m numerators, and their denominator."""


class Curves:
    """The curves of m functions on `size` points, divided by `mass`, as their breakpoints in ascending order.

    At c = times[i]/denominator, the slope of curve owners[i] rises by weights[i]. Given `up_to`, the curves
    are right only for c ≤ up_to: values that have not switched on by then are dropped.
    """

    def __init__(
        self, values: Iterable[Function], size: int, *, mass: int = 1, up_to: Fraction | None = None
    ) -> None:
        self.size, self.mass, self.up_to = size, mass, up_to
        kept, bits = [], 0
        for v in values:
            kept.append(_breakpoints(v, size, up_to))
            bits += sum(map(int.bit_length, kept[-1][0]))
            within(bits // 8, MAX_BYTES, "the size of the curves in bytes")
        self.m, self.denominator = len(kept), _common(denominator for _, _, denominator in kept)
        count = sum(len(points) for points, _, _ in kept)
        within(count * self.denominator.bit_length() // 8, MAX_BYTES, "the size of the curves in bytes")
        spend(count * (1000 + self.denominator.bit_length()))
        self._merge(
            (points if (scale := self.denominator // own) == 1 else [p * scale for p in points], weights)
            for points, weights, own in kept
        )

    def _merge(self, curves: Iterable[tuple[list[int], list[int]]]) -> None:
        times: list[int] = []
        owners: list[int] = []
        weights: list[int] = []
        for k, (points, rises) in enumerate(curves):
            times += points
            owners += [k] * len(points)
            weights += rises
        ascending = sorted(range(len(times)), key=times.__getitem__)
        self.times, self.owners, self.weights = ([c[i] for i in ascending] for c in (times, owners, weights))

    def shifted(self, copies: Sequence[tuple[int, Fraction]]) -> Curves:
        """Return the curve c ↦ ν_k(c + shift) for each (k, shift) of `copies`."""
        if self.up_to is not None:
            raise ValueError("only whole curves can be shifted")
        moved = copy(self)
        moved.m, moved.denominator = (
            len(copies),
            _common([self.denominator, *(s.denominator for _, s in copies)]),
        )
        own = self.by_curve()
        shifts = [int(shift * moved.denominator) for _, shift in copies]
        bits = max(map(int.bit_length, [moved.denominator, *shifts]))
        count = sum(len(own[k][0]) for k, _ in copies)
        within(count * bits // 8, MAX_BYTES, "the size of the curves in bytes")
        spend(count * (1000 + bits + bits // 30 * self.words))
        scale = moved.denominator // self.denominator
        moved._merge(
            ([time * scale - shift for time in own[k][0]], own[k][1])
            for (k, _), shift in zip(copies, shifts, strict=True)
        )
        return moved

    @property
    def words(self) -> int:
        """The length of the longest time, in words of 30 bits."""
        return max(map(int.bit_length, [0, *self.times[:1], *self.times[-1:]])) // 30 + 1

    def by_curve(self) -> list[tuple[list[int], list[int]]]:
        """Return the times and the weights of each curve."""
        own: list[tuple[list[int], list[int]]] = [([], []) for _ in range(self.m)]
        for time, k, weight in zip(self.times, self.owners, self.weights, strict=True):
            own[k][0].append(time)
            own[k][1].append(weight)
        return own

    def heights(self, c1: Vector) -> Iterator[tuple[int, list[int], int]]:
        """Yield the position of each entry of `c1`, from the lowest up, with the heights there."""
        if (
            self.up_to is not None
            and c1.numerators
            and Fraction(max(c1.numerators), c1.denominator) > self.up_to
        ):
            raise ValueError("these curves were cut off below this bias")
        shared = gcd(self.denominator, c1.denominator)
        time_scale, bias_scale = c1.denominator // shared, self.denominator // shared
        denominator = self.denominator * time_scale * self.mass
        within(len(self.times) * time_scale.bit_length(), MAX_WORK, "the work of evaluating the curves")
        times, owners, weights = self.times, self.owners, self.weights
        scale_words = time_scale.bit_length() // 30 + 1
        spend((len(times) + self.m * len(c1.numerators)) * (200 + 2 * (self.words + 2) * scale_words))
        slopes, offsets = [0] * self.m, [0] * self.m
        passed = 0
        for position in sorted(range(len(c1.numerators)), key=c1.numerators.__getitem__):
            c = c1.numerators[position] * bias_scale
            reached = bisect_left(times, -(-c // time_scale), passed)
            for i in range(passed, reached):
                slopes[owners[i]] += weights[i]
                offsets[owners[i]] -= times[i] * weights[i] * time_scale
            passed = reached
            yield position, [s * c + o for s, o in zip(slopes, offsets)], denominator  # noqa: B905


def _common(denominators: Iterable[int]) -> int:
    common = 1
    for denominator in denominators:
        common = lcm(common, denominator)
        within(common.bit_length(), 8 * MAX_HEX_DIGITS, "the common denominator, in bits,")
    return common


def _breakpoints(v: Function, size: int, up_to: Fraction | None) -> tuple[list[int], list[int], int]:
    """Return the numerators of −v, their weights, and the denominator. All zeros make one breakpoint."""
    points = [-value for value in v.numerators.values() if value]
    zeros = size - len(points)
    if up_to is not None:
        highest = -(-up_to.numerator * v.denominator // up_to.denominator)
        points = [point for point in points if point < highest]
    if zeros:
        return [*points, 0], [1] * len(points) + [zeros], v.denominator
    return points, [1] * len(points), v.denominator


def order_of(heights: Sequence[int]) -> Order:
    """Return σ of Definition 3.8: the rank of each curve is 1 plus the number of curves below it."""
    ascending = sorted(heights)
    return tuple(1 + bisect_left(ascending, height) for height in heights)


def orders_at(curves: Evaluable, c1: Vector) -> list[Order]:
    """Return the order of the curves at each entry of `c1`."""
    found = {position: order_of(heights) for position, heights, _ in curves.heights(c1)}
    return [found[position] for position in range(len(found))]

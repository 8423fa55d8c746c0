"""Definition 3.8: the curves ν_k(c) = Σ_x max(0, v_k(x) + c), where v_k = f_k*K."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import Protocol

from .coding import MAX_HEX_DIGITS, Function, Vector
from .errors import within

MAX_BYTES = 4 * 10**9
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
        kept = [_breakpoints(v, size, up_to) for v in values]
        self.m, self.denominator = len(kept), 1
        for _, _, denominator in kept:
            self.denominator = lcm(self.denominator, denominator)
            within(self.denominator.bit_length(), 8 * MAX_HEX_DIGITS, "the common denominator, in bits,")
        count = sum(len(points) for points, _, _ in kept)
        within(count * self.denominator.bit_length() // 8, MAX_BYTES, "the size of the curves in bytes")
        times: list[int] = []
        owners: list[int] = []
        weights: list[int] = []
        for k, (points, zeros, denominator) in enumerate(kept):
            scale = self.denominator // denominator
            times += points if scale == 1 else [point * scale for point in points]
            owners += [k] * len(points)
            weights += [1] * len(points)
            if zeros:
                times.append(0)
                owners.append(k)
                weights.append(zeros)
        ascending = sorted(range(len(times)), key=times.__getitem__)
        self.times, self.owners, self.weights = ([c[i] for i in ascending] for c in (times, owners, weights))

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
        times, owners, weights = self.times, self.owners, self.weights
        slopes, offsets = [0] * self.m, [0] * self.m
        passed = 0
        for position in sorted(range(len(c1.numerators)), key=c1.numerators.__getitem__):
            c = c1.numerators[position] * bias_scale
            reached = bisect_left(times, -(-c // time_scale), passed)
            for i in range(passed, reached):
                slopes[owners[i]] += weights[i]
                offsets[owners[i]] -= times[i] * time_scale  # a weight above 1 occurs only at time 0
            passed = reached
            yield position, [s * c + o for s, o in zip(slopes, offsets)], denominator  # noqa: B905


def _breakpoints(v: Function, size: int, up_to: Fraction | None) -> tuple[list[int], int, int]:
    """Return the numerators of −v where it is not zero, the number of zeros, and the denominator."""
    points = [-value for value in v.numerators.values() if value]
    zeros = size - len(points)
    if up_to is not None:
        highest = -(-up_to.numerator * v.denominator // up_to.denominator)
        points = [point for point in points if point < highest]
    return points, zeros, v.denominator


def order_of(heights: Sequence[int]) -> Order:
    """Return σ of Definition 3.8: the rank of each curve is 1 plus the number of curves below it."""
    ascending = sorted(heights)
    return tuple(1 + bisect_left(ascending, height) for height in heights)


def orders_at(curves: Evaluable, c1: Vector) -> list[Order]:
    """Return the order of the curves at each entry of `c1`."""
    found = {position: order_of(heights) for position, heights, _ in curves.heights(c1)}
    return [found[position] for position in range(len(found))]

"""Definition 2.8 on R/Z: (f*K)(x) = ∫ f(x − h) K(h) dh, for step functions, in integers.

The result is continuous and piecewise linear. If f jumps by s at a and K jumps by t at b, then the slope of
f*K changes by s·t at a + b. So it follows from its value and its slope at 0.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm

from ..allowance import spend
from ..coding import MAX_HEX_DIGITS
from ..errors import within
from ..finite.convolution import MAX_WORK
from ..finite.curves import MAX_BYTES
from .step_functions import StepFunction

MAX_KNOTS = 6 * 10**6


@dataclass(frozen=True)
class Polyline:
    """Segments (length, value at its start, slope) that follow each other from 0 and fill `grid` units.

    Values are over `denominator`, and a slope is the rise of the numerator along one unit.
    """

    segments: list[tuple[int, int, int]]
    grid: int
    denominator: int

    def knots(self) -> Iterator[tuple[Fraction, Fraction]]:
        """Yield the place and the value at the start of each segment."""
        place = 0
        for length, value, _ in self.segments:
            yield Fraction(place, self.grid), Fraction(value, self.denominator)
            place += length


def words(*numbers: int) -> int:
    """Return about how many machine words the largest of these numbers takes."""
    return max(map(int.bit_length, numbers)) // 30 + 1


def common_multiple(numbers: Sequence[int], what: str) -> int:
    multiple = 1
    for number in numbers:
        multiple = lcm(multiple, number)
        within(multiple.bit_length(), 8 * MAX_HEX_DIGITS, f"the common multiple of {what}, in bits,")
    return multiple


def convolve_steps(inputs: Sequence[StepFunction], kernel: StepFunction) -> Iterator[Polyline]:
    """Yield f*K for each input f, all on one grid."""
    grid = common_multiple([f.breaks.denominator for f in (kernel, *inputs)], "the breakpoints' denominators")
    knots = sum(map(len, inputs)) * len(kernel)
    within(knots, MAX_KNOTS, "the number of knots of the convolutions")
    # A bump is as tall as it is narrow. Cancelling that factor keeps the numbers short.
    factors = [gcd(grid, *f.values.numerators) for f in inputs]
    f_words = max(
        words(f.values.denominator, max(map(abs, f.values.numerators)) // shared)
        for f, shared in zip(inputs, factors, strict=True)
    )
    size = f_words + words(kernel.values.denominator, *kernel.values.numerators) + words(grid)
    within(knots * (200 + 8 * size), MAX_BYTES, "the size of the convolutions in bytes")
    fractions = sum(min(len(f), len(kernel)) for f in inputs)
    work = (knots // 2 + 20 * fractions) * size**2
    within(work, MAX_WORK, "the estimated work of the convolution")
    spend(work + knots * (1000 + 50 * size))
    kernel_jumps = _jumps(kernel, grid)
    for f, shared in zip(inputs, factors, strict=True):
        denominator = grid // shared * f.values.denominator * kernel.values.denominator
        jumps = [(a, s // shared) for a, s in _jumps(f, grid)]
        bends = sorted([((a + b) % grid, s * t) for a, s in jumps for b, t in kernel_jumps])
        start, rate = _at_zero(f, kernel, grid) if len(f) < len(kernel) else _at_zero(kernel, f, grid)
        place, value, slope = 0, int(start * denominator), int(rate * denominator / grid)
        segments = []
        for end, bend in [*bends, (grid, 0)]:
            if end > place:
                segments.append((end - place, value, slope))
                place, value = end, value + slope * (end - place)
            slope += bend
        yield Polyline(segments, grid, denominator)


def _jumps(f: StepFunction, grid: int) -> list[tuple[int, int]]:
    scale = grid // f.breaks.denominator
    return [(a * scale, jump) for a, jump in zip(f.breaks.numerators, f.jumps(), strict=True) if jump]


def _at_zero(f: StepFunction, kernel: StepFunction, grid: int) -> tuple[Fraction, Fraction]:
    """Return f*K at x = 0, and its slope just before. A piece y·1_[a,b) gives y·∫ K over (x − b, x − a]."""
    before = Fraction(-1, grid)
    value = slope = Fraction(0)
    for a, b, y in f.pieces():
        value += y * (kernel.integral(-a) - kernel.integral(-b))
        slope += y * (kernel.at(before - a) - kernel.at(before - b))
    return value, slope

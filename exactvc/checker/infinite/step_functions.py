"""Step functions with rational breakpoints on the circle R/Z, whose Haar measure is length."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import floor
from operator import lt, mul, sub

from ..coding import Node, Vector


@dataclass(frozen=True)
class StepFunction:
    """The function of period 1 that is values[i] on [breaks[i], breaks[i+1]).

    The breaks rise strictly from 0 and stay below 1, where the last piece ends.
    """

    breaks: Vector
    values: Vector

    def __len__(self) -> int:
        return len(self.breaks.numerators)

    def pieces(self) -> Iterator[tuple[Fraction, Fraction, Fraction]]:
        """Yield the start, the end and the value of each piece."""
        starts = self.breaks.fractions()
        return zip(starts, [*starts[1:], Fraction(1)], self.values.fractions(), strict=True)

    def jumps(self) -> list[int]:
        """Return the numerator of the rise at each break. The one at 0 is the rise from the last piece."""
        values = self.values.numerators
        return list(map(sub, values, [values[-1], *values]))

    def at(self, x: Fraction) -> Fraction:
        return Fraction(self.values.numerators[self._piece(x)], self.values.denominator)

    def integral(self, end: Fraction = Fraction(1)) -> Fraction:
        """Return the integral from 0 to any rational `end`."""
        piece, turns, grid = self._piece(end), floor(end), self.breaks.denominator
        rest = (end - turns) * grid - self.breaks.numerators[piece]
        area = turns * self._areas[-1] + self._areas[piece] + rest * self.values.numerators[piece]
        return area / (grid * self.values.denominator)

    def _piece(self, x: Fraction) -> int:
        return bisect_right(self.breaks.numerators, floor(x % 1 * self.breaks.denominator)) - 1

    @cached_property
    def _areas(self) -> list[int]:
        starts = self.breaks.numerators
        widths = map(sub, [*starts[1:], self.breaks.denominator], starts)
        return list(accumulate(map(mul, widths, self.values.numerators), initial=0))


def from_cells(values: Vector) -> StepFunction:
    """Return the step function that is values[j] on the j-th of equal cells, as in (47)."""
    cells = len(values.numerators)
    return StepFunction(Vector(list(range(cells)), cells), values)


def read_step_function(node: Node) -> StepFunction:
    listed, values = node.fields("breaks", "values")
    breaks = listed.vector()
    starts = breaks.numerators
    if starts[:1] != [0] or not all(map(lt, starts, [*starts[1:], breaks.denominator])):
        listed.refuse("breakpoints that start at 0, rise strictly and stay below 1")
    return StepFunction(breaks, values.vector(len(starts)))

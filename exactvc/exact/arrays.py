"""An array of exact values, with what is known of where they came from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain
from math import prod

from exactvc.checker.coding import Vector

MAX_ENTRIES = 10**7
MAX_DIMENSIONS = 16
# For each float format's significand bits, the exponent of its least normal number. 8 is bfloat16.
_LEAST_EXPONENT = {8: -126, 11: -14, 24: -126, 53: -1022, 64: -16382, 106: -969, 113: -16382}


@dataclass(frozen=True)
class Array:
    """Exact `values` in row-major order. `place` names the file or the argument that they came from.

    `precision` is the number of significand bits if they were floats, and None otherwise. `notes` says what
    was taken for a header or for labels, wherever a file's layout left room for doubt.
    """

    shape: tuple[int, ...]
    values: Vector
    precision: int | None = None
    row_names: list[str] | None = None
    place: str = "the array"
    notes: tuple[str, ...] = ()

    def rows(self) -> list[Vector]:
        """Split along the first dimension; each row is flat."""
        width, flat = prod(self.shape[1:]), self.values.numerators
        return [Vector(flat[i : i + width], self.values.denominator) for i in range(0, len(flat), width)]

    def transposed(self) -> Array:
        """Exchange the rows and columns of a table."""
        (height, width), flat = self.shape, self.values.numerators
        values = list(chain.from_iterable(flat[j::width] for j in range(width)))
        return replace(
            self, shape=(width, height), values=Vector(values, self.values.denominator), row_names=None
        )

    def rounding(self) -> tuple[Fraction, Fraction]:
        """Return (u, η): a real that rounds to the entry x is within max(u·|x|, η) of it.

        η is half the gap between subnormal floats. Both are zero for exact input.

        >>> Array((1,), Vector([1]), precision=11).rounding()
        (Fraction(1, 2048), Fraction(1, 33554432))
        """
        if self.precision is None:
            return Fraction(0), Fraction(0)
        unit = Fraction(1, 2**self.precision)
        return unit, unit / 2 ** -_LEAST_EXPONENT[self.precision]


def extent(shape: Sequence[int]) -> str:
    """Describe a shape in words."""
    if len(shape) > 1:
        return f"a table of shape {' × '.join(map(str, shape))}"
    return f"a list of length {shape[0]:,}" if shape else "a single number"

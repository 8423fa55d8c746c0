"""Exact values of any length as short labels, and as floats that neither overflow nor vanish."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import MAX_EMAX, MIN_EMIN, Context
from fractions import Fraction
from math import ceil, floor, log10
from typing import Any

from exactvc.exact.numbers import to_decimal

SHORT = 13
_SIGNS = (1, ""), (-1, "−")
_LINEAR_RANGE = 200
_TICK_INCHES = 0.22
_RAISED, _LOWERED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"), str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def subscript(k: int) -> str:
    return str(k).translate(_LOWERED)


def power(exponent: int) -> str:
    return {0: "1", 1: "10"}.get(exponent, f"10{str(exponent).translate(_RAISED)}")


def minus(text: str) -> str:
    """Use the true minus sign, which is as wide as the plus."""
    return text.replace("-", "−")


def decades(value: Any) -> float:
    """Return log₁₀|value| of a rational that is not zero."""
    return log10(abs(int(value.numerator))) - log10(int(value.denominator))


def is_short(value: Any) -> bool:
    return bool(max(abs(value.numerator), value.denominator) < 10**SHORT and len(str(value)) <= SHORT)


def rounded(value: Any, digits: int = 3) -> str:
    """Write a rational to this many digits.

    >>> rounded(Fraction(-1, 3 * 10**5000))
    '−3.33·10⁻⁵⁰⁰¹'
    """
    near = to_decimal(value, digits).normalize(Context(Emin=MIN_EMIN, Emax=MAX_EMAX))
    if -4 <= near.adjusted() < 6:
        return minus(f"{near:f}")
    mantissa, exponent = f"{near:e}".split("e")
    return f"{minus(mantissa)}·{power(int(exponent))}"


def number(value: Any) -> str:
    """Write a rational exactly if that is short, and otherwise rounded, after ≈."""
    return minus(str(value)) if is_short(value) else f"≈{rounded(value)}"


def apart(values: Sequence[Fraction]) -> list[str]:
    """Label different values so that they can be told apart, if need be by what they add to a round number.

    >>> apart([Fraction(1, 10**60) - 2, Fraction(1, 10**30) - 2])
    ['−2 +\\n≈1·10⁻⁶⁰', '−2 +\\n≈1·10⁻³⁰']
    """
    labels = list(map(number, values))
    if len(set(labels)) == len(labels):
        return labels
    origin = Fraction(to_decimal(values[0], 2))
    moved = [f"{rounded(origin)} {'−+'[c >= origin]}\n{number(abs(c - origin))}" for c in values]
    longer = [minus(str(c)) if is_short(c) else f"≈{rounded(c, 7)}" for c in values]
    return max(longer, moved, key=lambda texts: len(set(texts)))


@dataclass(frozen=True)
class Scale:
    """Heights in units of 10^`exponent` or, if `logarithmic`, signed decades above that unit."""

    exponent: int
    logarithmic: bool = False

    @classmethod
    def of(cls, numerators: Sequence[int], denominator: int, *, linear: bool = False) -> Scale:
        """Choose a linear scale, unless a quarter of the values that are not zero would look like zero."""
        sizes = sorted(abs(value) for value in numerators if value)
        if not sizes:
            return cls(0)
        low, high = (log10(size) - log10(denominator) for size in (sizes[0], sizes[-1]))
        if sizes[(len(sizes) - 1) // 4] * _LINEAR_RANGE < sizes[-1] and not linear:
            exponent = floor(low - max(0.5, (high - low) / 8))
            return cls(exponent, True)
        return cls(0 if -3 < high < 5 else floor(high))

    def heights(self, numerators: Sequence[int], denominator: int) -> list[float]:
        if self.logarithmic:
            unit = log10(denominator) + self.exponent
            return [(log10(abs(top)) - unit) * (1 if top > 0 else -1) if top else 0 for top in numerators]
        up, down = 10 ** max(0, -self.exponent), denominator * 10 ** max(0, self.exponent)
        return [top * up / down for top in numerators]

    def label(self, axes: Any, name: str) -> None:
        """Name the vertical axis, and say what its heights mean."""
        if not self.logarithmic:
            axes.set_ylabel(f"{name} / {power(self.exponent)}" if self.exponent else name)
            return
        axes.set_ylabel(f"{name}\n(signed log)")
        low, high = axes.get_ylim()
        room = axes.get_position().height * axes.figure.get_figheight()
        stride = max(1, ceil((high - low) * _TICK_INCHES / room))
        steps = range(stride, ceil(max(high, -low)) + 1, stride)
        ticks = {sign * step: mark + power(step + self.exponent) for step in steps for sign, mark in _SIGNS}
        shown = {place: text for place, text in sorted({0: "0", **ticks}.items()) if low <= place <= high}
        axes.set_yticks(list(shown), list(shown.values()))

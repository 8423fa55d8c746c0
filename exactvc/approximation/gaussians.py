"""Gaussian rationals a + bi, as users write them and as results hold them."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any

from exactvc.checker.wording import decimal

_MAGNITUDE = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
_RATIO = rf"{_MAGNITUDE}(?:/{_MAGNITUDE})?"
_IMAGINARY = rf"(?:(?P<factor>{_RATIO})\*?)?[ijI](?:/(?P<divisor>{_MAGNITUDE}))?"
_GAUSSIAN = re.compile(
    rf"(?:(?P<before>[+-]?{_RATIO})(?=[+-]))?(?P<sign>[+-]?){_IMAGINARY}(?P<after>[+-]{_RATIO})?"
)
_PADDING = re.compile(r" ?([-+*/]) ?| (?=[ijI])")


class Gaussian:
    """An exact complex number. Arithmetic gives a `Fraction` whenever the imaginary part is zero.

    >>> z = Gaussian(Fraction(1, 2), -1)
    >>> print(z, z * z.conjugate())
    1/2-i 5/4
    """

    __slots__ = ("imag", "real")

    def __init__(self, real: Fraction | int, imag: Fraction | int) -> None:
        self.real, self.imag = Fraction(real), Fraction(imag)

    def conjugate(self) -> Scalar:
        return scalar(self.real, -self.imag)

    def __add__(self, other: Any) -> Scalar:
        if not isinstance(other, Gaussian | Fraction | int):
            return NotImplemented
        return scalar(self.real + other.real, self.imag + other.imag)

    def __mul__(self, other: Any) -> Scalar:
        if not isinstance(other, Gaussian | Fraction | int):
            return NotImplemented
        a, b, c, d = self.real, self.imag, other.real, other.imag
        return scalar(a * c - b * d, a * d + b * c)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Scalar:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __eq__(self, other: object) -> bool:
        return (self.real, self.imag) == (getattr(other, "real", None), getattr(other, "imag", None))

    def __hash__(self) -> int:
        return hash(self.real) + hash(1j) * hash(self.imag)

    def __bool__(self) -> bool:
        return bool(self.real or self.imag)

    def __complex__(self) -> complex:
        return complex(self.real, self.imag)

    def __repr__(self) -> str:
        """Write `1/2-3/4i`, where the factor 3/4 multiplies i."""
        sign = "-" if self.imag < 0 else "+" if self.real else ""
        factor = "" if abs(self.imag) == 1 else decimal(abs(self.imag))
        return f"{decimal(self.real) if self.real else ''}{sign}{factor}i"


Scalar = Fraction | Gaussian


def scalar(real: Any, imag: Any = 0) -> Scalar:
    return Gaussian(real, imag) if imag else Fraction(real)


def split_text(text: str) -> tuple[str, str] | None:
    """Return the real and the imaginary part, still as text, or None if `text` has no imaginary term.

    >>> split_text("1/2 - i"), split_text("(1e-3+3j)"), split_text("3*I/4 + 1"), split_text("7")
    (('1/2', '-1'), ('1e-3', '+3'), ('+1', '3/4'), None)
    """
    if "i" not in text and "j" not in text and "I" not in text:
        return None
    text = _PADDING.sub(r"\1", " ".join(text.replace("−", "-").split()))
    found = _GAUSSIAN.fullmatch(text[1:-1] if text[0] + text[-1] == "()" else text)
    if not found or (found["before"] and found["after"]):
        return None
    divisor = f"/{found['divisor']}" if found["divisor"] else ""
    return found["before"] or found["after"] or "0", f"{found['sign']}{found['factor'] or 1}{divisor}"

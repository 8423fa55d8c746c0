"""One number, however the user holds it, as an exact rational."""

import re
import sys
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any

from exactvc.checker.errors import InputError, within
from exactvc.checker.wording import quote

MAX_DIGITS = 50_000
MAX_EXPONENT = 5_000
_DECIMAL = r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE]([+-]?[0-9]+))?"
_NUMBER = re.compile(rf"\s*({_DECIMAL})(?:\s*/\s*({_DECIMAL}))?\s*")


def parse(text: str) -> Fraction:
    """Read `12`, `-1/3`, `0.25` or `1e-3`. Text means what it says.

    >>> parse("0.1")
    Fraction(1, 10)
    """
    within(len(text), MAX_DIGITS, "the length of a number")
    found = _NUMBER.fullmatch(text.replace("−", "-"))
    if not found:
        raise InputError(f"{quote(text)} is not a finite number such as 3, -1/3, 0.25 or 1e-3")
    top, top_exponent, bottom, bottom_exponent = found.groups()
    for exponent in filter(None, (top_exponent, bottom_exponent)):
        within(abs(int(Decimal(exponent))), MAX_EXPONENT, "the exponent of a number")
    if bottom is None:
        return Fraction(Decimal(top))
    if not Decimal(bottom):
        raise InputError(f"{quote(text)} divides by zero")
    return Fraction(Decimal(top)) / Fraction(Decimal(bottom))


def is_number(text: str) -> bool:
    """Whether `text` has one of the forms that `parse` reads."""
    return _NUMBER.fullmatch(text.replace("−", "-")) is not None


def exact(value: Any) -> Fraction:
    """Return an int, a string, a rational of any library, or an entry of an array or tensor, as a fraction.

    An entry of a float array means its exact binary value. A bare float is taken only if it is whole.
    """
    if isinstance(value, str | Decimal):
        return parse(str(value))
    if getattr(value, "shape", None) in ((), (1,)) and hasattr(value, "item"):  # of an array or a tensor
        value = value.item()
        if hasattr(value, "as_integer_ratio"):
            return _binary(value)
    if isinstance(value, float):
        if _binary(value).denominator != 1:
            raise InputError(
                f"the float {value!r} is ambiguous: write the string '{value!r}' for the decimal, "
                "or pass a NumPy array for its exact binary value"
            )
        return _binary(value)
    if value is None:
        raise InputError("the value is missing")
    if not (hasattr(value, "numerator") and hasattr(value, "denominator")):
        raise InputError(f"{quote(value)} is not a rational number")
    return Fraction(int(value.numerator), int(value.denominator))


def _binary(value: Any) -> Fraction:
    try:
        return Fraction(*value.as_integer_ratio())
    except (ValueError, OverflowError):
        raise InputError(f"{value} is not a finite number") from None


def whole(value: Any, name: str, least: int = 1) -> int:
    """Return the count that the user gave as `name`."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise InputError(f"{name} must be a whole number, not {quote(value)}")
    if int(value) < least:
        raise InputError(f"{name} must be at least {least}")
    return int(value)


def to_decimal(value: Any, digits: int) -> Decimal:
    """Round a rational of any size to this many significant digits, for display.

    >>> to_decimal(Fraction(2, 3), 3)
    Decimal('0.667')
    """
    return Context(digits, Emin=MIN_EMIN, Emax=MAX_EMAX).divide(int(value.numerator), int(value.denominator))


def to_sympy(value: Any) -> Any:
    """Return a number as a SymPy rational; lists, tuples and the values of dicts are converted throughout.

    >>> to_sympy([(Fraction(21, 2), 1)])
    [(21/2, 1)]
    """
    import sympy

    if isinstance(value, dict):
        return {key: to_sympy(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(to_sympy, value))
    number = exact(value)
    return sympy.Rational(number.numerator, number.denominator)


def is_symbolic(value: Any) -> bool:
    """Whether `value` is a SymPy expression with a variable in it."""
    sympy = sys.modules.get("sympy")
    return sympy is not None and isinstance(value, sympy.Expr) and bool(value.free_symbols)

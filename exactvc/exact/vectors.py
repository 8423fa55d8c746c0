"""Rationals of any library, put over one denominator."""

from collections.abc import Iterable, Mapping, Sequence
from math import lcm
from typing import Any

from exactvc.checker.coding import MAX_HEX_DIGITS, Function, Vector
from exactvc.checker.errors import within

MAX_STORED_BITS = 8 * 10**9


def to_vector(values: Iterable[Any]) -> Vector:
    """Return ints, fractions or gmpy2 rationals over their least common denominator.

    >>> from fractions import Fraction
    >>> to_vector([Fraction(1, 2), 3])
    Vector(numerators=[1, 6], denominator=2)
    """
    pairs = [(int(value.numerator), int(value.denominator)) for value in values]
    denominators = {bottom for _, bottom in pairs}
    denominator = lcm(*denominators)
    scale = {bottom: denominator // bottom for bottom in denominators}
    return Vector([top * scale[bottom] for top, bottom in pairs], denominator)


def to_function(values: Mapping[int, Any]) -> Function:
    """Return the function with these values, which is zero elsewhere."""
    vector = to_vector(values.values())
    return Function(dict(zip(values, vector.numerators, strict=True)), vector.denominator)


def require_storable(count: int, bits: int, place: str) -> None:
    """Refuse `count` numbers of `bits` bits each if a certificate, or memory, could not hold them."""
    cure = "round the values to fewer digits"
    within(bits, 3 * MAX_HEX_DIGITS, f"{place}: over one denominator, the number of bits in an entry", cure)
    within(count * bits, MAX_STORED_BITS, f"{place}: over one denominator, the number of bits in all", cure)


def bounded_vector(values: Sequence[Any], place: str) -> Vector:
    """Return `to_vector` of a user's values, giving up as soon as their common denominator is too large."""
    denominator = 1
    for bottom in {value.denominator for value in values}:
        denominator = lcm(denominator, bottom)
        require_storable(len(values), denominator.bit_length(), place)
    return to_vector(values)

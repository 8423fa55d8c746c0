"""Rationals of any library, put over one denominator."""

from collections.abc import Iterable, Mapping
from math import gcd, lcm
from typing import Any

from exactvc.checker.coding import MAX_HEX_DIGITS, Function, Vector
from exactvc.checker.errors import within

MAX_STORED_BITS = 2 * 10**9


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


def require_storable(count: int, bits: int) -> None:
    """Refuse `count` numbers of `bits` bits each if a certificate, or memory, could not hold them."""
    cure = "round the values to fewer digits"
    within(bits, 3 * MAX_HEX_DIGITS, "over one denominator, the number of bits in a value", cure)
    within(count * bits, MAX_STORED_BITS, "over one denominator, the number of bits in all the values", cure)


def common_denominator(denominators: Iterable[int], count: int) -> int:
    """Return the least common multiple, giving up once `count` numbers over it could not be stored."""
    common = 1
    for denominator in set(denominators):
        common = lcm(common, denominator)
        require_storable(count, common.bit_length())
    return common


def lowest_terms(numerators: list[int], denominator: int) -> Vector:
    """Cancel the factor that all of these share, leaving the denominator positive."""
    common = gcd(denominator, *numerators) * (-1 if denominator < 0 else 1)
    return Vector(numerators if common == 1 else [top // common for top in numerators], denominator // common)

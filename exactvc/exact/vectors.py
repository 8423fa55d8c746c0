"""Rationals of any library, put over one denominator."""

from collections.abc import Iterable, Mapping
from math import lcm
from typing import Any

from exactvc.checker.coding import Function, Vector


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

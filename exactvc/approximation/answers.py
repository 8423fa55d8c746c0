"""What either route finds about a span, before the checker has seen it."""

from dataclasses import dataclass
from fractions import Fraction
from math import gcd

from exactvc.exact.encoding import Json


@dataclass(frozen=True)
class Fit:
    network: Json
    squared_error: Fraction


@dataclass(frozen=True)
class Answer:
    """`route` is the evidence for the dimension, and `orthogonal` a function orthogonal to every neuron."""

    route: Json
    dimension: int
    orthogonal: list[int] | None
    fit: Fit | None


def primitive(values: list[int]) -> list[int]:
    """Scale non-zero values to coprime integers, of which the first that is not zero is positive."""
    common = gcd(*values) * (1 if next(filter(None, values)) > 0 else -1)
    return [value // common for value in values]

"""What either route finds about a span, before the checker has seen it."""

from dataclasses import dataclass
from fractions import Fraction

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

"""A rational point at which an argument's hypotheses all hold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, floor

from exactvc.checker.algebra.polynomials import Inequality

Point = dict[str, Fraction]
MAX_TRIES = 20000


def find_point(hypotheses: Sequence[Inequality], order: Sequence[str]) -> Point | None:
    """Choose the variables in `order`, each near its bounds, and go back when a hypothesis cannot hold."""
    due: dict[str, list[Inequality]] = {name: [] for name in order}
    for hypothesis in hypotheses:
        if names := hypothesis.polynomial.variables():
            due[max(names, key=order.index)].append(hypothesis)
    tries = iter(range(MAX_TRIES))

    def extend(point: Point) -> Point | set[str]:
        """Return a whole point, or the variables that are to blame."""
        if len(point) == len(order):
            return point
        name = order[len(point)]
        blamed = {other for hypothesis in due[name] for other in hypothesis.polynomial.variables()}
        for value, _ in zip(_candidates(name, due[name], point), tries, strict=False):
            further = {**point, name: value}
            if all(hypothesis.holds_at(further) for hypothesis in due[name]):
                found = extend(further)
                if isinstance(found, dict) or name not in found:
                    return found
                blamed |= found
        return blamed - {name}

    found = extend({})
    return found if isinstance(found, dict) else None


def _candidates(name: str, hypotheses: Sequence[Inequality], point: Point) -> Iterator[Fraction]:
    lows: list[Fraction] = []
    highs: list[Fraction] = []
    for hypothesis in hypotheses:
        polynomial = hypothesis.polynomial
        if max(monomial.count(name) for monomial, _ in polynomial.terms) == 1:
            at_zero, at_one = (polynomial.at({**point, name: Fraction(k)}) for k in (0, 1))
            if slope := at_one - at_zero:
                (lows if slope > 0 else highs).append(-at_zero / slope)
    values: list[Fraction | int]
    if lows and highs:
        low, high = max(lows), min(highs)
        values = [ceil(low), floor(high), low, high, (low + high) / 2]
    elif highs:
        values = [floor(min(highs)) - step for step in (0, 1, 4, 16, 256)]
    else:
        values = [ceil(max(lows, default=0)) + step for step in (0, 1, 2, 4, 8, 16, 256, 65536)]
        values += [] if lows else [-1]
    return map(Fraction, dict.fromkeys(values))

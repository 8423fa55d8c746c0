"""Step functions on R/Z: made from arcs, and written as a certificate holds them."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from itertools import accumulate
from typing import Any

from exactvc.checker.infinite.step_functions import StepFunction
from exactvc.exact import encoding
from exactvc.exact.numbers import exact
from exactvc.exact.vectors import to_vector


def from_arcs(arcs: Iterable[tuple[Any, Any, Any]]) -> StepFunction:
    """Return the sum of value·1_[start, end) over the rows (start, end, value). Arcs may wrap and overlap.

    >>> [tuple(map(str, piece)) for piece in from_arcs([("-1/4", "1/2", 3)]).pieces()]
    [('0', '1/2', '3'), ('1/2', '3/4', '0'), ('3/4', '1', '3')]
    """
    jumps: defaultdict[Fraction, Fraction] = defaultdict(Fraction, {Fraction(0): Fraction(0)})
    for arc in arcs:
        start, end, value = map(exact, arc)
        jumps[Fraction(0)] += value * (end // 1 - start // 1)
        jumps[start % 1] += value
        jumps[end % 1] -= value
    breaks = sorted(x for x, jump in jumps.items() if jump or not x)
    return StepFunction(to_vector(breaks), to_vector(accumulate(jumps[x] for x in breaks)))


def encode(function: StepFunction) -> encoding.Json:
    """Write what `checker.infinite.step_functions.read_step_function` reads."""
    return {"breaks": encoding.vector(function.breaks), "values": encoding.vector(function.values)}

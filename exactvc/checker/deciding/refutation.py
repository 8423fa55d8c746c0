"""A labelling is out of reach if, on each of some intervals that cover the line, a + curve is at most a −."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from ..coding import Node
from ..errors import Rejection, require
from ..finite.curves import Curves
from ..wording import decimal


@dataclass(frozen=True)
class Refutation:
    """Between cuts[s − 1] and cuts[s], ends included, ν_i ≤ ν_j for (i, j) = pairs[s]."""

    labels: str
    cuts: list[Fraction]
    pairs: list[tuple[int, int]]


def read_labelling(node: Node, m: int) -> str:
    [word] = Node([node.value], node.place).words("+-")
    if len(word) != m:
        node.refuse(f"{m} signs")
    return word


def read_refutation(node: Node, m: int) -> Refutation:
    labels, cuts, pairs = node.fields("labels", "cuts", "pairs")
    points = [cut.rational() for cut in cuts.items(empty=True)]
    listed = [pair.integers(0, m - 1, 2) for pair in pairs.items(len(points) + 1)]
    return Refutation(read_labelling(labels, m), points, [(i, j) for i, j in listed])


def check_refutation(curves: Curves, refutation: Refutation) -> None:
    """Test each pair at its interval's ends and breakpoints. Past all breakpoints, ν_i − ν_j is constant."""
    labels, pairs = refutation.labels, refutation.pairs
    require(all(a < b for a, b in pairwise(refutation.cuts)), "intervals", "the cuts do not ascend")
    for i, j in pairs:
        message = f"inputs {i} and {j} are not labelled + and - in {labels}"
        require(labels[i] + labels[j] == "+-", "intervals", message, pair=[i, j])
    slope, offset = [0] * curves.m, [0] * curves.m

    def test(i: int, j: int, time: int, divisor: int) -> None:
        if (slope[i] - slope[j]) * time > (offset[j] - offset[i]) * divisor:
            c1 = decimal(Fraction(time, divisor * curves.denominator))
            message = f"the refutation of {labels} fails at c1 = {c1}, where ν_{i} is above ν_{j}"
            raise Rejection("intervals", message, labelling=labels, pair=[i, j], c1=c1)

    cuts = [(cut.numerator * curves.denominator, cut.denominator) for cut in refutation.cuts]
    limits = [time // divisor for time, divisor in cuts] + [curves.times[-1]]
    s, pair = 0, pairs[0]
    for time, k, weight in zip(curves.times, curves.owners, curves.weights, strict=True):
        while time > limits[s]:
            test(*pair, *cuts[s])
            test(*pairs[s + 1], *cuts[s])
            s, pair = s + 1, pairs[s + 1]
        if k in pair:
            test(*pair, time, 1)
        slope[k] += weight
        offset[k] -= weight * time
    beyond = max(limits) + 1
    for pair in pairs[s:]:
        test(*pair, beyond, 1)

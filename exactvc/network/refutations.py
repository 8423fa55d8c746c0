"""Short refutations by intervals, and a missing labelling that has one."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Collection, Sequence
from fractions import Fraction
from heapq import nlargest, nsmallest
from itertools import accumulate, count, product
from math import floor
from operator import mul

from exactvc.checker.deciding.refutation import Refutation
from exactvc.checker.deciding.sweep import spell
from exactvc.checker.finite.curves import Curves
from exactvc.exact import encoding

_TRIED = 4  # the lowest + curves and the highest − curves whose pairs are tried at each cut
_DECIMALS = 12


class _Curve:
    """After p of its breakpoints, the curve is slopes[p]·t − offsets[p]. Times are numerators."""

    def __init__(self, times: list[int], weights: list[int]) -> None:
        self.times = times
        self.slopes = [0, *accumulate(weights)]
        self.offsets = [0, *accumulate(map(mul, times, weights))]

    def leaving(self, time: Fraction) -> tuple[int, int, int]:
        """Return a key to sort curves by height just after `time`, and then by their next rise."""
        p = bisect_right(self.times, floor(time))
        height = self.slopes[p] * time.numerator - self.offsets[p] * time.denominator
        return height, self.slopes[p], -self.times[min(p, len(self.times) - 1)]


def _under_until(low: _Curve, high: _Curve, start: Fraction) -> Fraction | None:
    """Return the last time up to which `low` stays at most `high`, given that it is at `start`; or None."""
    first, second = low.times, high.times
    p, q = bisect_right(first, floor(start)), bisect_right(second, floor(start))
    while q < len(second):  # from the last breakpoint of `high` on, the difference cannot rise
        own = p < len(first) and first[p] < second[q]
        rise, offset = low.slopes[p] - high.slopes[q], low.offsets[p] - high.offsets[q]
        if rise * (first[p] if own else second[q]) > offset:
            return Fraction(offset, rise)
        if own:
            p += 1
        else:
            q += 1
    return None


def refute(curves: Curves, labels: str, inputs: Sequence[int] | None = None) -> Refutation:
    """Refute a labelling that is not reached on `inputs`, taking at each cut the pair that lasts longest."""
    own = curves.by_curve()
    lines = {k: _Curve(*own[k]) for k in (range(curves.m) if inputs is None else inputs)}
    plus, minus = ([k for k in lines if labels[k] == sign] for sign in "+-")
    cuts = [Fraction(curves.times[0] - 1)]
    pairs: list[tuple[int, int]] = []
    start: Fraction | None = cuts[0]
    while start is not None:
        keys = {k: line.leaving(start) for k, line in lines.items()}
        tried = product(nsmallest(_TRIED, plus, keys.__getitem__), nlargest(_TRIED, minus, keys.__getitem__))
        pair = None
        end: Fraction | None = start
        for i, j in tried:
            if keys[i][:2] <= keys[j][:2]:
                until = _under_until(lines[i], lines[j], start)
                if until is None or end is None or until > end:
                    pair, end = (i, j), until
                if end is None:
                    break
        if pair is None:
            raise ValueError(f"the labelling {labels} is reached")
        if pairs:
            cuts.append(_rounder(lines[pair[0]], lines[pair[1]], cuts[-1], start, curves.denominator))
        pairs.append(pair)
        start = end
    return Refutation(labels, [cut / curves.denominator for cut in cuts[1:]], pairs)


def _rounder(low: _Curve, high: _Curve, previous: Fraction, cut: Fraction, denominator: int) -> Fraction:
    """Move a cut back to a short decimal, if the pair that starts there holds from that earlier place."""
    for power in (10**decimals for decimals in range(_DECIMALS)):
        earlier = Fraction(cut.numerator * power // (cut.denominator * denominator) * denominator, power)
        if earlier > previous and low.leaving(earlier)[0] <= high.leaving(earlier)[0]:
            until = _under_until(low, high, earlier)
            if until is None or until >= cut:
                return earlier
    return cut


def refute_one(curves: Curves, reached: Collection[int]) -> Refutation:
    """Refute some labelling that is not reached, using only as many of the first inputs as that takes."""
    for size in count(2):
        mask = (1 << size) - 1
        patterns = {plus & mask for plus in reached}
        if len(patterns) <= mask:
            break
    absent = next(plus for plus in count() if plus not in patterns)
    return refute(curves, spell(absent, curves.m), range(size))


def encode(refutation: Refutation) -> encoding.Json:
    cuts = list(map(encoding.rational, refutation.cuts))
    return {"labels": refutation.labels, "cuts": cuts, "pairs": list(map(list, refutation.pairs))}

"""The values of c1 at which something happens to the curves, with their exact heights there.

Nothing here is a float. Heights matter only up to a common term and a positive factor, so they stay integers.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from heapq import nsmallest
from itertools import combinations, groupby, pairwise
from math import lcm

from gmpy2 import mpq

from exactvc.checker.coding import Vector
from exactvc.checker.errors import within
from exactvc.checker.finite.biases import Biases
from exactvc.checker.finite.curves import Curves, Order, order_of
from exactvc.checker.infinite.integrals import SIMPLE_BITS, Integrals
from exactvc.checker.progress import track

MAX_HEIGHTS = 10**7
MAX_CROSSINGS = 200_000
MAX_COLUMNS = 1500
_FEW_BENDS = 30


@dataclass(frozen=True)
class Mark:
    """A pair of biases, and the certificate's block that lists it."""

    labels: str
    c1: Fraction
    c2: Fraction
    block: str


@dataclass(frozen=True)
class Column:
    """The curves at one c1. It `resumes` the picture if the columns just before it are left out."""

    heights: Sequence[int]
    order: Order
    marks: Sequence[Mark] = ()
    resumes: bool = False

    @classmethod
    def of(cls, heights: Sequence[int], marks: Sequence[Mark] = ()) -> Column:
        return cls(heights, order_of(heights), marks)

    @property
    def levels(self) -> int:
        return len(set(self.order))


def choose_marks(listed: dict[str, Biases], most: int) -> list[Mark]:
    """Return the biases that the user asked about, and the `most` others with the lowest c1."""
    marks = []
    for block, biases in listed.items():
        firsts = (
            c for c, count in zip(biases.c1.numerators, biases.counts, strict=True) for _ in range(count)
        )
        for c1, c2, labels in nsmallest(most, zip(firsts, biases.c2.numerators, biases.labels, strict=True)):
            pair = Fraction(c1, biases.c1.denominator), Fraction(c2, biases.c2.denominator)
            marks.append(Mark(labels, *pair, block))
    return marks


def _bends(curves: Curves | Integrals) -> Vector:
    if isinstance(curves, Curves):
        return Vector(curves.times, curves.denominator)
    common = lcm(*curves.denominators)
    bends = [
        -value * (common // own)
        for segments, own in zip(curves.segments, curves.denominators, strict=True)
        for length, top, rate in segments
        for value in (top, top - rate * length)
    ]
    return Vector(bends, common)


def _samples(curves: Curves | Integrals, marks: Sequence[Mark]) -> tuple[Vector, dict[int, list[Mark]]]:
    """Return each bend and each c1 of a mark, in ascending order, and the marks by their numerator."""
    bends = _bends(curves)
    common = lcm(bends.denominator, *(mark.c1.denominator for mark in marks))
    marked: dict[int, list[Mark]] = {}
    for mark in marks:
        marked.setdefault(int(mark.c1 * common), []).append(mark)
    scale = common // bends.denominator
    points = sorted({bend * scale for bend in bends.numerators} | set(marked))
    if curves.up_to is not None:
        last = curves.up_to.numerator * common // curves.up_to.denominator
        points = [point for point in points if point <= last]
    within(len(points) * curves.m, MAX_HEIGHTS, "the number of bends times the number of curves")
    return Vector(points, common), marked


def _between(left: Column, right: Column) -> Iterator[Column]:
    """Yield the crossings of straight lines from `left` to `right`."""
    a, b = left.heights, right.heights
    shares = {
        mpq(a[i] - a[j], a[i] - a[j] - b[i] + b[j])
        for i, j in combinations(range(len(a)), 2)
        if (left.order[i] - left.order[j]) * (right.order[i] - right.order[j]) < 0
    }
    for share in sorted(shares):
        far, near = int(share.numerator), int(share.denominator - share.numerator)
        yield Column.of([near * x + far * y for x, y in zip(a, b, strict=True)])


def _all_columns(
    curves: Curves | Integrals, points: Vector, marked: dict[int, list[Mark]]
) -> Iterator[Column]:
    previous, crossings = None, 0
    for position, heights, _ in track(curves.heights(points), "drawing", len(points.numerators)):
        column = Column.of(heights, marked.get(points.numerators[position], ()))
        if previous is not None and previous.order != column.order:
            between = list(_between(previous, column))
            within(crossings := crossings + len(between), MAX_CROSSINGS, "the number of crossings so far")
            yield from between
        yield (previous := column)


def _refines(column: Column, left: Column, right: Column) -> bool:
    """Whether a straight line from `left` to `right` passes through the order of `column` alone."""
    joined = order_of([a + b for a, b in zip(left.order, right.order, strict=True)])
    return joined == column.order and column.levels > max(left.levels, right.levels)


def _near_marks(kept: list[Column]) -> list[Column]:
    """Keep the `MAX_COLUMNS` columns that are nearest to a mark."""
    marked = [i for i, column in enumerate(kept) if column.marks] or [0]

    def distance(i: int) -> int:
        place = bisect_left(marked, i)
        return min(abs(i - j) for j in marked[max(0, place - 1) : place + 1])

    near = sorted(nsmallest(MAX_COLUMNS, range(len(kept)), key=distance))
    return [replace(kept[i], resumes=i > before + 1) for before, i in pairwise([-1, *near])]


def columns(curves: Curves | Integrals, marks: Sequence[Mark]) -> list[Column]:
    """Return columns between which no two curves cross: one for each mark, and for each change of order.

    Bends have their own only while they are few. On the circle the curves are taken as straight between
    bends and, where exact heights would be very long, each triangle is rounded to 128 bits.
    """
    if isinstance(curves, Integrals):
        rates = {rate for segments in curves.segments for _, _, rate in segments}
        curves = replace(curves, rounding=-1 if sum(map(int.bit_length, rates)) > SIMPLE_BITS else 0)
    points, marked = _samples(curves, marks)
    found = _all_columns(curves, points, marked)
    if len(points.numerators) - len(marked) <= _FEW_BENDS:
        kept = list(found)
    else:
        kept = []
        for _, same in groupby(found, lambda column: column.order):
            run = list(same)
            kept += [column for column in run if column.marks] or [run[len(run) // 2]]
        needless = {
            i
            for i in range(1, len(kept) - 1)
            if not kept[i].marks and _refines(kept[i], kept[i - 1], kept[i + 1])
        }
        kept = [column for i, column in enumerate(kept) if i not in needless]
    return kept if len(kept) <= MAX_COLUMNS else _near_marks(kept)

"""`group`: a group's elements, in the order that kernels, inputs and activations follow."""

from __future__ import annotations

from dataclasses import dataclass, field
from numbers import Integral
from typing import Any

from exactvc.api.results import Result, python_only
from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.descriptions import MAX_TABLE
from exactvc.checker.finite.groups import Acting
from exactvc.checker.progress import track
from exactvc.checker.wording import quote
from exactvc.document import Block, Heading, Table, Text
from exactvc.exact.numbers import whole
from exactvc.groups.elements import named_table
from exactvc.groups.listing import explain_infinite, explain_numbering, namer
from exactvc.groups.named import FiniteGroup, InfiniteGroup
from exactvc.readers.groups import any_group

PAGE = 1024
MAX_LISTED = 10**6
MAX_LISTED_POINTS = 5 * 10**7


@dataclass(frozen=True)
class Elements(Result):
    """`elements` names the elements with the indices `start`, `start` + 1, …

    `order` is None for an infinite group. `points` counts those that a permutation or image group acts on.
    """

    group: str
    order: int | None
    about: str
    identity: int | None = None
    points: int | None = None
    start: int = 0
    elements: list[str] = field(default_factory=list)
    finite: FiniteGroup | None = python_only(default=None)

    def multiply(self, a: int, b: int) -> int:
        """Return the index of the product a·b."""
        return self._finite().arithmetic.multiply(self._index(a), self._index(b))

    def inverse(self, a: int) -> int:
        return self._finite().arithmetic.inverse(self._index(a))

    def name(self, a: int) -> str:
        """Name any element, listed or not."""
        return namer(self._finite())(self._index(a))

    def table(self) -> list[list[int]]:
        """Return the multiplication table, row times column, from 0."""
        group = self._finite().arithmetic
        within(group.order, MAX_TABLE, "the order of a tabled group", "use multiply(a, b)")
        return list(map(list, named_table(group, range(group.order))))

    def _finite(self) -> FiniteGroup:
        if self.finite is None:
            raise InputError(f"{self.group} is infinite, and its elements have no indices")
        return self.finite

    def _index(self, a: Any) -> int:
        order = self._finite().order
        if not isinstance(a, Integral) or not 0 <= int(a) < order:
            raise InputError(f"an element is an index from 0 to {order - 1}, not {quote(a)}")
        return int(a)

    def summary(self) -> list[Block]:
        if self.order is None:
            return [Heading(f"{self.group} (infinite, compact)"), Text(self.about)]
        blocks: list[Block] = [
            Heading(f"{self.group} (order {self.order:,})"),
            Text(f"{self.about} The identity has the index {self.identity}."),
        ]
        if self.elements:
            blocks.append(Table(["index", "element"], list(enumerate(self.elements, self.start))))
        if (end := self.start + len(self.elements)) < self.order:
            blocks.append(Text(f"{self.order - end:,} more; go on with --start {end}, or raise --limit."))
        return blocks


def group(group: Any, *, start: int = 0, limit: int = PAGE) -> Elements:
    """List up to `limit` elements of a group, from the index `start` on. No table is built.

    >>> group("D3").elements
    ['e', 'r', 'r^2', 's', 'r s', 'r^2 s']
    """
    start, limit = whole(start, "start", 0), whole(limit, "limit", 0)
    found = any_group(group)
    if isinstance(found, InfiniteGroup):
        return Elements(found.name, None, explain_infinite(found))
    if start >= found.order:
        raise InputError(f"start must be below {found.order:,}, the order of {found.name}")
    indices, arithmetic = range(start, min(start + limit, found.order)), found.arithmetic
    most = min(MAX_LISTED, MAX_LISTED_POINTS // found.description.get("degree", 1))
    within(len(indices), most, "the number of elements listed", "page through them with --start")
    names = list(map(namer(found), track(indices, "elements", len(indices))))
    points = arithmetic.degree if isinstance(arithmetic, Acting) else None
    about = explain_numbering(found)
    return Elements(found.name, found.order, about, arithmetic.identity, points, start, names, found)

"""Finite groups as arithmetic on the indices 0..n-1. Only `Table` holds a table."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import prod
from operator import itemgetter
from typing import TypeVar

from ..errors import Rejection, require

T = TypeVar("T")


class Group(ABC):
    name: str
    order: int
    identity = 0

    @abstractmethod
    def multiply(self, a: int, b: int) -> int: ...

    def power(self, a: int, exponent: int) -> int:
        """Return a to any integer power, by Lagrange's theorem and repeated squaring."""
        result = self.identity
        for bit in bin(exponent % self.order)[2:]:
            result = self.multiply(result, result)
            if bit == "1":
                result = self.multiply(result, a)
        return result

    def inverse(self, a: int) -> int:
        return self.power(a, -1)

    def row(self, a: int) -> Sequence[int]:
        """Return a·x for each x."""
        return [self.multiply(a, x) for x in range(self.order)]

    def generators(self, wanted: Iterable[int] | None = None) -> Iterator[int]:
        """Yield elements whose products reach the whole group, or all of `wanted`: at most log₂n of them."""
        chosen: list[int] = []
        reached = {self.identity}
        for candidate in range(self.order) if wanted is None else wanted:
            if candidate not in reached:
                yield candidate
                chosen.append(candidate)
                frontier = set(reached)
                while frontier:
                    frontier = {self.multiply(x, s) for x in frontier for s in chosen} - reached
                    reached |= frontier

    def is_abelian(self) -> bool:
        return all(self.multiply(a, b) == self.multiply(b, a) for a, b in combinations(self.generators(), 2))

    def translates(
        self, values: Sequence[T], wanted: Iterable[int] | None = None
    ) -> Iterator[tuple[int, Sequence[T]]]:
        """Yield each h, or each in the subgroup that `wanted` generates, with x ↦ values[h⁻¹x]."""
        moves = [(s, itemgetter(*self.row(self.inverse(s)))) for s in self.generators(wanted)]
        seen = {self.identity}
        queue = deque([(self.identity, values)])
        while queue:
            h, translate = queue.popleft()
            yield h, translate
            for s, move in moves:
                if (further := self.multiply(s, h)) not in seen:
                    seen.add(further)
                    queue.append((further, move(translate)))

    def __str__(self) -> str:
        return f"{self.name} (order {self.order:,})"


class Acting(Group):
    """A group with a left action on the points 0..degree-1."""

    degree: int

    @abstractmethod
    def act(self, a: int, point: int) -> int: ...

    def images(self, point: int) -> list[int]:
        """Return a·point for each a."""
        return [self.act(a, point) for a in range(self.order)]


class Cyclic(Group):
    def __init__(self, order: int) -> None:
        self.name, self.order = f"C{order}", order

    def multiply(self, a: int, b: int) -> int:
        return (a + b) % self.order


class Dihedral(Group):
    """The symmetries of a polygon. The index j·sides + i is rⁱsʲ, where s·r = r⁻¹·s."""

    def __init__(self, sides: int) -> None:
        self.name, self.order, self.sides = f"D{sides}", 2 * sides, sides

    def multiply(self, a: int, b: int) -> int:
        n = self.sides
        return (a + b if a < n else a - b) % n + (n if (a < n) != (b < n) else 0)


class Product(Group):
    """A direct product; the last factor runs fastest."""

    def __init__(self, factors: Sequence[Group]) -> None:
        self.factors = factors
        self.name = " × ".join(factor.name for factor in factors)
        self.order = prod(factor.order for factor in factors)
        self._digits = [(f, prod(g.order for g in factors[i + 1 :])) for i, f in enumerate(factors)]
        self.identity = sum(factor.identity * stride for factor, stride in self._digits)

    def split(self, a: int) -> list[int]:
        """Return the element of each factor."""
        return [a // stride % factor.order for factor, stride in self._digits]

    def multiply(self, a: int, b: int) -> int:
        return sum([f.multiply(a // s % f.order, b // s % f.order) * s for f, s in self._digits])


class Table(Group):
    """A multiplication table, row times column, which is checked to be a group."""

    name = "the tabled group"

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self.rows = [tuple(row) for row in rows]
        self.order = len(rows)
        elements = tuple(range(self.order))
        for a, row in enumerate(self.rows):
            require(set(row) == set(elements), "group", "a row does not hold each element once", row=a)
        require(elements in self.rows, "group", "no element is an identity")
        self.identity = self.rows.index(elements)
        require(tuple(row[self.identity] for row in rows) == elements, "group", "no element is an identity")
        # Light's test: the b with (ab)c = a(bc) for all a and c are closed under products.
        for b in self.generators():
            after_b = itemgetter(*self.rows[b])
            for a, row in enumerate(self.rows):
                if self.rows[row[b]] != after_b(row):
                    c = next(c for c in elements if self.rows[row[b]][c] != row[self.rows[b][c]])
                    raise Rejection("group", "(ab)c differs from a(bc)", a=a, b=b, c=c)

    def multiply(self, a: int, b: int) -> int:
        return self.rows[a][b]


class ImageGroup(Acting):
    """Shifts, turns and mirrors of a periodic square image, whose pixel (i, j) is the point i·side + j.

    The index s·side² + t is the map p ↦ t + R_s·p. R_s negates j if s ≥ 4, and then makes s mod 4
    quarter turns (i, j) ↦ (−j, i).
    """

    POSES = {"p1": 1, "p4": 4, "p4m": 8}  # noqa: RUF012

    def __init__(self, family: str, side: int) -> None:
        self.name, self.side, self.degree = f"{family}:{side}", side, side * side
        self.order = self.POSES[family] * self.degree

    def act(self, a: int, point: int) -> int:
        side = self.side
        pose, shift = divmod(a, self.degree)
        i, j = divmod(point, side)
        if pose & 4:
            j = -j
        if pose & 2:
            i, j = -i, -j
        if pose & 1:
            i, j = -j, i
        return (shift // side + i) % side * side + (shift + j) % side

    def multiply(self, a: int, b: int) -> int:
        s, (t, shift) = a // self.degree, divmod(b, self.degree)
        pose = ((s ^ t) & 4) + (s - t if s & 4 else s + t) % 4
        return pose * self.degree + self.act(a, shift)

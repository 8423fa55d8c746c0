"""Finite abelian groups as sums ⊕Z/n_j, their characters, and the folding of functions onto quotients.

A tuple of `moduli` n_j names the sum; its points are numbered with the last coordinate fastest. The character
c is x ↦ Σ c_j·x_j/n_j modulo 1. A *shape* is a tuple of divisors q_j of the moduli. It names the quotient
⊕Z/q_j, and the *box* of the Πq_j characters that factor through it.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from math import gcd, isqrt, lcm, prod
from operator import mod, sub

from ..allowance import spend
from ..coding import Node
from ..errors import require, within
from ..finite.convolution import product_cost
from ..finite.groups import Cyclic, Group, ImageGroup, Product
from ..finite.permutations import Permutations

MAX_BASIS_ORDER = 2**17

Shape = tuple[int, ...]
Character = tuple[int, ...]


@dataclass(frozen=True)
class Coordinates:
    """An isomorphism from ⊕Z/moduli onto a group: the point i is the element `elements[i]`."""

    moduli: Shape
    elements: Sequence[int]

    @cached_property
    def points(self) -> Sequence[int]:
        """The point of each element."""
        if isinstance(self.elements, range):
            return self.elements
        return sorted(range(len(self.elements)), key=self.elements.__getitem__)

    @cached_property
    def strides(self) -> list[int]:
        return [prod(self.moduli[j + 1 :]) for j in range(len(self.moduli))]

    def of(self, element: int) -> list[int]:
        point = self.points[element]
        return [point // stride % n for stride, n in zip(self.strides, self.moduli, strict=True)]

    def by_point(self, values: list[int]) -> list[int]:
        return values if isinstance(self.elements, range) else [values[x] for x in self.elements]


def own_moduli(group: Group) -> Shape | None:
    """Return the moduli of a group whose elements are numbered by coordinates already."""
    if isinstance(group, Product):
        factors = list(map(own_moduli, group.factors))
        return None if None in factors else tuple(n for moduli in factors for n in moduli or ())
    if isinstance(group, Cyclic):
        return (group.order,) * (group.order > 1)
    if isinstance(group, ImageGroup) and group.order == group.degree:
        return (group.side, group.side) * (group.order > 1)
    return None


def require_listable(group: Group) -> None:
    """Refuse a group that has no coordinates of its own, if its elements take too long to multiply out."""
    cure = "only products of cyclic groups, such as C1000xC1000, may be larger"
    within(group.order, MAX_BASIS_ORDER, "the order of the group", cure)
    factors = group.factors if isinstance(group, Product) else [group]
    points = sum(factor.degree for factor in factors if isinstance(factor, Permutations))
    within(group.order * points, 2**25, "the order of the group times the points that it permutes", cure)


def read_coordinates(group: Group, node: Node) -> Coordinates:
    """Take the group's own coordinates, or check that a basis makes it a direct sum of cyclic groups."""
    if not node.present:
        if (own := own_moduli(group)) is None:
            node.refuse("a basis, since the group is not written as a product of cyclic groups")
        return Coordinates(own, range(group.order))
    require_listable(group)
    spend(3 * group.order * product_cost(group))
    listed, orders = node.fields("elements", "orders")
    moduli = orders.integers(2, group.order)
    within(len(moduli), group.order.bit_length(), "the length of a basis")
    basis = listed.integers(0, group.order - 1, len(moduli))
    require(prod(moduli) == group.order, "basis", "the orders do not multiply to that of the group")
    for a, b in combinations(basis, 2):
        require(
            group.multiply(a, b) == group.multiply(b, a), "basis", "two elements do not commute", a=a, b=b
        )
    elements = [group.identity]
    for a, n in zip(basis, moduli, strict=True):
        require(group.power(a, n) == group.identity, "basis", "an element has another order", element=a)
        powers = [group.identity]
        while len(powers) < n:
            powers.append(group.multiply(powers[-1], a))
        elements = [group.multiply(x, y) for x in elements for y in powers]
    require(len(set(elements)) == group.order, "basis", "the elements do not generate the group")
    return Coordinates(tuple(moduli), elements)


@lru_cache(1024)
def divisors(n: int) -> tuple[int, ...]:
    return tuple(sorted({d for k in range(1, isqrt(n) + 1) if n % k == 0 for d in (k, n // k)}))


@lru_cache(1024)
def prime_factors(n: int) -> tuple[int, ...]:
    return tuple(p for p in divisors(n) if len(divisors(p)) == 2)


def totient(n: int) -> int:
    return n // prod(prime_factors(n)) * prod(p - 1 for p in prime_factors(n))


def divides(small: Shape, large: Shape) -> bool:
    return not any(map(mod, large, small))


def character_order(character: Character, moduli: Shape) -> int:
    return lcm(*[n // gcd(n, c) for c, n in zip(character, moduli, strict=False)])


def linear_form(character: Character, moduli: Shape) -> tuple[int, list[int]]:
    """Return the order e of a character, and its coefficients as a map onto Z/e."""
    e = character_order(character, moduli)
    return e, [c * e // n for c, n in zip(character, moduli, strict=True)]


def linear(coefficients: Iterable[int], moduli: Shape, modulus: int) -> list[int]:
    """Return Σ a_j·x_j modulo `modulus` at each point x."""
    values = [0]
    for a, n in zip(coefficients, moduli, strict=True):
        values = [(value + a * x) % modulus for value in values for x in range(n)]
    return values


def quotient(moduli: Shape, shape: Shape) -> list[int]:
    """Return the point of the quotient to which each point goes."""
    places = [0]
    for n, q in zip(moduli, shape, strict=True):
        digits = [*range(q)] * (n // q)
        places = [place * q + digit for place in places for digit in digits]
    return places


def push(values: Sequence[int], places: Sequence[int], size: int) -> list[int]:
    """Add up the values that go to each of `size` places."""
    sums = [0] * size
    for place, value in zip(places, values, strict=True):
        sums[place] += value
    return sums


def reach(character: Character, moduli: Shape, other: Shape) -> Shape:
    """Return the box of all χ∘φ, as φ ranges over the homomorphisms from ⊕Z/other to ⊕Z/moduli."""
    entries = set(zip(character, moduli, strict=True))
    orders = {n: lcm(*[gcd(m, n) // gcd(m, n, c) for c, m in entries]) for n in set(other)}
    return tuple(map(orders.__getitem__, other))


def orbits(moduli: Shape) -> dict[Shape, Character]:
    """Return one character for each box that some character reaches, from the smallest box up.

    The characters that reach the same box are an orbit of the automorphisms, and a box is a union of orbits.
    """
    found = {(1,) * len(moduli): (0,) * len(moduli)}
    for j, n in enumerate(moduli):
        for c in [(*c[:j], d, *c[j + 1 :]) for c in found.values() for d in divisors(n)[:-1]]:
            found.setdefault(reach(c, moduli, moduli), c)
    return {shape: found[shape] for shape in sorted(found, key=prod)}


def folds(columns: Sequence[list[int]], shapes: Sequence[Shape]) -> dict[Shape, Sequence[list[int]]]:
    """Sum functions on the last of these ascending shapes onto each of them, from the nearest one above."""
    folded = {shapes[-1]: columns}
    for shape in reversed(shapes[:-1]):
        above = next(larger for larger in reversed(folded) if divides(shape, larger))
        size, places = prod(shape), quotient(above, shape) if any(map(any, folded[above])) else []
        folded[shape] = [push(c, places, size) if any(c) else [0] * size for c in folded[above]]
    return folded


def exclusive(totals: dict[Shape, list[int]]) -> dict[Shape, list[int]]:
    """Möbius inversion: turn sums over ascending boxes into sums over each box less the smaller ones."""
    own: dict[Shape, list[int]] = {}
    for shape, total in totals.items():
        for smaller, part in own.items():
            if divides(smaller, shape):
                total = list(map(sub, total, part))
        own[shape] = total
    return own

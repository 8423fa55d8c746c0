"""Permutation groups, with elements numbered in lexicographic order and never listed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod

from ..errors import within
from .groups import Acting

Permutation = tuple[int, ...]
# For each base point i, ascending: one element for each image of i, among those that fix all points below i.
Chain = dict[int, dict[int, Permutation]]


def _then(first: Permutation, second: Permutation) -> Permutation:
    return tuple([second[point] for point in first])


def _invert(permutation: Permutation) -> Permutation:
    return tuple(sorted(range(len(permutation)), key=permutation.__getitem__))


def cycle(degree: int, points: Sequence[int]) -> Permutation:
    """Return the permutation that sends each of `points` to the next."""
    images = dict(zip(points, [*points[1:], *points[:1]], strict=True))
    return tuple(images.get(point, point) for point in range(degree))


class Permutations(Acting):
    """The product a·b applies a first, as in GAP and SymPy. The left action is therefore a·y = a⁻¹(y)."""

    def __init__(self, name: str, degree: int, chain: Chain) -> None:
        self.name, self.degree = name, degree
        self._chain = sorted(chain.items())
        self.order = prod(map(len, chain.values()))
        self.permutation = lru_cache(2**22 // degree)(self._permutation)
        self.index = lru_cache(2**22 // degree)(self._index)

    def _permutation(self, index: int) -> Permutation:
        result, block = tuple(range(self.degree)), self.order
        for _, cosets in self._chain:
            block //= len(cosets)
            digit, index = divmod(index, block)
            result = _then(cosets[sorted(cosets, key=result.__getitem__)[digit]], result)
        return result

    def _index(self, permutation: Permutation) -> int:
        prefix, index = tuple(range(self.degree)), 0
        for base, cosets in self._chain:
            image = permutation[base]
            index = index * len(cosets) + sum([prefix[point] < image for point in cosets])
            prefix = _then(cosets[prefix.index(image)], prefix)
        return index

    def multiply(self, a: int, b: int) -> int:
        return self.index(_then(self.permutation(a), self.permutation(b))) if a and b else a + b

    def act(self, a: int, point: int) -> int:
        return self.permutation(a).index(point)

    def images(self, point: int) -> list[int]:
        def extensions(prefix: Permutation, depth: int) -> Iterator[int]:
            if depth == len(self._chain):
                yield prefix.index(point)
                return
            cosets = self._chain[depth][1]
            for image in sorted(cosets, key=prefix.__getitem__):
                yield from extensions(_then(cosets[image], prefix), depth + 1)

        return list(extensions(tuple(range(self.degree)), 0))


def symmetric(degree: int) -> Permutations:
    chain = {i: {j: cycle(degree, [i, j]) for j in range(i, degree)} for i in range(degree - 1)}
    return Permutations(f"S{degree}", degree, chain)


def alternating(degree: int) -> Permutations:
    last = degree - 1
    chain = {
        i: {j: cycle(degree, [i, j, last - (j == last)] if j > i else []) for j in range(i, degree)}
        for i in range(degree - 2)
    }
    return Permutations(f"A{degree}", degree, chain)


def generated(degree: int, generators: Sequence[Permutation], max_order: int) -> Permutations:
    """Return the group that `generators` generate, by the Schreier–Sims algorithm."""
    identity = tuple(range(degree))
    chain: Chain = {}
    strong: list[tuple[int, Permutation]] = []  # each with the first point that it moves
    products: list[tuple[int, Permutation, Permutation]] = []  # still to be found in the chain
    invert = lru_cache(None)(_invert)

    def add_coset(base: int, element: Permutation) -> None:
        chain[base][element[base]] = element
        within(prod(map(len, chain.values())), max_order, "the order of a subgroup")
        products.extend((base, element, other) for level, other in strong if level >= base)

    def include(element: Permutation) -> None:
        while element != identity:
            base = next(point for point in identity if element[point] != point)
            cosets = chain.setdefault(base, {base: identity})
            if element[base] not in cosets:
                strong.append((base, element))
                for level in sorted(level for level in chain if level <= base):
                    products.extend((level, coset, element) for coset in chain[level].values())
                add_coset(base, element)
                return
            element = _then(element, invert(cosets[element[base]]))

    for generator in generators:
        include(generator)
        while products:
            base, coset, other = products.pop()
            product = _then(coset, other)
            if product[base] in chain[base]:
                include(product)
            else:
                add_coset(base, product)
    return Permutations(f"the generated subgroup of S{degree}", degree, chain)

"""The span of a family of neurons on any finite group, from a list of all its maps. It assumes nothing."""

from collections.abc import Sequence
from functools import cached_property

from ..coding import Node
from ..errors import require, within
from .homomorphisms import CURE, MAX_LISTED_ORDER, MAX_MAP_VALUES, Map, homomorphisms, multiplication_table
from .neurons import Columns, Family, afford, dot, words


def compose(columns: Columns, images: Sequence[int]) -> tuple[int, ...]:
    """Return the function x ↦ ψ(images[x])."""
    return tuple([column[h] for column in columns for h in images])


class Listing:
    """`rows` are distinct non-zero functions, in ascending order, that span what the neurons span."""

    assumes: tuple[str, ...] = ()

    def __init__(self, family: Family) -> None:
        self.family = family
        length = family.size * family.group.order
        within(length, MAX_LISTED_ORDER, "the number of rationals in a function, when maps are listed", CURE)
        self.maps = homomorphisms(family.group, family.codomain, family.invertible)
        within(len(self.maps) * length * family.parts, 2 * MAX_MAP_VALUES, "the size of the neurons", CURE)
        if family.biased:
            found = self._gram_rows()
        else:
            afford(len(self.maps) * length, 1, words(family.activation.numerators), "listing the neurons")
            found = {compose(psi, images) for psi in family.activations() for images in self.maps}
        self.rows = sorted(filter(any, found))

    def _gram_rows(self) -> set[tuple[int, ...]]:
        """Return the rows of Σ v·vᵀ over all neurons v. A sum of squares has the span of its terms.

        The neurons ψ(φ(x)·b) are the neurons ψ(b·φ(x)), since a conjugate of φ is in the family. So the entry
        for the components s at x and t at y is Σ_φ A_st(φ(y⁻¹x)), where A_st(h) = Σ_b ψ_s(b·h)·ψ_t(b).
        """
        family, activations = self.family, self.family.activations()
        n, m, length = family.group.order, family.codomain.order, words(family.activation.numerators)
        afford(family.size**2 * (family.parts * m * m + n * len(self.maps)), length, length, "the sums")
        times = list(zip(*self.table, strict=True))
        images = list(zip(*self.maps, strict=True))
        shifts = multiplication_table(family.group)
        rows = set()
        for t in range(family.size):
            summed = []
            for s in range(family.size):
                a = [sum(dot(map(psi[s].__getitem__, bh), psi[t]) for psi in activations) for bh in times]
                summed.append([sum(map(a.__getitem__, values)) for values in images])
            rows |= {compose(summed, shift) for shift in shifts}
        return rows

    def annihilates(self, values: list[int]) -> bool:
        length = max(map(words, self.rows), default=1)
        afford(len(self.rows) * len(values), length, words(values), "checking an annihilator")
        return not any(dot(row, values) for row in self.rows)

    @cached_property
    def table(self) -> list[Sequence[int]]:
        return multiplication_table(self.family.codomain)

    @cached_property
    def generators(self) -> list[int]:
        return list(self.family.group.generators())

    @cached_property
    def _by_generators(self) -> dict[Map, Map]:
        return {tuple([images[g] for g in self.generators]): images for images in self.maps}

    def images(self, node: Node, bias: int) -> Sequence[int]:
        """Return each φ(x)·bias, for the map that has these images of the generators."""
        key = tuple(node.integers(0, self.family.codomain.order - 1, len(self.generators)))
        kind = "an automorphism" if self.family.invertible else "a homomorphism"
        require(key in self._by_generators, "map", f"a layer is not {kind}", place=node.place)
        return [self.table[h][bias] for h in self._by_generators[key]]

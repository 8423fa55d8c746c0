"""The span of neurons with a bias on finite abelian groups, by the theorem `nn-span`.

The span holds u·χ′, for a vector u and a character χ′ of G, exactly when u is a combination of the Fourier
coefficients ψ̂(χ) with χ∘φ = χ′ for some map φ. No root of unity is needed to find those combinations. Over a
box, Σ ψ̂(χ)·ψ̂(χ)* is a sum of squares of a fold of ψ, by Parseval's identity, and has the span of its terms.
"""

from collections.abc import Sequence
from math import prod

from ..coding import Node
from ..errors import require
from .abelian import Shape, divides, exclusive, folds, linear, orbits, prime_factors, reach, read_coordinates
from .neurons import Columns, Family, afford, dot, words
from .ranks import gram_rank, is_invertible


class Fourier:
    """`grams` holds, for each orbit of characters of G, that sum over the characters of H that reach it."""

    assumes: tuple[str, ...] = ("nn-span",)

    def __init__(self, family: Family, evidence: Node) -> None:
        basis, other = evidence.fields("basis?", "codomain_basis?")
        require(family.biased, "fourier", "the Fourier criterion needs layers with a bias")
        if other.present and family.codomain is family.group:
            other.refuse("no second basis, since there is one group")
        self.family = family
        self.source = self.target = read_coordinates(family.group, basis)
        if family.codomain is not family.group:
            self.target = read_coordinates(family.codomain, other)
        self.activations = [list(map(self.target.by_point, psi)) for psi in family.activations()]
        self.orbits, characters = orbits(self.source.moduli), orbits(self.target.moduli)
        reached = {own: reach(c, self.target.moduli, self.source.moduli) for own, c in characters.items()}
        length = words(family.activation.numerators)
        afford(len(self.orbits) * len(characters) * family.size**2 * family.parts, 1, 2 * length, "the sums")
        energies = [_energies(psi, list(characters)) for psi in self.activations]
        self.grams: dict[Shape, list[int]] = {}
        for shape in self.orbits:
            terms = [
                each[own] for own, box in reached.items() if self.reaches(box, shape) for each in energies
            ]
            self.grams[shape] = list(map(sum, zip([0] * family.size**2, *terms, strict=True)))
        pivots = min(family.size, family.parts * family.codomain.order)  # no rank is higher
        minors = max(map(words, self.grams.values())) * (pivots // 3 + 1)
        steps = min(family.size // 3, pivots + family.size // 30)
        afford(len(self.orbits) * family.size**2 * steps, minors, minors, "the ranks")
        self.ranks = {shape: gram_rank(family.columns(gram)) for shape, gram in self.grams.items()}
        self.sizes = {
            shape: size for shape, (size,) in exclusive({s: [prod(s)] for s in self.orbits}).items()
        }
        self.rank = sum(self.sizes[shape] * rank for shape, rank in self.ranks.items())

    def reaches(self, box: Shape, orbit: Shape) -> bool:
        """Whether the family's maps take a character that reaches `box` to each character of `orbit`."""
        return box == orbit if self.family.invertible else divides(orbit, box)

    def annihilates(self, values: list[int]) -> bool:
        """Two sums of squares have orthogonal spans exactly when the trace of their product is zero."""
        columns = list(map(self.source.by_point, self.family.columns(values)))
        energies = _energies(columns, list(self.orbits))
        afford(len(self.orbits) * len(columns) ** 2, 2 * words(values), 2 * words(values), "the traces")
        return not any(dot(gram, energies[shape]) for shape, gram in self.grams.items())

    def matrix(self, node: Node) -> list[list[int]]:
        """Return the coordinates of the image of each basis element, if they make a map of the family."""
        moduli = self.source.moduli
        rows = list(map(self.target.of, node.integers(0, self.family.codomain.order - 1, len(moduli))))
        for n, row in zip(moduli, rows, strict=True):
            defined = divides(self.target.moduli, tuple([n * entry for entry in row]))
            require(defined, "map", "a layer is not a homomorphism", place=node.place)
        # An endomorphism is onto exactly when it is onto modulo each prime p, that is on G/pG.
        for p in prime_factors(self.family.group.order) if self.family.invertible else ():
            axes = [j for j, n in enumerate(moduli) if n % p == 0]
            onto = is_invertible([[rows[j][i] for i in axes] for j in axes], p)
            require(onto, "map", "a layer is not an automorphism", place=node.place)
        return rows

    def images(self, node: Node, bias: int) -> Sequence[int]:
        """Return each φ(x) + bias."""
        rows, points = self.matrix(node), [0] * self.family.group.order
        for i, (m, b) in enumerate(zip(self.target.moduli, self.target.of(bias), strict=True)):
            digits = linear([row[i] for row in rows], self.source.moduli, m)
            points = [point * m + (digit + b) % m for point, digit in zip(points, digits, strict=True)]
        return [self.target.elements[points[point]] for point in self.source.points]


def _energies(columns: Columns, shapes: Sequence[Shape]) -> dict[Shape, list[int]]:
    """Return the square matrix Σ f̂(χ)·f̂(χ)* over each orbit, row after row."""
    length = max(map(words, columns))
    afford(len(columns) ** 2 * (sum(map(prod, shapes)) + len(shapes) ** 2), length, length, "the folds")
    folded = folds(columns, shapes)
    return exclusive({s: [prod(s) * dot(f, g) for f in folded[s] for g in folded[s]] for s in shapes})

"""Maps φ: G → H that carry a given character χ of H to a given character χ∘φ of G."""

from collections.abc import Iterator
from itertools import count
from math import gcd
from random import Random

import flint

from exactvc.checker.spans.abelian import Character, linear_form, prime_factors
from exactvc.checker.spans.fourier import Fourier
from exactvc.checker.spans.neurons import dot

Matrix = list[list[int]]  # the coordinates in H of the image of each basis element of G


class Transport:
    """Any map can be corrected, one image at a time, until it takes χ to the wanted character.

    An automorphism is found by correcting seeded random maps: a fair share of the solutions is invertible.
    """

    def __init__(self, route: Fourier, character: Character) -> None:
        self.route, self.source, self.target = route, route.source.moduli, route.target.moduli
        self.order, self.form = linear_form(character, self.target)
        self.levers = [self._lever(n) for n in self.source]
        same = route.family.codomain is route.family.group
        self.starts = [
            [[int(same and i == j) for i in range(len(self.target))] for j in range(len(self.source))]
        ]
        self.random = Random(0)
        primes = prime_factors(route.family.group.order) if route.family.invertible else ()
        self.axes = {p: [j for j, n in enumerate(self.source) if n % p == 0] for p in primes}

    def _lever(self, n: int) -> tuple[int, list[int]]:
        """Return the least positive value of χ on the elements h with n·h = 0, and such an element."""
        least, element = self.order, [0] * len(self.target)
        for i, m in enumerate(self.target):
            step = m // gcd(m, n)
            value = self.form[i] * step
            common = gcd(least, value)
            b = pow(value // common, -1, least // common)
            element = [entry * ((common - b * value) // least) for entry in element]
            least, element[i] = common, b * step
        return least, element

    def _starts(self) -> Iterator[Matrix]:
        for attempt in count():
            if attempt == len(self.starts):
                draw = self.random.random
                self.starts.append(
                    [[int(draw() * gcd(m, n)) * m // gcd(m, n) for m in self.target] for n in self.source]
                )
            yield self.starts[attempt]

    def to(self, wanted: Character) -> Matrix:
        """Return a map of the family with χ∘φ = `wanted`, which χ must reach."""
        values = [c * self.order // n for c, n in zip(wanted, self.source, strict=True)]
        corrected = (list(map(self._correct, start, values, self.levers)) for start in self._starts())
        return next(filter(self._allowed, corrected))

    def _correct(self, image: list[int], value: int, lever: tuple[int, list[int]]) -> list[int]:
        times = (value - dot(self.form, image)) % self.order // lever[0]
        if not times:
            return image
        return [(a + times * b) % m for a, b, m in zip(image, lever[1], self.target, strict=True)]

    def _allowed(self, rows: Matrix) -> bool:
        return all(
            flint.nmod_mat([[rows[j][i] for i in axes] for j in axes], p).det()
            for p, axes in self.axes.items()
        )

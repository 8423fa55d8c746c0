from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest
from naive import labels, nu

from exactvc.constructions.walk import scaled, walk_biases, walk_values


def random_walk(seed):
    draw = Random(seed)
    m = draw.randint(1, 6)
    return m, [tuple(draw.sample(range(m), m)) for _ in range(draw.randint(1, 5))]


@pytest.mark.parametrize("seed", range(20))
def test_any_walk_gives_the_unions_of_its_prefixes_with_a_margin(seed):
    m, walk = random_walk(seed)
    shift = 2 * m * len(walk) * (seed % 2)
    values = [row + [0] * (seed % 2) for row in walk_values(walk, shift)]
    rows = list(walk_biases(walk, shift).rows())
    unions = {
        frozenset(a[:i] + b[:j]) for a, b in pairwise([*walk, ()]) for i in range(m + 1) for j in range(m + 1)
    }
    assert sorted(row[0] for row in rows) == sorted("".join("-+"[k in u] for k in range(m)) for u in unions)
    for labelling, c1, c2 in rows:
        assert labels(values, c1, c2) == labelling
        assert min(abs(nu(v, c1) + c2) for v in values) >= Fraction(1, 2)


def test_scaled_biases_follow_scaled_and_repeated_values():
    walk = [(2, 0, 1), (0, 2, 1), (1, 2, 0)]
    values = [[Fraction(3 * v, 7) for v in row] * 4 for row in walk_values(walk)]
    assert all(labels(values, c1, c2) == word for word, c1, c2 in scaled(walk_biases(walk), 3, 7, 4).rows())

"""Numbering and Schreier–Sims, against itertools and SymPy."""

import random
from itertools import permutations

import pytest
from sympy.combinatorics import Permutation, PermutationGroup

from exactvc.checker.errors import LimitError
from exactvc.checker.finite.permutations import alternating, cycle, generated, symmetric


def elements(group):
    listed = [group.permutation(a) for a in range(group.order)]
    assert list(map(group.index, listed)) == list(range(group.order))
    return listed


@pytest.mark.parametrize("n", range(1, 7))
def test_symmetric_and_alternating_groups_are_in_lexicographic_order(n):
    everything = list(permutations(range(n)))
    assert elements(symmetric(n)) == everything
    assert elements(alternating(n)) == [p for p in everything if Permutation(list(p)).is_even]


def test_ranks_and_products_agree_with_sympy_in_a_large_group():
    rng, group = random.Random(0), symmetric(14)
    for _ in range(50):
        a, b = rng.randrange(group.order), rng.randrange(group.order)
        p, q = Permutation.unrank_lex(14, a), Permutation.unrank_lex(14, b)
        assert (group.multiply(a, b), group.inverse(a)) == ((p * q).rank(), (~p).rank())
        assert group.act(a, p(3)) == 3


def test_generated_groups_agree_with_sympy():
    rng, orders = random.Random(1), set()
    for _ in range(300):
        degree = rng.randint(1, 10)
        generators = []
        for _ in range(rng.randint(1, 3)):
            points, size = rng.sample(range(degree), degree), rng.randint(1, 4)
            cycles = [points[i : i + size] for i in range(0, rng.randint(1, degree), size)]
            generators.append(Permutation(cycles, size=degree))
        ours = generated(degree, [tuple(p.array_form) for p in generators], 10**12)
        theirs = PermutationGroup(generators)
        assert ours.order == theirs.order()
        orders.add(ours.order)
        if ours.order <= 400:
            assert elements(ours) == sorted(map(tuple, theirs.generate(af=True)))
    assert len(orders) > 20


def test_the_mathieu_group_on_24_points():
    cycles = [[2, 16, 9, 6, 8], [3, 12, 13, 18, 4], [7, 17, 10, 11, 22], [14, 19, 21, 20, 15]]
    pairs = [
        [0, 23],
        [1, 22],
        [2, 11],
        [3, 15],
        [4, 17],
        [5, 9],
        [6, 19],
        [7, 13],
        [8, 20],
        [10, 16],
        [12, 21],
        [14, 18],
    ]
    others = [tuple(Permutation(c, size=24).array_form) for c in (cycles, pairs)]
    assert generated(24, [cycle(24, range(23)), *others], 10**12).order == 244_823_040


def test_a_group_past_the_limit_is_refused():
    generators = [cycle(5, [0, 1]), cycle(5, range(5))]
    assert generated(5, generators, 120).order == 120
    with pytest.raises(LimitError):
        generated(5, generators, 119)
    with pytest.raises(LimitError):
        generated(500, [cycle(500, [0, 1]), cycle(500, range(500))], 10**12)

"""Ranks and counts of forms, against the matrix of the naive convolution."""

from random import Random

import pytest
from flint import fmpz_mat
from naive import convolve, table_of

from exactvc.checker.coding import Vector
from exactvc.constructions.rank import PRIME, rank
from exactvc.constructions.span import Span
from exactvc.readers.groups import finite_group

GROUPS = [
    "C1",
    "C12",
    "C2xC6",
    "C2^4",
    "D5",
    "D6",
    "S3",
    "Q8",
    "A4",
    "S3xC4",
    "C3xD3",
    "D2xD3",
    "p4:3",
    "p4m:2",
]


def kernels(group, table):
    """Random kernels, and singular ones: multiples of 1 ± g, or of the sum of g's powers, on either side."""
    n, draw = group.order, Random(group.order)
    for turn in range(8):
        kernel, g = [draw.randint(-2, 2) * 10 ** (20 * (turn == 7)) for _ in range(n)], draw.randrange(n)
        factor = [0] * n
        for power in range(n if turn % 3 == 0 else 2):
            factor[group.power(g, power)] += (-1) ** power if turn % 3 == 1 else 1
        yield kernel if turn == 0 else convolve(table, *(kernel, factor)[:: (-1) ** turn])


@pytest.mark.parametrize(
    ("name", "origin"), [*((name, None) for name in GROUPS), ("p1:4", 0), ("p4m:3", 4), ("S4", 1)]
)
def test_rank_and_forms_match_the_naive_matrix(name, origin):
    group = finite_group(name).arithmetic
    table, elements = table_of(group), range(group.order)
    place = [g if origin is None else group.act(g, origin) for g in elements]
    for kernel in kernels(group, table):
        rows = [convolve(table, [int(p == y) for p in place], kernel) for y in set(place)]
        span = Span(group, Vector(kernel).function(), origin)
        assert rank(span) == fmpz_mat(rows).rank()
        assert span.distinct_forms() == len(set(zip(*rows, strict=True)))


def test_a_kernel_that_is_singular_only_modulo_the_prime():
    group = finite_group("S3").arithmetic
    assert rank(Span(group, Vector([PRIME + 1, 0, 0, PRIME - 2, PRIME + 1, 0]).function())) == 6


def test_a_rank_too_costly_to_find_is_not_guessed():
    assert rank(Span(finite_group("S8").arithmetic, Vector([1, 1]).function())) is None

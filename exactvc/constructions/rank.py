"""The exact rank of f ↦ f*K.

The map commutes with an abelian subgroup, and so splits into one small block for each of its characters. The
block of a character of order d has its entries in Z[x]/Φ_d, and its φ(d) conjugates all have the same rank.
"""

from collections.abc import Iterator
from math import gcd, lcm, prod
from typing import Any

import numpy as np
from flint import fmpz_mat, fmpz_poly, nmod_mat

from exactvc.checker.progress import track
from exactvc.constructions.span import Exact, Indices, Span
from exactvc.exact.echelon import pivot_columns

MAX_MATRIX = 2048
MAX_CHARACTERS = 2**14
MAX_WORK = 10**9
PRIME = 2**61 - 1
_SMALL_BLOCK = 4


def rank(span: Span) -> int | None:
    """Return the dimension of the span, or None if the group is too large for that to be found exactly.

    >>> from exactvc.checker.coding import Function
    >>> from exactvc.checker.finite.groups import Cyclic
    >>> rank(Span(Cyclic(6), Function({0: 1, 1: 1, 2: 1})))
    4
    """
    if not span.taps:
        return 0
    if 2 * span.peak > span.norm:  # a strictly dominant diagonal
        return len(span.orbit)
    if span.cosets * span.dimension > max(MAX_MATRIX**2, _SMALL_BLOCK**2 * span.group.order):
        return None
    _, places = span.layouts()
    shape, blocks = places.shape[1:], span.first_forms()[:, places]
    where = np.nonzero(blocks)
    classes = []
    for character in _characters(shape):
        classes.append(character)
        _, order, degree = character
        too_wide = min(blocks.shape[:2]) > _SMALL_BLOCK and len(places) * degree > MAX_MATRIX
        work = len(classes) * len(where[0]) * (len(shape) + 4)
        if too_wide or len(classes) > MAX_CHARACTERS or work > MAX_WORK:
            return None
    total, weights = 0, blocks[where]
    for steps, order, degree in track(classes, "finding the rank", len(classes)):
        exponents = sum((step * axis for step, axis in zip(steps, where[2:], strict=True)), 0 * where[0])
        block = np.zeros((*blocks.shape[:2], order), blocks.dtype)
        np.add.at(block, (where[0], where[1], exponents % order), weights)
        total += degree * _block_rank(block, order, degree)
    return total


def _characters(shape: tuple[int, ...]) -> Iterator[tuple[list[int], int, int]]:
    """Yield one character of each conjugacy class: the power of x for a step along each axis, d and φ(d)."""
    unseen = bytearray(b"\1") * prod(shape)
    marks = np.frombuffer(unseen, np.uint8).reshape(shape)
    index = 0
    while (index := unseen.find(1, index)) >= 0:
        digits = list(zip(map(int, np.unravel_index(index, shape)), shape, strict=True))
        order = lcm(*(size // gcd(digit, size) for digit, size in digits))
        units: Indices = np.flatnonzero(np.gcd(np.arange(order), order) == 1)
        marks[tuple(units * digit % size for digit, size in digits)] = 0
        yield [digit * order // size for digit, size in digits], order, len(units)


def _block_rank(block: Exact, order: int, degree: int) -> int:
    """Return the rank over Q[x]/Φ_d of a matrix whose last axis holds the coefficients of each entry."""
    if degree == 1:
        return _integer_rank((block[..., 0] - block[..., 1:].sum(axis=2)).tolist())
    modulus = fmpz_poly.cyclotomic(order)
    rows = [[fmpz_poly(entry) % modulus for entry in row] for row in block.tolist()]
    if min(block.shape[:2]) > _SMALL_BLOCK:
        return _integer_rank(list(_over_the_integers(rows, modulus))) // degree
    found = 0
    while rows := [row for row in rows if any(entry != 0 for entry in row)]:
        pivot = rows.pop()
        j = next(j for j, entry in enumerate(pivot) if entry != 0)
        rows = [
            [(a * pivot[j] - b * row[j]) % modulus for a, b in zip(row, pivot, strict=True)] for row in rows
        ]
        found += 1
    return found


def _over_the_integers(rows: list[list[Any]], modulus: Any) -> Iterator[list[Any]]:
    """Yield the coefficients of each row times 1, x, x², …"""
    degree, x = modulus.degree(), fmpz_poly([0, 1])
    for row in rows:
        for _ in range(degree):
            yield [entry[power] for entry in row for power in range(degree)]
            row = [entry * x % modulus for entry in row]


def _integer_rank(rows: list[list[Any]]) -> int:
    """A rank that is full modulo a prime is full; any other is found over the integers."""
    matrix, full = fmpz_mat(rows), min(len(rows), len(rows[0]))
    return full if nmod_mat(matrix, PRIME).rank() == full else int(matrix.rank())


def independent_rows(matrix: Exact) -> list[int]:
    """Return the rows that are independent of the rows before them, modulo a prime and so over Q too."""
    return pivot_columns(*nmod_mat((matrix.T % PRIME).tolist(), PRIME).rref())

"""Exact linear algebra through FLINT: the evidence for a rank, kernels, and least squares."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TypeVar

import flint

from exactvc.approximation.answers import primitive
from exactvc.checker.coding import Vector
from exactvc.checker.errors import within
from exactvc.checker.spans.neurons import dot, words
from exactvc.checker.spans.ranks import Matrix
from exactvc.exact import encoding
from exactvc.exact.echelon import pivot_columns
from exactvc.exact.vectors import lowest_terms

T = TypeVar("T")
MAX_SOLVING = 10**11
MAX_REDUCING = 10**12


def primes() -> Iterator[int]:
    """Yield moduli to try. The first are small, since the checker's work grows with their length."""
    return chain([59, 1019], (p for p in range(2**31 - 1, 2**30, -2) if flint.fmpz(p).is_prime()))


def independent(
    candidates: Iterable[tuple[T, Sequence[int]]], most: int, prime: int | None = None
) -> dict[T, Sequence[int]]:
    """Keep up to `most` labelled rows, each independent of the earlier ones: exactly, or modulo `prime`."""
    kept: list[tuple[T, Sequence[int]]] = []
    stream = iter(candidates)
    while len(kept) < most and (batch := list(islice(stream, most + 64))):
        kept += batch
        rows = [row for _, row in kept]
        echelon, *_, rank = (
            (flint.nmod_mat(rows, prime) if prime else flint.fmpz_mat(rows)).transpose().rref()
        )
        kept = [kept[i] for i in pivot_columns(echelon, rank)]
    return dict(kept)


def column_relations(matrix: Matrix) -> tuple[list[int], Vector]:
    """Return the columns that are independent of earlier ones, and each other column in terms of them."""
    height, width = len(matrix), len(matrix[0]) if matrix else 0
    cost = height * width * min(height, width) * max(map(words, matrix), default=1) ** 2
    within(
        cost,
        MAX_REDUCING,
        "the estimated work of the row reduction",
        "use a smaller group or shorter numbers",
    )
    exact = flint.fmpz_mat(list(matrix))
    if exact.nrows() > 2 * exact.ncols():
        exact = exact.transpose() * exact
    echelon, denominator, rank = exact.rref()
    kept = pivot_columns(echelon, rank)
    others = sorted(set(range(exact.ncols())) - set(kept))
    return kept, lowest_terms([int(echelon[i, j]) for j in others for i in range(rank)], int(denominator))


def rank_evidence(matrix: Matrix) -> dict[str, Any]:
    """Return what `checker.spans.ranks.check_rank` reads."""
    width, order = len(matrix[0]) if matrix else 0, scattered(len(matrix))
    columns, relations = list(range(width)), Vector([])
    minor = _minor(matrix, order[: 4 * width + 64], width, islice(primes(), 2))
    if minor is None:  # the rank is probably not full
        columns, relations = column_relations(matrix)
        minor = _minor([[row[j] for j in columns] for row in matrix], order, len(columns), primes())
    return {**(minor or {}), "columns": columns, "relations": encoding.vector(relations)}


def _minor(matrix: Matrix, order: Sequence[int], rank: int, moduli: Iterable[int]) -> dict[str, Any] | None:
    for prime in moduli:
        if len(rows := independent(((i, matrix[i]) for i in order), rank, prime)) == rank:
            return {"modulus": prime, "rows": list(rows)}
    return None


def scattered(count: int) -> list[int]:
    """Return 0..count-1 in an order that separates neighbours, which tend to be dependent."""
    return sorted(range(count), key=lambda i: i * 0x9E3779B1 % 2**32)


def kernel_vector(rows: Matrix, width: int) -> list[int]:
    """Return coprime integers orthogonal to all rows, with the earliest possible last non-zero entry."""
    if not rows:
        return [1] + [0] * (width - 1)
    length = 2
    while True:  # short relations are found without the rest of the matrix
        kept, relations = column_relations([row[:length] for row in rows])
        if len(kept) < min(length, width):
            break
        length = 2 * length if 2 * length < len(rows) else max(len(rows), length) + 1
    free = next(j for j in range(width) if j not in kept)
    return primitive([*relations.numerators[:free], -relations.denominator] + [0] * (width - free - 1))


def least_squares(basis: Matrix, target: Sequence[int]) -> Vector:
    """Return the coefficients of the combination of independent rows that is nearest to `target`."""
    if not basis:
        return Vector([])
    # Hadamard's bound on the determinant, and the lifting steps that FLINT takes to reach that length.
    bits = sum(dot(row, row).bit_length() for row in basis) // (2 if len(basis) == len(target) else 1)
    cost, cure = (
        len(basis) ** 2 * bits * max(map(words, basis)),
        "leave out the target, or use shorter numbers",
    )
    within(cost, MAX_SOLVING, "the estimated work of solving for the weights", cure)
    rows, column = flint.fmpz_mat(list(basis)), flint.fmpz_mat(len(target), 1, list(target))
    if len(basis) == len(target):
        solution = rows.transpose().solve(column)
    else:
        solution = (rows * rows.transpose()).solve(rows * column)
    numerators, denominator = solution.numer_denom()
    return lowest_terms(list(map(int, numerators.entries())), int(denominator))

"""The rank of an integer matrix, bounded from both sides by the evidence."""

from collections.abc import Sequence
from math import gcd

from ..coding import Node
from ..errors import require
from ..finite.convolution import Slots
from ..progress import track
from .neurons import afford, dot, words

Matrix = Sequence[Sequence[int]]


def is_invertible(square: Matrix, modulus: int) -> bool:
    """Eliminate with pivots that are units. True proves that the determinant is a unit, and so is not 0.

    For a prime modulus, False proves the opposite. Each row is one integer, whose lowest slot is eliminated
    and dropped at each step. Slots are never negative, and grow by less than modulus² a step.
    """
    size = len(square)
    width = ((size + 1) * modulus**2).bit_length() // 8 + 1
    bits, mask = 8 * width, 256**width - 1

    def pack(row: Sequence[int]) -> int:
        return Slots.join([(value % modulus).to_bytes(width, "little") for value in row])

    rows = list(map(pack, square))
    for left in range(size, 0, -1):
        place = next((i for i, row in enumerate(rows) if gcd(row & mask, modulus) == 1), None)
        if place is None:
            return False
        data = rows.pop(place).to_bytes(width * left, "little")
        values = [int.from_bytes(data[i : i + width], "little") for i in range(0, len(data), width)]
        pivot, scale = pack(values[1:]), -pow(values[0], -1, modulus)
        rows = [(row >> bits) + (row & mask) * scale % modulus * pivot for row in rows]
    return True


def gram_rank(gram: Matrix) -> int:
    """Return the rank of a sum of squares Σ v·v*, by Bareiss's elimination. A zero pivot has a zero row."""
    rank, previous = 0, 1
    while gram:
        (pivot, *top), *rest = gram
        if pivot:
            gram = [
                [(pivot * v - a * t) // previous for v, t in zip(row, top, strict=True)] for a, *row in rest
            ]
            rank, previous = rank + 1, pivot
        else:
            gram = [row[1:] for row in rest]
    return rank


def tall(matrix: Matrix) -> Matrix:
    """Transpose a matrix that has fewer rows than columns, so that few columns need a relation."""
    return list(zip(*matrix, strict=True)) if matrix and len(matrix) < len(matrix[0]) else matrix


def check_rank(matrix: Matrix, evidence: Node) -> int:
    """Return the rank: the size of an invertible minor, of whose columns all others are combinations."""
    rows, columns, modulus, relations = evidence.fields("rows", "columns", "modulus", "relations")
    width = len(matrix[0]) if matrix else 0
    kept = columns.integers(0, width - 1)
    rank, others = len(kept), sorted(set(range(width)) - set(kept))
    chosen = rows.integers(0, len(matrix) - 1, rank)
    require(rank + len(others) == width, "dimension", "a column of the minor is repeated")
    afford(rank**2 // 2, 1, rank * words([modulus.integer(2, 2**31) ** 2]) // 2, "checking the rank")
    minor = [[matrix[i][j] for j in kept] for i in chosen]
    require(is_invertible(minor, modulus.value), "dimension", "the minor is not shown to be invertible")
    solved = relations.vector(rank * len(others))
    if not others:
        return rank
    # Slot k of Σ_j row[j]·packed[j] is the amount by which the relation for column others[k] fails.
    entry, factor = max(map(words, matrix)), words([*solved.numerators, solved.denominator])
    afford(len(matrix) * width, entry, len(others) * (entry + factor + 1), "checking the rank")
    slots = Slots(len(others), (rank + 1) << 30 * (entry + factor))
    packed = {j: slots.pack(solved.numerators[k::rank]) for k, j in enumerate(kept)}
    packed |= {j: -solved.denominator << 8 * slots.width * k for k, j in enumerate(others)}
    weights = [packed[j] for j in range(width)]
    for i, row in enumerate(track(matrix, "checking the rank", len(matrix))):
        require(not dot(row, weights), "dimension", "a column is not the stated combination", row=i)
    return rank

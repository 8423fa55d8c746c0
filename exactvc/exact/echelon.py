"""What is read off a matrix that FLINT has row-reduced."""

from typing import Any


def pivot_columns(echelon: Any, rank: int) -> list[int]:
    """Return the columns that are independent of the columns before them."""
    pivots, column = [], 0
    for row in range(rank):
        while not echelon[row, column]:
            column += 1
        pivots.append(column)
    return pivots

"""Lists of numbers whose length the user chooses, and what a result says about how they were read."""

from collections.abc import Sequence
from typing import Any

from exactvc.checker import InputError
from exactvc.exact.arrays import Array, extent
from exactvc.readers.arrays import line_fit, read_array, read_vector


def read_list(source: Any, name: str) -> Array:
    """Return a row or a column of any length."""
    array = read_array(source, name, line_fit)
    if sum(size > 1 for size in array.shape) > 1:
        raise InputError(
            f"{array.place}: expected one row or column of numbers, and found {extent(array.shape)}"
        )
    return read_vector(array, max(array.shape, default=1), name)


def reading_notes(arrays: Sequence[Array]) -> list[str]:
    floats = [f"{a.place}: floats are read as their exact binary values." for a in arrays if a.precision]
    return [note for array in arrays for note in array.notes] + floats

"""Arrays of numbers, from a file or from memory."""

from dataclasses import replace
from math import prod
from typing import Any

from exactvc.checker.errors import InputError
from exactvc.exact.arrays import Array, extent, to_array
from exactvc.readers.cells import is_file, read_cells


def read_array(source: Any, name: str) -> Array:
    """Return the numbers in a file, or in any nest of lists, arrays and tensors, in the shape they have."""
    if not is_file(source):
        return to_array(source, name)
    if str(source).endswith(".npy"):
        import numpy as np

        return to_array(np.load(source), str(source))
    return to_array(read_cells(source, name), str(source))


def read_vector(source: Any, length: int, name: str) -> Array:
    """Return a row or a column of exactly `length` numbers, with the shape (length,)."""
    array = read_array(source, name)
    if prod(array.shape) != length or max(array.shape, default=1) != length:
        raise InputError(f"{array.place}: expected {length:,} values, and found {extent(array.shape)}")
    return replace(array, shape=(length,))


def read_rows(source: Any, width: int, name: str) -> Array:
    """Return rows of `width` numbers. A table that fits only by its columns is transposed."""
    array = read_array(source, name)
    if array.shape and prod(array.shape[1:]) == width:
        return replace(array, shape=(array.shape[0], width))
    if array.shape == (width,):
        return replace(array, shape=(1, width))
    if len(array.shape) == 2 and array.shape[0] == width:
        return array.transposed()
    raise InputError(f"{array.place}: expected rows of {width:,} values, and found {extent(array.shape)}")

"""Arrays of numbers, from a file or from memory."""

import os
from dataclasses import replace
from math import prod
from typing import Any

from exactvc.checker.errors import InputError
from exactvc.checker.verdicts import naming
from exactvc.checker.wording import plural
from exactvc.exact.arrays import Array, extent
from exactvc.exact.numbers import is_number
from exactvc.exact.texts import parse_all
from exactvc.readers.commas import as_one_column, with_points
from exactvc.readers.layout import Body, Fit, find_body
from exactvc.readers.memory import to_array
from exactvc.readers.sheets import Sheet
from exactvc.readers.sources import is_file, load

_LABEL_HEADERS = {"label", "labels", "class", "target", "y"}


def read_array(source: Any, name: str, fit: Fit = lambda height, width: 0) -> Array:
    """Return the numbers in a file, or in any nest of lists, arrays and tensors, in the shape they have.

    `fit` ranks the shapes that a sheet may have, to tell a header 0, 1, 2, … or an index from values.
    """
    return _read(source, name, fit)[0]


def read_vector(source: Any, length: int, name: str, cure: str = "") -> Array:
    """Return a row or a column of exactly `length` numbers, with the shape (length,).

    `cure` ends the refusal of another length, unless the sheet itself shows a likelier cause.

    >>> read_vector([[1], ["0.5"]], 2, "kernel").values
    Vector(numerators=[2, 1], denominator=2)
    """
    array, body = _read(source, name, vector_fit(length), length)
    if not is_vector(array.shape, length):
        raise wrong_length(array.place, plural(length, "value"), length, array.shape, body, cure)
    _require_sorted(array)
    return replace(
        array, shape=(length,), row_names=array.row_names if array.shape[:1] == (length,) else None
    )


def read_rows(source: Any, width: int, name: str, cure: str = "") -> Array:
    """Return rows of `width` numbers. A table that fits only by its columns is transposed."""
    array, body = _read(source, name, rows_fit(width), width)
    if array.shape and prod(array.shape[1:]) == width:
        return replace(array, shape=(array.shape[0], width))
    if array.shape == (width,):
        return replace(array, shape=(1, width), row_names=None)
    if len(array.shape) != 2 or array.shape[0] != width:
        raise wrong_length(array.place, f"rows of {plural(width, 'value')}", width, array.shape, body, cure)
    _require_sorted(array)
    names = body.header() if body and body.top else []
    height = array.shape[1]
    note = (
        f"{array.place} is read by columns, since each column has {plural(width, 'value')} and no row does."
    )
    return replace(
        array.transposed(),
        row_names=names[-height:] if body and len(names) - height in (0, body.left) else None,
        notes=(*array.notes, note) if height > 1 else array.notes,
    )


def _require_sorted(array: Array) -> None:
    """Refuse rows that stand for elements, if their labels number the elements in another order."""
    names = array.row_names or []
    for start in (0, 1):
        counting = list(map(str, range(start, start + len(names))))
        if names != counting and set(names) == set(counting):
            raise InputError(
                f"{array.place}: the rows are numbered out of order; sort them, or drop the numbers"
            )


def line_fit(height: int, width: int) -> int | None:
    """Accept a row or a column of any length."""
    return 0 if 1 in (height, width) else None


def vector_fit(length: int) -> Fit:
    return lambda height, width: 0 if is_vector((height, width), length) else None


def rows_fit(size: int) -> Fit:
    """Prefer rows of `size` values, and accept columns."""
    return lambda height, width: 0 if width == size else 1 if height == size else None


def square_fit(height: int, width: int) -> int:
    return int(height != width)


def is_vector(shape: tuple[int, ...], length: int) -> bool:
    return prod(shape) == length == max(shape, default=1)


def wrong_length(
    place: str, wanted: str, length: int, shape: tuple[int, ...], body: Body | None, cure: str = ""
) -> InputError:
    """Say what was found instead of `length` values and, in a sheet, what the likely cause is."""
    hint = cure and f"; {cure}"
    if body is None:
        return InputError(f"{place}: expected {wanted}, and found {extent(shape)}{hint}")
    (height, width), numbers = body.shape, body.sheet.numbers[body.top :]
    first = numbers[0] if body.top else 1
    gap = next((number for number, row in enumerate(numbers, first) if number != row), None)
    if height < length and width == 1 and gap:
        hint = f"; row {gap} holds no value"
    elif height == length and width == 2 and body.sheet.separator == ",":
        hint = "; if these commas are decimal commas, write points, or end each row with a semicolon"
    elif width == length + 1 and body.top and _LABEL_HEADERS.intersection(map(str.lower, body.header())):
        hint = "; if one column holds the labels, move it to a file of its own, for --labels"
    elif length + 1 == (height if width == 1 else width):
        hint = "; if the first of them is a header or an index, delete it or make it a word"
    elif height == 2 and width == length:
        hint = "; if the first row is a header, delete it"
    return InputError(f"{place}: expected {wanted}, and found {body.describe()}{hint}")


def _read(source: Any, name: str, fit: Fit, length: int | None = None) -> tuple[Array, Body | None]:
    if not is_file(source):
        return to_array(source, name), None
    place, table = os.fspath(source), load(source, name)
    if not isinstance(table, Sheet):
        return to_array(table, place), None
    with naming(place):
        sheet = as_one_column(table, length)
        body = find_body(sheet, lambda cell: is_number(cell.replace(",", ".")), fit)
        values = parse_all(with_points(body.cells(), sheet.separator, body.at), body.at)
    inferred = (body.top and any(map(is_number, body.header()))) or (body.left and not body.row_names)
    notes = (f"{place} is read as {body.describe()}.",) if inferred else ()
    return Array(body.shape, values, None, body.row_names, place, notes), body

"""A table's cells as texts, for values that are not plain rationals."""

import os
from typing import Any

from exactvc.checker.errors import InputError
from exactvc.checker.verdicts import naming
from exactvc.checker.wording import quote
from exactvc.readers.layout import Fit, IsValue, find_body
from exactvc.readers.sheets import Sheet
from exactvc.readers.sources import is_file, load

__all__ = ["is_file", "read_cells", "read_entries"]


def read_cells(source: Any, name: str) -> list[list[str]]:
    """Return the rows of a file or a nest that are not empty, headers and all. They may differ in length."""
    table = load(source, name) if is_file(source) else source
    if isinstance(table, Sheet):
        return table.rows
    with naming(os.fspath(source) if is_file(source) else name):
        return text_rows(table)


def text_rows(table: Any) -> list[list[str]]:
    """Return the rows of a nest, an array or a data frame, as texts. A flat list is a column."""
    table = table.to_numpy(object) if hasattr(table, "iloc") else table
    rows = _listed(table)
    if not isinstance(rows, list):
        raise InputError(f"expected a list of rows, and found {quote(table)}")
    rows = [row if isinstance(row, list) else [row] for row in map(_listed, rows)]
    try:
        return [list(map(str.strip, map(str, row))) for row in rows]
    except (ValueError, RecursionError):
        raise InputError("one of its cells is too long, or too deeply nested") from None


def _listed(value: Any) -> Any:
    if isinstance(value, tuple | range):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else value


def read_entries(path: Any, name: str, is_value: IsValue, fit: Fit) -> Any:
    """Return a file's NumPy array, or its values as nested lists of texts, without headers and labels."""
    table = load(path, name)
    if not isinstance(table, Sheet):
        return table
    with naming(os.fspath(path)):
        body = find_body(table, is_value, fit)
    return [row[body.left : body.right] for row in table.rows[body.top :]]

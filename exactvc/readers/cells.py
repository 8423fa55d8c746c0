"""A table's cells as texts, for values that are not plain rationals."""

from math import prod
from typing import Any

from exactvc.checker.errors import InputError, within
from exactvc.checker.wording import quote
from exactvc.exact.arrays import MAX_ENTRIES


def text_rows(table: Any) -> list[list[str]]:
    """Return the rows of a nest, an array or a data frame, as texts. A flat list is a column."""
    within(prod(getattr(table, "shape", ())), MAX_ENTRIES, "the number of entries")
    table = table.to_numpy(object) if hasattr(table, "iloc") else table
    rows = _listed(table)
    if not isinstance(rows, list):
        raise InputError(f"expected a list of rows, and found {quote(table)}")
    rows = [row if isinstance(row, list) else [row] for row in map(_listed, rows)]
    within(sum(map(len, rows)), MAX_ENTRIES, "the number of entries")
    try:
        return [list(map(str.strip, map(str, row))) for row in rows]
    except (ValueError, RecursionError):
        raise InputError("one of its cells is too long, or too deeply nested") from None


def _listed(value: Any) -> Any:
    if isinstance(value, tuple | range):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else value

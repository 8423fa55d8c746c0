"""Multiplication tables, row times column, with or without headers. Elements keep the rows' order."""

import re
from collections import Counter
from typing import Any

from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.descriptions import MAX_TABLE
from exactvc.checker.wording import plural, quote
from exactvc.exact.numbers import is_number, parse
from exactvc.readers.sheets import Sheet

_IDENTITIES = ("e", "id", "identity", "()", "0", "1", "i", "r0")
_WHOLE = re.compile(r"[0-9]{1,4}\.0*|[0-9](?:\.[0-9]{0,30})?[eE]\+?0?[0-3]")


def from_table(sheet: Sheet, headers: bool = True) -> tuple[dict[str, Any], list[str] | None]:
    """Describe the table, and return its elements' names unless they are 0, 1, 2, …

    Whether it is a group is left to the checker. `headers` says whether it may have any.
    """
    within(len(sheet.rows[-1]) - 1, MAX_TABLE, "the order of a tabled group", "give generators instead")
    rows = _plain(sheet.rows)
    top, left = _frame(rows) if headers else (0, 0)
    body = [row[left:] for row in rows[top:]] if left else rows[top:]
    order = len(body)
    for i, row in enumerate(body):
        if len(row) != order:
            raise InputError(
                f"row {sheet.numbers[top + i]} has {plural(len(row), 'value')}, but the table has "
                f"{plural(order, 'row')}; a multiplication table is square"
            )
    if order == 1 and (top > left or body[0][0].lower() not in _IDENTITIES):
        found = quote(body[0][0])
        raise InputError(
            f"{sheet.at(top, left)}: {found} is neither a table nor a list of cycles like (1,2,3)"
        )
    elements = set(Counter(map(frozenset, body[-9:])).most_common(1)[0][0])
    numbered = next((n for start in (0, 1) if set(n := _count(start, order)) >= elements), None)
    elements = set(numbered or elements)
    for i, row in enumerate(body):
        if set(row) != elements or len(elements) != order or "" in elements:
            raise _bad_cell(sheet, row, elements, top + i, left)
    across = rows[top - 1][-order:] if top else []
    down = [row[0] for row in rows[top:]] if left else []
    given = [names for names in (down, across) if _are_elements(names, elements)]
    for names, what in ((down, "row labels"), (across, "header")):
        meant = 2 * len(elements.intersection(names)) >= order == len(names)
        if meant and names not in (*given, _count(0, order), _count(1, order)):
            raise InputError(f"the {what} must name each element once, as the table spells it")
    names = given[0] if given else numbered or _unheaded_order(body)
    index = {name: i for i, name in enumerate(names)}
    if given and given[-1] != names:
        column = {name: j for j, name in enumerate(across)}
        body = [[row[column[name]] for name in names] for row in body]
    table = [list(map(index.__getitem__, row)) for row in body]
    return {"kind": "table", "rows": table}, None if names == _count(0, order) else names


def _count(start: int, length: int) -> list[str]:
    return list(map(str, range(start, start + length)))


def _are_elements(names: list[str], elements: set[str]) -> bool:
    return len(names) == len(elements) and set(names) == elements


def _plain(rows: list[list[str]]) -> list[list[str]]:
    """Write 3.0 and 3.000e+00 as 3."""
    if not any(map(_WHOLE.fullmatch, rows[-1])):
        return rows
    cells = {cell for row in rows for cell in row}
    whole = {cell: str(parse(cell)) for cell in cells if _WHOLE.fullmatch(cell)}
    return [[whole.get(cell, cell) for cell in row] for row in rows]


def _frame(rows: list[list[str]]) -> tuple[int, int]:
    """Return the number of rows above the table's body, and of columns to its left."""
    width, alphabet = len(rows[-1]), {*rows[-1], *(rows[-2][1:] if len(rows) > 2 else [])}
    top = 0
    while len(rows) - top > width - 1 and _is_title(rows[top], alphabet):
        top += 1
    height, first = len(rows) - top, rows[top]
    # In a bare table each row lacks its own first entry further on; behind labels, all rows hold the same.
    labelled = width > 1 and len({frozenset(row[1:]) for row in rows[-min(height, 2) :]}) == 1
    if width == 2:
        labelled = labelled and rows[-1][0] == rows[-1][1]
    if labelled and height == width - 1:
        return top, 1
    cornered = len(first) == width - 1 or not (first[0] in alphabet or is_number(first[0]))
    if labelled and height == width and cornered:
        return top + 1, 1
    if height == width + 1 and len(first) == width:
        return top + 1, 0
    if height == width > 2 and cornered and set(first[1 - width :]) == set(rows[top + 1][1:]):
        return top + 1, 1  # so that a fault in the last rows is reported where it is
    return top, 0


def _is_title(row: list[str], alphabet: set[str]) -> bool:
    return 2 * sum(cell in alphabet or is_number(cell) for cell in row) < len(row) or (
        len(row) < len(alphabet) - 1 and row[0] not in alphabet
    )


def _bad_cell(sheet: Sheet, row: list[str], elements: set[str], i: int, left: int) -> InputError:
    seen: set[str] = set()
    for j, cell in enumerate(row):
        fault = "is repeated in its row" if cell in seen else "is not one of the elements"
        if cell in seen or cell not in elements or not cell:
            fault = f"{quote(cell)} {fault}, so this table is not a group" if cell else "the cell is empty"
            return InputError(f"{sheet.at(i, left + j)}: {fault}")
        seen.add(cell)
    return InputError(f"row {sheet.numbers[i]} does not hold each element once, so this table is not a group")


def _unheaded_order(body: list[list[str]]) -> list[str]:
    """Return the identity's row, which lists the elements in order. It equals the identity's column.

    So does the row of any central element, and taking that one gives the same group with other names.
    """
    columns = zip(*body, strict=True)
    central = [i for i, (row, column) in enumerate(zip(body, columns, strict=True)) if tuple(row) == column]
    if not central:
        raise InputError("this table is not a group: no element is an identity; if it has one, add headers")
    named = [body[i] for name in _IDENTITIES for i in central if body[i][i].lower() == name]
    in_order = [body[i] for i in central if body[i] == sorted(body[i])]
    return (named or in_order or [body[central[0]]])[0]

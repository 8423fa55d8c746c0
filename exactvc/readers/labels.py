"""The user's own labels, as a string of + and -."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from typing import Any

from exactvc.checker.errors import InputError
from exactvc.checker.verdicts import naming
from exactvc.checker.wording import plural, quote
from exactvc.exact.numbers import is_number, parse
from exactvc.readers.arrays import is_vector, vector_fit, wrong_length
from exactvc.readers.cells import text_rows
from exactvc.readers.layout import find_body
from exactvc.readers.sheets import Sheet
from exactvc.readers.sources import is_file, load, parse_text

_WORDS = {
    **dict.fromkeys(["+", "true", "yes", "positive", "pos"], 1),
    **dict.fromkeys(["-", "−", "false", "no", "negative", "neg"], -1),
}
_SIGNS = re.compile(r"[-+−]+")
_WRITTEN_OUT = re.compile(r"[-+−]+|[-+−01\[\]]+(?:[ ,]+[-+−01\[\]]+)+")


def read_labels(source: Any, m: int) -> str:
    """Return m labels, given as signs, ±1, 0 and 1, or truth values, in a string, a list or a file.

    >>> read_labels([1, 0, 1], 3), read_labels("+ - -", 3)
    ('+-+', '+--')
    """
    place, table, body = "labels", source, None
    if is_file(source):
        text = os.fspath(source)
        if not text.strip():
            table = []
        elif _WRITTEN_OUT.fullmatch(text) and not os.path.isfile(text):
            table = text if _SIGNS.fullmatch(text) else parse_text(text, place)
        else:
            place, table = text, load(source, place)
    with naming(place):
        if isinstance(table, Sheet):
            body = find_body(table, _is_label, vector_fit(m))
            if body.shape == (m + 1, 1) and _is_headed_by_zero(body.cells()):
                body = replace(body, top=body.top + 1)
            cells, shape = body.cells(), body.shape
        else:
            rows = text_rows([table] if isinstance(table, str) else table)
            cells, shape = list(chain.from_iterable(rows)), (len(rows), max(map(len, rows), default=0))
        if len(cells) == 1 and _SIGNS.fullmatch(cells[0]):
            cells, shape, body = list(cells[0]), (len(cells[0]), 1), None
        signs = _signs(cells, body.at if body else lambda i: f"label {i + 1}")
    if len(signs) != m or not is_vector(shape, m):
        found = (len(signs),) if 1 in shape or 0 in shape else shape
        raise wrong_length(place, f"{plural(m, 'label')}, one for each input", m, found, body)
    return signs


def _is_label(cell: str) -> bool:
    return cell.lower() in _WORDS or is_number(cell) or _SIGNS.fullmatch(cell) is not None


def _is_headed_by_zero(cells: list[str]) -> bool:
    """Whether the first cell is pandas' header 0, since the labels below it spell "no" in another way."""
    return cells[0] == "0" and "0" not in cells[1:] and any(c == "-1" or c.lower() in _WORDS for c in cells)


def _signs(cells: list[str], at: Callable[[int], str]) -> str:
    signs, numbers = {}, set()
    for cell in dict.fromkeys(cells):
        value = parse(cell) if is_number(cell) else _WORDS.get(cell.lower())
        if value not in (1, 0, -1):
            fault = f"{quote(cell)} does not say which class is positive" if cell else "the cell is empty"
            raise InputError(
                f"{at(cells.index(cell))}: {fault}; write + and -, 1 and -1, 1 and 0, or true and false"
            )
        signs[cell] = "+" if value == 1 else "-"
        numbers.add(value)
        if {0, -1} <= numbers:
            raise InputError(
                f"{at(cells.index(cell))}: both 0 and a negative label occur; use one of the two"
            )
    return "".join(map(signs.__getitem__, cells))

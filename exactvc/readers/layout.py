"""Where a sheet's values lie, among its titles, headers, row labels and index columns.

Words are set aside only where they cannot be a mistyped value. Numbers are set aside only where they count
the rows or the columns, and the sheet's form or the expected shape shows that they are not data.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from exactvc.checker.errors import InputError
from exactvc.checker.wording import plural, quote
from exactvc.readers.sheets import Sheet

# How well a table of this height and width suits the caller: 0 is best, and None is not at all.
Fit = Callable[[int, int], int | None]
IsValue = Callable[[str], bool]

_MISSING = {"nan", "na", "n/a", "<na>", "null", "none", "nil", "inf", "infinity", "∞", "?", "", "..."}
_SPOILT = re.compile(r"#[A-Z/0]{3,}[!?]?$|[-+−–$€£]*[.,]?\d[\W\d]*(?:[^\W\d][\W\d]*)?$")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ID_HEADERS = {"", "unnamed: 0", "id", "index", "idx", "element", "name", "row", "sample", "#"}
_TOTALS = {"total", "totals", "grand total", "sum", "mean", "average"}
_LEAST_COUNT = 3  # shorter runs such as 0, 1 are everyday data
_LEAST_INDEX = 8  # and a column of whole numbers with no header takes this many to raise a doubt


@dataclass(frozen=True)
class Body:
    """The rectangle of a sheet from the row `top` down, and from the column `left` up to `right`."""

    sheet: Sheet
    top: int
    left: int
    right: int
    row_names: list[str] | None = None

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.sheet.rows) - self.top, self.right - self.left

    def column(self, j: int) -> list[str]:
        return [row[j] if j < len(row) else "" for row in self.sheet.rows[self.top :]]

    def cells(self) -> list[str]:
        """Return the cells in row-major order."""
        rows = self.sheet.rows[self.top :]
        if self.shape[1] == 1:
            return self.column(self.left)
        return list(chain.from_iterable(row[self.left : self.right] for row in rows))

    def at(self, flat: int) -> str:
        row, column = divmod(flat, self.shape[1])
        return self.sheet.at(self.top + row, self.left + column)

    def describe(self) -> str:
        """Say where the values were found, and what was set aside."""
        (height, width), numbers = self.shape, self.sheet.numbers
        last = self.at(height * width - 1)
        text = f"{plural(height, 'row')} of {plural(width, 'value')}, from {self.at(0)} to {last}"
        if self.top:
            text += f"; row {numbers[self.top - 1]} ({quote(self.header()[0])}…) was taken for a header"
        if self.left:
            text += f"; column {self.sheet.margin + 1} ({quote(self.column(0)[0])}…) was taken for labels"
        return text

    def header(self) -> list[str]:
        return [cell for cell in self.sheet.rows[self.top - 1] if cell]


def find_body(sheet: Sheet, is_value: IsValue, fit: Fit) -> Body:
    """Return the sheet's values. Their shape suits `fit` if that of any sound reading does."""

    def is_word(cell: str) -> bool:
        return not is_value(cell) and not _is_spoilt(cell)

    rows = sheet.rows
    width = Counter(map(len, reversed(rows[-20:]))).most_common(1)[0][0]
    top = _first_data_row(sheet, width, is_word)
    headed = top > 0 and len(rows[top - 1]) == width > 1 and sheet.adjoin(top)
    if not headed and _is_numbered_header(rows[top:], sheet.separator, is_word):
        top += 1
    header = rows[top - 1] if top else []
    body = _squared(sheet, top, header)
    body = _without_labels(body, header, is_word)
    body = _without_counting(body, header, fit)
    only_index = (
        len(header) == 1 == body.right and header[0].lower() in _ID_HEADERS and _counts(body.column(0))
    )
    if body.shape[1] < 1 or only_index:
        raise InputError(f"{sheet.at(top, 0)}: expected values, and found only labels")
    if body.row_names and len(body.row_names) > 2 and body.row_names[-1].lower().rstrip(":") in _TOTALS:
        name = quote(body.row_names[-1])
        raise InputError(f"row {sheet.numbers[-1]}, {name}, looks like a row of totals; delete or rename it")
    return body


def _is_spoilt(cell: str) -> bool:
    """Whether a cell that is no value stands for one: it is empty, or like NaN, #DIV/0!, 1O or 5%."""
    if cell.lower().lstrip("+-−") in _MISSING:
        return True
    return bool(_SPOILT.match(cell[:200])) and not _DATE.match(cell)


def _are_names(cells: Sequence[str], is_word: IsValue) -> bool:
    """Whether these are words. Among the names of a group's elements, 1 and −1 may stand too."""
    others = []
    for cell in cells:
        if cell and not is_word(cell):
            others.append(cell)
            if cell not in ("1", "-1") or len(others) > 2:
                return False
    if not others:
        return any(cells)
    return len(cells) > 2 * len(others) + 1 and len(set(cells)) == len(cells)


def _first_data_row(sheet: Sheet, width: int, is_word: IsValue) -> int:
    rows, spaced = sheet.rows, sheet.separator == " "
    labelled = is_word(rows[-1][0])
    for i, row in enumerate(rows):
        if _are_names(row, is_word):
            under_header = sheet.adjoin(i) and len(rows[i - 1]) == width
            if len(row) == 1 and under_header and labelled and width > 2 and not spaced:
                return i  # a label whose values are all missing
            continue
        # A title may hold a number, as in "Trial 3", but a row of data may hold a typo.
        if not is_word(row[0]) or i + 1 == len(rows):
            return i
        words = sum(map(is_word, row))
        figures = len(row) - row.count("") - words
        apart = not sheet.adjoin(i + 1) or _are_names(rows[i + 1], is_word)
        prose = words > figures + (len(row) == width and not apart) and (spaced or len(row) < width)
        remark = words >= figures and len(row) != width and (apart or row[0].endswith(":") or not labelled)
        if not prose and not remark:
            return i
    return min(1, len(rows) - 1)  # only words: the caller will say that this one is no value


def _counts(cells: Sequence[str], starts: Sequence[int] = (0, 1)) -> bool:
    """Whether the cells are 0, 1, 2, … or 1, 2, 3, …"""
    return bool(cells) and any(all(cell == str(i) for i, cell in enumerate(cells, k)) for k in starts)


def _is_numbered_header(rows: Sequence[Sequence[str]], separator: str, is_word: IsValue) -> bool:
    """Whether the first row numbers the columns above a column of labels, as pandas and R write it."""
    if len(rows) < 2:
        return False
    first, below = rows[0], [row[0] for row in rows[1:]]
    if len(first) + 1 == len(rows[1]) and _counts(first):
        return _counts(below, [0]) if separator == " " else _counts(below) and len(below) > 1
    if len(first) != len(rows[1]) or not _counts(first[1:]):
        return False
    if first[0].lower() in _ID_HEADERS:  # but `,1,2,3` may be a row of data that has lost its first value
        return bool(first[0]) or first[1] == "0" or _counts(below) or all(map(is_word, below))
    return (
        first[0].isalpha() and not _is_spoilt(first[0]) and _counts(below, [int(first[1])]) and len(below) > 1
    )


def _squared(sheet: Sheet, top: int, header: Sequence[str]) -> Body:
    """Return the rows from `top` down, which must all be of one length."""
    lengths = Counter(map(len, sheet.rows[top:]))
    width = max(lengths, key=lambda length: (lengths[length], length))
    over_empty_cells = len(header) > width and all(header[1:]) and sheet.adjoin(top) and ":" not in header[0]
    if sheet.separator != " " and len(header) > 1 and (len(header) in lengths or over_empty_cells):
        width = len(header)
    if set(lengths) != {width}:
        i, row = next((i, row) for i, row in enumerate(sheet.rows) if i >= top and len(row) != width)
        fault = "the cell is empty" if len(row) < width else f"{quote(row[-1])} is one too many"
        where = sheet.at(i, min(len(row), width) if len(row) < width else len(row) - 1)
        raise InputError(
            f"{where}: {fault}; this row has {plural(len(row), 'cell')} and the table has {width:,}"
        )
    return Body(sheet, top, 0, width)


def _without_labels(body: Body, header: Sequence[str], is_word: IsValue) -> Body:
    """Set aside the columns of words at either edge, and one that its header calls an index."""
    (height, width), left, right = body.shape, 0, body.right
    if len(header) == width > 1 and header[0].lower() in _ID_HEADERS and (header[0] or all(header[1:])):
        left = 1
    elif len(header) + 1 == width > 2 and all(header) and _counts(body.column(0)) and height > 1:
        left = int(body.sheet.separator != " " or _counts(header))  # spaced words may be a title
    elif len(header) == width > 1 and header[-1].lower() in _ID_HEADERS:
        right -= 1
    while left < min(right - 1, 4) and _are_names(body.column(left), is_word):
        left += 1
    while height > 1 and right > max(left + 1, width - 4) and _are_names(body.column(right - 1), is_word):
        right -= 1
    names = body.column(0) if left else body.column(right) if right < width else None
    return replace(body, left=left, right=right, row_names=names if names and all(names) else None)


def _without_counting(body: Body, header: Sequence[str], fit: Fit) -> Body:
    """Set aside a first row or column that counts, if the shape calls for it; refuse if it may be data."""
    sheet, (height, width) = body.sheet, body.shape
    headed = len(header) >= max(body.right - 1, 1 + (body.right > 2))
    readings = [body]
    if height > 1 and not headed and _counts(sheet.rows[body.top][body.left : body.right], [0]):
        below = replace(body, top=body.top + 1, row_names=body.row_names and body.row_names[1:])
        if width > 1 or body.left or _are_floats(below):  # a lone 0 is as likely one value too many
            readings.append(below)
    if width > 1 and not body.left and _counts(body.column(0)):
        beside = replace(body, left=1)
        if headed or height >= _LEAST_COUNT or (height > 1 and _are_floats(beside)):
            readings.append(beside)
    ranks = [fit(*reading.shape) for reading in readings]
    least = min((rank for rank in ranks if rank is not None), default=None)
    best = [reading for reading, rank in zip(readings, ranks, strict=True) if rank == least]
    if least is None or best[0] is not body:
        return best[0]
    for other in best[1:]:
        floats = _are_floats(other)
        if other.top > body.top and width > 1:
            if floats and any(cell.endswith((".0", ",0")) or len(cell) > 8 for cell in other.cells()):
                return other  # a program that prints floats like these prints no bare 0
            if sheet.separator != " " and (floats or width >= _LEAST_COUNT):
                raise InputError(
                    f"row {sheet.numbers[body.top]} counts from 0, and may be a header or values; if it is a "
                    "header, delete it, and otherwise put a header of names above it"
                )
        elif other.left and height >= (_LEAST_COUNT if headed or floats else _LEAST_INDEX):
            raise InputError(
                f"column {sheet.margin + 1} counts the rows, and may be an index or values; if it is an "
                "index, delete it or head it 'id', and otherwise put a column of names before it"
            )
    return body


def _are_floats(body: Body) -> bool:
    """Whether every cell has a decimal mark or an exponent."""
    return all("." in cell or "e" in cell or "," in cell for cell in body.cells())

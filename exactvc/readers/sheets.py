"""Delimited text as rows of cells, each of which remembers where it stood."""

import csv
import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import StringIO

from exactvc.checker.errors import InputError, within
from exactvc.exact.arrays import MAX_ENTRIES
from exactvc.readers.nests import uncommented

_MAX_CELLS = MAX_ENTRIES + MAX_ENTRIES // 4  # room for headers and labels
_PIECE = 2**20
_SAMPLE_LINES = 20
_SAMPLE_LENGTH = 2000
_ENCLOSED = r'"[^"\n]*"|\([^()\n]*\)'
_WORD = re.compile(r'"([^"]*)"|((?:\([^()]*\)|\S)+)')
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[ \t]*(?=\n)')


@dataclass(frozen=True)
class Sheet:
    """The rows that are not empty, without their trailing empty cells, and the number of each in the file.

    `separator` is a space for any white space. `margin` counts the empty columns dropped from the left.
    """

    rows: list[list[str]]
    numbers: list[int]
    separator: str
    margin: int = 0

    def adjoin(self, row: int) -> bool:
        """Whether this row stands directly under another, with no empty row between."""
        return row > 0 and self.numbers[row] == self.numbers[row - 1] + 1

    def at(self, row: int, column: int) -> str:
        """Name a cell as a spreadsheet would number it."""
        return f"row {self.numbers[row]}, column {self.margin + column + 1}"


@contextmanager
def _uncollected() -> Iterator[None]:
    """Pause the cycle collector, which would go through a long column's rows again and again."""
    running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if running:
            gc.enable()


@_uncollected()
def parse_sheet(text: str) -> Sheet:
    """Split a text at tabs, semicolons, commas, bars or spaces: the first of these that its last lines use.

    >>> parse_sheet("# weights\\n\\na;b;\\n0,5; 2;\\n")
    Sheet(rows=[['a', 'b'], ['0,5', '2']], numbers=[3, 4], separator=';', margin=0)
    """
    declared = _SEPARATOR_LINE.match(text)
    text = uncommented(text[declared.end() :] if declared else text)
    separator = _separator(text)
    if declared and declared[1] in "\t;,|":
        separator = declared[1]
    count = text.count("\n") + (text.count(separator) if separator != " " else 0)
    within(count, _MAX_CELLS, "the number of cells")
    rows, numbers, ruled = [], [], separator in " |" and "--" in text.rstrip().rpartition("\n")[0]
    for number, row in enumerate(_spaced(text) if separator == " " else _delimited(text, separator), 1):
        while row and not row[-1]:
            row.pop()
        if row and not (ruled and _is_rule(row)):
            rows.append(row)
            numbers.append(number)
    if not rows:
        raise InputError("it holds no values")
    margin = 0
    if not any(row[0] for row in rows):
        margin = min(row.index(next(filter(None, row))) for row in rows)
        rows = [row[margin:] for row in rows]
    return Sheet(rows, numbers, separator, margin)


def _is_rule(row: list[str]) -> bool:
    """Whether this is a ruled line, such as `---+---` or Markdown's `|:--|--:|`."""
    dashes = "--" in row[-1] and not "".join(row).strip("-+:")
    return dashes and (len(row) > 1 or re.fullmatch(r"-*\+-{3,}", row[0]) is not None)


def _separator(text: str) -> str:
    lines = text.rstrip("\n ").rsplit("\n", _SAMPLE_LINES)[-_SAMPLE_LINES:]
    lines = [re.sub(_ENCLOSED, "_", line[:_SAMPLE_LENGTH]).strip(" ") for line in lines if line.strip()]
    lines = [line.replace(",\t", ",").replace(";\t", ";") for line in lines]
    for mark in "\t;,|":
        used = [mark in (line.strip() if mark == "\t" else line) for line in lines]
        if mark == "|":  # one bar in a line only sets off the row's label
            used = [line.count(mark) > 1 for line in lines]
        if any(used[-1:]) or 2 * sum(used) > len(used):
            return mark
    return " "


def _delimited(text: str, separator: str) -> list[list[str]]:
    if '"' not in text:
        rows = [line.split(separator) for line in text.split("\n")]
        if text.isascii() and " " not in text and (separator == "\t" or "\t" not in text):
            return rows
    else:
        rows = []
        try:
            rows.extend(csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
        except csv.Error as error:
            raise InputError(f"row {len(rows) + 1}: its quotes do not pair up ({error})") from None
    return [list(map(str.strip, row)) for row in rows]


def _spaced(text: str) -> list[list[str]]:
    text = text.replace(" / ", "/").replace("|", " ")
    if len(text) > 2 * _MAX_CELLS:
        starts = range(0, len(text), _PIECE)
        within(sum(len(text[i : i + _PIECE].split()) for i in starts), _MAX_CELLS, "the number of cells")
    if '"' not in text and "(" not in text:
        return list(map(str.split, text.split("\n")))
    return [[quoted.strip() or bare for quoted, bare in _WORD.findall(line)] for line in text.split("\n")]

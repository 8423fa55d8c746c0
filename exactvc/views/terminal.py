"""Blocks as plain text. Nothing in a block can drive the terminal."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from exactvc.checker.wording import decimal, printable, shorten
from exactvc.document import Block, Formula, Heading, Table, Text

_COLOURS = {"pass": 32, "repaired": 36, "refuted": 35, "unchecked": 33, "fail": 31}
_MIN_COLUMN = 24


def is_exact(value: Any) -> bool:
    """Tell whether a cell is an integer or an exact rational, and not text."""
    return hasattr(value, "denominator") and not isinstance(value, bool)


def cell(value: Any) -> str:
    """Return a text or an exact number as a short, printable string."""
    return shorten(printable(decimal(value) if is_exact(value) else str(value)))


def render(blocks: Iterable[Block], width: int = 110, colour: bool = False) -> str:
    lines: list[str] = []
    previous: Block | None = None
    for block in blocks:
        spaced = isinstance(block, Heading | Table) or isinstance(previous, Table)
        if spaced and previous and not (isinstance(previous, Heading) and isinstance(block, Table)):
            lines.append("")
        lines += _lines(block, width, colour)
        previous = block
    return "\n".join(lines)


def _wrap(text: str, width: int, indent: str = "") -> list[str]:
    options: dict[str, Any] = {"break_long_words": False, "break_on_hyphens": False}
    return textwrap.wrap(text, width, subsequent_indent=indent, **options) or [""]


def _paint(word: str, colour: bool) -> str:
    code = _COLOURS.get(word.strip().lower())
    return f"\033[{code}m{word}\033[0m" if colour and code else word


def _lines(block: Block, width: int, colour: bool) -> Iterable[str]:
    match block:
        case Heading(text):
            return [f"\033[1m{cell(text)}\033[0m" if colour else cell(text)]
        case Text(text, ""):
            return _wrap(cell(text), width)
        case Text(text, label):
            first, *rest = _wrap(f"{cell(label)}: {cell(text)}", width, "    ")
            return [first.replace(cell(label), _paint(cell(label), colour), 1), *rest]
        case Formula(_, plain):
            return [f"    {plain}"] if plain else []
        case Table():
            return _table(block, width, colour)
    return []


def _table(table: Table, width: int, colour: bool) -> Iterator[str]:
    """Align the columns, and fold the last one to fit."""
    rows = [[cell(value) for value in row] for row in [table.header, *table.rows]]
    widths = [max(len(row[i]) for row in rows) for i in range(len(table.header) - 1)]
    margin = sum(widths) + 2 * len(widths)
    for *row, last in rows:
        start = "".join(
            _paint(text.ljust(size), colour) + "  " for text, size in zip(row, widths, strict=True)
        )
        room = max(width - margin, _MIN_COLUMN)
        first, *rest = [last] if len(last) <= room else _wrap(last, room)
        yield (start + _paint(first, colour)).rstrip()
        yield from (" " * margin + line for line in rest)

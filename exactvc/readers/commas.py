"""Decimal commas, told apart from separators and from the grouping of thousands."""

import re
from collections.abc import Callable
from dataclasses import replace

from exactvc.checker.errors import InputError
from exactvc.checker.wording import quote
from exactvc.readers.sheets import Sheet

_GROUPED = re.compile(r"[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_SPLIT = re.compile(r"[-+−]?[0-9]+(?:,[0-9]+(?:[eE][-+]?[0-9]+)?)?")
_ONLY_DECIMAL = re.compile(r"[-−]0,|.*,0[0-9]")  # nobody writes -0 or 05 as a number of its own


def with_points(cells: list[str], separator: str, at: Callable[[int], str]) -> list[str]:
    """Return the cells with a point for each decimal comma, unless 1,234 or 1.234 might mean a thousand."""
    joined = "".join(cells)
    if "," not in joined:
        return cells
    proven = separator == ";" or any("," in cell and not _GROUPED.fullmatch(cell) for cell in cells)
    if "." in joined or not proven:
        for i, cell in enumerate(cells):
            if _GROUPED.fullmatch(cell):
                raise InputError(
                    f"{at(i)}: {quote(cell)} may be a decimal or a number of thousands; "
                    "write every decimal with a point, and group no digits"
                )
    return [cell.replace(",", ".") if cell.count(",") == 1 and "." not in cell else cell for cell in cells]


def as_one_column(sheet: Sheet, length: int | None) -> Sheet:
    """Rejoin a single column that was split at its decimal commas, having no semicolon to show them.

    `length` is the number of values that the column should hold, if that is known.
    """
    if sheet.separator not in ", " or any(len(row) > 2 for row in sheet.rows[-20:]):
        return sheet
    lines = list(map(sheet.separator.join, sheet.rows))
    if "," not in "".join(lines):
        return sheet
    start = next((i for i, line in enumerate(lines) if _SPLIT.fullmatch(line)), len(lines))
    values = lines[start:]
    if len(values) != length or not all(map(_SPLIT.fullmatch, values)) or "," not in "".join(values):
        return sheet
    if sheet.separator == " " and any(len(row) > 1 for row in sheet.rows[start:]):
        return sheet
    if not any("," not in line or _ONLY_DECIMAL.match(line) for line in values):
        return sheet
    return replace(sheet, rows=[[line] for line in lines], separator="\n")

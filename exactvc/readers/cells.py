"""A text file as rows of cells."""

import csv
import os
from pathlib import Path
from typing import Any

from exactvc.checker.errors import InputError


def is_file(source: Any) -> bool:
    return isinstance(source, str | os.PathLike)


def read_cells(source: Any, name: str) -> list[list[str]]:
    """Return the rows of a text table that are not empty, with each cell stripped of spaces and quotes."""
    if not is_file(source):
        rows = [row if isinstance(row, list | tuple) else [row] for row in source]
        return [[str(cell).strip() for cell in row] for row in rows]
    try:
        text = Path(source).read_text(encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise InputError(f"{source}: cannot be read: {error}") from None
    mark = next((mark for mark in "\t;," if mark in text), None)
    lines = text.splitlines()
    rows = list(csv.reader(lines, delimiter=mark)) if mark else [line.split() for line in lines]
    return [[cell.strip() for cell in row] for row in rows if any(row)]

"""A group, however the user gives it: a name, a file, a table in memory or a SymPy permutation group."""

import os
import re
from dataclasses import replace
from typing import Any

from exactvc.checker.errors import InputError
from exactvc.checker.finite.descriptions import MAX_ORDER
from exactvc.checker.verdicts import naming
from exactvc.checker.wording import quote
from exactvc.groups.named import FiniteGroup, InfiniteGroup
from exactvc.groups.spelling import SPELLINGS, spelled
from exactvc.readers.cells import text_rows
from exactvc.readers.generators import find_generators, from_cycles, from_images
from exactvc.readers.nests import uncommented
from exactvc.readers.sheets import Sheet
from exactvc.readers.sources import is_file, parse_text, read_contents
from exactvc.readers.tables import from_table

_PROMPT = re.compile(r"^gap>.*", re.MULTILINE)
_RANGE = re.compile(r"\[\s*1\s*\.\.\s*([0-9]{1,4})\s*\]")


def any_group(source: Any, max_order: int = MAX_ORDER) -> FiniteGroup | InfiniteGroup:
    """Return the group that `source` names or holds. A string that spells a name is never taken for a file.

    >>> print(any_group("(1,2,3), (1,2)"), any_group([[0, 1], [1, 0]]))
    the permutation group (order 6) the tabled group (order 2)
    """
    if isinstance(source, FiniteGroup | InfiniteGroup):
        return source
    if isinstance(held := getattr(source, "finite", None), FiniteGroup):  # the result of `exactvc.group`
        return held
    if not is_file(source):
        with naming("group"):
            return _from_memory(source, max_order)
    text = os.fspath(source)
    exists = os.path.exists(text)
    try:
        if (isinstance(source, str) or not exists) and (group := spelled(text, max_order)):
            return group
    except InputError:
        if not exists:
            raise
    if exists:
        with naming(text):
            return _from_contents(read_contents(source, "table"), os.path.basename(text), max_order)
    if text.lstrip().startswith(("(", "[", "<", "Group(")):
        with naming("group"):
            return _from_contents(text, "", max_order)
    raise InputError(f"{text[:200] or quote(text)} is neither a file nor a name such as {SPELLINGS}")


def finite_group(source: Any, max_order: int = MAX_ORDER) -> FiniteGroup:
    group = any_group(source, max_order)
    if isinstance(group, InfiniteGroup):
        raise InputError(f"{group} is infinite, and this needs a finite group")
    return group


def _from_contents(contents: Any, name: str, max_order: int) -> FiniteGroup:
    if isinstance(contents, str):
        text = uncommented(contents).replace("\\\n", "")  # GAP ends a line with \ where it must break a word
        text = _PROMPT.sub("", text) if "gap>" in text else text
        if (generators := find_generators(text)) is not None:
            return _generated(*from_cycles(generators), name, max_order)
        text = _RANGE.sub(lambda found: str(list(range(1, int(found[1]) + 1))), text, count=1)
        contents = parse_text(text, "table")
    return _tabled(contents, name, max_order)


def _from_memory(source: Any, max_order: int) -> FiniteGroup:
    listed = getattr(source, "generators", source)
    if isinstance(listed, list | tuple) and listed:
        if all(hasattr(entry, "array_form") and hasattr(entry, "cyclic_form") for entry in listed):
            images = [entry.array_form for entry in listed]
            return _generated(from_images(images, max(map(len, images))), 0, "", max_order)
        if all(isinstance(entry, str) and entry.lstrip().startswith("(") for entry in listed):
            return _from_contents(", ".join(listed), "", max_order)
    if not isinstance(source, list | tuple) and not hasattr(source, "shape"):
        raise InputError(
            f"expected a name, a file, a table or a SymPy PermutationGroup, and found {quote(source)}"
        )
    return _tabled(source, "", max_order)


def _generated(description: dict[str, Any], first_point: int, name: str, max_order: int) -> FiniteGroup:
    group = FiniteGroup.described(name or "the permutation group", description, max_order=max_order)
    return replace(group, first_point=first_point)


def _tabled(table: Any, name: str, max_order: int) -> FiniteGroup:
    headers = True
    if not isinstance(table, Sheet):
        rows = text_rows(table)
        if not rows or not all(rows):
            raise InputError("the table, or one of its rows, is empty")
        if hasattr(table, "iloc") and set(map(str, table.index)) == set(rows[0]):
            rows = [[str(label), *row] for label, row in zip(table.index, rows, strict=True)]
            rows.insert(0, ["", *map(str, table.columns)])
        headers = not rows[0][0].replace(".", "").isdigit()  # a nest of numbers is the table itself
        table = Sheet(rows, list(range(1, len(rows) + 1)), ",")
    description, labels = from_table(table, headers)
    return FiniteGroup.described(name or "the tabled group", description, labels, max_order)

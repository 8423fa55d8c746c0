"""A user's own maps F_{q,m} and orders, written as people write sets and permutations."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from math import comb
from typing import Any

from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.curves import Order
from exactvc.checker.vc.orders import spell_order, spell_set
from exactvc.checker.verdicts import naming
from exactvc.checker.wording import quote
from exactvc.readers.arrays import read_array, read_rows
from exactvc.readers.sources import is_file, read_contents

Subset = tuple[int, ...]
MAX_M = 12
_WORD = re.compile(r"[^\W\d_]{2}")
_REMARK = re.compile(
    r'#.*|(?<=[0-9"})\]])\s*[,;\t]\s*"?[^\W\d_]{2}[^,;\t]*$'
)  # a comment, or a last cell of words


def _text(path: Any, name: str) -> str | None:
    with naming(os.fspath(path)):
        contents = read_contents(path, name)
    return contents if isinstance(contents, str) else None


def _body(text: str) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines that hold digits, but for comments and the titles above the first of them."""
    started = False
    for number, line in enumerate(text.splitlines(), 1):
        line = _REMARK.sub("", line)
        if re.search("[0-9]", line) and (started or not _WORD.search(line)):
            started = True
            yield number, line


def _ranks_at_the_end(words: list[str]) -> int | None:
    """Return the largest m for which a line ends in 1..m, in some order, whatever index comes before."""
    sizes = range(min(len(words), MAX_M), 0, -1)
    return next((m for m in sizes if set(words[-m:]) == {str(rank + 1) for rank in range(m)}), None)


def read_orders(source: Any, m: int | None) -> list[Order]:
    """Return rank vectors: a table with one to a row, or for m ≤ 9 words such as `231`."""
    place = os.fspath(source) if is_file(source) else "orders"
    if is_file(source):
        lines = [re.findall("[0-9][0-9.eE+]*", line) for _, line in _body(_text(source, "orders") or "")]
        words = [word for line in lines for word in line]
        m = m or _ranks_at_the_end(lines[-1] if lines else [])
    else:
        words = [str(word) for word in source] if isinstance(source, list | tuple) else []
    if words and all(re.fullmatch("[0-9]{2,9}", word) for word in words):
        rows: list[list[Any]] = [list(map(int, word)) for word in words]
    else:
        width = m or (read_array(source, "orders").shape or (1,))[-1]
        rows = [row.fractions() for row in read_rows(source, width, "orders").rows()]
    with naming(place):
        m = m or len(rows[0])
        within(m, MAX_M, "m, with a step of your own,")
        within(len(rows), 2 * comb(MAX_M, MAX_M // 2), "the number of orders")
        for number, row in enumerate(rows, 1):
            if sorted(row) != list(range(1, m + 1)):
                raise InputError(
                    f"order {number}, {quote(spell_order(row))}, must hold each rank from 1 to {m} once"
                )
    return [tuple(map(int, row)) for row in rows]


def read_matching(source: Any, m: int | None) -> tuple[dict[Subset, Subset], int]:
    """Return F on every set of each size that occurs, and m, which is by default the largest member.

    A file has one set and its image to a line, such as `145 -> 15` or `{1,4,5}: {1,5}`.
    """
    place = os.fspath(source) if is_file(source) else "matching"
    lines = _pair_lines(source)
    with naming(place):
        if not lines:
            raise InputError("expected one set and its image to a line, such as 145 -> 15")
        # Sets of all sizes on ten or more points hold the member 10; without it, each digit is a member.
        member = "[0-9]+" if any(re.search(r"\b10\b", line) for _, line in lines) else "[0-9]"
        pairs: dict[Subset, Subset] = {}
        for where, line in lines:
            with naming(where):
                subset, image = _pair([int(word[:9]) for word in re.findall(member, line)], line)
                if pairs.setdefault(subset, image) != image:
                    raise InputError(f"{spell_set(subset)} has two images")
        largest = max(max(subset + image) for subset, image in pairs.items())
        m = m or largest
        within(m, MAX_M, "m, with a step of your own,")
        if largest > m:
            raise InputError(f"it has the member {largest}, and m is {m}")
        for q, count in sorted(Counter(map(len, pairs)).items()):
            if count != comb(m, q):
                raise InputError(
                    f"it maps {count} of the {comb(m, q)} sets of size {q} in 1..{m}; list them all"
                )
    return pairs, m


def _pair_lines(source: Any) -> list[tuple[str, str]]:
    if not is_file(source):
        pairs = getattr(source, "pairs", source)
        if not isinstance(pairs, Mapping | list | tuple):
            raise InputError("matching: expected a dict from each set to its image")
        entries = pairs.items() if isinstance(pairs, Mapping) else pairs
        return [(f"pair {number}", _members(entry)) for number, entry in enumerate(entries, 1)]
    text = _text(source, "matching") or ""
    if re.match(r'\s*(\{\s*"|\[\s*\[\s*\[)', text):  # JSON: an object, or a list of pairs of lists
        pieces = re.split(r'(?<=["\]])\s*,\s*(?="[^"]*"\s*:)|(?<=\])\s*\]\s*,', text)
        return [(f"pair {number}", piece) for number, piece in enumerate(pieces, 1)]
    arrow = r",\s*(?=[0-9]+\s*(?:→|↦|->))"  # several pairs on a line, as in 12→2, 13→1
    return [
        (f"line {number}", piece)
        for number, line in _body(text)
        for piece in (re.split(arrow, line) if len(re.findall("→|↦|->", line)) > 1 else [line])
    ]


def _members(value: Any) -> str:
    nested = hasattr(value, "__iter__") and not isinstance(value, str)
    return " ".join(map(_members, value)) if nested else str(value)


def _pair(members: list[int], line: str) -> tuple[Subset, Subset]:
    """Split a line's members: an image has one fewer than its set, whatever stands between the two."""
    q = (len(members) + 1) // 2
    subset, image = tuple(sorted(set(members[:q]))), tuple(sorted(set(members[q:])))
    before = re.split("→|↦|->|=>|[:=]", line)
    misplaced = len(before) == 2 and "".join(re.findall("[0-9]", before[0])) != "".join(map(str, members[:q]))
    if (len(subset), len(image)) != (q, q - 1) or misplaced or 0 in members or _WORD.search(line):
        raise InputError(
            f"{quote(line.strip())} is not a set and an image with one member fewer, counted from 1, "
            "such as 145 -> 15"
        )
    return subset, image

"""Bracketed text as nested lists of texts: JSON, and lists as people type them or programs print them."""

import json
import re
from collections.abc import Mapping
from typing import Any, TypeVar

from exactvc.checker.coding import unique_keys
from exactvc.checker.errors import InputError, within
from exactvc.checker.wording import quote
from exactvc.exact.arrays import MAX_DIMENSIONS, MAX_ENTRIES

T = TypeVar("T")
# A # with a word attached may be a row's label, or a spreadsheet's #N/A.
_COMMENTS = re.compile(r"^[ \t]*(?:#(?:[ \xa0#].*)?|//.*|```.*)$", re.MULTILINE)
# What may stand before the first bracket: `kernel =`, `T :=`, `k <-`, and `np.array(` or `tensor(`.
_LEAD = re.compile(
    r"\s*(?:[A-Za-z_]\w*\s*(?::=|=|<-)\s*)?(?:(?:\w+\.)?(array|tensor|Matrix)\(\s*|c)?(?=[\[{(])"
)
_TOKEN = re.compile(r""""[^"\n]*"|'[^'\n]*'|[^\s\[\]{}(),;"'/]+(?:[ ]*/[ ]*[^\s\[\]{}(),;]+)?|\S""")
_CLOSING = {"[": "]", "(": ")", "{": "}"}


def uncommented(text: str) -> str:
    """Blank each comment line and code fence, keeping the numbers of the other lines."""
    return _COMMENTS.sub("", text) if "#" in text or "//" in text or "```" in text else text


def is_nest(text: str) -> bool:
    """Whether the text opens with a bracket, and is not a sheet that starts with `(1,2)` or `[cm]`."""
    text = uncommented(text)
    if not (lead := _LEAD.match(text)):
        return False
    inside = text[lead.end() + 1 : lead.end() + 100].lstrip()
    return text.rstrip("; \t\n").endswith(("]", "}", ")")) or "\n" not in text.strip() or inside[:1] in '["'


def parse_nest(text: str, name: str) -> Any:
    """Return nested lists in which each number is still its text, so that 0.1 can mean 1/10.

    >>> parse_nest('{"kernel": [0.1, "1/3"], "bias": 2}', "kernel"), parse_nest("[1 2; 3 1/4]", "inputs")
    (['0.1', '1/3'], [['1', '2'], ['3', '1/4']])
    """
    text = uncommented(text)
    within(max(text.count(","), text.count("["), text.count("{")), MAX_ENTRIES, "the number of entries")
    try:
        value = json.loads(
            text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=unique_keys
        )
    except json.JSONDecodeError as error:
        if re.match(r"""[\s\[]*\{\s*["']""", text):
            raise InputError(f"line {error.lineno}, column {error.colno}: not JSON: {error.msg}") from None
        return _parse_typed(text)
    except RecursionError:
        raise InputError(f"its lists are nested more than {MAX_DIMENSIONS} deep") from None
    return _unkeyed(value, name)


def pick(named: Mapping[str, T], name: str) -> T:
    """Return the entry that is called `name`, or the only one."""
    word = name.split()[-1].strip("-").lower()
    matches = [key for key in named if key.strip().lower() == word] or list(named)
    if len(matches) != 1:
        found = ", ".join(map(quote, matches[:6])) + ", …" * (len(matches) > 6) or "nothing"
        raise InputError(f"it holds {found}; call the one that is meant {word!r}, or save it alone")
    return named[matches[0]]


def _unkeyed(value: Any, name: str) -> Any:
    """Open JSON objects: named arrays, and pandas' Series, `split` and `records` forms."""
    while isinstance(value, dict):
        if len(value) > 1 and all(isinstance(entry, dict) for entry in value.values()):
            raise InputError("an object of objects does not say which way its rows run; write a list of rows")
        if value and set(value) == set(map(str, range(len(value)))):
            return [value[str(i)] for i in range(len(value))]
        value = value["data"] if {"index", "data"} <= set(value) else pick(value, name)
    if value and isinstance(value, list) and all(isinstance(record, dict) for record in value):
        for i, record in enumerate(value):
            if record.keys() != value[0].keys():
                raise InputError(f"record {i + 1} has other keys than record 1")
        return [[record[key] for key in value[0]] for record in value]
    return value


def _parse_typed(text: str) -> Any:
    """Read lists whose entries are parted by commas or spaces. A semicolon ends a row, as in MATLAB."""
    lead = _LEAD.match(text)
    stack: list[tuple[str, list[list[Any]]]] = [("", [[]])]  # each open list's closing bracket, and its rows
    previous = ""
    for count, found in enumerate(_TOKEN.finditer(text, lead.end() if lead else 0)):
        token, (closing, rows) = found[0], stack[-1]
        if token in _CLOSING:
            within(len(stack), MAX_DIMENSIONS, "the depth of its brackets")
            stack.append((_CLOSING[token], [[]]))
        elif token == closing:
            stack.pop()
            stack[-1][1][-1].append(_joined(rows))
            if len(stack) == 1 and lead and lead[1] and not re.search(r"[\[{]", text[found.end() :]):
                break  # what follows is `, dtype=float32)` or the like
        elif token == ";":
            rows += [[]] * bool(closing)
        elif token in (")", "]", "}") or (token == "," and previous in (",", *_CLOSING)):
            raise _fault(text, found.start(), "an entry is empty" if token == "," else f"a stray {token}")
        elif token != ",":
            if not closing:
                raise _fault(text, found.start(), f"{quote(token)} stands outside the brackets")
            rows[-1].append(token.strip("\"'"))
        previous = token
        if not count % 2**16:
            within(count // 2, MAX_ENTRIES, "the number of entries")
    if len(stack) > 1:
        raise InputError(f"a closing {stack[-1][0]} is missing; is the file cut off?")
    outermost = stack[0][1][0]
    return outermost[0] if len(outermost) == 1 else outermost


def _joined(rows: list[list[Any]]) -> list[Any]:
    if len(rows) > 1 and not rows[-1]:
        rows.pop()
    return rows[0] if len(rows) == 1 else rows


def _fault(text: str, offset: int, message: str) -> InputError:
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    return InputError(f"line {line}, character {column}: {message}")

"""Strict reading of a certificate's JSON: every field is expected, typed and in range."""

from __future__ import annotations

import json
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from itertools import repeat
from pathlib import Path
from typing import Any, NoReturn

from .errors import InputError, within
from .wording import quote

MAX_FILE_BYTES = 2 * 10**9
MAX_HEX_DIGITS = 2**16
_CHUNK = 4096


@dataclass(frozen=True)
class Vector:
    """Rationals over one positive denominator."""

    numerators: list[int]
    denominator: int = 1

    def fractions(self) -> list[Fraction]:
        return [Fraction(value, self.denominator) for value in self.numerators]

    def function(self) -> Function:
        return Function({x: value for x, value in enumerate(self.numerators) if value}, self.denominator)


@dataclass(frozen=True)
class Function:
    """A rational function on 0, 1, 2, … over one positive denominator; it is zero wherever not listed."""

    numerators: dict[int, int]
    denominator: int = 1

    def vector(self, size: int) -> Vector:
        return Vector(list(map(self.numerators.get, range(size), repeat(0))), self.denominator)


def load(path: Path) -> Any:
    """Parse a file as JSON with no repeated key, no float and no NaN."""
    try:
        within(path.stat().st_size, MAX_FILE_BYTES, "the size in bytes")
        text = path.read_text(encoding="utf-8-sig")
        return json.loads(text, object_pairs_hook=unique_keys, parse_float=_inexact, parse_constant=_inexact)
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"not a whole JSON certificate ({error}); is it empty or cut off?") from None


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise InputError(f"the key {quote(key)} is repeated")
        fields[key] = value
    return fields


def _inexact(text: str) -> NoReturn:
    raise InputError(f"{quote(text)} is not an integer, and a certificate holds no floats")


_ABSENT = object()


class Node:
    """One JSON value and the place where it stands. Each method returns it typed, or raises `InputError`."""

    def __init__(self, value: Any, place: str = "certificate") -> None:
        self.value = value
        self.place = place

    @property
    def present(self) -> bool:
        """False for an optional field that was left out."""
        return self.value is not _ABSENT

    def refuse(self, expected: str) -> NoReturn:
        raise InputError(f"{self.place}: expected {expected}")

    def peek(self, name: str) -> Node:
        """Look at one field, to decide which fields to expect."""
        if not isinstance(self.value, dict):
            self.refuse("an object")
        return Node(self.value.get(name, _ABSENT), f"{self.place}.{name}")

    def fields(self, *names: str) -> list[Node]:
        """Return these fields, in order, and allow no other. A name that ends in `?` is optional."""
        known = [name.rstrip("?") for name in names]
        if not isinstance(self.value, dict):
            self.refuse("an object")
        for key in self.value:
            if key not in known:
                raise InputError(f"{self.place}: unknown field {quote(key)}")
        for name in names:
            if not name.endswith("?") and name not in self.value:
                self.refuse(f"the field {name!r}")
        return [self.peek(name) for name in known]

    def _list(self, length: int | None) -> list[Any]:
        if not isinstance(self.value, list):
            self.refuse("a list")
        if length is not None and len(self.value) != length:
            self.refuse(f"a list of {length} entries, found {len(self.value)}")
        return self.value

    def items(self, length: int | None = None, *, empty: bool = False) -> list[Node]:
        """Return a list's entries. A list of no stated length may be empty only if `empty` says so."""
        if not self._list(length) and length is None and not empty:
            self.refuse("a list that is not empty")
        return [Node(value, f"{self.place}[{i}]") for i, value in enumerate(self.value)]

    def integer(self, low: int, high: int) -> int:
        """Return a count or an index from `low` to `high`, both included."""
        if type(self.value) is not int or not low <= self.value <= high:
            self.refuse(f"an integer from {low} to {high}")
        return self.value

    def integers(self, low: int, high: int, length: int | None = None) -> list[int]:
        values = self._list(length)
        if values and (set(map(type, values)) != {int} or min(values) < low or max(values) > high):
            self.refuse(f"integers from {low} to {high}")
        return values

    def flag(self) -> bool:
        if type(self.value) is not bool:
            self.refuse("true or false")
        return self.value

    def choice(self, options: Collection[str]) -> str:
        if not isinstance(self.value, str) or self.value not in options:
            self.refuse("one of " + ", ".join(options))
        return self.value

    def words(self, alphabet: str, length: int | None = None) -> list[str]:
        """Return a list of strings that use only the ASCII characters of `alphabet`."""
        values = self._list(length)
        for start in range(0, len(values), _CHUNK):
            try:
                stray = "".join(values[start : start + _CHUNK]).encode().translate(None, alphabet.encode())
            except (TypeError, UnicodeError):
                self.refuse("a list of strings")
            if stray:
                self.refuse(f"only the characters {alphabet}")
        return values

    def numbers(self, length: int | None = None) -> list[int]:
        """Return a list of hexadecimal integers, such as `"-0x1f"`."""
        words = self.words("-x0123456789abcdef", length)
        within(max(map(len, words), default=0), MAX_HEX_DIGITS, f"{self.place}: the length of a number")
        try:
            if all("x" in word for word in words):
                return list(map(int, words, repeat(16)))
        except ValueError:
            pass
        self.refuse('hexadecimal integers such as "-0x1f"')

    def number(self) -> int:
        return Node([self.value], self.place).numbers()[0]

    def positive(self) -> int:
        number = self.number()
        if number <= 0:
            self.refuse("a positive number")
        return number

    def rational(self) -> Fraction:
        """Return `"0x3"` or `"-0x1f/0x10"` as a fraction."""
        if not isinstance(self.value, str):
            self.refuse('a rational such as "-0x1f/0x10"')
        top, slash, bottom = self.value.partition("/")
        return Fraction(Node(top, self.place).number(), Node(bottom, self.place).positive() if slash else 1)

    def vector(self, length: int | None = None) -> Vector:
        denominator, numerators = self.fields("denominator", "numerators")
        return Vector(numerators.numbers(length), denominator.positive())

    def function(self, size: int) -> Function:
        """Return a function on `size` points: a full vector, or the values on a listed `support`."""
        denominator, support, numerators = self.fields("denominator", "support?", "numerators")
        if not support.present:
            return self.vector(size).function()
        points = support.integers(0, size - 1)
        values = dict(zip(points, numerators.numbers(len(points)), strict=True))
        if len(values) != len(points):
            support.refuse("no repeated point")
        return Function(values, denominator.positive())

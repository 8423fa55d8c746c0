"""A certificate in memory, and its one spelling on disk."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from exactvc.checker import FORMAT, InputError, Verdict, verify
from exactvc.checker.coding import load
from exactvc.checker.progress import track
from exactvc.checker.verdicts import naming, open_document
from exactvc.checker.wording import quote
from exactvc.files import PathLike, write_text

_LINE = 110
_CHUNK = 2048


@dataclass(frozen=True)
class Certificate:
    """A statement, its parameters and the evidence, as JSON values. It means nothing until it is checked."""

    statement: str
    parameters: Any = field(repr=False)
    evidence: Any = field(repr=False)

    @classmethod
    def load(cls, source: Certificate | PathLike) -> Certificate:
        """Open a saved certificate, or take that of a result, without checking it."""
        source = getattr(source, "certificate", source)
        if isinstance(source, Certificate):
            return source
        if not isinstance(source, str | os.PathLike):
            raise InputError(f"{quote(source)} is neither a certificate nor the path of one")
        with naming(source):
            statement, parameters, evidence = open_document(load(Path(source)))
        return cls(statement, parameters.value, evidence.value)

    def document(self) -> dict[str, Any]:
        return {
            "exactvc": FORMAT,
            "statement": self.statement,
            "parameters": self.parameters,
            "evidence": self.evidence,
        }

    def check(self) -> Verdict:
        return verify(self.document())

    def save(self, path: PathLike) -> None:
        """Write the file whole or not at all. The same certificate always gives the same bytes."""
        write_text(path, self.pieces())

    def pieces(self) -> Iterator[str]:
        """Yield the text of the file, a little at a time."""
        yield from _spell(self.document(), "")
        yield "\n"


def _fits(value: Any, room: int) -> int:
    """Return the room left after `value` is written on one line, or a negative number."""
    if isinstance(value, dict | list):
        for entry in [*value, *value.values()] if isinstance(value, dict) else value:
            if (room := _fits(entry, room)) < 0:
                break
        return room - 2
    return room - len(str(value)) - 3


def _spell(value: Any, indent: str) -> Iterator[str]:
    """Yield JSON in pieces: short values and lists of numbers on one line, the rest an entry to a line."""
    inner = indent + " "
    if not isinstance(value, dict | list) or not value or _fits(value, _LINE - len(indent)) >= 0:
        yield json.dumps(value, separators=(",", ": "))
    elif isinstance(value, dict):
        for place, (key, entry) in enumerate(value.items()):
            yield f"{',' if place else '{'}\n{inner}{json.dumps(key)}: "
            yield from _spell(entry, inner)
        yield f"\n{indent}}}"
    elif isinstance(value[0], dict | list):
        for place, entry in enumerate(value):
            yield f"{',' if place else '['}\n{inner}"
            yield from _spell(entry, inner)
        yield f"\n{indent}]"
    else:
        starts = range(0, len(value), _CHUNK)
        for start in track(starts, "writing", len(starts)):
            yield ("," if start else "[") + json.dumps(value[start : start + _CHUNK], separators=(",", ":"))[
                1:-1
            ]
        yield "]"

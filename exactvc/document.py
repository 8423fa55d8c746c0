"""What a result has to say, in blocks that each view lays out and escapes in its own way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Text:
    """A paragraph of plain text, after an optional `label` such as "pass" or "Repair"."""

    text: str
    label: str = ""


@dataclass(frozen=True)
class Table:
    """Each cell is plain text, an integer or an exact rational."""

    header: Sequence[str]
    rows: Sequence[Sequence[Any]]


@dataclass(frozen=True)
class Formula:
    """The project's own mathematics, never a user's text. `tex` keeps to what Matplotlib's mathtext reads."""

    tex: str
    plain: str = ""


Block = Heading | Text | Table | Formula

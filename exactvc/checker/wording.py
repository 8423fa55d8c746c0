"""Exact values and other people's text, made fit to print."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction


def decimal(value: Fraction | int) -> str:
    """Return `value` in lowest terms, at any length: `str` stops at 4,300 digits and `Decimal` does not."""
    top, bottom = value.numerator, value.denominator
    if bottom != 1:
        return f"{decimal(top)}/{decimal(bottom)}"
    return str(top if top.bit_length() < 2000 else Decimal(int(top)))


def shorten(text: str) -> str:
    """Abbreviate each long run of digits."""
    return re.sub(r"[0-9]{41,}", lambda run: f"{run[0][:8]}…{run[0][-8:]}[{len(run[0])} digits]", text)


def printable(text: str) -> str:
    """Spell out control characters, so that text from a file cannot drive a terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quote(value: object) -> str:
    """Quote the start of something found in a file."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def listing(values: Sequence[int]) -> str:
    """Write ascending integers as `1..5` when none is skipped, and one by one otherwise."""
    if len(values) > 2 and values[-1] - values[0] == len(values) - 1:
        return f"{values[0]}..{values[-1]}"
    return ", ".join(map(str, values))

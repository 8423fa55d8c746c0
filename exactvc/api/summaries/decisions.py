"""How the answer of `decide` reads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from exactvc.api.results import verdict_text
from exactvc.checker.wording import decimal, plural
from exactvc.document import Block, Heading, Table, Text
from exactvc.exact.numbers import to_decimal

if TYPE_CHECKING:
    from exactvc.api.decisions import Decided, Interval, Labelled, Target

_ROWS = 32
_WIDEST = 64  # longer labellings are not tabulated
_NAMED = 12


def summary(result: Decided) -> Iterator[Block]:
    yield Heading(f"{plural(result.m, 'input')} on {result.title}")
    yield from map(Text, result.notes)
    if result.labellings is not None:
        asked = result.target or result.at or result.largest
        yield from _reached(result, result.labellings, tabulate=not asked)
    if result.target:
        yield from _target(result, result.target)
    if result.at:
        yield Heading("Your biases")
        yield Text(f"{_biases(result.at)} give {result.at.labels}.{_safety(result.at)}")
    if result.largest:
        yield from _largest(result, result.largest)
    yield verdict_text(result.verdict)


def _reached(result: Decided, labellings: list[str], tabulate: bool) -> Iterator[Block]:
    count = len(labellings)
    if result.shattered:
        yield Text(f"Shattered: all {count:,} labellings are reached.")
    else:
        total = f"{2**result.m:,}" if result.m < 40 else f"2^{result.m}"
        yield Text(f"Not shattered: {count:,} of the {total} labellings are reached.")
    if result.rounding and result.fragile is not None:
        yield _rounding(result, result.fragile, count, max(result.rounding))
    if tabulate and result.biases and result.margins:
        shown, fragile = labellings[: _ROWS * (result.m <= _WIDEST)], set(result.fragile or ())
        header = ["labelling", "c1", "c2", "margin", *(["rounding"] if result.rounding else [])]
        rows = [
            [
                labels,
                *map(_cell, result.biases[labels]),
                _cell(result.margins[labels], "any"),
                "fragile" if labels in fragile else "survives",
            ][: len(header)]
            for labels in shown
        ]
        if rows:
            yield Table(header, rows)
        if len(rows) < count or any("≈" in str(cell) for row in rows for cell in row):
            yield Text(f"--json lists all {count:,} labellings, with exact biases and margins.")
    if tabulate and result.missing and result.refutation:
        yield from _refutation(result, result.missing, result.refutation)


def _rounding(result: Decided, fragile: list[str], count: int, error: Fraction) -> Text:
    size = f"an error the size of the floats' rounding (up to {_number(error)} in a pre-activation)"
    if not fragile:
        return Text(f"All {count:,} survive {size}.", "Rounding")
    named = f": {_some(fragile)}" if result.m <= _WIDEST else ""
    text = f"{count - len(fragile):,} survive {size}. Such an error can remove {len(fragile):,}{named}."
    return Text(
        text + (" So the shattering may be due to rounding alone." * bool(result.shattered)), "Rounding"
    )


def _refutation(result: Decided, labels: str, intervals: list[Interval]) -> Iterator[Block]:
    yield Text(
        f"No biases give {labels}. Each + input would need a higher pooled value than each - input, and at "
        "every c1 some pair breaks that (inputs count from 0):"
    )
    rows = [
        [_stretch(each), f"{_input(result, each.plus)} (+) is at most {_input(result, each.minus)} (-)"]
        for each in intervals[:_ROWS]
    ]
    yield Table(["where", "pooled values"], rows)
    if len(rows) < len(intervals):
        yield Text(f"--json lists all {len(intervals):,} intervals.")


def _stretch(interval: Interval) -> str:
    if interval.start is None:
        return "every c1" if interval.end is None else f"c1 ≤ {_number(interval.end)}"
    if interval.end is None:
        return f"c1 ≥ {_number(interval.start)}"
    return f"{_number(interval.start)} ≤ c1 ≤ {_number(interval.end)}"


def _target(result: Decided, target: Target) -> Iterator[Block]:
    yield Heading("Your labels")
    nearest, margin = target.nearest, _number(min(map(abs, target.nearest.scores)))
    if target.refutation is None:
        yield Text(
            f"Reached: {_biases(nearest)} give {target.labels}, with margin {margin}.{_safety(nearest)}"
        )
        return
    yield from _refutation(result, target.labels, target.refutation)
    wrong = _some([_input(result, k) for k in target.wrong])
    yield Text(
        f"The fewest errors possible is {target.errors:,}: {_biases(nearest)} are wrong only on {wrong}."
        + _safety(nearest)
    )


def _largest(result: Decided, subset: list[int]) -> Iterator[Block]:
    yield Heading("Largest shattered subset")
    k, at_most = len(subset), result.largest_at_most or 0
    yield Text(f"Shattered: {', '.join(_input(result, i) for i in subset)} (inputs count from 0).")
    if result.largest_survives is not None:
        yield Text(f"{'All' if result.largest_survives else 'Not all'} of its labellings survive rounding.")
    if k < at_most:
        yield Text(
            f"The search was cut short by its limit of time or work: the largest size is {k} to {at_most}."
        )
    elif k == result.m:
        yield Text("These are all the inputs.")
    elif result.largest_ground == "counting":
        yield Text(f"None is larger: {k + 1} inputs need {2 ** (k + 1):,} labellings, and fewer are reached.")
    else:
        yield Text(f"None is larger: the checker went through every subset of {k + 1} inputs.")


def _biases(labelled: Labelled) -> str:
    return f"c1 = {decimal(labelled.c1)} and c2 = {decimal(labelled.c2)}"


def _safety(labelled: Labelled) -> str:
    if labelled.survives is None:
        return ""
    return f" An error the size of the floats' rounding can{'not' * labelled.survives} change these labels."


def _input(result: Decided, k: int) -> str:
    return f"input {k}" + (f" “{result.names[k]}”" if result.names else "")


def _some(words: Sequence[str]) -> str:
    more = f" and {len(words) - _NAMED:,} more" if len(words) > _NAMED else ""
    return ", ".join(words[:_NAMED]) + more


def _cell(value: Fraction | None, otherwise: str = "") -> Fraction | str:
    """Leave a value that is written in full as a number, so that a notebook can typeset it."""
    text = _number(value, otherwise)
    return text if value is None or {*text} & {*"≈.e"} else value


def _number(value: Fraction | None, otherwise: str = "") -> str:
    """Write a value exactly, as a short fraction or a short decimal; or else to six digits after ≈."""
    if value is None:
        return otherwise
    if value.denominator < 100 and abs(value.numerator) < 10**12:
        return decimal(value)
    for digits, mark in ((14, ""), (6, "≈")):
        near = to_decimal(value, digits)
        if mark or Fraction(near) == value:
            break
    return f"{mark}{near:g}"

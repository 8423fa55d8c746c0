"""The layout that the curves and the plane share: rows, like those of a musical score.

Each c1 of the certificate is widened into a band, where the curves run level and leave room for the
labellings.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, nan
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from exactvc.checker.infinite.compact import StepNetwork
from exactvc.checker.wording import plural
from exactvc.views.figures import events
from exactvc.views.figures.canvas import INK, Drawing, panels
from exactvc.views.figures.events import Column, Mark
from exactvc.views.figures.networks import read_any_network, read_listed, share, where
from exactvc.views.figures.scales import apart, is_short, minus, number, subscript

_LEFT, _RIGHT, _NARROWEST, _WIDEST = 0.6, 0.85, 7.5, 13.0
MAX_MARKS = 256
_LABEL_BUDGET = MAX_MARKS * 8**2  # labellings times m², since a box and a row both grow with m
_SIGNS = {"target": "★", "at": "◆"}


@dataclass(frozen=True)
class Score:
    """What both figures show. Of the `total` labellings, some lack a mark if it is `partial`."""

    m: int
    place: str
    columns: list[Column]
    marks: list[Mark]
    total: int
    partial: bool
    notes: str

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Score:
        network = read_any_network(fields)
        m = len(network.inputs)
        listed = read_listed(fields, m)
        marks = events.choose_marks(listed, min(MAX_MARKS, _LABEL_BUDGET // m**2))
        rows = len(listed["biases"].labels) if "biases" in listed else 0
        total = len(set(listed["biases"].labels)) if rows else 0
        shown = sum(mark.block == "biases" for mark in marks)
        whole = shown == rows and total < 2**m
        columns = events.columns(network.curves(None if whole else max(x.c1 for x in marks)), marks)
        notes = [
            f"Only the {shown:,} labellings of lowest c₁ are shown." * (shown < rows),
            "The crossings are too many, so the lines break off where some are left out."
            * any(column.resumes for column in columns),
            "The curves bend smoothly, and are drawn straight between computed heights."
            * isinstance(network, StepNetwork),
            f"One that no biases give is {minus(fields['missing']['labels'])}."
            if "missing" in fields
            else "",
            _target_note(fields, marks),
            "◆ marks the given biases." * ("at" in listed),
        ]
        return cls(m, where(network), columns, marks, total, shown < rows, " ".join(filter(None, notes)))

    def drawing(self, figure: Figure, name: str, caption: str) -> Drawing:
        subject = f"{plural(self.m, 'input')} {self.place}"
        if self.total:
            subject = f"{share(self.total, self.m)} of {subject}"
        title = f"{'the start of ' * self.partial}{name} for {subject}"
        return Drawing(figure, title, f"{caption} {self.notes}".strip())

    @property
    def with_c2(self) -> bool:
        return len(self.marks) <= 18 and all(is_short(mark.c2) for mark in self.marks)

    @property
    def box(self) -> float:
        """The height of a labelling's box, in inches."""
        return 0.31 if self.with_c2 else 0.18

    @property
    def height(self) -> float:
        """The least height of a row, in inches."""
        return max(2.4, (self.m + 1) * (self.box + 0.11))


def _target_note(fields: dict[str, Any], marks: Sequence[Mark]) -> str:
    if "target" not in fields:
        return ""
    asked = fields["target"]["labels"]
    if any(mark.block == "target" and mark.labels == asked for mark in marks):
        return "★ marks the labels asked for."
    return f"★ marks the nearest labelling to {minus(asked)}, which is not reached."


def ranks(column: Column) -> list[float]:
    """Space the curves evenly from −1 to 1 in their exact order. Equal curves share the middle place."""
    m = len(column.order)
    return [(2 * rank + column.order.count(rank) - 2 - m) / max(1, m - 1) for rank in column.order]


def gap(labels: str, heights: Sequence[float], margin: float) -> tuple[float, float]:
    """Return the heights between which a threshold gives this labelling."""
    below, above = ([y for y, sign in zip(heights, labels, strict=True) if sign == s] for s in "-+")
    return max(below) if below else min(above) - margin, min(above) if above else max(below) + margin


@dataclass(frozen=True)
class Row:
    """Columns with their places in inches. One with marks comes twice, for each edge of its band."""

    axes: Axes
    xs: list[float]
    columns: list[Column]

    def line(self, heights: dict[int, list[float]], k: int, flip: int = 1) -> tuple[list[float], list[float]]:
        """Return the points of curve k, with a break wherever columns are left out."""
        xs, ys = [], []
        for x, column, previous in zip(self.xs, self.columns, [None, *self.columns], strict=False):
            broken = column.resumes and column is not previous
            xs += [nan] * broken + [x]
            ys += [nan] * broken + [flip * heights[id(column)][k]]
        return xs, ys

    def bands(self) -> Iterator[tuple[float, float, Column]]:
        for (left, column), (right, following) in pairwise(zip(self.xs, self.columns, strict=True)):
            if column is following and column.marks:
                yield left, right, column


def _text(mark: Mark, column: Column, with_c2: bool) -> str:
    """Write a labelling. Where the same one is listed twice at one c1, the user's own biases win."""
    signs = "".join(_SIGNS.get(other.block, "") for other in column.marks if other.labels == mark.labels)
    return minus(mark.labels) + signs + (f"\nc₂={number(mark.c2)}" if with_c2 else "")


def lay_out(score: Score, height: float) -> tuple[Figure, list[Row]]:
    marked = [column for column in score.columns if column.marks]
    ticks = dict(zip(map(id, marked), apart([column.marks[0].c1 for column in marked]), strict=True))
    band = max([0.3, *(_width(_text(x, c, score.with_c2)) for c in marked for x in c.marks)]) + 0.14
    step = min(0.22, max(0.09, 14 / len(score.columns)))
    pitch = max(map(_width, ticks.values()), default=0) + 0.1
    xs: list[float] = []
    placed, x, last_band = [], 0.0, -pitch
    for column in score.columns * (2 if len(score.columns) == 1 else 1):
        x += 0.2 * column.resumes
        if column.marks:
            x = last_band = max(x + (0.06 if xs else 0), last_band + pitch)
            xs.append(x)
            placed.append(column)
            x += band
        xs.append(x)
        placed.append(column)
        x += step
    room = _WIDEST - _LEFT - _RIGHT
    count = ceil(xs[-1] / room)
    starts = [0]
    for i in range(1, len(xs) - 1):
        if xs[i] >= xs[-1] * len(starts) / count and placed[i] is not placed[i + 1]:
            starts.append(i)
    spans = list(pairwise([*starts, len(xs) - 1]))
    length = max(xs[end] - xs[start] for start, end in spans)
    width = max(_NARROWEST, length + _LEFT + _RIGHT)
    figure, axes = panels(width, [height] * len(spans), _LEFT, _RIGHT, 0.75)
    rows = [Row(a, xs[i : j + 1], placed[i : j + 1]) for a, (i, j) in zip(axes, spans, strict=True)]
    for row in rows:
        row.axes.set_xlim(row.xs[0], row.xs[0] + length)
        bands = list(row.bands())
        row.axes.set_xticks([(a + b) / 2 for a, b, _ in bands], [ticks[id(c)] for *_, c in bands], size=7.5)
        row.axes.set_yticks([])
        row.axes.spines["bottom"].set_bounds(row.xs[0], row.xs[-1])
    axes[-1].set_xlabel("c₁, rising but not to scale" + (": one row after another" if len(rows) > 1 else ""))
    return figure, rows


def _width(text: str) -> float:
    """Estimate the width of a label, in inches."""
    return max(sum(0.09 if c in "+−=≈★◆" else 0.064 for c in line) for line in text.split("\n"))


def name_curves(row: Row, heights: Sequence[float], room: float, sign: str = "") -> None:
    """Write each curve's name where the row ends. Curves that end close together share a line."""
    lines: list[tuple[float, list[int]]] = []
    for y, k in sorted((y, k) for k, y in enumerate(heights)):
        if lines and y - lines[-1][0] < room:
            lines[-1][1].append(k)
        else:
            lines.append((y, [k]))
    for y, members in lines:
        names = [f"{sign}ν{subscript(k)}" for k in members]
        text = "\n".join(", ".join(names[i : i + 3]) for i in range(0, len(names), 3))
        row.axes.text(row.xs[-1] + 0.04, y, text, va="center", size=9 if len(names) < 3 else 7.5)


def write_marks(row: Row, score: Score, heights: dict[int, list[float]], margin: float, flip: int) -> None:
    frame = {"boxstyle": "round,pad=0.18", "facecolor": "white", "edgecolor": INK, "linewidth": 0.6}
    for left, right, column in row.bands():
        for labels, mark in {mark.labels: mark for mark in column.marks}.items():
            y = flip * sum(gap(labels, heights[id(column)], margin)) / 2
            text = _text(mark, column, score.with_c2)
            row.axes.text(
                (left + right) / 2,
                y,
                text,
                ha="center",
                va="center",
                size=7.5,
                bbox=frame,
            )

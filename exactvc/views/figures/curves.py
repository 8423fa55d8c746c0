"""The curves ν with the biases for each labelling, and the (c1, c2) plane that they cut into regions.

Both are laid out like a score, in rows. Each c1 of the certificate is widened into a band, where the curves
run level and leave room for the labellings.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import Any

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from exactvc.checker.compact import StepNetwork
from exactvc.checker.wording import plural
from exactvc.views.figures import events
from exactvc.views.figures.canvas import BLACK, INK, Drawing, legend_above, panels, pen
from exactvc.views.figures.events import Column, Mark
from exactvc.views.figures.networks import read_any_network, read_listed, where
from exactvc.views.figures.scales import apart, is_short, minus, number, subscript

_LEFT, _RIGHT, _NARROWEST, _WIDEST = 0.75, 0.75, 7.5, 13.0
_LABEL_BUDGET = 2**14  # labellings times m², which lets all 256 of m = 8 in
_LINE = 0.155  # the height of one line of a label, with its frame
_SIGNS = {"target": "★", "at": "◆"}


@dataclass(frozen=True)
class Score:
    """What both figures show. `total` counts the labellings listed, of which `shown` are marked."""

    m: int
    place: str
    columns: list[Column]
    marks: list[Mark]
    total: int
    notes: str

    @classmethod
    def read(cls, fields: dict[str, Any]) -> Score:
        network = read_any_network(fields)
        m = len(network.inputs)
        listed = read_listed(fields, m)
        marks = events.choose_marks(listed, _LABEL_BUDGET // m**2)
        rows = len(listed["biases"].labels) if "biases" in listed else 0
        total = len(set(listed["biases"].labels)) if rows else 0
        shown = sum(mark.block == "biases" for mark in marks)
        whole = shown == rows and total < 2**m
        columns, thinned = events.columns(network.curves(None if whole else max(x.c1 for x in marks)), marks)
        notes = [
            f"Only the {shown:,} labellings of lowest c₁ are shown." * (shown < rows),
            "The crossings are too many to show each one." * thinned,
            "The curves bend smoothly, and are drawn straight between exact heights."
            * isinstance(network, StepNetwork),
            f"No biases give {minus(fields['missing']['labels'])}." if "missing" in fields else "",
            _target_note(fields, marks),
            "◆ marks the given biases." * ("at" in listed),
        ]
        return cls(m, where(network), columns, marks, total, " ".join(filter(None, notes)))

    @property
    def subject(self) -> str:
        inputs = f"{plural(self.m, 'input')} {self.place}"
        if not self.total:
            return inputs
        count = f"all {self.total:,}" if self.total == 2**self.m else f"{self.total:,} of the {2**self.m:,}"
        return f"{count} labellings of {inputs}"

    @property
    def with_c2(self) -> bool:
        return len(self.marks) <= 18 and all(is_short(mark.c2) for mark in self.marks)

    @property
    def height(self) -> float:
        lines = 2 if self.with_c2 else 1
        return max(2.6, (self.m + 1) * (lines * _LINE + 0.12))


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


def deviations(column: Column) -> list[float]:
    """Subtract the common trend in integers, and only then scale the heights to run from −1 to 1."""
    low, high = min(column.heights), max(column.heights)
    return [(2 * height - low - high) / (high - low or 1) for height in column.heights]


def gap(labels: str, heights: Sequence[float], margin: float) -> tuple[float, float]:
    """Return the heights between which a threshold gives this labelling."""
    below, above = ([y for y, sign in zip(heights, labels, strict=True) if sign == s] for s in "-+")
    return max(below) if below else min(above) - margin, min(above) if above else max(below) + margin


@dataclass(frozen=True)
class Row:
    """Columns with their places in inches. A column with marks comes twice, once for each edge of its band."""

    axes: Axes
    xs: list[float]
    columns: list[Column]

    def bands(self) -> Iterator[tuple[float, float, Column]]:
        for (left, column), (right, following) in pairwise(zip(self.xs, self.columns, strict=True)):
            if column is following and column.marks:
                yield left, right, column


def _text(mark: Mark, column: Column, with_c2: bool) -> str:
    """Write a labelling. Where the same one is listed twice at one c1, the user's own biases win."""
    signs = "".join(_SIGNS.get(other.block, "") for other in column.marks if other.labels == mark.labels)
    return minus(mark.labels) + signs + (f"\nc₂={number(mark.c2)}" if with_c2 else "")


def _lay_out(score: Score) -> tuple[Figure, list[Row]]:
    marked = [column for column in score.columns if column.marks]
    ticks = dict(zip(map(id, marked), apart([column.marks[0].c1 for column in marked]), strict=True))
    letters = max((len(line) for c in marked for x in c.marks for line in _lines(x, c, score)), default=0)
    band = max(0.4, 0.066 * letters + 0.16)
    step = min(0.22, max(0.075, 14 / len(score.columns)))
    pitch = 0.066 * max((len(line) for tick in ticks.values() for line in tick.split("\n")), default=0) + 0.1
    xs, placed, x, last_band = [], [], 0.0, -pitch
    for column in score.columns * (2 if len(score.columns) == 1 else 1):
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
    figure, axes = panels(width, [score.height] * len(spans), _LEFT, _RIGHT, 0.75)
    rows = [Row(a, xs[i : j + 1], placed[i : j + 1]) for a, (i, j) in zip(axes, spans, strict=True)]
    for row in rows:
        row.axes.set_xlim(row.xs[0], row.xs[0] + length)
        bands = list(row.bands())
        row.axes.set_xticks([(a + b) / 2 for a, b, _ in bands], [ticks[id(c)] for *_, c in bands], size=7.5)
        row.axes.set_yticks([])
        row.axes.spines["bottom"].set_bounds(row.xs[0], row.xs[-1])
    axes[-1].set_xlabel("c₁, rising but not to scale" + (": one row after another" if len(rows) > 1 else ""))
    return figure, rows


def _lines(mark: Mark, column: Column, score: Score) -> list[str]:
    return _text(mark, column, score.with_c2).split("\n")


def _name_curves(row: Row, heights: Sequence[float], room: float, sign: str = "") -> None:
    """Write each curve's name where the row ends. Curves that end close together share a line."""
    lines: list[tuple[float, list[int]]] = []
    for y, k in sorted((y, k) for k, y in enumerate(heights)):
        if lines and y - lines[-1][0] < room:
            lines[-1][1].append(k)
        else:
            lines.append((y, [k]))
    for y, members in lines:
        names = [f"{sign}ν{subscript(k)}" for k in members]
        text = "\n".join(" ".join(names[i : i + 3]) for i in range(0, len(names), 3))
        row.axes.text(row.xs[-1] + 0.04, y, text, va="center", size=9 if len(names) < 3 else 7.5)


def _write_marks(row: Row, score: Score, heights: dict[int, list[float]], margin: float, flip: int) -> None:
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
                family="monospace",
                bbox=frame,
            )


def curves(fields: dict[str, Any]) -> Drawing:
    score = Score.read(fields)
    figure, rows = _lay_out(score)
    label = _LINE * (1.8 if score.with_c2 else 1)
    inch = 2 / (score.height - 2 * (label + 0.12))
    margin = (label + 0.1) * inch
    heights = {id(column): deviations(column) for column in score.columns}
    gaps = (gap(x.labels, heights[id(c)], margin) for c in score.columns for x in c.marks)
    evenly = any(high - low < label * inch for low, high in gaps)
    if evenly:
        heights = {id(column): ranks(column) for column in score.columns}
    for row in rows:
        row.axes.set_ylim(-1 - 1.05 * margin, 1 + 1.05 * margin)
        row.axes.set_ylabel("order of the curves ν" if evenly else "ν − common trend, rescaled")
        for left, right, _ in row.bands():
            row.axes.axvspan(left, right, color="#EEEEEE", linewidth=0)
        for k in range(score.m):
            row.axes.plot(row.xs, [heights[id(column)][k] for column in row.columns], linewidth=1.7, **pen(k))
        _name_curves(row, heights[id(row.columns[-1])], 0.13 * inch)
        _write_marks(row, score, heights, margin, 1)
    if score.m <= 12:
        lines = [Line2D([], [], linewidth=1.7, **pen(k)) for k in range(score.m)]
        legend_above(
            rows[0].axes, score.m, lines, [f"ν{subscript(k)}" for k in range(score.m)], columnspacing=1
        )
    scale = (
        "Some gaps are too thin to see, so the curves are spaced evenly, in their exact order."
        if evenly
        else "At each c₁ the common trend is subtracted exactly, and the spread is scaled to one size."
    )
    boxes = (
        "Each grey band is one value of c₁. A box lies in the gap that holds −c₂: the curves above it get +. "
    )
    caption = f"Input k gets + when its curve ν at c₁ is above −c₂. {boxes * bool(score.marks)}{scale}"
    return Drawing(figure, f"the curves for {score.subject}", f"{caption} {score.notes}".strip())


def _shade(labels: str) -> Any:
    """Give each labelling a colour of its own, which is lighter for each further +."""
    m = len(labels)
    within_level = int(labels.replace("+", "1").replace("-", "0"), 2) / 2**m
    return colormaps["viridis"](0.12 + 0.88 * (labels.count("+") + 0.8 * within_level) / (m + 0.8))


def regions(row: Row, edge: float) -> Iterator[tuple[str, list[tuple[float, float]]]]:
    """Yield the labelling and the corners of each piece between two columns and two neighbouring curves."""
    for (x0, left), (x1, right) in pairwise(zip(row.xs, map(ranks, row.columns), strict=True)):
        descending = sorted(range(len(left)), key=lambda k: -left[k] - right[k])
        sides = [(edge, edge), *((left[k], right[k]) for k in descending), (-edge, -edge)]
        signs = ["-"] * len(left)
        for (above, below), k in zip(pairwise(sides), [None, *descending], strict=True):
            if k is not None:
                signs[k] = "+"
            if above != below:
                yield "".join(signs), [(x0, -above[0]), (x1, -above[1]), (x1, -below[1]), (x0, -below[0])]


def plane(fields: dict[str, Any]) -> Drawing:
    score = Score.read(fields)
    figure, rows = _lay_out(score)
    margin = min(1.0, 2 / max(1, score.m - 1))
    heights = {id(column): ranks(column) for column in score.columns}
    shades: dict[str, Any] = {}
    for row in rows:
        pieces = list(regions(row, 1 + margin))
        shades.update({labels: _shade(labels) for labels in {labels for labels, _ in pieces} - set(shades)})
        colours = [shades[labels] for labels, _ in pieces]
        row.axes.add_collection(PolyCollection([p for _, p in pieces], color=colours, linewidths=0.3))
        for k in range(score.m):
            row.axes.plot(row.xs, [-heights[id(column)][k] for column in row.columns], color=BLACK, lw=0.9)
        row.axes.set_ylim(-1 - margin, 1 + margin)
        row.axes.set_ylabel("c₂, rising but not to scale")
        _name_curves(row, [-y for y in heights[id(row.columns[-1])]], 0.01, "−")
        _write_marks(row, score, heights, margin, -1)
    caption = (
        "Crossing the line c₂ = −ν(c₁) of an input upwards turns its label to +. A labelling has one colour, "
        "lighter for each +, and a box marks the region that holds its biases. Both axes are stretched so that "
        "thin regions show: the lines keep their exact order, and each marked c₁ is widened."
    )
    return Drawing(figure, f"the plane of biases for {score.subject}", f"{caption} {score.notes}".strip())

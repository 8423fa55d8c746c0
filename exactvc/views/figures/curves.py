"""The curves ν, with a box for the biases of each labelling."""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot
from typing import Any

from matplotlib.lines import Line2D

from exactvc.views.figures.canvas import Drawing, legend_above, pen
from exactvc.views.figures.events import Column
from exactvc.views.figures.scales import subscript
from exactvc.views.figures.score import Score, gap, lay_out, name_curves, ranks, write_marks

_TALLEST = 4.5


def deviations(column: Column) -> list[float]:
    """Subtract the mean in integers, and only then scale the heights to length 1, in floats."""
    total, m = sum(column.heights), len(column.heights)
    centred = [m * height - total for height in column.heights]
    largest = max(map(abs, centred)) or 1
    shares = [height / largest for height in centred]
    return [share / (hypot(*shares) or 1) for share in shares]


def _filling(columns: Sequence[Column]) -> dict[int, list[float]]:
    """Return the deviations of each column, all moved and scaled alike to run from −1 to 1."""
    found = {id(column): deviations(column) for column in columns}
    low, high = min(map(min, found.values())), max(map(max, found.values()))
    return {key: [(2 * y - low - high) / (high - low or 1) for y in ys] for key, ys in found.items()}


def curves(fields: dict[str, Any]) -> Drawing:
    score = Score.read(fields)
    heights = _filling(score.columns)
    gaps = (gap(mark.labels, heights[id(column)], 2) for column in score.columns for mark in column.marks)
    narrowest, edge = min((high - low for low, high in gaps), default=2), score.box + 0.12
    evenly = 2 * (score.box + 0.06) > narrowest * (max(_TALLEST, score.height) - 2 * edge)
    height = score.height if evenly else max(score.height, 2 * (score.box + 0.06) / narrowest + 2 * edge)
    if evenly:
        heights = {id(column): ranks(column) for column in score.columns}
    figure, rows = lay_out(score, height)
    inch = 2 / (height - 2 * edge)
    margin = edge * inch
    for row in rows:
        row.axes.set_ylim(-1 - margin, 1 + margin)
        row.axes.set_ylabel("order of the curves ν" if evenly else "ν − mean, rescaled")
        for left, right, _ in row.bands():
            row.axes.axvspan(left, right, color="#EEEEEE", linewidth=0)
        for k in range(score.m):
            row.axes.plot(*row.line(heights, k), linewidth=1.7, **pen(k))
        name_curves(row, heights[id(row.columns[-1])], 0.13 * inch)
        write_marks(row, score, heights, margin, 1)
    if score.m <= 12:
        lines = [Line2D([], [], linewidth=1.7, **pen(k)) for k in range(score.m)]
        legend_above(
            rows[0].axes, score.m, lines, [f"ν{subscript(k)}" for k in range(score.m)], columnspacing=1
        )
    scale = (
        "Some gaps are too thin to see, so the curves are spaced evenly, in their exact order."
        if evenly
        else "At each c₁ the mean of the curves is subtracted exactly, and the spread is scaled to one size."
    )
    boxes = "Each grey band is one value of c₁. A box lies in the gap that holds −c₂: curves above it get +. "
    caption = f"Input k gets + when its curve ν at c₁ is above −c₂. {boxes * bool(score.marks)}{scale}"
    return score.drawing(figure, "the curves", caption)

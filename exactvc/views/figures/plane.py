"""The (c1, c2) plane, which the curves cut into one region for each labelling."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from math import comb
from typing import Any

from matplotlib import colormaps
from matplotlib.collections import PolyCollection

from exactvc.views.figures.canvas import BLACK, Drawing
from exactvc.views.figures.scales import minus
from exactvc.views.figures.score import Row, Score, gap, lay_out, name_curves, ranks, write_marks


def _shade(labels: str) -> Any:
    """Give each labelling a colour of its own, which is lighter for each further +."""
    m, plus = len(labels), [k for k, sign in enumerate(labels) if sign == "+"]
    among_equals = (0.5 + sum(comb(k, i) for i, k in enumerate(plus, 1))) / comb(m, len(plus))
    return colormaps["viridis"]((len(plus) + 0.1 + 0.8 * among_equals) / (m + 1))


def _write_unmarked(row: Row, heights: dict[int, list[float]], margin: float) -> None:
    """Name the other regions in each band too, so that none is told by its colour alone."""
    for left, right, column in row.bands():
        found = {"".join("-+"[rank > cut] for rank in column.order) for cut in (0, *column.order)}
        for labels in sorted(found - {mark.labels for mark in column.marks}):
            y = -sum(gap(labels, heights[id(column)], margin)) / 2
            ink = "white" if 2 * labels.count("+") < len(labels) else BLACK
            row.axes.text((left + right) / 2, y, minus(labels), ha="center", va="center", size=7.5, color=ink)


def regions(row: Row, edge: float) -> Iterator[tuple[str, list[tuple[float, float]]]]:
    """Yield the labelling and the corners of each piece between two columns and two neighbouring curves."""
    for (x0, before), (x1, after) in pairwise(zip(row.xs, row.columns, strict=True)):
        if after.resumes and after is not before:
            continue
        left, right = ranks(before), ranks(after)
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
    figure, rows = lay_out(score, score.height)
    margin = min(1.0, 2 / max(1, score.m - 1))
    heights = {id(column): ranks(column) for column in score.columns}
    shades: dict[str, Any] = {}
    for row in rows:
        pieces = list(regions(row, 1 + margin))
        shades.update({labels: _shade(labels) for labels in {labels for labels, _ in pieces} - set(shades)})
        colours = [shades[labels] for labels, _ in pieces]
        row.axes.add_collection(PolyCollection([p for _, p in pieces], color=colours, linewidths=0.8))
        for k in range(score.m):
            row.axes.plot(*row.line(heights, k, -1), color=BLACK, lw=0.9)
        row.axes.set_ylim(-1 - margin, 1 + margin)
        row.axes.set_ylabel("c₂, rising but not to scale")
        name_curves(row, [-y for y in heights[id(row.columns[-1])]], 0.01, "−")
        write_marks(row, score, heights, margin, -1)
        _write_unmarked(row, heights, margin)
    caption = (
        "Crossing the line c₂ = −ν(c₁) of an input upwards turns its label to +. A labelling has one colour, "
        "lighter for each +, and a box marks the region that holds its biases. Both axes are stretched so "
        "that thin regions show: the lines keep their exact order, and each marked c₁ is widened."
    )
    return score.drawing(figure, "the plane of biases", caption)

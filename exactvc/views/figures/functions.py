"""One function on a finite set or on the circle, in one panel."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from exactvc.checker.coding import Function
from exactvc.checker.errors import within
from exactvc.checker.infinite.step_functions import StepFunction
from exactvc.views.figures.canvas import INK
from exactvc.views.figures.scales import Scale

MAX_VALUES = 10**6
FEW = 150
MANY = 5000  # past this many values, a vector file holds them as an image
_THINNEST = 1000


def element_axis(axes: Axes, size: int, name: str) -> None:
    axes.axhline(0, color=INK, linewidth=0.6)
    axes.set_xlim(-0.5 - size / 100, size - 0.5 + size / 100)
    axes.xaxis.set_major_locator(MaxNLocator(12 if size < 10**4 else 6, integer=True, min_n_ticks=1))
    axes.set_xlabel(name)


def stems(axes: Axes, f: Function, size: int, name: str, colour: str, place: str = "element") -> None:
    """Draw each value as a stem. On a large set, stop soon after the last value that is not zero."""
    values = {x: y for x, y in sorted(f.numerators.items()) if y}
    within(len(values), MAX_VALUES, "the number of values to draw")
    if size > FEW and 4 * (end := max(8, max(values, default=0) + 2)) < size:
        place, size = f"{place} (the first {end:,} of {size:,}; the other values are 0)", end
    if size <= FEW:
        values = {x: values.get(x, 0) for x in range(size)}
    scale = Scale.of(list(values.values()), f.denominator)
    xs, ys = list(values), scale.heights(list(values.values()), f.denominator)
    if len(xs) <= MANY:
        axes.vlines(xs, 0, ys, color=colour, linewidth=1.2 if len(xs) <= FEW else 0.3)
    dot = 4 if len(xs) <= FEW else 1.5
    axes.plot(xs, ys, "o", color=colour, markersize=dot, markeredgewidth=0, rasterized=len(xs) > MANY)
    element_axis(axes, size, place)
    scale.label(axes, name)


def steps(axes: Axes, f: StepFunction, name: str, colour: str) -> None:
    """Draw a step function. If a piece is too thin to see, give all pieces one width."""
    within(len(f), MAX_VALUES, "the number of pieces to draw")
    grid = f.breaks.denominator
    ends = [*f.breaks.numerators, grid]
    thin = any((b - a) * _THINNEST < grid for a, b in pairwise(ends))
    scale = Scale.of(f.values.numerators, f.values.denominator)
    xs: Any = range(len(ends)) if thin else [end / grid for end in ends]
    ys = scale.heights(f.values.numerators, f.values.denominator)
    width = 1.6 if len(f) <= FEW else 0.4
    axes.step(xs, [*ys, ys[-1]], where="post", color=colour, linewidth=width, rasterized=len(f) > MANY)
    axes.axhline(0, color=INK, linewidth=0.6, zorder=1)
    axes.set_xlim(0, xs[-1])
    if thin:
        axes.xaxis.set_major_locator(MaxNLocator(10, integer=True))
    axes.set_xlabel("piece of the circle (some are very thin, so all get one width)" if thin else "turns")
    scale.label(axes, name)

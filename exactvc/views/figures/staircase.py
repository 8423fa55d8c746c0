"""Lemma 3.17: the levels m_l fall from C and the spreads M_l grow, by a factor of about m at each step."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MaxNLocator

from exactvc.checker.wording import plural
from exactvc.constructions.steps import Steps
from exactvc.views.figures.canvas import BLUE, GREEN, INK, RED, Drawing, legend_above, panels
from exactvc.views.figures.scales import decades, number, power

_FEW_STEPS = 20


def _stairs(axes: Axes, heights: Sequence[float], label: str, marker: str, **options: Any) -> None:
    steps = range(1, len(heights) + 1)
    axes.stairs(heights, [step - 0.5 for step in [*steps, len(heights) + 1]], baseline=None, **options)
    few = len(heights) <= _FEW_STEPS
    axes.plot(steps if few else [], heights if few else [], marker, color=options["color"], markersize=4)
    axes.plot([], [], marker=marker * few, markersize=4, label=label, **options)


def _logarithms(values: Sequence[Any]) -> list[float]:
    return [decades(value) if value else float("nan") for value in values]


def staircase(steps: Steps) -> Drawing:
    levels, m = steps.levels, steps.m
    figure, (plain, logarithmic, relative) = panels(7.5, [1.6, 2.3, 1.5], left=1.1, right=1.0, below=0.65)
    places = [float((level.m - steps.B) / (steps.C - steps.B)) for level in levels]
    _stairs(plain, places, "$m_l$", "o", color=BLUE, linewidth=1.8)
    plain.set_yticks([0, 0.5, 1], ["B", "(B + C)/2", "C"])
    plain.set_ylim(-0.05, 1.08)
    plain.grid(axis="y", color=INK, linewidth=0.7, linestyle=":")
    plain.set_ylabel("$m_l$, to scale")
    falls, spreads = [steps.C - level.m for level in levels], [level.M for level in levels]
    _stairs(logarithmic, _logarithms(falls), "$C - m_l$", "o", color=BLUE, linewidth=1.8)
    _stairs(logarithmic, _logarithms(spreads), "$M_l$", "s", color=RED, linewidth=1.8, linestyle="--")
    room = decades((steps.C - steps.B) / 2)
    logarithmic.axhline(room, color=INK, linewidth=0.7, linestyle=":")
    logarithmic.text(1.01, room, "(C − B)/2", va="center", transform=logarithmic.get_yaxis_transform())
    logarithmic.set_ylim(
        min(decades(steps.gap), room - 1) - 0.3, room + 0.3 + (room - decades(steps.gap)) / 20
    )
    logarithmic.yaxis.set_major_locator(MaxNLocator(6, integer=True))
    logarithmic.yaxis.set_major_formatter(FuncFormatter(lambda y, _: power(round(y))))
    logarithmic.set_ylabel("logarithmic scale")
    bounds = [steps.gap * (m**step - 1) for step in range(1, len(levels) + 1)]
    shares = [spread / bound if bound else 1 for spread, bound in zip(spreads, bounds, strict=True)]
    if min(shares) > 0.01:
        _stairs(relative, list(map(float, shares)), "", "^", color=GREEN, linewidth=1.8)
        relative.set_ylim(0, 1.1)
    else:
        _stairs(relative, _logarithms(shares), "", "^", color=GREEN, linewidth=1.8)
        relative.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        relative.yaxis.set_major_formatter(FuncFormatter(lambda y, _: power(round(y))))
    relative.set_ylabel(r"$M_l \,/\, \varepsilon(m^l - 1)$")
    legend_above(logarithmic, 2)
    for axes in figure.axes:
        axes.xaxis.set_major_locator(MaxNLocator(10, integer=True, min_n_ticks=1))
        axes.set_xlim(0.5, len(levels) + 0.5)
    relative.set_xlabel("step $l$")
    caption = (
        "Each step sets the curves in a new order, with values low enough to outweigh the spread so far. So "
        "the least value falls, and the spread grows, geometrically. The gap ε is small enough to keep each "
        "level above (B+C)/2. The last panel is the spread over its bound in Lemma 3.17. Here "
        f"B = {number(steps.B)}, C = {number(steps.C)} and ε = {number(steps.gap)}.".replace("= ≈", "≈ ")
    )
    return Drawing(figure, f"the levels and spreads of {plural(len(levels), 'step')}, for m = {m}", caption)

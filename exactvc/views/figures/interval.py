"""A target on an interval beside its ReLU network, and the error between them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from exactvc.approximation.interval import evaluate
from exactvc.checker.coding import Node
from exactvc.checker.nn.interval import Fit, check_fit, stretches
from exactvc.checker.nn.univariate import Budget
from exactvc.checker.wording import plural
from exactvc.views.figures.canvas import BLUE, GREEN, INK, RED, Drawing, legend_above, panels
from exactvc.views.figures.scales import Scale, number

_SAMPLES = 600
_FEW_KINKS = 40


def _panel(axes: Any, name: str, *series: Sequence[Fraction]) -> list[list[float]]:
    largest = max(abs(y) for ys in series for y in ys)
    scale = Scale.of([largest.numerator], largest.denominator)
    scale.label(axes, name)
    return [[scale.heights([y.numerator], y.denominator)[0] for y in ys] for ys in series]


def case(parameters: dict[str, Any], evidence: dict[str, Any]) -> Drawing:
    """Draw one fit among the cases of a claim's certificate."""
    return interval(check_fit(Node(parameters), Node(evidence)), evidence)


def interval(fit: Fit, evidence: dict[str, Any]) -> Drawing:
    rows = Node(evidence["neurons"]).items(empty=True)
    neurons = [
        (alpha.rational(), w.rational(), b.rational()) for alpha, w, b in (row.items() for row in rows)
    ]
    knots, parts = fit.target.knots, list(stretches(fit.target, neurons, Budget()))
    first, last, count = knots[0], knots[-1], max(2, _SAMPLES // len(parts) // 2 * 2)
    xs: list[float] = []
    wanted, errors, kinks = [], [], []
    for part in parts:
        piece = fit.target.pieces[bisect_right(knots, part.low) - 1]
        kinks += [len(xs)] * (part.kink and part.low > first)
        for t in (Fraction(i, count) for i in range(count + 1)):
            x = part.low + part.width * t
            xs.append(float((x - first) / (last - first)))
            wanted.append(evaluate(piece, x))
            errors.append(evaluate(part.error.numerators, t) / part.error.denominator)
    figure, (above, below) = panels(7.5, [2.6, 1.4], left=1.1, right=0.5)
    goal, network = _panel(above, "value", wanted, [y - e for y, e in zip(wanted, errors, strict=True)])
    above.plot(xs, goal, color=BLUE, linewidth=2.4, label="target")
    dots: dict[str, Any] = {"marker": "o", "markevery": kinks} if 0 < len(kinks) <= _FEW_KINKS else {}
    above.plot(
        xs, network, "--", color=RED, markersize=5, label="network" + ", with kinks" * bool(dots), **dots
    )
    legend_above(above, 2)
    below.axhline(0, color=INK, linewidth=0.6)
    below.plot(xs, _panel(below, "target − network", errors)[0], color=GREEN)
    for axes in (above, below):
        ticks = [Fraction(i, 4) for i in range(5)]
        axes.set_xticks(list(map(float, ticks)), [number(first + t * (last - first)) for t in ticks])
        axes.set(xlim=(0, 1), xlabel="x")
    caption = (
        f"The squared L² error is {number(fit.squared_error)}, and the largest error is {number(fit.upper)}"
        + (" at most." if fit.lower != fit.upper else ".")
        + f" No network {'with these kinks' if fit.bias else 'without bias'} has less L² error." * fit.least
    )
    return Drawing(figure, f"a target beside a network of {plural(fit.neurons, 'ReLU neuron')}", caption)

"""Networks on a group: a target beside its best network, and an activation beside its annihilator."""

from __future__ import annotations

from math import lcm
from typing import Any

from exactvc.checker.coding import Node, Vector
from exactvc.checker.errors import within
from exactvc.checker.infinite.step_functions import read_step_function
from exactvc.checker.spans.rule import Span, check_span
from exactvc.views.figures.canvas import BLUE, GREEN, RED, Drawing, legend_above, panels
from exactvc.views.figures.functions import FEW, MANY, MAX_VALUES, element_axis, stems, steps
from exactvc.views.figures.scales import Scale, number
from exactvc.views.spans import column_names

SHOWN_COMPONENTS = 4


def _components(span: Span, name: str, vector: Vector) -> dict[str, Vector]:
    parts = column_names(span, name)
    columns = span.columns(vector.numerators)[:SHOWN_COMPONENTS]
    return {part: Vector(column, vector.denominator) for part, column in zip(parts, columns, strict=False)}


def _summary(span: Span) -> str:
    text = f"The {span.layers} networks span {span.dimension:,} of {span.ambient:,} dimensions."
    return text + f" Only the first {SHOWN_COMPONENTS} components are shown." * (span.size > SHOWN_COMPONENTS)


def target(span: Span, note: str) -> Drawing:
    size, wanted, best = span.group.order, span.target or Vector([]), span.best or Vector([])
    within(size, MAX_VALUES, "the number of values to draw")
    common = lcm(wanted.denominator, best.denominator)
    goals, reached = (
        _components(span, "value", Vector([y * (common // f.denominator) for y in f.numerators], common))
        for f in (wanted, best)
    )
    figure, axes = panels(7.5, [2.2, 1.0] * len(goals), left=1.1)
    dots: dict[str, Any] = {"markersize": 8 if size <= FEW // 3 else 3, "rasterized": size > MANY}
    for i, name in enumerate(goals):
        f, g = goals[name].numerators, reached[name].numerators
        scale = Scale.of(f + g, common, linear=True)
        axes[2 * i].plot(scale.heights(f, common), "o", color=BLUE, fillstyle="none", label="target", **dots)
        axes[2 * i].plot(scale.heights(g, common), "x", color=RED, label="best network", **dots)
        element_axis(axes[2 * i], size, "element")
        scale.label(axes[2 * i], name)
        error = Vector([a - b for a, b in zip(f, g, strict=True)], common)
        stems(axes[2 * i + 1], error.function(), size, "target −\nnetwork", GREEN)
    legend_above(axes[0], 2, handlelength=1)
    caption = f"{_summary(span)} The least sum of squared errors is {number(span.squared_error)}."
    return Drawing(figure, f"a target beside its best network on {span.group}", caption + note)


def activation(span: Span, note: str = "") -> Drawing:
    shown = [
        (x, f, span.codomain, BLUE) for x, f in _components(span, "activation ψ", span.activation).items()
    ]
    if span.annihilator is not None:
        shown += [
            (x, f, span.group, RED) for x, f in _components(span, "measure μ", span.annihilator).items()
        ]
    figure, axes = panels(7, [1.5] * len(shown), left=1.1)
    for panel, (name, f, group, colour) in zip(axes, shown, strict=True):
        stems(panel, f.function(), group.order, name, colour)
    caption = (
        "So they are dense: they give every function."
        if span.dense
        else "Each neuron sums to 0 against the measure μ, so the networks miss μ: they are not dense."
    )
    found = "a universal activation" if span.dense else "an activation that is not universal"
    return Drawing(figure, f"{found} on {span.group}", f"{_summary(span)} {caption}{note}")


def case(parameters: dict[str, Any], evidence: dict[str, Any]) -> Drawing:
    """Draw one span among the cases of a claim's certificate."""
    return activation(check_span(Node(parameters), Node(evidence)))


def circle(dense: bool, parameters: dict[str, Any]) -> Drawing:
    figure, (axes,) = panels(7, [2.2])
    steps(axes, read_step_function(Node(parameters["activation"])), "activation ψ", BLUE)
    caption = "Its first Fourier coefficient is " + (
        "not zero, so the neurons ψ(kx + b) are dense in L²."
        if dense
        else "zero, so each neuron ψ(kx + b) is orthogonal to cos(2πx)."
    )
    found = "a universal activation" if dense else "an activation that is not universal"
    return Drawing(figure, f"{found} on the circle", caption)


def padic_norm(parameters: dict[str, Any], evidence: dict[str, Any]) -> Drawing:
    wanted, weights = Node(parameters["target"]).vector(), Node(evidence["weights"]).vector()
    p, size = parameters["group"]["p"], len(wanted.numerators)
    figure, axes = panels(7.5, [1.8, 1.8], left=1.1)
    stems(axes[0], wanted.function(), size, "target, and the\nnetwork's mean", BLUE, f"x modulo {size:,}")
    stems(axes[1], weights.function(), size, "weight", RED, "centre c of the neuron")
    caption = (
        f"The network adds up the {p}-adic distances from x to the centres c, with these weights. Its mean "
        "on each class is the target, and its squared L² error is "
        f"{number(Node(parameters['squared_error']).rational())}."
    )
    return Drawing(figure, f"a target and its network on the {p}-adic integers", caption)

"""Shattered sets on R/Z, as step functions: by the route of Theorem 3.22, and by a walk with one kernel."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import sub

from exactvc.checker.coding import Vector
from exactvc.checker.finite.biases import Biases
from exactvc.checker.infinite.step_functions import StepFunction, from_cells
from exactvc.checker.statements.infinite import HALF_CIRCLE
from exactvc.checker.vc.walks import Walk
from exactvc.constructions.paper import paper_biases, place
from exactvc.constructions.steps import Steps
from exactvc.exact.numbers import exact
from exactvc.exact.step_functions import from_arcs


@dataclass(frozen=True)
class CircleShattering:
    kernel: StepFunction
    inputs: Sequence[StepFunction]
    biases: Biases


def averaged(biases: Biases, cells: int) -> Biases:
    """Return the biases for curves in which each value has the mass 1/cells in place of 1."""
    return replace(biases, c2=replace(biases.c2, denominator=biases.c2.denominator * cells))


def bumps(a: Fraction, b: Fraction, g: Fraction, width: Fraction) -> StepFunction:
    """Return bumps of mass a and b that end at 0 and at g. As they narrow, f*K tends to aK(x) + bK(x − g)."""
    return from_arcs([(-width, 0, a / width), (g - width, g, b / width)])


def bump_width(steps: Steps, kernel: StepFunction) -> Fraction:
    """Return a width η, a cell over a power of two, that moves no curve by as much as ε/4 times a cell.

    A bump turns each jump J of aK(x) + bK(x − g) into a ramp, which changes the integral by η·|J|/2 at most.
    """
    variation = Fraction(sum(map(abs, kernel.jumps())), kernel.values.denominator)
    weight = max(abs(a) + abs(b) for a, b in steps.u[2::2])
    return Fraction(1, len(kernel) << int(2 * variation * exact(weight / steps.gap)).bit_length())


def by_the_paper(steps: Steps, width: Fraction | None = None) -> CircleShattering:
    """Spread the kernel of Lemma 3.19 over 2rm cells, with g = 1/2, and make each input two narrow bumps."""
    placed = place(steps)
    cells = placed.group.order
    kernel = from_cells(placed.kernel().vector(cells))
    width = width or bump_width(steps, kernel)
    inputs = [bumps(exact(a), exact(b), Fraction(placed.g, cells), width) for a, b in steps.u[2::2]]
    return CircleShattering(kernel, inputs, averaged(paper_biases(steps), cells))


def by_a_walk(walk: Walk) -> CircleShattering:
    """Lay the walk's values on [0, 1/2) as plateaus v, joined by ramps. Then f = v′ there has f*K = v.

    On the other half f is 0 and f*K is negative, so it never switches on. The values vary by less than 8mn in
    all, so ramps of 1/8mn of a cell move no curve by the half cell that the biases leave.
    """
    from exactvc.constructions.walk import walk_biases, walk_values

    m, n = len(walk[0]), len(walk)
    cell = 8 * m * n  # in units of one ramp
    grid = 2 * n * cell
    starts = [x for start in range(0, n * cell, cell) for x in (start, start + 1)]
    breaks = Vector([*starts, n * cell - 1, n * cell], grid)
    inputs = []
    for values in walk_values(walk, 2 * m * n):
        slopes = [0] * len(breaks.numerators)
        slopes[::2] = [rise * grid for rise in map(sub, [*values, 0], [0, *values])]
        inputs.append(StepFunction(breaks, Vector(slopes)))
    return CircleShattering(HALF_CIRCLE, inputs, averaged(walk_biases(walk, 2 * m * n), 2 * n))

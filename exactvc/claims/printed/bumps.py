"""The proof of Theorem 3.22 as printed: any g, the bump on (gŨ)⁻¹, and the sum over H alone."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from exactvc.certificate import Certificate
from exactvc.checker.infinite.step_functions import from_cells
from exactvc.checker.vc.counting import paper_order
from exactvc.claims.printed import kernel_steps
from exactvc.claims.settings import Settings
from exactvc.constructions.circle import bump_width, bumps
from exactvc.constructions.paper import Placement, paper_biases, place
from exactvc.constructions.steps import Steps
from exactvc.exact import encoding
from exactvc.exact.numbers import exact
from exactvc.exact.step_functions import encode
from exactvc.groups.named import cyclic


def guards(settings: Settings) -> Certificate:
    """Take g = 1/2, where the witness against Theorem 3.6 lies in the circle."""
    return replace(kernel_steps.guards(settings), statement="vc-3.22/guards")


def _placed() -> Placement:
    """Return the kernel of Lemma 3.20 for two inputs, on the multiples of g = 1/36."""
    return place(Steps.build(2), cyclic(paper_order(2, has_involution=False)), g=1)


def _certificate(part: str, placed: Placement, **more: object) -> Certificate:
    cells = placed.group.order
    setting = {
        "cells": cells,
        "g": placed.g,
        "points": placed.points,
        "kernel": encoding.function(placed.kernel(), cells),
        "coefficients": list(map(encoding.vector, placed.steps.u[2::2])),
    }
    biases = encoding.biases(paper_biases(placed.steps))
    return Certificate(f"vc-3.22/{part}", {"setting": setting, **more}, {"biases": biases})


def bump_side(_: Settings) -> Certificate:
    placed = _placed()
    cells = placed.group.order
    width = bump_width(placed.steps, from_cells(placed.kernel().vector(cells)))
    inputs = [bumps(exact(a), exact(b), -Fraction(placed.g, cells), width) for a, b in placed.steps.u[2::2]]
    return _certificate("bump-side", placed, inputs=list(map(encode, inputs)))


def l1_error(_: Settings) -> Certificate:
    return _certificate("l1-error", _placed())

"""Figures. Exact values become floats only at the last step, and Matplotlib loads only when one is drawn."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from exactvc.checker import Verdict
    from exactvc.views.figures.canvas import Drawing

    Draw = Callable[[Verdict | None], Drawing]

FORMATS = ("png", "svg", "pdf")
KINDS = ("curves", "plane", "kernel", "chains", "matching", "staircase", "bounds", "target", "activation")
MAX_CURVES = 24
MAX_LATTICE_M = 9
MAX_CLAIM_M = {
    "curves": 10,
    "plane": 10,
    "kernel": 10,
    "chains": MAX_LATTICE_M,
    "matching": MAX_LATTICE_M,
    "staircase": 12,
    "bounds": 64,
}


def drawer(name: str, *arguments: Any, fact: str | None = None) -> Draw:
    """Put off the call of `module.function`. With `fact`, that fact of the verdict is its first argument."""

    def draw(verdict: Verdict | None) -> Drawing:
        module, function = name.split(".")
        facts = [verdict.facts[fact]] if verdict and fact else []
        drawing: Drawing = getattr(import_module(f"{__name__}.{module}"), function)(*facts, *arguments)
        return drawing

    return draw

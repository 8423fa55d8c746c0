"""The kernel, above the first inputs."""

from __future__ import annotations

from typing import Any

from exactvc.checker.infinite.step_functions import StepFunction
from exactvc.views.figures.canvas import BLUE, RED, Drawing, panels
from exactvc.views.figures.functions import stems, steps
from exactvc.views.figures.networks import read_any_network, where
from exactvc.views.figures.scales import subscript

SHOWN_INPUTS = 4


def kernel(fields: dict[str, Any]) -> Drawing:
    network: Any = read_any_network(fields)
    inputs = network.inputs if "inputs" in fields else []
    shown = {"K": network.kernel} | {f"f{subscript(k)}": f for k, f in enumerate(inputs[:SHOWN_INPUTS])}
    figure, axes = panels(8, [2.2] + [0.9] * (len(shown) - 1), left=1.1)
    for panel, (name, f) in zip(axes, shown.items(), strict=True):
        colour = BLUE if name == "K" else RED
        if isinstance(f, StepFunction):
            steps(panel, f, name, colour)
        elif hasattr(network, "modulus"):
            stems(panel, f, network.modulus, name, colour, "residue")
        elif name != "K" and network.origin is not None:
            stems(panel, f, network.group.degree, name, colour, "point")
        else:
            stems(panel, f, network.size, name, colour)
    caption = "The kernel K is fixed, and only the two biases vary."
    if inputs:
        which = f"the first {SHOWN_INPUTS} of the {len(inputs):,}" if len(inputs) > SHOWN_INPUTS else "the"
        caption += f" Below it are {which} inputs f, each on a scale of its own."
    if hasattr(network, "reduced"):
        caption += f" How they stand for functions on the group: {network.reduced()}."
    else:
        caption += " Elements are in the order in which the group command lists them."
    return Drawing(figure, f"the kernel {where(network)}", caption)

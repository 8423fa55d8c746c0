"""The VC dimension against the order of the group: this project's bounds inside the paper's."""

from __future__ import annotations

from collections.abc import Callable
from math import log2

from matplotlib.ticker import FuncFormatter, MaxNLocator

from exactvc.checker.vc.counting import last, level_floor, paper_order
from exactvc.orders.walks import walk_length
from exactvc.views.figures.canvas import BLUE, FAINT, RED, Drawing, panels


def _paper_floor(m: int) -> int:
    """Return the least order at which Theorem 3.1 allows m inputs."""
    return -(-(1 << m) // (m + 1) ** 3)


# For each bound, the least order at which it reaches m.
THRESHOLDS: dict[str, Callable[[int], int]] = {
    "paper, at most (3.1)": _paper_floor,
    "here, at most (sharp-levels)": level_floor,
    "here, at least (sharp-walk)": walk_length,
    "paper, at least, for even n (3.5)": lambda m: paper_order(m, True),
    "paper, at least, for any n (3.6)": lambda m: paper_order(m, False),
}
_PENS = (RED, "--", 1.5), (BLUE, "-", 1.2), (BLUE, "-", 2.6), (RED, "-.", 1.5), (RED, ":", 1.7)


def bound(name: str, n: int) -> int:
    return last(lambda m: THRESHOLDS[name](m) <= n)


def bounds(exponent: int) -> Drawing:
    """Draw each bound for the orders up to 2^exponent."""
    top = 2**exponent
    figure, (axes,) = panels(8, [4.2], left=0.7, right=2.5)
    rises = {name: [least(m) for m in range(1, bound(name, top) + 1)] for name, least in THRESHOLDS.items()}
    orders = sorted({1, top}.union(*rises.values()))
    xs = list(map(log2, orders))
    ys = [[sum(rise <= n for rise in own) for n in orders] for own in rises.values()]
    axes.fill_between(xs, ys[2], ys[1], step="post", color=BLUE, alpha=0.2, linewidth=0)
    below = float("inf")
    for name, heights, (colour, dashes, width) in zip(THRESHOLDS, ys, _PENS, strict=True):
        axes.step(xs, heights, where="post", color=colour, linestyle=dashes, linewidth=width, label=name)
        below = min(heights[-1], below - ys[0][-1] / 24)
        axes.text(exponent * 1.015, below, f"{heights[-1]}: {name}", va="center", size=8.5, color=colour)
    axes.set(xlim=(0, exponent), ylim=(-0.3, None), xlabel="order n of the group", ylabel="VC dimension")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 4, 5, 10]))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda x, _: f"$2^{{{x:.0f}}}$"))
    axes.grid(color=FAINT, linewidth=0.4)
    caption = (
        "One fixed kernel, the best for the group, and two free biases. The VC dimension lies between the "
        "two solid lines; the broken lines are the paper's bounds. Each line rests on the claim named beside "
        "it, and the bounds command certifies a lower bound for one order."
    )
    return Drawing(figure, "the bounds here beside the paper's", caption)

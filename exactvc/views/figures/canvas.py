"""What all figures share: the style, the colours, the title and caption, and the bytes of a file."""

from __future__ import annotations

from contextlib import AbstractContextManager
from dataclasses import dataclass
from io import BytesIO
from textwrap import wrap
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from exactvc.checker.wording import printable, shorten

# Okabe and Ito's colours, without the yellow that is lost on white. Each goes with a dash pattern.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#000000", "#CC79A7", "#E69F00", "#56B4E9", "#777777")
BLUE, RED, GREEN, BLACK = COLOURS[:4]
FAINT, INK = "#C8C8C8", "#444444"
_DASHES = ((), (4, 1.2), (1, 1), (5, 1, 1, 1), (2.2, 1.6), (8, 1.5), (3, 1, 1, 1, 1, 1), (1, 2.2))
_STYLE = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "legend.frameon": False,
    "legend.handlelength": 3.2,
    "svg.hashsalt": "exactvc",
    "pdf.fonttype": 42,
}
_UNDATED: dict[str, dict[str, None]] = {
    "png": {"Software": None},
    "svg": {"Date": None, "Creator": None},
    "pdf": {"CreationDate": None, "Creator": None, "Producer": None},
}
DPI = 120
MARGIN = 0.15


@dataclass(frozen=True)
class Drawing:
    """The title and the caption are plain text, and are the only places for text from a certificate."""

    figure: Figure
    title: str
    caption: str


def style() -> AbstractContextManager[None]:
    """Set the user's Matplotlib settings aside for a while, so that a request always gives the same bytes."""
    defaults: Any = {key: value for key, value in matplotlib.rcParamsDefault.items() if key != "backend"}
    return matplotlib.rc_context(defaults | _STYLE)


def pen(k: int) -> dict[str, Any]:
    """Return the colour and the dashes of the k-th line."""
    return {
        "color": COLOURS[k % len(COLOURS)],
        "linestyle": (0, _DASHES[(k + k // len(COLOURS)) % len(_DASHES)]),
    }


def panels(
    width: float, heights: list[float], left: float = 0.95, right: float = 0.3, below: float = 0.6
) -> tuple[Figure, list[Axes]]:
    """Stack axes of these heights, each with room for its labels. All lengths are in inches."""
    total = sum(heights) + below * len(heights)
    figure = Figure(figsize=(width, total), dpi=DPI)
    axes, top = [], total
    for height in heights:
        box = left / width, (top - height) / total, 1 - (left + right) / width, height / total
        axes.append(figure.add_axes(box))
        top -= height + below
    return figure, axes


def finish(drawing: Drawing, prefix: str) -> str:
    """Make room for the title and the caption above the axes, write them, and return the title."""
    figure, title = drawing.figure, shorten(printable(prefix + drawing.title))
    title = title if prefix else title[0].upper() + title[1:]
    width, height = figure.get_size_inches()
    heading = wrap(title, int((width - 2 * MARGIN) * 11))
    caption = wrap(shorten(printable(drawing.caption)), int((width - 2 * MARGIN) * 15))
    between = MARGIN + 0.21 * len(heading) + 0.05
    total = height + between + 0.16 * len(caption) + 0.2 + 0.3 * any(a.get_legend() for a in figure.axes[:1])
    figure.set_size_inches(width, total)
    for axes in figure.axes:
        x, y, across, up = axes.get_position().bounds
        axes.set_position((x, y * height / total, across, up * height / total))
    place: dict[str, Any] = {"x": MARGIN / width, "va": "top", "parse_math": False}
    figure.text(y=1 - MARGIN / total, s="\n".join(heading), size=11, weight="bold", **place)
    figure.text(y=1 - between / total, s="\n".join(caption), size=8.5, color=INK, linespacing=1.3, **place)
    return title


def legend_above(axes: Axes, columns: int, *entries: Any, **options: Any) -> None:
    axes.legend(
        *entries, loc="lower left", bbox_to_anchor=(0, 1), ncols=columns, borderaxespad=0.2, **options
    )


def rendered(figure: Figure, form: str) -> bytes:
    stream = BytesIO()
    with style():
        figure.savefig(stream, format=form, dpi=DPI, metadata=_UNDATED[form])
    return stream.getvalue()

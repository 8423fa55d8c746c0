"""Formulas for a page, as outlines in SVG, which need no font and no script."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import Any

from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextToPath

_EM = 80  # outlines are 100 units to the em, so a formula is a quarter larger than the text round it
_MARGIN = 6
_COMMANDS = {Path.MOVETO: "M", Path.LINETO: "L", Path.CURVE3: "Q", Path.CURVE4: "C"}


def _outline(vertices: Any, codes: Any) -> str:
    if not len(vertices):
        return ""
    return "".join(
        _COMMANDS[code] + " ".join(f"{round(value, 1) + 0:g}" for value in points)
        if code in _COMMANDS
        else "Z"
        for points, code in Path(vertices, codes).iter_segments(simplify=False)
    )


class Typesetter:
    """Sets formulas with Matplotlib's mathtext. All the formulas of a page share `definitions()`."""

    def __init__(self) -> None:
        self._engine, self._font = TextToPath(), FontProperties(math_fontfamily="cm")
        self._glyphs: dict[str, Any] = {}
        self._ids: dict[str, str] = {}
        self._set: dict[str, str] = {}

    def formula(self, tex: str) -> str:
        if tex not in self._set:
            self._set[tex] = self._svg(tex)
        return self._set[tex]

    def _svg(self, tex: str) -> str:
        placed, glyphs, rules = self._engine.get_glyphs_mathtext(self._font, f"${tex}$", self._glyphs)
        self._glyphs.update(glyphs)
        parts, corners = [], []
        for name, x, y, scale in placed:
            if len(vertices := self._glyphs[name][0]):
                key = self._ids.setdefault(name, f"glyph{len(self._ids)}")
                drawn = vertices[self._glyphs[name][1] != Path.CLOSEPOLY]
                corners += [drawn.min(0) * scale + (x, y), drawn.max(0) * scale + (x, y)]
                parts.append(f'<use href="#{key}" transform="translate({x:.1f} {y:.1f})scale({scale:.3g})"/>')
        for vertices, codes in rules:
            corners += vertices[:-1]
            parts.append(f'<path d="{_outline(vertices, codes)}"/>')
        (left, width), (bottom, height) = map(_extent, zip(*corners, strict=True))
        return (
            f'<p class="formula"><svg role="img" aria-label="{escape(tex)}" '
            f'style="width:{width / _EM:.2f}em" viewBox="{left} {-bottom - height} {width} {height}">'
            f'<g transform="scale(1 -1)">{"".join(parts)}</g></svg></p>'
        )

    def definitions(self) -> str:
        """Return the outline of each glyph that a formula has used so far."""
        paths = (f'<path id="{key}" d="{_outline(*self._glyphs[name])}"/>' for name, key in self._ids.items())
        return f'<svg width="0" height="0" aria-hidden="true"><defs>{"".join(paths)}</defs></svg>'


def _extent(values: Iterable[float]) -> tuple[int, int]:
    low, *_, high = sorted(values)
    return round(low) - _MARGIN, round(high - low) + 2 * _MARGIN

"""Blocks as HTML, for notebooks and pages. Styles are inline, since a notebook keeps no style sheet."""

import re
from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from exactvc.checker.wording import decimal
from exactvc.document import Block, Formula, Heading, Table, Text
from exactvc.exact.numbers import to_decimal
from exactvc.views.terminal import cell, is_exact

# The sign and the colour of each verdict. The colours stay apart for colour-blind readers.
VERDICTS = {
    "pass": ("✓", "#0a5fa0"),
    "repaired": ("✎", "#8a5a00"),
    "refuted": ("✗", "#a8230f"),
    "unchecked": ("?", "#5f6670"),
    "fail": ("!", "#2b0a14"),
}
_DIGITS = 24
_FOLDS = 32  # a longer text may take several lines of a cell
Writer = Callable[[str], str]
_MARKUP = re.compile(
    r"`(?P<code>[^`]+)`"
    r"|(?:(?<=\b\w)|(?<=[0-9)}\]|‖νεσΣ\u0303])|(?<=\blog)|(?<=Σ\w))"
    r"(?P<kind>[_^])(?:\{(?P<group>[^{}]{1,24})\}|(?<=\^)\((?P<power>[^()]{1,24})\)"
    r"|(?P<single>[0-9]+[a-z]?\b|[^\W_]\b|∞))"
)


def prose(text: str) -> str:
    """Escape the project's own prose, and set its subscripts, superscripts and commands.

    >>> prose("m_{l+1} < 2^m, `--out`")
    'm<sub>l+1</sub> &lt; 2<sup>m</sup>, <code>--out</code>'
    """

    def element(found: re.Match[str]) -> str:
        tag = {"_": "sub", "^": "sup", None: "code"}[found["kind"]]
        return f"<{tag}>{found['code'] or found['group'] or found['power'] or found['single']}</{tag}>"

    return _MARKUP.sub(element, escape(cell(text), quote=False))


def _digits(digits: str) -> str:
    if len(digits) <= _DIGITS:
        return digits
    return f"{digits[:8]}…{digits[-8:]}&nbsp;<small>[{len(digits):,}&nbsp;digits]</small>"


def _rounded(value: Any) -> str:
    near = to_decimal(value, 6)
    digits, _, power = f"{near:g}".replace("-", "−").partition("e")
    return f" ≈ {digits}" + (f" × 10<sup>{power.lstrip('+')}</sup>" if power else "")


def number(value: Any) -> str:
    """Typeset an exact rational. A fraction is stacked, still reads `a/b` as text, and is rounded if long."""
    top, _, bottom = decimal(abs(value)).partition("/")
    sign = "−" if value < 0 else ""
    if not bottom:
        return sign + _digits(top)
    return (
        f'{sign}<span style="display:inline-block;vertical-align:middle;text-align:center;line-height:1.2;'
        f'margin-left:2px">{_digits(top)}<span style="display:block;border-top:1px solid">'
        f'<span style="font-size:0">/</span>{_digits(bottom)}</span></span>'
    ) + (_rounded(value) if max(len(top), len(bottom)) > _DIGITS else "")


def _badge(verdict: str) -> str:
    sign, colour = VERDICTS[verdict.lower()]
    style = f"background-color:{colour};color:#fff;padding:1px 6px;border-radius:3px;white-space:nowrap"
    return f'<b style="{style}">{sign} {verdict}</b>'


def _cell(value: Any, column: str, write: Writer) -> str:
    if is_exact(value):
        return number(value)
    text = cell(value)
    if column == "verdict" and text in VERDICTS:
        return _badge(text)
    if text and not text.strip("+-"):
        return f'<span style="font-family:monospace;letter-spacing:1px">{text}</span>'
    return write(text)


def _table(table: Table, write: Writer) -> str:
    numeric = [any(is_exact(row[i]) for row in table.rows) for i in range(len(table.header))]

    def line(tag: str, row: Iterable[Any]) -> str:
        cells = []
        for value, column, right in zip(row, table.header, numeric, strict=True):
            folds = not is_exact(value) and len(cell(value)) > _FOLDS
            style = f"text-align:{'right' if right else 'left'}" + ("" if folds else ";white-space:nowrap")
            cells.append(f'<{tag} style="{style}">{_cell(value, column, write)}</{tag}>')
        return f"<tr>{''.join(cells)}</tr>"

    body = "\n".join(line("td", row) for row in table.rows)
    return (
        '<div style="overflow-x:auto"><table style="margin:.7em 0;table-layout:auto">'
        f"<thead>{line('th', table.header)}</thead><tbody>\n{body}\n</tbody></table></div>"
    )


def render(blocks: Iterable[Block], write: Writer, typeset: Writer) -> str:
    """Lay out blocks. `write` makes HTML of a text, and `typeset` of a formula."""
    parts = []
    for block in blocks:
        match block:
            case Heading(text):
                parts.append(f"<h4>{write(cell(text))}</h4>")
            case Text(text, label):
                name = cell(label.strip())
                start = _badge(name) if name.lower() in VERDICTS else f"<b>{write(name)}:</b>"
                indent = ' style="margin-left:2em"' * label.startswith(" ")
                parts.append(f"<p{indent}>{f'{start} ' if label else ''}{write(cell(text))}</p>")
            case Formula(tex, _):
                parts.append(typeset(tex))
            case Table():
                parts.append(_table(block, write))
    return "\n".join(parts)

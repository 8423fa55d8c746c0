"""Blocks as HTML, for notebooks and pages. Styles are inline, since a notebook keeps no style sheet."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from exactvc.checker.wording import decimal
from exactvc.document import Block, Formula, Heading, Table, Text
from exactvc.views.terminal import cell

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


def _digits(digits: str) -> str:
    if len(digits) <= _DIGITS:
        return digits
    return f"{digits[:8]}…{digits[-8:]}&nbsp;<small>[{len(digits):,}&nbsp;digits]</small>"


def number(value: Any) -> str:
    """Typeset an exact rational as a stacked fraction. As text, it still reads `a/b`."""
    top, _, bottom = decimal(abs(value)).partition("/")
    sign = "−" * (value < 0)
    if not bottom:
        return sign + _digits(top)
    return (
        f'{sign}<span style="display:inline-block;vertical-align:middle;text-align:center;line-height:1.2;'
        f'margin-left:2px">{_digits(top)}<span style="display:block;border-top:1px solid">'
        f'<span style="font-size:0">/</span>{_digits(bottom)}</span></span>'
    )


def _is_number(value: Any) -> bool:
    return hasattr(value, "denominator") and not isinstance(value, bool)


def _word(text: str, write: Writer) -> str:
    """Write a label or a cell, and mark it if it is a verdict or a labelling."""
    if text.lower() in VERDICTS:
        sign, colour = VERDICTS[text.lower()]
        style = f"background-color:{colour};color:#fff;padding:1px 6px;border-radius:3px;white-space:nowrap"
        return f'<b style="{style}">{sign} {escape(text)}</b>'
    if text and not text.strip("+-"):
        return f'<span style="font-family:monospace;letter-spacing:1px">{text}</span>'
    return write(text)


def _table(table: Table, write: Writer) -> str:
    numeric = [any(_is_number(row[i]) for row in table.rows) for i in range(len(table.header))]

    def line(tag: str, row: Iterable[Any]) -> str:
        cells = []
        for value, right in zip(row, numeric, strict=True):
            text = "" if _is_number(value) else cell(value)
            style = f"text-align:{'right' if right else 'left'}" + ";white-space:nowrap" * (
                len(text) <= _FOLDS
            )
            inside = (
                number(value) if _is_number(value) else write(text) if tag == "th" else _word(text, write)
            )
            cells.append(f'<{tag} style="{style}">{inside}</{tag}>')
        return f"<tr>{''.join(cells)}</tr>"

    body = "\n".join(line("td", row) for row in table.rows)
    return (
        '<div style="overflow-x:auto"><table style="margin-left:0;table-layout:auto">'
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
                start = _word(name, write) if name.lower() in VERDICTS else f"<b>{write(name)}:</b>"
                indent = ' style="margin-left:2em"' * label.startswith(" ")
                parts.append(f"<p{indent}>{f'{start} ' if label else ''}{write(cell(text))}</p>")
            case Formula(tex, _):
                parts.append(typeset(tex))
            case Table():
                parts.append(_table(block, write))
    return "\n".join(parts)

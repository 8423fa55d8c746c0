"""Blocks as HTML for Jupyter, which typesets the mathematics."""

from collections.abc import Iterable
from html import escape
from typing import Any

from exactvc.document import Block, Formula, Heading, Table, Text
from exactvc.views.terminal import cell


def _plain(value: Any) -> str:
    return f'<span class="tex2jax_ignore mathjax_ignore">{escape(cell(value))}</span>'


def render(blocks: Iterable[Block]) -> str:
    parts = []
    for block in blocks:
        match block:
            case Heading(text):
                parts.append(f"<h4>{_plain(text)}</h4>")
            case Text(text, label):
                parts.append(f"<p>{f'<b>{_plain(label)}:</b> ' if label else ''}{_plain(text)}</p>")
            case Formula(tex, _):
                parts.append(f"<p>$${escape(tex)}$$</p>")
            case Table(header, rows):
                head = "".join(f"<th>{_plain(name)}</th>" for name in header)
                body = "".join(
                    "<tr>" + "".join(f"<td>{_plain(c)}</td>" for c in row) + "</tr>" for row in rows
                )
                parts.append(f"<table><tr>{head}</tr>{body}</table>")
    return "\n".join(parts)

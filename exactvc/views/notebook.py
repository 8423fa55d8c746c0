"""Blocks as HTML for Jupyter, whose MathJax typesets the formulas and nothing else."""

import re
from collections.abc import Iterable
from html import escape

from exactvc.document import Block
from exactvc.views import hypertext


def _text(text: str) -> str:
    """Escape a text. No typesetter reads across an element, so each `$` and `\\` gets its own."""
    return re.sub(r"[$\\]", r'<span class="tex2jax_ignore mathjax_ignore">\g<0></span>', escape(text))


def _formula(tex: str) -> str:
    return f"<p>$${escape(tex)}$$</p>"


def render(blocks: Iterable[Block]) -> str:
    return hypertext.render(blocks, _text, _formula)

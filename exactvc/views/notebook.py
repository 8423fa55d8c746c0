"""Blocks as HTML for Jupyter, whose MathJax typesets the formulas and nothing else."""

import re
from collections.abc import Iterable
from html import escape

from exactvc.document import Block
from exactvc.views import hypertext


def render(blocks: Iterable[Block], own_words: bool = False) -> str:
    """Only if the blocks hold no user's text, and so are our `own_words`, is `m_l` set as a subscript."""
    write = hypertext.prose if own_words else escape
    return hypertext.render(blocks, lambda text: _inert(write(text)), lambda tex: f"<p>$${escape(tex)}$$</p>")


def _inert(html: str) -> str:
    """No typesetter reads a delimiter across elements, so each dollar and backslash gets its own."""
    return re.sub(r"[$\\]", r'<span class="tex2jax_ignore mathjax_ignore">\g<0></span>', html)

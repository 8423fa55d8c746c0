"""Blocks as LaTeX in plain ASCII. Only a `Formula` is taken as markup; all other text is escaped."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from exactvc.checker.wording import decimal
from exactvc.document import Block, Formula, Heading, Table, Text
from exactvc.views.terminal import cell, is_exact

PREAMBLE = r"""\documentclass{article}
\usepackage[margin=25mm]{geometry}
\usepackage{amsmath,amssymb,array,booktabs}
\setlength{\parindent}{0pt}
\setlength{\parskip}{6pt}
\raggedright
"""
_LINE = 92  # characters that fit across the page
_LINES = 40  # lines of a table that fit on a page
_DIGITS = 24

_TEXT = {
    **{char: "\\" + char for char in "{}&#%_"},
    **{char: f"{{{char}}}" for char in "[]*"},  # each would change a \\ just before it
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "`": r"\`{}",
    '"': r"\texttt{\char34}", "–": "--{}", "—": "---{}", "‘": "{`}", "’": "{'}", "“": "{``}", "”": "{''}",
    "…": r"\ldots{}", "ß": r"\ss{}", "ø": r"\o{}", "Ø": r"\O{}", "æ": r"\ae{}", "ł": r"\l{}", "Ł": r"\L{}",
}  # fmt: skip
_COMMANDS = """
    ≤le ≥ge ≠ne ≈approx ≡equiv ±pm ∓mp ×times ·cdot ⋅cdot ∗ast ∘circ ⊗otimes ⊕oplus ⋊rtimes ≅cong ∼sim
    ∈in ∉notin ⊂subset ⊆subseteq ⊊subsetneq ⊃supset ⊇supseteq ∪cup ∩cap ∖setminus ∅emptyset ∞infty
    →to ←leftarrow ↦mapsto ↔leftrightarrow ⇒Rightarrow ⇔Leftrightarrow ∀forall ∃exists ¬neg ∧wedge ∨vee
    ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ⟨langle ⟩rangle ‖Vert ⊥perp ∣mid ∤nmid ∫int ∑Sigma ∏Pi √surd ∂partial
    ℓell ⋯cdots ✓checkmark ∎blacksquare µmu αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta
    θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega
    ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega
"""
_MATH = {
    **{word[0]: "\\" + word[1:] for word in _COMMANDS.split()},
    **{char: rf"\mathbb{{{unicodedata.normalize('NFKC', char)}}}" for char in "ℕℤℚℝℂ"},
    **{char: rf"\frac{{{unicodedata.normalize('NFKC', char).replace('⁄', '}{')}}}" for char in "½⅓⅔¼¾⅛"},
    "−": "-", "′": "{}'", "°": r"{}^\circ", "<": "<", ">": ">", "|": "|", "$": r"\$",
}  # fmt: skip
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0304\u0308\u030a\u030c\u0327", "`'^~=\"rvc", strict=True))
_MATH_ACCENTS = {"\u0302": r"\hat", "\u0303": r"\tilde", "\u0304": r"\bar"}
_TOKEN = re.compile(
    r"(?P<signs>(?<![\w+-])[+-]{2,}(?![\w+-]))"
    r"|(?P<minus>(?<![\w)\]-])-(?=[0-9]))"
    # A script follows a letter that stands alone, a number or a bracket, as in m_l, 2^m or F_{q,m}.
    r"|(?:(?<=\b\w)|(?<=[0-9)}νεκσ]))(?P<script>[_^](?:\{[\w,+−-]{1,20}\}|[0-9]+\b|[^\W_]\b))"
    r"|(?P<raised>[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱʲᵏˡᵐⁿᵖʳˢᵗᵈᵀ]+)|(?P<lowered>[₀-₉₊₋ᵢⱼₖₗₘₙₚ]+)"
    r"|.[\u0300-\u036f]*"
)


def _symbols(text: str) -> str:
    """Write the inside of a subscript or a superscript."""
    parts = (
        f"{{{_MATH[c]}}}" if c in _MATH else c if c.isascii() and c != "_" else rf"\text{{{_character(c)}}}"
        for c in unicodedata.normalize("NFKC", text)
    )
    return "".join(parts)


def _character(text: str) -> str:
    """Write one character and its accents. One that the standard fonts lack is shown by its code point."""
    if text in _TEXT:
        return _TEXT[text]
    if text in _MATH:
        return f"${_MATH[text]}$"
    base, *marks = list(unicodedata.normalize("NFD", text))
    if base.isascii() and (base.isalpha() or not marks) and set(marks) <= set(_ACCENTS):
        return "".join(f"\\{_ACCENTS[mark]}{{" for mark in marks) + base + "}" * len(marks)
    if base in _MATH and len(marks) == 1 and marks[0] in _MATH_ACCENTS:
        return f"${_MATH_ACCENTS[marks[0]]}{{{_MATH[base]}}}$"
    return "".join(rf"{{[}}U+{ord(char):04X}]\allowbreak{{}}" for char in text)


def _token(found: re.Match[str]) -> str:
    text = found[0]
    match found.lastgroup:
        case "signs" | "minus":
            return _signs(text)
        case "script":
            return f"${{}}{text[0]}{{{_symbols(text[1:].strip('{}'))}}}$"
        case "raised" | "lowered":
            return f"${{}}{'^' if found.lastgroup == 'raised' else '_'}{{{_symbols(text)}}}$"
    return "-{}" if found.string.startswith("--", found.start()) else _character(text)


def _signs(labels: str) -> str:
    runs = (labels[start : start + 20] for start in range(0, len(labels), 20))
    return r"\allowbreak".join("$" + "".join(f"{{{sign}}}" for sign in run) + "$" for run in runs)


def escape(text: str) -> str:
    r"""Return LaTeX that prints `text`, with its mathematical signs typeset.

    >>> print(escape(r"ν_k ≤ 2^m, \input{x}"))
    $\nu$${}_{k}$ $\le$ 2${}^{m}$, \textbackslash{}input\{x\}
    """
    return _TOKEN.sub(_token, cell(text))


def _digits(digits: str) -> tuple[str, int]:
    if len(digits) <= _DIGITS:
        return digits, len(digits)
    return rf"{digits[:6]}\ldots{digits[-6:]}\,\text{{\scriptsize[{len(digits)} digits]}}", _DIGITS


def _cell(value: Any) -> tuple[str, int]:
    """Return a cell's LaTeX, and its width in characters."""
    if not is_exact(value):
        text = cell(value)
        return (
            (_signs(text), len(text) * 8 // 5) if re.fullmatch("[+-]+", text) else (escape(text), len(text))
        )
    parts, widths = zip(*map(_digits, decimal(abs(value)).split("/")), strict=True)
    sign = "-" * (value < 0)
    if sum(widths) <= 12 or len(parts) == 1:
        return f"${sign}{'/'.join(parts)}$", sum(widths) + 3
    return rf"${sign}\dfrac{{{parts[0]}}}{{{parts[1]}}}$", max(widths) + 3


def _table(table: Table) -> Iterator[str]:
    """Fold long text, and cut a table that is too wide or too long for a page into several."""
    cells = [[_cell(value) for value in row] for row in [table.header, *table.rows]]
    columns = range(len(table.header))
    numeric = [any(is_exact(row[i]) for row in table.rows) for i in columns]
    prose = [any(isinstance(row[i], str) and len(row[i]) > _DIGITS for row in table.rows) for i in columns]
    widths = [max(row[i][1] for row in cells) + 3 for i in columns]
    least = [min(width, _DIGITS + 6) if folds else width for width, folds in zip(widths, prose, strict=True)]
    groups = [[0]]
    for i in columns[1:]:
        if len(groups[-1]) > 1 and sum(least[j] for j in [*groups[-1], i]) > _LINE:
            groups.append([0])
        groups[-1].append(i)
    for group in groups:
        folded = [i for i in group if prose[i]] if sum(widths[i] for i in group) > _LINE else []
        room = max(_LINE - sum(widths[i] for i in group if i not in folded), _DIGITS) // max(len(folded), 1)
        fold = rf">{{\raggedright\arraybackslash}}p{{{room / _LINE - 0.03:.2f}\linewidth}}"
        layout = "".join(fold if i in folded else "r" if numeric[i] else "l" for i in group)
        head, *body = (" & ".join(row[i][0] for i in group) + r" \\" for row in cells)
        part: list[str] = []
        height = 0
        for line, row in zip(body, cells[1:], strict=True):
            tall = r"\dfrac" in line
            lines = max([1 + tall, *(1 + row[i][1] // room for i in folded)])
            if part and height + lines > _LINES:
                yield _tabular(layout, head, part)
                part, height = [], 0
            part.append(line + r" \addlinespace" * tall)
            height += lines
        yield _tabular(layout, head, part)


def _tabular(layout: str, head: str, body: Sequence[str]) -> str:
    start = [r"\begin{center}", rf"\begin{{tabular}}{{{layout}}}", r"\toprule", head, r"\midrule"]
    return "\n".join([*start, *body, r"\bottomrule", r"\end{tabular}", r"\end{center}"])


def render(blocks: Iterable[Block]) -> str:
    """Return a fragment for a document that loads the packages of `PREAMBLE`."""
    parts: list[str] = []
    for block in blocks:
        match block:
            case Heading(text):
                parts.append(rf"\subsection*{{{escape(text)}}}")
            case Text(text, label):
                parts.append((rf"\textbf{{{escape(label)}:}} " if label else "") + escape(text))
            case Formula(tex, _):
                parts.append(rf"\[ {tex} \]")
            case Table():
                parts += _table(block)
    return "\n\n".join(parts) + "\n"


def document(blocks: Iterable[Block]) -> str:
    """Return a whole document, for pdflatex."""
    return f"{PREAMBLE}\\begin{{document}}\n\n{render(blocks)}\n\\end{{document}}\n"

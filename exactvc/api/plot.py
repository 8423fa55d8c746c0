"""`plot`: a figure of a claim, of a definition, or of a certificate that has passed."""

from __future__ import annotations

import os
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from exactvc.api.explain import is_certificate
from exactvc.api.plot_claims import claim_subject, step_subject
from exactvc.api.results import Result, certified, python_only, verdict_text
from exactvc.api.steps import Construction, Matching
from exactvc.certificate import Certificate
from exactvc.checker import InputError, Verdict
from exactvc.checker.verdicts import naming
from exactvc.checker.wording import quote
from exactvc.document import Block, Heading, Text
from exactvc.exact.numbers import whole
from exactvc.files import PathLike, replacing, require_writable
from exactvc.views.figures import FORMATS, KINDS
from exactvc.views.figures.contents import Subject, certificate_subject

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class Plotted(Result):
    """`kinds` lists the figures of this subject, and `verdict` is the checker's on the certificate drawn.

    `figure` is a Matplotlib figure that pyplot does not know of; an explorer page has none.
    """

    subject: str
    kind: str
    kinds: list[str]
    m: int | None
    title: str
    caption: str
    output: str | None
    verdict: Verdict | None
    figure: Figure | None = python_only()
    certificate: Certificate | None = python_only()

    def summary(self) -> list[Block]:
        blocks: list[Block] = [Heading(self.title), Text(self.caption)]
        if others := [kind for kind in self.kinds if kind != self.kind]:
            blocks.append(Text(", ".join(others), "Other kinds"))
        return blocks + ([verdict_text(self.verdict)] if self.verdict else [])

    def _repr_png_(self) -> bytes | None:
        from exactvc.views.figures.canvas import rendered

        return None if self.figure is None else rendered(self.figure, "png")

    def _repr_html_(self) -> str | None:  # type: ignore[override]
        """Jupyter prefers HTML to an image, so a figure offers none."""
        return super()._repr_html_() if self.figure is None else None


def plot(
    subject: Any, output: PathLike | None = None, *, m: int | None = None, kind: str | None = None
) -> Plotted:
    """Draw a claim or definition by its id, or a certificate, a result or a certificate's file.

    `output` ends in .png, .svg or .pdf, or in .html for a page on which the biases can be dragged.

    >>> plot("3.12", m=5).kind
    'matching'
    """
    form = None if output is None else _format(output, subject)
    m = None if m is None else whole(m, "m")
    kind = None if kind is None else str(kind).lower()
    if kind is not None and kind not in KINDS:
        raise InputError(f"{quote(kind)} is not a kind of figure; choose one of {', '.join(KINDS)}")
    if form == "html" and kind not in (None, "curves", "plane"):
        raise InputError(f"a .html page shows the curves and the plane; draw {kind} as .png, .svg or .pdf")
    if isinstance(subject, Matching | Construction):
        if form == "html":
            raise InputError(f"{output}: a page needs a certificate; end the name in .png, .svg or .pdf")
        return _plot(step_subject(subject, m), kind, output, form)
    if not is_certificate(subject):
        return _plot(claim_subject(subject, m, kind, form == "html"), kind, output, form)
    certificate = Certificate.load(subject)
    with naming(subject) if isinstance(subject, str | os.PathLike) else nullcontext():
        names = getattr(subject, "names", None)
        return _plot(certificate_subject(certificate, m), kind, output, form, names)


def _format(output: PathLike, subject: Any) -> str:
    form = Path(output).suffix.lower()[1:]
    if form not in (*FORMATS, "html"):
        raise InputError(f"{output}: end the name in .png, .svg or .pdf, or in .html for the explorer")
    require_writable(output)
    if isinstance(subject, str | os.PathLike) and Path(subject).resolve() == Path(output).resolve():
        raise InputError(f"{output}: the figure would replace the certificate; name another file")
    return form


def _plot(
    found: Subject, kind: str | None, output: PathLike | None, form: str | None, names: Any = None
) -> Plotted:
    if output is not None and form == "html" and found.certificate is not None:
        return _explorer(found.name, found.certificate, output, names)
    kind, draw = found.choose(kind)
    verdict = None if found.certificate is None else certified(found.certificate)

    from exactvc.views.figures import canvas

    with canvas.style():
        drawing = draw(verdict)
        title = canvas.finish(drawing, found.prefix)
    if output is not None and form is not None:
        data = canvas.rendered(drawing.figure, form)
        with replacing(output) as stream:
            stream.write(data)
    path = None if output is None else str(output)
    return Plotted(
        subject=found.name,
        kind=kind,
        kinds=list(found.kinds or found.figures),
        m=found.m,
        title=title,
        caption=drawing.caption,
        output=path,
        verdict=verdict,
        figure=drawing.figure,
        certificate=found.certificate,
    )


def _explorer(name: str, certificate: Certificate, output: PathLike, names: Any) -> Plotted:
    from exactvc.views.explorer import require_explorable, write_explorer

    require_explorable(certificate)
    verdict = certified(certificate)
    write_explorer(certificate, verdict, output, names)
    caption = "Open the page in a browser, and drag c₁ and c₂. It needs no network."
    m = verdict.facts.get("m")
    return Plotted(name, "explorer", [], m, "The explorer", caption, str(output), verdict, None, certificate)

"""The verdicts of a run as one page: the graph of claims, each claim in full, and the means to recheck it."""

from __future__ import annotations

import textwrap
from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from markupsafe import Markup

from exactvc.certificate import Certificate
from exactvc.document import Block
from exactvc.files import PathLike
from exactvc.views import hypertext, layers
from exactvc.views.hypertext import prose
from exactvc.views.pages import write_page
from exactvc.views.typesetting import Typesetter

MAX_EMBEDDED = 20 * 10**6  # bytes of certificates, before compression
MAIN_THEOREMS = ("vc-3.1", "vc-3.4", "vc-3.5", "vc-3.6", "vc-3.7", "vc-3.22")
Json = Mapping[str, Any]


@dataclass(frozen=True)
class Annex:
    """What the page shows beside the run's JSON.

    `families` gives the ids under each source's title. `formulas`, `worked` and `checks` go by claim id, and
    `certificates` by file name. `checker` is the one-file checker.
    """

    families: Mapping[str, Sequence[str]]
    formulas: Mapping[str, str]
    worked: Mapping[str, Sequence[Block]]
    checks: Mapping[str, Sequence[Block]]
    own_step: Sequence[Block]
    certificates: Mapping[str, Certificate]
    checker: bytes


def _archive(annex: Annex) -> bytes:
    """Return a zip of the checker and every certificate, or nothing if they are too large to embed."""
    buffer, room = BytesIO(), MAX_EMBEDDED
    with ZipFile(buffer, "w") as archive:
        archive.writestr(ZipInfo("check.pyz"), annex.checker)
        for name, certificate in annex.certificates.items():
            pieces = []
            for piece in certificate.pieces():
                if (room := room - len(piece)) < 0:
                    return b""
                pieces.append(piece)
            archive.writestr(ZipInfo(f"certificates/{name}"), "".join(pieces), ZIP_DEFLATED)
    return buffer.getvalue()


def _graph(ids: Sequence[str], claims: Mapping[str, Json]) -> list[layers.Drawing]:
    """Draw a family's claims, and their premises from other families without those premises' own."""
    uses = {name: claims[name]["uses"] for name in ids}
    return layers.drawings({**uses, **{p: [] for name in ids for p in uses[name] if p not in uses}})


def _box_lines(title: str) -> list[str]:
    """Fit a title into a box. An opening such as "Lemma 5:" only repeats the id."""
    short = title.rpartition(": ")[2]
    return textwrap.wrap(short[:1].upper() + short[1:], 22, max_lines=2, placeholder="…")


def _main_theorems_stand(run: Json, claims: Mapping[str, Json]) -> bool:
    """A run with the user's own step is about another construction, and says nothing of the paper's."""
    return not run["own_step"] and all(
        name in claims and claims[name]["verdict"] in ("pass", "repaired") for name in MAIN_THEOREMS
    )


def write_report(run: Json, annex: Annex, path: PathLike) -> None:
    """Write the page for `run`, which is what `prove --json` prints."""
    claims, typesetter = {claim["id"]: claim for claim in run["claims"]}, Typesetter()
    archive = _archive(annex) if annex.certificates else b""

    def laid_out(blocks: Sequence[Block], own_words: bool = True) -> Markup:
        return Markup(hypertext.render(blocks, prose if own_words else escape, typesetter.formula))

    write_page(
        "report.html",
        path,
        run=run,
        annex=annex,
        claims=claims,
        verdicts=hypertext.VERDICTS,
        standing=MAIN_THEOREMS if _main_theorems_stand(run, claims) else (),
        graphs={title: _graph(ids, claims) for title, ids in annex.families.items()},
        box=(layers.WIDTH, layers.HEIGHT),
        archive=b64encode(archive).decode(),
        archive_size=len(archive),
        max_embedded=MAX_EMBEDDED,
        wrap=_box_lines,
        prose=lambda text: Markup(prose(text)),
        blocks=laid_out,
        formula=lambda tex: Markup(typesetter.formula(tex)),
        glyphs=lambda: Markup(typesetter.definitions()),
    )

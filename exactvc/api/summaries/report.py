"""What `prove --html` gathers for its page, beside the verdicts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from exactvc.api.check import zipapp
from exactvc.api.summaries import verdicts
from exactvc.claims.catalogue import SOURCES, source
from exactvc.files import PathLike
from exactvc.views.report import Annex, write_report

if TYPE_CHECKING:
    from exactvc.api.prove import ClaimReport, Proved


def _families(claims: list[ClaimReport]) -> dict[str, list[str]]:
    """Group the ids by source. What this project adds to a paper is not counted as that paper's."""
    families: dict[str, list[str]] = {}
    for claim in claims:
        title = SOURCES[source(claim.id)]
        authors, is_paper, _ = title.partition(", ")
        if is_paper and claim.audited.claim.origin == "new":
            title = f"This project's own statements, beside the paper of {authors}"
        families.setdefault(title, []).append(claim.id)
    return families


def write_report_page(result: Proved, path: PathLike) -> None:
    claims = result.claims
    # A small case runs the code whose certificate has failed, or the paper's step and not the user's.
    sound = [] if result.own_step else [c.audited.claim for c in claims if c.verdict != "fail"]
    annex = Annex(
        families=_families(claims),
        formulas={c.id: c.formula for c in claims},
        worked={claim.id: claim.worked() for claim in sound if claim.worked},
        checks={c.id: [*verdicts.checks(c), *verdicts.reach(c)] for c in claims},
        own_step=result.own_step.summary() if result.own_step else [],
        certificates={e.file: e.certificate for c in claims for e in c.audited.exhibits},
        checker=zipapp(),
    )
    write_report(result.json(), annex, path)

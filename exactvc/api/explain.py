"""`explain`: one claim, definition or certificate in full, or the list of entries."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Any

from exactvc.api.results import Result, python_only, verdict_text
from exactvc.certificate import Certificate
from exactvc.claims.catalogue import claims, definitions, full_id
from exactvc.claims.model import Claim, Definition
from exactvc.document import Block, Formula, Heading, Table, Text


@dataclass(frozen=True)
class Explained(Result):
    """`kind` is "claim", "definition", "certificate" or "index"; `details` is the report or verdict."""

    id: str
    kind: str
    title: str
    statement: str
    details: Any
    blocks: list[Block] = python_only()
    failed: bool = python_only(default=False)

    @property
    def exit_code(self) -> int:
        return int(self.failed)

    def summary(self) -> list[Block]:
        return [Heading(f"{self.id}: {self.title}" if self.id else self.title), *self.blocks]

    def _own_words(self) -> bool:
        return not self.failed


def explain(subject: Any = None) -> Explained:
    """Explain the claim or definition with this id, or a certificate. With no subject, list the ids."""
    entries: dict[str, Claim | Definition] = {**definitions(), **claims()}
    if subject is None:
        rows = [(name, type(entry).__name__.lower(), entry.title) for name, entry in entries.items()]
        index = [dict(zip(("id", "kind", "title"), row, strict=True)) for row in rows]
        return Explained(
            "", "index", "Definitions and claims", "", index, [Table(["id", "kind", "title"], rows)]
        )
    if is_certificate(subject):
        return _certificate(Certificate.load(subject))
    entry = entries[full_id(subject, entries)]
    opening: list[Block] = [Text(entry.statement), *([Formula(entry.formula)] if entry.formula else [])]
    worked = [Heading("A small case"), *entry.worked()] if entry.worked else []
    if isinstance(entry, Definition):
        return Explained(entry.id, "definition", entry.title, entry.statement, None, opening + worked)
    return _claim(entry, opening, worked)


def is_certificate(subject: Any) -> bool:
    """Tell a certificate, a result or a path from an id."""
    if isinstance(subject, str):
        return os.path.isfile(subject) or subject.lower().endswith(".json") or os.sep in subject
    return not isinstance(subject, float)


def _claim(entry: Claim, opening: list[Block], worked: list[Block]) -> Explained:
    from exactvc.api.prove import prove
    from exactvc.api.summaries import verdicts

    run = prove(entry.id)
    report = run[entry.id]
    strength = f", at strength {report.strength}" if report.strength else ""
    verdict = f"{report.verdict}{strength} ({verdicts.extent(report)}). As printed: {report.printed}."
    blocks = [*opening, Text(verdict, "Verdict")]
    if entry.uses:
        rows = [(name, run[name].verdict, run[name].strength or "", run[name].title) for name in entry.uses]
        blocks += [Heading("What it uses"), Table(["claim", "verdict", "strength", "title"], rows)]
    blocks += worked
    if report.errata:
        blocks += [Heading("Errata"), *verdicts.errata(report.errata)]
    blocks += [Heading("What was and was not checked"), *verdicts.checks(report)]
    blocks += verdicts.reach(report)
    return Explained(
        entry.id, "claim", entry.title, entry.statement, report, blocks, report.verdict == "fail"
    )


def _certificate(certificate: Certificate) -> Explained:
    from exactvc.views.certificates import describe

    verdict = certificate.check()
    blocks = [verdict_text(verdict), *describe(certificate, verdict)]
    return Explained(
        certificate.statement,
        "certificate",
        "a certificate",
        verdict.sentence,
        verdict,
        blocks,
        not verdict.passed,
    )

"""Which certificates go into which formats."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from exactvc.certificate import Certificate
from exactvc.checker import InputError, Verdict
from exactvc.checker.network import Network
from exactvc.document import Block, Heading, Text
from exactvc.views.labellings import STATEMENTS, Labellings

LATEX_ROWS = 256


@dataclass(frozen=True)
class Export:
    """The text in pieces; what the other tool will confirm; and, for plain data, its fields."""

    pieces: Iterable[str]
    confirms: Sequence[str] = ()
    fields: Mapping[str, Any] = field(default_factory=dict)


def _plain(certificate: Certificate, verdict: Verdict) -> Export:
    from exactvc.exporters import plain

    said = {
        "statement": certificate.statement,
        "verified": verdict.sentence,
        "assumes": list(verdict.assumes),
    }
    fields = {**said, **plain.fields(certificate, verdict)}
    return Export(plain.pieces(fields), fields=fields)


def _latex(certificate: Certificate, verdict: Verdict) -> Export:
    from exactvc.views.certificates import describe
    from exactvc.views.latex import document

    blocks: list[Block] = [
        Heading(f"A certificate of exactvc: {certificate.statement}"),
        Text(f"{verdict.sentence}.", "Verified"),
        Text(f"{verdict.scope} (strength: {verdict.strength}).", "Scope"),
        *([Text(", ".join(verdict.assumes) + ".", "Assumes")] if verdict.assumes else []),
    ]
    return Export([document([*blocks, *describe(certificate, verdict, LATEX_ROWS)])])


def _shattered_network(certificate: Certificate) -> Labellings | None:
    data = Labellings.read(certificate) if certificate.statement in STATEMENTS else None
    return data if data and data.shattered and isinstance(data.classifier, Network) else None


def _coq(certificate: Certificate, verdict: Verdict) -> Export | None:
    from exactvc.exporters.coq import shattering

    data = _shattered_network(certificate)
    return Export(*shattering(data)) if data else None


def _smtlib(certificate: Certificate, verdict: Verdict) -> Export | None:
    from exactvc.exporters.smt_labellings import labellings

    return Export(*labellings(Labellings.read(certificate))) if certificate.statement in STATEMENTS else None


FORMATS: dict[str, Callable[[Certificate, Verdict], Export | None]] = {
    "plain": _plain,
    "coq": _coq,
    "smtlib": _smtlib,
    "latex": _latex,
}
_TAKES = {
    "coq": "inputs that a kernel shatters on a finite group",
    "smtlib": "labellings on a finite group, and polynomial steps",
}


def exported(certificate: Certificate, verdict: Verdict, to: str) -> Export:
    """Export a certificate that has passed, or say which formats would take it."""
    found = FORMATS[to](certificate, verdict)
    if found is None:
        fitting = ["plain", *["smtlib"] * (certificate.statement in STATEMENTS), "latex"]
        raise InputError(
            f"--to {to} takes {_TAKES[to]}, and this certificate ({certificate.statement}) says something "
            f"else; the formats that fit it are {', '.join(fitting)}"
        )
    return found

"""Which certificates go into which formats."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeGuard

from exactvc.certificate import Certificate
from exactvc.checker import InputError, Verdict
from exactvc.checker.algebra.rule import THEOREMS
from exactvc.checker.finite.network import Network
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


def _cases(value: Any) -> Iterator[tuple[Any, Any]]:
    """Yield each network that stands beside its biases in some evidence."""
    if isinstance(value, dict) and value.keys() >= {"network", "biases"}:
        yield value["network"], value["biases"]
    elif isinstance(value, dict | list):
        for entry in value.values() if isinstance(value, dict) else value:
            yield from _cases(entry)


def _labellings(certificate: Certificate) -> Labellings | None:
    """Read a certificate about labellings or, from a claim's, the largest shattered set on a finite group."""
    if certificate.statement in STATEMENTS:
        return Labellings.read(certificate)
    found: list[Labellings] = []
    for network, biases in _cases({"network": certificate.parameters, **certificate.evidence}):
        case = Certificate("shattered", network, {"biases": biases})
        with suppress(InputError):  # a network of another kind
            found += [Labellings.read(case)] if case.check().passed else []
    return max(reversed(found), key=lambda data: data.m, default=None)


def _partly(certificate: Certificate, pieces: Iterable[str], confirms: list[str]) -> Export:
    if certificate.statement not in STATEMENTS:
        confirms = [*confirms, f"this is only the largest network in {certificate.statement}, not that claim"]
    return Export(pieces, confirms)


def _fits_coq(data: Labellings | None) -> TypeGuard[Labellings]:
    return data is not None and data.shattered and isinstance(data.classifier, Network)


def _coq(certificate: Certificate, verdict: Verdict) -> Export | None:
    from exactvc.exporters.coq import shattering

    data = _labellings(certificate)
    return _partly(certificate, *shattering(data)) if _fits_coq(data) else None


def _smtlib(certificate: Certificate, verdict: Verdict) -> Export | None:
    from exactvc.exporters.smt_labellings import labellings
    from exactvc.exporters.smt_polynomials import polynomials

    if certificate.statement in THEOREMS:
        return Export(*polynomials(certificate))
    data = _labellings(certificate)
    return _partly(certificate, *labellings(data)) if data else None


FORMATS: dict[str, Callable[[Certificate, Verdict], Export | None]] = {
    "plain": _plain,
    "coq": _coq,
    "smtlib": _smtlib,
    "latex": _latex,
}
_TAKES = {
    "coq": "inputs that a kernel shatters on a finite group",
    "smtlib": "labellings on a finite group, or polynomial steps",
}


def exported(certificate: Certificate, verdict: Verdict, to: str) -> Export:
    """Export a certificate that has passed, or say which formats would take it."""
    found = FORMATS[to](certificate, verdict)
    if found is None:
        solvable = certificate.statement in THEOREMS or _labellings(certificate) is not None
        fitting = ["plain", *["smtlib"] * solvable, "latex"]
        raise InputError(
            f"--to {to} takes {_TAKES[to]}, and this certificate ({certificate.statement}) says something "
            f"else; the formats that fit it are {', '.join(fitting)}"
        )
    return found

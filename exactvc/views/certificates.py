"""What a certificate holds, in words and tables. The verdict on it is not repeated here."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from exactvc.certificate import Certificate
from exactvc.checker import Verdict
from exactvc.checker.algebra.rule import THEOREMS
from exactvc.document import Block, Heading, Table
from exactvc.views import infinite, labellings
from exactvc.views.fields import decoded, leaves
from exactvc.views.polynomials import describe_arguments
from exactvc.views.spans import describe_span
from exactvc.views.terminal import cell

ROWS = 16
_ENTRIES = 12
_FIELDS = 40


def describe(certificate: Certificate, verdict: Verdict | None = None, limit: int = ROWS) -> list[Block]:
    """Describe a certificate if it passes, in tables of at most `limit` rows. Its `verdict` saves a check."""
    verdict = verdict or certificate.check()
    if not verdict.passed:
        return []
    if certificate.statement in labellings.STATEMENTS:
        return list(labellings.describe(labellings.Labellings.read(certificate), limit))
    if certificate.statement == "shattered-infinite":
        return infinite.describe(certificate)
    if certificate.statement in THEOREMS:
        return list(describe_arguments(certificate, limit))
    if certificate.statement == "span":
        return list(describe_span(certificate, verdict.facts["span"], limit))
    return [
        *_outline("Parameters", certificate.parameters, limit),
        *_outline("Evidence", certificate.evidence, limit),
    ]


def _outline(title: str, value: Any, limit: int) -> Iterator[Block]:
    found = chain.from_iterable(leaves(entry, key) for key, entry in decoded(value).items())
    rows = [(place, _brief(entry)) for place, entry in islice(found, min(limit, _FIELDS))]
    if rows:
        yield Heading(title)
        yield Table(["field", "value"], rows)
        yield from labellings.cut_short(len(rows), len(rows) + sum(1 for _ in found), "fields")


def _brief(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} = {entry}" for key, entry in value.items()) or "none"
    if not isinstance(value, list):
        return cell(value)
    more = [f"… ({len(value):,} in all)"] * (len(value) > _ENTRIES)
    return ", ".join([*map(cell, value[:_ENTRIES]), *more]) or "none"

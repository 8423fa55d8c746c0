"""How the verdicts of `prove` read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from exactvc.checker.command import report
from exactvc.document import Block, Table, Text

if TYPE_CHECKING:
    from exactvc.api.prove import Proved


def overview(result: Proved) -> list[Block]:
    rows = [(c.id, c.verdict, c.printed, c.strength or "", c.reason or c.scope) for c in result.claims]
    blocks: list[Block] = [Table(["claim", "verdict", "as printed", "strength", "scope"], rows)]
    for claim in result.claims:
        if claim.id in result.asked:
            blocks += [Text(report(v), "pass" if v.passed else "FAIL") for v in claim.checks]
    return blocks

"""From the verdicts on a claim's certificates, and the standing of its premises, to its own standing."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from .verdicts import Strength, Verdict

_RANK = get_args(Strength).index


@dataclass(frozen=True)
class Standing:
    id: str
    verdict: Literal["pass", "repaired", "refuted", "unchecked", "fail"]
    printed: str
    strength: Strength | None = None
    scope: str = ""
    assumes: tuple[str, ...] = ()
    reason: str = ""


def judge(
    claim: str,
    verdicts: Sequence[Verdict],
    premises: Sequence[Standing] = (),
    *,
    origin: str = "no-fault-found",
    read_faults: Collection[str] = (),
    unbuilt: Sequence[str] = (),
) -> Standing:
    """Judge a claim. `read_faults` rest on a reading of the prose: they can change `printed` and no more.

    `unbuilt` gives the reason for each certificate that could not be built; each counts as a failure.
    """
    roles = {verdict.role for verdict in verdicts if verdict.passed}
    printed = next((fault for fault in ("false", "proof-fails") if fault in {*roles, *read_faults}), origin)
    failures = [f"{v.statement}: {v.sentence}" for v in verdicts if not v.passed] + list(unbuilt)
    failures += [
        f"{v.statement} is about another claim" for v in verdicts if v.statement.split("/")[0] != claim
    ]
    refuted = "false" in roles and "support" not in roles
    if not refuted:
        failures += [
            f"its premise {p.id} does not hold" for p in premises if p.verdict in ("fail", "refuted")
        ]
    if failures:
        return Standing(claim, "fail", printed, reason=failures[0])
    if refuted:
        assumes = {name for verdict in verdicts for name in verdict.assumes}
        return Standing(claim, "refuted", printed, "instances", "a counterexample", tuple(sorted(assumes)))
    if "support" not in roles:
        return Standing(claim, "unchecked", printed)
    strength, scope, assumes = _weigh([v for v in verdicts if v.role == "support"], premises)
    if claim in assumes:
        return Standing(claim, "fail", printed, reason="it assumes itself through a premise")
    verdict: Literal["pass", "repaired"] = "repaired" if "false" in roles else "pass"
    return Standing(claim, verdict, printed, strength, scope, tuple(sorted(assumes)))


def _weigh(support: Sequence[Verdict], premises: Sequence[Standing]) -> tuple[Strength, str, set[str]]:
    """Return the best certificate's strength, capped by the weakest premise; its scope; what it assumes."""
    for verdict in support:
        if verdict.by == "coq":  # Coq has checked whatever the proof uses
            return "all", verdict.scope or "", set()
    assumes = {name for verdict in support for name in verdict.assumes}
    assumes -= {premise.id for premise in premises if premise.strength == "all"}
    for premise in premises:
        assumes.update(premise.assumes if premise.strength else [premise.id])
    best = max(support, key=lambda verdict: _RANK(verdict.strength))
    caps: list[Strength] = [best.strength or "instances", "steps" if assumes else "all"]
    strength = min(caps + [premise.strength for premise in premises if premise.strength], key=_RANK)
    if strength == best.strength:
        return strength, best.scope or "", assumes
    # The scope of a capped claim is that of its own evidence at the lower strength, if it has any.
    for verdict in support:
        if verdict.strength == strength:
            return strength, verdict.scope or "", assumes
    if strength == "steps":
        return strength, best.scope or "", assumes
    return (
        strength,
        "the instances of " + ", ".join(p.id for p in premises if p.strength == strength),
        assumes,
    )

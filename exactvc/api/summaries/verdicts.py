"""How the verdicts of `prove` and the entries of `explain` read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import TYPE_CHECKING, get_args

from exactvc.checker.verdicts import Strength
from exactvc.checker.wording import plural
from exactvc.claims.catalogue import SOURCES, source
from exactvc.document import Block, Formula, Heading, Table, Text

if TYPE_CHECKING:
    from exactvc.api.prove import ClaimReport, ErratumReport, Proved

_VERDICTS = ("pass", "repaired", "refuted", "unchecked", "fail")
_HOLDING = ("pass", "repaired")
KINDS = {"false": "False as printed", "proof-fails": "The printed proof fails", "typo": "Typo"}
_STRENGTHS = (
    "all: proved for every parameter in its scope; steps: each algebraic step is, and prose joins them; "
    "instances: certified on the range shown, and no further."
)


def overview(result: Proved) -> list[Block]:
    """A run on all claims gives each one's gravest fault; a run on a few gives all that is known of them."""
    blocks: list[Block] = []
    if result.asked or result.own_step:
        for claim in result.claims:
            in_full = claim.id in result.asked
            blocks += [Heading(f"{claim.id}: {claim.title}"), *checks(claim)]
            blocks += errata(claim.errata) if in_full else []
    elif result.as_printed:
        for claim in result.claims:
            if faults := [erratum for erratum in claim.errata if erratum.kind != "typo"]:
                blocks += [Heading(f"{claim.id}: {claim.title}"), *errata(faults)]
    else:
        blocks += _faults(result.claims)
    for family, claims in groupby(result.claims, lambda claim: source(claim.id)):
        blocks += [Heading(SOURCES[family]), *_verdicts(list(claims), brief=not result.asked)]
    blocks += [] if result.asked else _digest(result.claims)
    blocks += _totals(result)
    return blocks + (result.own_step.summary() if result.own_step else [])


def entry(claim: ClaimReport) -> list[Block]:
    """Give one claim of a run: its statement, its verdict, its errata and its checks."""
    strength = f"at strength {claim.strength}: " if claim.verdict in _HOLDING else ""
    return [
        Heading(f"{claim.id}: {claim.title}"),
        Text(claim.statement),
        *([Formula(claim.formula)] if claim.formula else []),
        Text(strength + extent(claim), claim.verdict),
        *errata(claim.errata),
        *checks(claim),
        *reach(claim),
    ]


def _verdicts(claims: Sequence[ClaimReport], brief: bool) -> Iterator[Block]:
    """Tabulate the claims. In `brief`, those that are refuted or unchecked share a few lines."""
    apart = [claim for claim in claims if brief and claim.verdict in ("refuted", "unchecked")]
    rows = [
        (c.id + " †" * _coq_is_waiting(c), c.verdict, c.printed, c.strength or "", extent(c))
        for c in claims
        if c not in apart
    ]
    yield Table(["claim", "verdict", "as printed", "strength", "scope"], rows)
    shared: dict[tuple[str, str], list[str]] = {}
    for claim in sorted(apart, key=lambda claim: claim.verdict):
        reason = "cited, not proved here" if claim.printed == "cited" else claim.reason.partition(". ")[0]
        why = extent(claim) if claim.verdict == "refuted" else reason
        shared.setdefault((claim.verdict, why), []).append(claim.id)
    for (verdict, why), ids in shared.items():
        yield Text(f"{', '.join(ids)} ({why[0].lower()}{why[1:]})", verdict)


def _digest(claims: Sequence[ClaimReport]) -> Iterator[Block]:
    """Put every claim on the last screen, which is what a terminal leaves in view."""
    yield Heading("In short (* marks a pass whose printed proof fails; scopes and assumptions are above)")
    ids: dict[tuple[str, str | None], list[str]] = {
        row: [] for row in product(_VERDICTS, [*reversed(get_args(Strength)), None])
    }
    for claim in claims:
        strength = claim.strength if claim.verdict in _HOLDING else None
        mended = claim.verdict == "pass" and claim.printed == "proof-fails"
        ids[claim.verdict, strength].append(claim.id + "*" * mended)
    rows = [
        (verdict, strength or "", ", ".join(names)) for (verdict, strength), names in ids.items() if names
    ]
    yield Table(["verdict", "strength", "claims"], rows)


def extent(claim: ClaimReport) -> str:
    """Say how far the verdict reaches, or why there is none."""
    refuted = claim.verdict == "refuted"
    notes = ["a checked counterexample" if refuted else claim.reason or claim.scope]
    notes += [f"assumes {', '.join(claim.assumes)}"] if claim.assumes else []
    notes += [f"see {claim.replaced_by}"] if refuted and claim.replaced_by else []
    return "; ".join(notes)


def _coq_is_waiting(claim: ClaimReport) -> bool:
    return claim.coq_proof and claim.audited.by_coq is None


def checks(claim: ClaimReport) -> list[Block]:
    """List the verdict on each certificate, but for verified witnesses, which go with their errata."""
    witnesses = {erratum.witness for erratum in claim.errata}
    blocks: list[Block] = []
    for verdict in claim.checks:
        if not verdict.passed:
            witness = ", ".join(f"{key} = {value}" for key, value in (verdict.witness or {}).items())
            blocks.append(Text(verdict.sentence + (f" (witness: {witness})" if witness else ""), "FAIL"))
        elif verdict.role == "support":
            checked = "Checked by Coq" if verdict.by == "coq" else "Checked"
            blocks.append(Text(f"{verdict.sentence} [{verdict.strength}: {verdict.scope}]", checked))
        elif verdict.sentence not in witnesses:
            blocks.append(
                Text(verdict.sentence, "Counterexample" if verdict.role == "false" else "Also checked")
            )
    if claim.verdict == "fail" and all(verdict.passed for verdict in claim.checks):
        blocks.append(Text(claim.reason, "FAIL"))
    if claim.unchecked:
        blocks.append(Text(claim.unchecked, "Not checked"))
    if _coq_is_waiting(claim):
        blocks.append(Text("A proof exists, and `exactvc prove --coq` checks it.", "Coq"))
    return blocks


def reach(claim: ClaimReport) -> list[Block]:
    """Say what the checks leave open, or that they leave nothing."""
    if claim.verdict == "refuted":
        return [Text("One counterexample refutes the statement; its witness is above.", "Checked")]
    if claim.strength in ("instances", "steps"):
        beyond = "Any parameters beyond" if claim.strength == "instances" else "The prose that joins"
        return [Text(f"{beyond} the {claim.strength} above, or those of its premises.", "Not checked")]
    return []


def basis(erratum: ErratumReport) -> str:
    if erratum.witness:
        return f"{erratum.witness}."
    if erratum.basis == "reading":
        return "none; this rests on a reading of the prose."
    return "none; its certificate did not verify."


def errata(listed: Sequence[ErratumReport]) -> Iterator[Block]:
    for erratum in listed:
        yield Text(erratum.fault, f"{KINDS[erratum.kind]} [{erratum.where}]")
        if erratum.kind != "typo" or erratum.witness:
            yield Text(basis(erratum), "  Witness")
        yield Text(erratum.repair, "  Repair")


def _faults(claims: Sequence[ClaimReport]) -> Iterator[Block]:
    """Give each claim's gravest fault. Claims that fail in the same way share an entry."""
    for kind in ("false", "proof-fails"):
        shared: dict[str, list[str]] = {}
        for claim in claims:
            if claim.printed == kind and (faults := [e for e in claim.errata if e.kind == kind]):
                fault = next((e for e in faults if e.witness), faults[0])
                found = f"{fault.witness}." if fault.witness else f"{fault.fault} (A reading.)"
                shared.setdefault(
                    f"{found} Repair: {fault.repair.partition('. ')[0].rstrip('.')}.", []
                ).append(claim.id)
        if shared:
            yield Heading(KINDS[kind])
            yield from (Text(text, ", ".join(ids)) for text, ids in shared.items())


def _totals(result: Proved) -> Iterator[Block]:
    counts = ", ".join(f"{result.counts[name]} {name}" for name in _VERDICTS if name in result.counts)
    printed = [claim.printed for claim in result.claims]
    yield Text(
        f"{plural(len(printed), 'claim')}: {counts}. As printed: {printed.count('false')} false, "
        f"{printed.count('proof-fails')} with a proof that fails."
    )
    if any(map(_coq_is_waiting, result.claims)):
        yield Text("† A Coq proof exists. It counts only in a run with --coq.")
    if not result.asked:
        yield Text(_STRENGTHS, "Strength")
        yield Text(
            "`exactvc prove --as-printed` lists every fault, and `exactvc explain ID` gives one claim in "
            "full."
        )

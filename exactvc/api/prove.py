"""`prove`: a verdict for each statement of the papers, as printed and as repaired."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from exactvc.api.results import Displayed, Result, python_only
from exactvc.checker import InputError, Verdict
from exactvc.checker.errors import within
from exactvc.claims.audit import Audited, audit
from exactvc.claims.catalogue import claims, full_id
from exactvc.claims.coq import coq_claims, coq_verdicts
from exactvc.claims.settings import DEFAULT_UP_TO, MAX_UP_TO, Settings
from exactvc.constructions.steps import read_bounds
from exactvc.document import Block
from exactvc.exact.numbers import whole
from exactvc.files import PathLike, require_writable

if TYPE_CHECKING:
    from exactvc.api.own_steps import OwnReport


@dataclass(frozen=True)
class ErratumReport:
    """`basis` is "checked witness" or "reading", and `witness` is the checker's sentence on the former."""

    where: str
    kind: str
    fault: str
    repair: str
    basis: str
    witness: str | None

    @classmethod
    def of(cls, audited: Audited) -> list[ErratumReport]:
        reports = []
        for erratum, verdict in audited.errata:
            shown = verdict is not None and verdict.passed
            basis = "checked witness" if shown else "unverified witness" if erratum.witness else "reading"
            sentence = verdict.sentence if verdict and shown else None
            reports.append(cls(erratum.where, erratum.kind, erratum.fault, erratum.repair, basis, sentence))
        return reports


@dataclass(frozen=True)
class ClaimReport(Displayed):
    """`certificates` are the file names that `--out` gives; `checks` are the verdicts on them, and Coq's."""

    id: str
    title: str
    statement: str
    verdict: str
    printed: str
    strength: str | None
    scope: str
    uses: list[str]
    assumes: list[str]
    certificates: list[str]
    checks: list[Verdict]
    errata: list[ErratumReport]
    reason: str
    unchecked: str
    replaced_by: str | None
    coq_proof: bool
    formula: str = python_only()
    audited: Audited = python_only()

    @classmethod
    def of(cls, audited: Audited) -> ClaimReport:
        claim, standing = audited.claim, audited.standing
        return cls(
            id=claim.id,
            title=claim.title,
            statement=claim.statement,
            verdict=standing.verdict,
            printed=standing.printed,
            strength=standing.strength,
            scope=standing.scope,
            uses=list(claim.uses),
            assumes=list(standing.assumes),
            certificates=[exhibit.file for exhibit in audited.exhibits],
            checks=[e.verdict for e in audited.exhibits] + ([audited.by_coq] if audited.by_coq else []),
            errata=ErratumReport.of(audited),
            reason=standing.reason or (claim.unchecked if standing.verdict == "unchecked" else ""),
            unchecked=claim.unchecked,
            replaced_by=claim.replaced_by,
            coq_proof=claim.id in coq_claims(),
            formula=claim.formula,
            audited=audited,
        )

    def summary(self) -> list[Block]:
        from exactvc.api.summaries.verdicts import entry

        return entry(self)

    def _own_words(self) -> bool:
        return self.verdict != "fail"


@dataclass(frozen=True)
class Proved(Result):
    """The claims asked for and their premises. `result["3.15"]` picks one."""

    claims: list[ClaimReport]
    counts: dict[str, int]
    asked: list[str]
    as_printed: bool
    up_to: int
    own_step: OwnReport | None = None

    def __getitem__(self, name: str) -> ClaimReport:
        by_id = {claim.id: claim for claim in self.claims}
        return by_id[full_id(name, by_id)]

    @property
    def passed(self) -> bool:
        return self.exit_code == 0

    @property
    def exit_code(self) -> int:
        asked = [claim for claim in self.claims if claim.id in self.asked]
        if self.counts.get("fail") or any(claim.verdict == "refuted" for claim in asked):
            return 1
        if self.as_printed and any(c.printed in ("false", "proof-fails") for c in asked or self.claims):
            return 1
        unanswered = self.own_step is not None and self.own_step.unanswered
        return 3 if unanswered or any(claim.verdict == "unchecked" for claim in asked) else 0

    def summary(self) -> list[Block]:
        from exactvc.api.summaries.verdicts import overview

        return overview(self)

    def _own_words(self) -> bool:
        return self.own_step is None

    def save(self, folder: PathLike) -> None:
        """Write each certificate that the run built into `folder`."""
        Path(folder).mkdir(parents=True, exist_ok=True)
        for claim in self.claims:
            for exhibit in claim.audited.exhibits:
                exhibit.certificate.save(Path(folder, exhibit.file))


def prove(
    *ids: Any,
    as_printed: bool = False,
    up_to: int = DEFAULT_UP_TO,
    out: PathLike | None = None,
    html: PathLike | None = None,
    coq: bool = False,
    B: Any = 1,
    C: Any = 2,
    eps: Any = None,
    matching: Any = None,
    orders: Any = None,
) -> Proved:
    """Judge the claims with these ids, or all of them.

    `eps`, `matching` and `orders` replace a step of the paper's construction. The claims then default to
    those that run the construction, and are judged on instances with that step.
    """
    names = [name for entry in ids for name in (entry if isinstance(entry, list | tuple) else [entry])]
    asked = list(dict.fromkeys(full_id(name, claims()) for name in names))
    within(whole(up_to, "--up-to"), MAX_UP_TO, "--up-to")
    if out is not None and Path(out).exists() and not Path(out).is_dir():
        raise InputError(f"{out}: this is a file; name a folder")
    if html is not None:
        require_writable(html)
    settings = Settings(int(up_to), *read_bounds(B, C))
    wanted, own_step = asked or list(claims()), None
    if any(step is not None for step in (eps, matching, orders)):
        from exactvc.api.own_steps import judge_own
        from exactvc.constructions.own_steps import read_own

        if coq:
            raise InputError("the Coq proofs know nothing of your own step; leave out --coq")
        own = read_own(None, eps, matching, orders)
        settings = replace(settings, own=own)
        wanted = asked or [claim.id for claim in claims().values() if claim.instances]
        own_step = judge_own(settings, own)
    audited = audit(wanted, settings, coq_verdicts() if coq else None)
    reports = [ClaimReport.of(entry) for entry in audited]
    result = Proved(
        reports, dict(Counter(c.verdict for c in reports)), asked, as_printed, settings.up_to, own_step
    )
    if out is not None:
        result.save(out)
    if html is not None:
        from exactvc.api.summaries.report import write_report_page

        write_report_page(result, html)
    return result

"""One run over some claims: build each certificate, have the checker judge it, then judge the claim."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from exactvc.certificate import Certificate
from exactvc.checker import Verdict
from exactvc.checker.errors import ExactVCError, LimitError
from exactvc.checker.progress import track
from exactvc.checker.standing import Standing, judge
from exactvc.claims.catalogue import claims
from exactvc.claims.model import Builder, Claim, Erratum
from exactvc.claims.settings import Settings


@dataclass(frozen=True)
class Exhibit:
    certificate: Certificate
    verdict: Verdict

    @property
    def file(self) -> str:
        return self.certificate.statement.replace("/", "_") + ".json"


@dataclass(frozen=True)
class Audited:
    """`errata` pairs each erratum with the verdict on its witness, or None if it rests on a reading."""

    claim: Claim
    standing: Standing
    exhibits: list[Exhibit]
    errata: list[tuple[Erratum, Verdict | None]]
    by_coq: Verdict | None = None


def with_premises(ids: Iterable[str]) -> list[Claim]:
    """Return these claims and all that they use, each after its premises."""
    found: dict[str, Claim] = {}

    def visit(name: str) -> None:
        if name not in found:
            for premise in claims()[name].uses:
                visit(premise)
            found[name] = claims()[name]

    for name in ids:
        visit(name)
    return list(found.values())


def audit(ids: Iterable[str], settings: Settings, coq: Mapping[str, Verdict] | None = None) -> list[Audited]:
    """Audit these claims and their premises, and return them in the catalogue's order."""
    done: dict[str, Audited] = {}
    todo = with_premises(ids)
    for claim in track(todo, "proving", len(todo)):
        premises = [done[name].standing for name in claim.uses]
        done[claim.id] = _audit_one(claim, settings, premises, (coq or {}).get(claim.id))
    return [done[name] for name in claims() if name in done]


def _audit_one(
    claim: Claim, settings: Settings, premises: Sequence[Standing], coq: Verdict | None
) -> Audited:
    exhibits: dict[Builder, Exhibit] = {}
    unbuilt = []
    evidence = [] if settings.own and claim.instances else claim.evidence
    for build in dict.fromkeys(
        [*claim.instances, *evidence, *(e.witness for e in claim.errata if e.witness)]
    ):
        try:
            if (certificate := build(settings)) is not None:
                exhibits[build] = Exhibit(certificate, certificate.check())
        except LimitError:
            raise
        except Exception as error:  # a broken step must fail its claim by name, and not end the audit
            cause = error if isinstance(error, ExactVCError) else f"{type(error).__name__}: {error}"
            unbuilt.append(f"a certificate could not be built: {cause}")
    standing = judge(
        claim.id,
        [exhibit.verdict for exhibit in exhibits.values()] + ([coq] if coq else []),
        premises,
        origin=claim.origin,
        read_faults=[erratum.kind for erratum in claim.errata if erratum.witness is None],
        unbuilt=unbuilt,
    )
    verdicts: dict[Builder | None, Verdict] = {build: exhibit.verdict for build, exhibit in exhibits.items()}
    errata = [(erratum, verdicts.get(erratum.witness)) for erratum in claim.errata]
    return Audited(claim, standing, list(exhibits.values()), errata, coq)

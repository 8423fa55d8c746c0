"""What `decide` returns. Every answer in it is one of the checker's facts."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from exactvc.api.results import Result, python_only
from exactvc.certificate import Certificate
from exactvc.checker import Verdict
from exactvc.checker.coding import Node
from exactvc.checker.deciding.refutation import Refutation
from exactvc.checker.deciding.study import Study
from exactvc.checker.finite.curves import Order
from exactvc.document import Block
from exactvc.network.given import Given


@dataclass(frozen=True)
class Interval:
    """For c1 from `start` to `end`, input `plus` is pooled to at most what `minus` is. None is infinite."""

    start: Fraction | None
    end: Fraction | None
    plus: int
    minus: int


@dataclass(frozen=True)
class Labelled:
    """Biases with the labels that they give. `scores` are the values of ν_k(c1) + c2."""

    labels: str
    c1: Fraction
    c2: Fraction
    scores: list[Fraction]
    survives: bool | None


@dataclass(frozen=True)
class Target:
    """The user's labels. `nearest` makes the fewest `errors` possible, on the inputs that are `wrong`."""

    labels: str
    reached: bool
    errors: int
    wrong: list[int]
    nearest: Labelled
    refutation: list[Interval] | None


@dataclass(frozen=True)
class Decided(Result):
    """A field is None if it was not asked for; those about rounding are None for exact input.

    `biases` and `margins` are keyed by labelling. A constant labelling's margin has no bound, and is None.
    """

    m: int
    order: int
    shattered: bool | None
    labellings: list[str] | None
    missing: str | None
    refutation: list[Interval] | None
    biases: dict[str, list[Fraction]] | None
    margins: dict[str, Fraction | None] | None
    rounding: list[Fraction] | None
    surviving: list[str] | None
    fragile: list[str] | None
    target: Target | None
    at: Labelled | None
    largest: list[int] | None
    largest_at_most: int | None
    largest_ground: str | None
    largest_survives: bool | None
    names: list[str] | None
    notes: list[str]
    verdict: Verdict
    title: str = python_only()
    certificate: Certificate = python_only()

    @classmethod
    def read(cls, given: Given, certificate: Certificate, verdict: Verdict) -> Decided:
        facts = verdict.facts
        labellings = biases = margins = surviving = target = None
        if "biases" in facts:
            rows = {labels: [c1, c2] for labels, c1, c2 in facts["biases"].rows()}
            labellings = sorted(rows)
            biases = {labels: rows[labels] for labels in labellings}
            margins = {labels: facts["margins"].get(labels) for labels in labellings}
            if "fragile" in facts:
                surviving = sorted(rows.keys() - facts["fragile"])
        if asked := facts.get("target"):
            nearest = Labelled(**asked["nearest"])
            wrong = [k for k, sign in enumerate(asked["labels"]) if sign != nearest.labels[k]]
            refutation = _intervals(asked["refutation"])
            target = Target(asked["labels"], not wrong, asked["errors"], wrong, nearest, refutation)
        missing, largest = facts.get("missing"), facts.get("largest", {})
        return cls(
            m=facts["m"],
            order=facts["order"],
            shattered=facts.get("shattered"),
            labellings=labellings,
            missing=missing and missing.labels,
            refutation=_intervals(missing),
            biases=biases,
            margins=margins,
            rounding=facts.get("errors"),
            surviving=surviving,
            fragile=facts.get("fragile"),
            target=target,
            at=Labelled(**facts["at"]) if "at" in facts else None,
            largest=largest.get("subset"),
            largest_at_most=largest.get("at_most"),
            largest_ground=largest.get("ground"),
            largest_survives=largest.get("survives"),
            names=given.names,
            notes=given.notes,
            verdict=verdict,
            title=given.title,
            certificate=certificate,
        )

    @property
    def exit_code(self) -> int:
        return 3 if self.largest and len(self.largest) != self.largest_at_most else 0

    def orders(self) -> set[Order]:
        """Return O(K) of Definition 3.8: the curves' ranks, from 1, at each real c1, ties included."""
        return Study(Node(self.certificate.parameters, "parameters")).swept().orders()

    def summary(self) -> list[Block]:
        from exactvc.api.summaries.decisions import summary

        return list(summary(self))


def _intervals(refutation: Refutation | None) -> list[Interval] | None:
    if refutation is None:
        return None
    ends = [None, *refutation.cuts, None]
    return [Interval(ends[s], ends[s + 1], *pair) for s, pair in enumerate(refutation.pairs)]

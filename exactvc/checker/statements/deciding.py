"""Which labellings a given network reaches, and which it does not. Each part adds a clause and its facts."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ..coding import Node
from ..deciding.refutation import Refutation, check_refutation, read_labelling, read_refutation
from ..deciding.rounding import envelopes, errors_of, first_lost, read_relative_error, surviving
from ..deciding.study import Study, study_of
from ..deciding.sweep import plus_set, spell
from ..errors import Rejection, require
from ..finite.biases import Biases, check_biases, read_biases
from ..finite.network import Network
from ..verdicts import Finding, statement
from ..wording import decimal, listing, plural


@dataclass
class _Case:
    """`rounding` holds the relative errors of the inputs and of the kernel."""

    study: Study
    rounding: tuple[Fraction, Fraction] | None = None
    clauses: list[str] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)

    def finding(self) -> Finding:
        facts = {"m": self.study.m, "order": self.study.network.size, **self.facts}
        return Finding("; ".join(self.clauses), facts=facts)

    def survives(self, biases: Biases) -> bool | None:
        return self.rounding and first_lost(self.study.envelopes(*self.rounding), biases) is None


@statement("reached")
def reached(parameters: Node, evidence: Node) -> Finding:
    listed, missing, rounding, target, at, largest = evidence.fields(
        "biases", "missing?", "rounding?", "target?", "at?", "largest?"
    )
    case = _Case(study_of(parameters))
    fragile = _read_rounding(case, rounding, "fragile")
    biases = read_biases(listed, case.study.m)
    _complete(case, biases, missing)
    if fragile:
        _fragile(case, biases, fragile[0])
    _questions(case, target, at)
    if largest.present:
        _largest(case, largest)
    return case.finding()


@statement("labelled")
def labelled(parameters: Node, evidence: Node) -> Finding:
    rounding, target, at = evidence.fields("rounding?", "target?", "at?")
    if not target.present and not at.present:
        evidence.refuse("the field 'target' or 'at'")
    case = _Case(study_of(parameters))
    _read_rounding(case, rounding)
    case.clauses.append(f"the labels of {plural(case.study.m, 'input')} are taken from {case.study.network}")
    _questions(case, target, at)
    return case.finding()


def _read_rounding(case: _Case, node: Node, *more: str) -> list[Node]:
    if not node.present:
        return []
    inputs, kernel, *others = node.fields("inputs", "kernel?", *more)
    if kernel.present and not isinstance(case.study.network, Network):
        kernel.refuse("no error of the kernel, since features have none")
    case.rounding = read_relative_error(inputs), read_relative_error(kernel)
    case.facts["errors"] = errors_of(case.study.network, *case.rounding)
    return others


def _complete(case: _Case, biases: Biases, missing: Node) -> None:
    """Each listed labelling is reached, no other is, and one that is not has its refutation."""
    study, m, listed = case.study, case.study.m, set(biases.labels)
    require(len(listed) == len(biases.labels), "labellings", "a labelling is listed twice")
    check_biases(study.curves(), biases)
    if left_out := study.swept().labellings() - listed:
        word = min(left_out)
        raise Rejection("labellings", f"the labelling {word} is reached, but not listed", labelling=word)
    shattered = len(listed) == 2**m
    require(missing.present or shattered, "intervals", "no missing labelling is refuted")
    refutation = _refuted(study, missing) if missing.present else None
    total = f"{2**m:,}" if m < 40 else f"2^{m}"
    count = f"all {total}" if shattered else f"exactly {len(listed):,} of the {total}"
    case.clauses.append(f"{count} labellings of {plural(m, 'input')} are reached by {study.network}")
    if refutation:
        case.clauses.append(f"{_named(refutation.labels)} is refuted on {_intervals(refutation)}")
    case.facts.update(shattered=shattered, biases=biases, margins=study.swept().margins(), missing=refutation)


def _refuted(study: Study, node: Node) -> Refutation:
    refutation = read_refutation(node, study.m)
    check_refutation(study.curves(), refutation)
    return refutation


def _fragile(case: _Case, biases: Biases, node: Node) -> None:
    """No biases survive for a fragile labelling, and the listed ones do for each other."""
    study, words, rounding = case.study, node.words("+-"), case.rounding or (Fraction(0), Fraction(0))
    fragile = set(words)
    if len(fragile) != len(words) or not fragile <= set(biases.labels):
        node.refuse("listed labellings, once each")
    lost = first_lost(study.envelopes(*rounding), biases, fragile)
    require(lost is None, "rounding", f"the biases for {lost} do not survive the error", labelling=lost)
    for word in words:
        survives = len(set(word)) == 1 or plus_set(word * 2) in study.surviving(*rounding).widest
        require(not survives, "rounding", f"some biases for {word} survive the error", labelling=word)
    count = f"exactly {len(biases.labels) - len(words):,} of those reached" if words else "all those reached"
    change = f"every change of the pre-activations within the bound for {_relative(rounding)}"
    case.clauses.append(f"{count} survive {change}")
    case.facts["fragile"] = sorted(words)


def _questions(case: _Case, target: Node, at: Node) -> None:
    if target.present:
        _target(case, target)
    if at.present:
        facts = case.facts["at"] = _one_row(case, at)
        where = f"c1 = {decimal(facts['c1'])}, c2 = {decimal(facts['c2'])}"
        case.clauses.append(f"{where} gives {_named(facts['labels'])}")


def _one_row(case: _Case, node: Node) -> dict[str, Any]:
    biases = read_biases(node, case.study.m)
    if len(biases.labels) != 1:
        node.refuse("exactly one labelling")
    curves = case.study.curves()
    check_biases(curves, biases)
    [(labels, c1, c2)], [(_, heights, denominator)] = biases.rows(), curves.heights(biases.c1)
    scores = [Fraction(height, denominator) + c2 for height in heights]
    return {"labels": labels, "c1": c1, "c2": c2, "scores": scores, "survives": case.survives(biases)}


def _target(case: _Case, node: Node) -> None:
    """The biases give the target, or else it is refuted and no biases make fewer errors."""
    study, (labels, biases, refuted) = case.study, node.fields("labels", "biases", "refutation?")
    wanted, nearest = read_labelling(labels, study.m), _one_row(case, biases)
    target = plus_set(wanted)
    errors = (target ^ plus_set(nearest["labels"])).bit_count()
    require(refuted.present or not errors, "intervals", "the target is neither given nor refuted")
    refutation = _refuted(study, refuted) if refuted.present else None
    if refutation:
        require(refutation.labels == wanted, "intervals", "the refutation is of another labelling")
        for plus in [0, study.everything, *study.approaching(target).widest]:
            if (plus ^ target).bit_count() < errors:
                word = spell(plus, study.m)
                raise Rejection("fewest", f"{word} is reached and makes fewer errors", labelling=word)
        outcome = f"refuted on {_intervals(refutation)}, and the fewest errors possible is {errors:,}"
    case.clauses.append(f"the target {_named(wanted)} is {outcome if refutation else 'reached'}")
    case.facts["target"] = {"labels": wanted, "errors": errors, "nearest": nearest, "refutation": refutation}


def _largest(case: _Case, node: Node) -> None:
    """The subset is shattered, and none of more than `at_most` inputs is."""
    study, (listed, bound) = case.study, node.fields("subset", "at_most")
    subset = listed.integers(0, study.m - 1)
    if not subset or subset != sorted(set(subset)):
        listed.refuse("at least one input, in ascending order")
    k, at_most, sets = len(subset), bound.integer(len(subset), study.m), study.reached()
    mask = sum(1 << i for i in subset)
    patterns = len({plus & mask for plus in sets})
    require(patterns == 2**k, "subset", f"the subset gets only {patterns:,} labellings", subset=subset)
    ground = "counting" if 2 ** (at_most + 1) > len(sets) else "exhaustion"
    if ground == "exhaustion" and (larger := study.shattered_subset(at_most + 1)):
        raise Rejection("subset", f"{plural(len(larger), 'input')} are shattered", subset=sorted(larger))
    survives = None
    if case.rounding:
        survives = len(surviving(envelopes(study.curves(), case.facts["errors"], subset)).widest) == 2**k - 2
    case.clauses.append(f"the subset {{{listing(subset)}}} is shattered")
    case.clauses.append(f"by {ground}, no subset of more than {plural(at_most, 'input')} is")
    case.facts["largest"] = {"subset": subset, "at_most": at_most, "ground": ground, "survives": survives}


def _named(labels: str) -> str:
    return labels if len(labels) <= 40 else f"{labels[:32]}…"


def _intervals(refutation: Refutation) -> str:
    return plural(len(refutation.pairs), "interval")


def _relative(rounding: tuple[Fraction, Fraction]) -> str:
    sizes = [
        f"2^-{u.denominator.bit_length() - 1}"
        if u.numerator == u.denominator.bit_count() == 1
        else decimal(u)
        for u in rounding
    ]
    kernel = f" and {sizes[1]} in the kernel" if rounding[1] else ""
    return f"a relative error of {sizes[0]} in the inputs{kernel}"

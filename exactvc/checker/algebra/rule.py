"""The `polynomial` rule: a positive multiple of the goal is a sum of products of hypotheses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from ..coding import Node
from ..errors import InputError, Rejection, require, within
from ..verdicts import Finding, Role, open_document, statement
from ..wording import decimal, plural
from .arguments import Argument, Obligation
from .facts import KNOWN
from .polynomials import Inequality, Monomial, Polynomial

MAX_FACTORS = 64
MAX_BITS = 4096
MAX_POINT_BITS = 256
MAX_WORK = 10**6  # products of two monomials, in one certificate


@dataclass(frozen=True)
class Theorem:
    """What a statement asks to be shown, and what may be said once it has been."""

    arguments: Sequence[Argument]
    finding: Finding


Meaning = Callable[[Node], Theorem]
THEOREMS: dict[str, Meaning] = {}


def algebraic(name: str, role: Role = "support") -> Callable[[Meaning], Meaning]:
    """Define a statement by the theorem that its parameters ask for."""

    def register(meaning: Meaning) -> Meaning:
        THEOREMS[name] = meaning
        statement(name, role)(lambda parameters, evidence: check_theorem(meaning(parameters), evidence))
        return meaning

    return register


def obligations(document: Any) -> list[Obligation]:
    """List what a certificate's statement asks to be shown. The evidence is not read."""
    name, parameters, _ = open_document(document)
    if name not in THEOREMS:
        raise InputError(f"the statement {name} has no polynomial obligations")
    return [
        replace(obligation, name=f"{argument.name}: {obligation.name}")
        for argument in THEOREMS[name](parameters).arguments
        for obligation in argument.obligations.values()
    ]


def check_theorem(theorem: Theorem, evidence: Node) -> Finding:
    """Require a point for each argument, and a combination for each of its obligations."""
    work = _Work()
    proved: set[str] = set()
    names = [argument.name for argument in theorem.arguments]
    for argument, part in zip(theorem.arguments, _each(evidence, names), strict=True):
        try:
            unfounded = sorted(set(argument.facts) - proved - set(KNOWN))
            require(not unfounded, "polynomial", "it uses a fact that is not proved", facts=unfounded)
            point, proofs = part.fields("point", "proofs")
            _check_point(argument, point)
            for goal, proof in zip(argument.obligations, _each(proofs, [*argument.obligations]), strict=True):
                _check_combination(argument.obligations[goal], proof, work)
        except Rejection as error:
            message = f"in “{argument.name}”, {error}"
            raise Rejection(error.rule, message, argument=argument.name, **error.witness) from None
        proved.add(argument.name)
    count = sum(len(argument.obligations) for argument in theorem.arguments)
    used = [name for name in KNOWN if any(name in argument.facts for argument in theorem.arguments)]
    basis = plural(count, "polynomial obligation") + (f"; facts used: {', '.join(used)}" if used else "")
    facts = {**theorem.finding.facts, "obligations": count, "known": used}
    return replace(theorem.finding, sentence=f"{theorem.finding.sentence} ({basis})", facts=facts)


def _each(node: Node, names: Sequence[str]) -> Iterator[Node]:
    for name, part in zip(names, node.fields(*(f"{name}?" for name in names)), strict=True):
        require(part.present, "obligations", f"no evidence is given for “{name}”", missing=name)
        yield part


def _check_point(argument: Argument, node: Node) -> None:
    """Anything follows from hypotheses that contradict each other, so require a point where all hold."""
    names = sorted({name for h in argument.hypotheses for name in h.polynomial.variables()})
    point: dict[str, Fraction] = {}
    for name, entry in zip(names, node.fields(*names), strict=True):
        point[name] = value = entry.rational()
        size = max(abs(value.numerator), value.denominator).bit_length()
        within(size, MAX_POINT_BITS, f"{entry.place}: the size in bits")
    for hypothesis in argument.hypotheses:
        if not hypothesis.holds_at(point):
            value_text = decimal(hypothesis.polynomial.at(point))
            message = f"the given point breaks the hypothesis {hypothesis}"
            raise Rejection("polynomial", message, hypothesis=str(hypothesis), value=value_text)


class _Work:
    """Multiplies, within one budget for the whole certificate."""

    spent = 0

    def times(self, a: Polynomial, b: Polynomial) -> Polynomial:
        self.spent += 1 + len(a.terms) * len(b.terms)
        within(self.spent, MAX_WORK, "the work of expanding the combinations")
        return a * b


def _check_combination(obligation: Obligation, proof: Node, work: _Work) -> None:
    """Require multiplier·goal = sum, with a positive multiplier, and a positive sum for a strict goal."""
    times, terms = proof.fields("multiplier?", "sum")
    name, goal = obligation.name, obligation.goal.polynomial
    if times.present:
        multiplier = _combine(obligation, times, work)
        require(multiplier.strict, "polynomial", f"the multiplier of “{name}” may be zero", goal=name)
        goal = work.times(goal, multiplier.polynomial)
    total = _combine(obligation, terms, work)
    require(total.polynomial == goal, "polynomial", f"the sum for “{name}” is not its goal", goal=name)
    strict_enough = total.strict or not obligation.goal.strict
    require(strict_enough, "polynomial", f"“{name}” is strict, and its sum may be zero", goal=name)


def _combine(obligation: Obligation, node: Node, work: _Work) -> Inequality:
    """Return what the hypotheses say of Σ c·h_i·h_j⋯, whose terms are listed as [c, i, j, …]."""
    terms: list[tuple[Monomial, int]] = []
    strict = False
    for entry in node.items(empty=True):
        first, *rest = entry.items()
        within(len(rest), MAX_FACTORS, f"{entry.place}: the number of factors")
        c = first.number()
        within(c.bit_length(), MAX_BITS, f"{first.place}: the size in bits")
        name = obligation.name
        require(c > 0, "polynomial", f"a coefficient for “{name}” is not positive", goal=name)
        factors = [obligation.hypotheses[i.integer(0, len(obligation.hypotheses) - 1)] for i in rest]
        product = Polynomial.constant(c)
        for factor in factors:
            product = work.times(product, factor.polynomial)
        terms += product.terms
        strict |= all(factor.strict for factor in factors)
    return Inequality(Polynomial.collect(terms), strict)

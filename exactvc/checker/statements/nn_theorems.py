"""Instances of the true theorems on finite abelian groups. Each is compared with a list of every map."""

from ..coding import Node
from ..errors import require
from ..nn.cases import check_cases, exponent, is_constant, listed, listed_scalar, range_text
from ..spans.abelian import prime_factors
from ..spans.listing import Listing
from ..spans.neurons import Family
from ..spans.ranks import check_rank
from ..spans.rule import Span, check_span
from ..verdicts import Finding, statement


def _both_ways(parameters: Node, evidence: Node) -> Span:
    """Both sides must arrive at the one stated dimension, so the formula is tested and is not assumed."""
    by_list, by_formula = evidence.fields("listed", "formula")
    span = listed(parameters, by_list)
    used = check_span(parameters, by_formula).assumes == ("nn-span",)
    require(used, "formula", "the second side does not use the Fourier criterion")
    return span


@statement("nn-span/instances")
def span_instances(parameters: Node, evidence: Node) -> Finding:
    scope = range_text(check_cases(parameters, evidence, _both_ways))
    return Finding(
        f"the Fourier criterion gives the dimension that a list of every map gives, in {scope}", scope
    )


def orbit_rows(span: Family) -> list[list[int]]:
    """Return the functions t ↦ ψ(t·h) on Z/e, for each h with e·h = 0."""
    e, other, psi = exponent(span.group), span.codomain, span.activation.numerators
    killed = [h for h in range(other.order) if other.power(h, e) == other.identity]
    return [[psi[other.power(h, t)] for t in range(e)] for h in killed]


def _survives_differences(span: Span) -> bool:
    """Whether the product of (1 − shift by (e/p)·h), over the primes p of e, spares ψ for some h."""
    e, other = exponent(span.group), span.codomain
    for h in range(other.order):
        if other.power(h, e) == other.identity:
            values = span.activation.numerators
            for p in prime_factors(e):
                values = [
                    a - values[x] for a, x in zip(values, other.row(other.power(h, e // p)), strict=True)
                ]
            if any(values):
                return True
    return False


def _by_exponent(parameters: Node, evidence: Node) -> Span:
    proof, rank = evidence.fields("span", "rank?")
    span = listed_scalar(parameters, proof)
    require(not span.invertible, "hypothesis", "the layers must be end or hom")
    if rank.present == span.biased:
        evidence.refuse("a rank exactly when the layers have no bias")
    if span.biased:
        predicted = _survives_differences(span)
    else:
        predicted = check_rank(orbit_rows(span), rank) == exponent(span.group)
    require(predicted == span.dense, "formula", "the criterion and the list of maps disagree")
    return span


@statement("nn-exponent/criterion")
def exponent_criterion(parameters: Node, evidence: Node) -> Finding:
    scope = range_text(check_cases(parameters, evidence, _by_exponent))
    return Finding(f"the test on the exponent decides density as a list of every map does, in {scope}", scope)


@statement("nn-exponent/prime")
def prime_exponent(parameters: Node, evidence: Node) -> Finding:
    spans = check_cases(parameters, evidence, listed_scalar)
    for span in spans:
        e = exponent(span.group)
        require(
            span.layers == "end+bias" and not is_constant(span), "hypothesis", "ψ or the layers do not fit"
        )
        require(
            span.dense == (prime_factors(e) == (e,)),
            "formula",
            "a case does not show what is stated",
            exponent=e,
        )
    scope = range_text(spans)
    sentence = "the given non-constant ψ is universal where the exponent is prime, and nowhere else"
    return Finding(f"{sentence}, in {scope}", scope)


@statement("nn-no-bias/instances")
def no_bias(parameters: Node, evidence: Node) -> Finding:
    spans = check_cases(parameters, evidence, listed_scalar)
    for span in spans:
        n, zero, psi = span.group.order, span.group.identity, span.activation.numerators
        require(span.layers == "aut" and n > 1, "hypothesis", "a case is not aut on a non-trivial group")
        measure = [-psi[zero]] * n
        measure[zero] += sum(psi) if psi[zero] else 1
        annihilates = any(measure) and Listing(span).annihilates(measure)
        require(annihilates and not span.dense, "formula", "the stated measure is no annihilator")
    scope = range_text(spans)
    return Finding(f"the stated measure is not zero and annihilates every aut neuron, in {scope}", scope)


@statement("nn-scalar/instances")
def discriminatory(parameters: Node, evidence: Node) -> Finding:
    """`check_span` passes a span that is not dense only with a non-zero measure that annihilates it."""
    spans = check_cases(parameters, evidence, listed_scalar)
    scope, sparse = range_text(spans), sum([not span.dense for span in spans])
    sentence = f"of {scope}, {len(spans) - sparse} are dense, and each of the rest has a non-zero annihilator"
    return Finding(sentence, scope)

"""Networks on the p-adic integers, under the Haar measure of mass 1."""

from fractions import Fraction

from ..allowance import allow_more
from ..coding import Node
from ..errors import Rejection, require, within
from ..finite.groups import Cyclic
from ..infinite.compact import read_compact_group
from ..nn.cases import check_cases, listed_scalar
from ..nn.padic import averaged_norm, level_of, norm_steps, norm_variance, radial
from ..spans.abelian import prime_factors
from ..spans.neurons import MAX_ENTRIES, afford, dot, words
from ..spans.rule import Span, check_span
from ..verdicts import Finding, statement
from ..wording import decimal, plural


def _read_prime(node: Node) -> int:
    node.peek("kind").choice(["padic"])
    return read_compact_group(node).parameter


def _level(span: Span, p: int) -> int:
    level = level_of(span.group.order, p)
    if level is None or not isinstance(span.group, Cyclic) or span.codomain is not span.group:
        raise Rejection("quotient", "the networks must be on one cyclic group, of order a power of p")
    return level


@statement("padic-span")
def padic_span(parameters: Node, evidence: Node) -> Finding:
    """The neurons of a function of x modulo pᵏ are the neurons of its table on Z/pᵏ."""
    described, quotient = parameters.fields("group", "quotient")
    allow_more()
    p, span = _read_prime(described), check_span(quotient, evidence)
    level = _level(span, p)
    error = None if span.squared_error is None else span.squared_error / span.group.order
    sentence = (
        f"on the {p}-adic integers, the {span.layers} networks with the given function of x modulo "
        f"{p}^{level} span {plural(span.dimension, 'dimension')}, so they are not dense in L²"
    )
    if error is not None:
        sentence += f"; the given weights reach the least squared error, {decimal(error)}"
    facts = {"dense": False, "span": span, "squared_error": error}
    return Finding(sentence, assumes=("nn-padic", *span.assumes), facts=facts)


@statement("padic-norm")
def padic_norm(parameters: Node, evidence: Node) -> Finding:
    """F(x) = Σ_c w_c·|x − c|_p averages to the target on each class. Just one neuron varies on a class."""
    described, depth, wanted, stated = parameters.fields("group", "level", "target", "squared_error")
    p, level = _read_prime(described), depth.integer(0, MAX_ENTRIES.bit_length())
    within(p**level, MAX_ENTRIES, "the number of classes")
    target, weights = wanted.vector(p**level), evidence.fields("weights")[0].vector(p**level)
    length = max(words([*vector.numerators, vector.denominator]) for vector in (target, weights))
    afford(8 * p**level, length, length, "checking the network")
    steps = norm_steps(p, level)
    means, scale = radial(weights.numerators, p, steps.numerators), weights.denominator * steps.denominator
    for x, (mean, value) in enumerate(zip(means, target.numerators, strict=True)):
        if mean * target.denominator != value * scale:
            raise Rejection("weights", "the network does not average to the target on a class", residue=x)
    error = norm_variance(p, level) * Fraction(
        dot(weights.numerators, weights.numerators), weights.denominator**2
    )
    require(error == stated.rational(), "error", "the squared error is not as stated", found=decimal(error))
    sentence = (
        f"on the {p}-adic integers, {plural(p**level, 'translate')} of |x|_{p} average to the given target "
        f"on each class modulo {p}^{level}, and miss it by {decimal(error)} in squared L² norm; |x|_{p} is "
        "not locally constant, so its end+bias networks are dense"
    )
    return Finding(sentence, assumes=("nn-padic",), facts={"dense": True, "squared_error": error})


@statement("nn-padic-quotients/instances")
def quotients(parameters: Node, evidence: Node) -> Finding:
    spans = check_cases(parameters, evidence, listed_scalar)
    for span in spans:
        p = min(prime_factors(span.group.order), default=2)
        averaged = span.activation.fractions() == averaged_norm(p, _level(span, p)).fractions()
        require(
            averaged and span.layers == "end+bias", "hypothesis", "this is not end+bias with |x|_p averaged"
        )
        require(span.dense, "formula", "the networks are not dense", order=span.group.order)
    scope = "the quotients " + ", ".join(dict.fromkeys(f"Z/{span.group.order}" for span in spans))
    return Finding(f"with every map listed, the averages of |x|_p are universal on {scope}", scope)

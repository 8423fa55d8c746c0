"""Counterexamples to the second paper. Each meets the printed hypotheses, and breaks the conclusion.

A finite abelian group is compact and Hausdorff, so it is locally compact and a compact subgroup of itself.
Every function on it is bounded, measurable and continuous, and counting measure has no null set but the empty
one. Subspaces are closed, so a span is dense in Lᵖ, or in the continuous functions, just if it is everything.
The layers must include every endomorphism, which is the widest reading of the paper's "automorphism".
"""

from collections.abc import Callable
from functools import partial
from operator import mul

from ..coding import Node, Vector
from ..errors import require, within
from ..finite.convolution import convolve
from ..nn.cases import check_cases, exponent, is_constant, listed, listed_scalar, tuple_text
from ..spans.abelian import prime_factors
from ..spans.neurons import dot
from ..spans.rule import Span
from ..verdicts import Finding, statement
from ..wording import decimal

Hypothesis = tuple[str, Callable[[Span], bool]]

VARIES: Hypothesis = "ψ is not constant", lambda span: not is_constant(span)
SCALAR: Hypothesis = "ψ is scalar", lambda span: span.width == 1
NON_NEGATIVE: Hypothesis = "ψ is not negative", lambda span: min(span.activation.numerators) >= 0
END: Hypothesis = "the layers are all endomorphisms", lambda span: span.layers in ("end", "end+bias")
AFFINE: Hypothesis = "the layers are all affine maps", lambda span: span.layers == "end+bias"
HOM: Hypothesis = "the layers are all homomorphisms", lambda span: span.layers in ("hom", "hom+bias")
SPACE: Hypothesis = (
    "the group is a vector space over a prime field",
    lambda span: prime_factors(e := exponent(span.group)) == (e,),
)

PRINTED = {
    "nn-abstract": [END, VARIES],
    "nn-6": [END, VARIES, SCALAR],
    "nn-7": [END, VARIES],
    "nn-7.1": [AFFINE, VARIES, SPACE],
    "nn-7.2": [AFFINE, VARIES],
    "nn-7.4": [END, VARIES, SCALAR, NON_NEGATIVE],
    "nn-7.5": [END, VARIES],
    "nn-7.6": [HOM, VARIES],
    "nn-remark-1": [HOM, VARIES],
    "nn-remark-2": [AFFINE, VARIES, SPACE],
    "nn-remark-4": [END, VARIES],
}


def _function_text(span: Span, function: Vector) -> str:
    values = function.fractions()
    count = len(values) // span.width
    if span.width == 1:
        return tuple_text(values)
    return f"({', '.join(tuple_text(values[x::count]) for x in range(count))})"


def _failure_text(span: Span) -> str:
    where = f"on {span.group.name}"
    if span.layers.startswith("hom"):
        where = f"from {span.group.name} to {span.codomain.name}"
    return (
        f"{where} with ψ = {_function_text(span, span.activation)}, the {span.layers} networks span "
        f"{span.dimension} of {span.ambient} dimensions"
    )


def _not_dense(hypotheses: list[Hypothesis], parameters: Node, evidence: Node) -> tuple[Span, Vector]:
    span = listed(parameters, evidence)
    require(not span.gaussian, "hypothesis", "the witness must be real")
    for words, holds in hypotheses:
        require(holds(span), "hypothesis", f"the witness does not meet the hypothesis that {words}")
    require(not span.dense, "conclusion", "the networks are dense, so this is no counterexample")
    return span, span.annihilator or Vector([])


def _refute(hypotheses: list[Hypothesis], parameters: Node, evidence: Node) -> Finding:
    found = check_cases(parameters, evidence, partial(_not_dense, hypotheses))
    texts = [f"{_failure_text(span)} and are annihilated by {_function_text(span, mu)}" for span, mu in found]
    return Finding("; ".join(texts), facts={"spans": [span for span, _ in found]})


for _claim, _hypotheses in PRINTED.items():
    statement(f"{_claim}/counterexample", "false")(partial(_refute, _hypotheses))


@statement("nn-5/counterexample", "false")
def discriminatory_and_not_dense(parameters: Node, evidence: Node) -> Finding:
    """A measure that annihilates ψ's neurons annihilates a component's; if those are dense, it is 0."""
    whole, part = zip(*(side.fields("span", "component") for side in (parameters, evidence)), strict=True)
    span, _ = _not_dense([END], *whole)
    component = listed_scalar(*part)
    groups = [node.peek("neurons").peek("group").value for node in (whole[0], part[0])]
    columns = [
        Vector(c, span.activation.denominator).fractions() for c in span.columns(span.activation.numerators)
    ]
    same = groups[0] == groups[1] and component.layers == span.layers
    require(same and component.activation.fractions() in columns, "hypothesis", "this is no component of ψ")
    require(component.dense, "hypothesis", "ψ is not shown to be discriminatory")
    return Finding(f"{_failure_text(span)}, although no measure but 0 annihilates them")


def _setting_of_lemma_6(parameters: Node, evidence: Node) -> tuple[Span, Vector, str]:
    """The proof starts from a non-constant ψ and a non-zero σ that annihilates each neuron."""
    span, sigma = _not_dense(PRINTED["nn-6"], parameters, evidence)
    psi, measure = (_function_text(span, function) for function in (span.activation, sigma))
    return span, sigma, f"on {span.group.name} with ψ = {psi} and its annihilator σ = {measure}"


@statement("nn-6/zero-map", "proof-fails")
def zero_map(parameters: Node, evidence: Node) -> Finding:
    """The push-forward of σ under the zero map is σ(G)·δ₀."""
    _, sigma, setting = _setting_of_lemma_6(parameters, evidence)
    mass = sum(sigma.fractions())
    require(mass != 0, "conclusion", "the push-forward under the zero map is zero here")
    return Finding(f"{setting}, the push-forward of σ under the zero map has mass {decimal(mass)}, not 0")


@statement("nn-6/inserted-term", "proof-fails")
def inserted_term(parameters: Node, evidence: Node) -> Finding:
    """With φ the identity, compare Σ ψ(x + y)·w(y)·σ(x) with Σ ψ(x + y − y)·w(y)·σ(x).

    The Fourier transform of w has no zeros if w has an inverse under convolution.
    """
    proof, given, other = evidence.fields("span", "w", "inverse")
    span, sigma, setting = _setting_of_lemma_6(parameters, proof)
    group, psi = span.group, span.activation
    w, inverse = given.vector(group.order), other.vector(group.order)
    unit, moved = convolve(group, [inverse.function(), sigma.function()], w.function())
    identity = {x: value for x, value in unit.numerators.items() if value} == {
        group.identity: unit.denominator
    }
    require(identity, "hypothesis", "the Fourier transform of w is not shown to have no zeros")
    before = sum(map(mul, psi.fractions(), moved.vector(group.order).fractions()))
    require(before != 0, "conclusion", "the two integrals agree here")  # the second is 0, as σ annihilates ψ
    return Finding(
        f"{setting}, w = {tuple_text(w.fractions())} and φ the identity, the double integral is "
        f"{decimal(before)} before −φ(y) is inserted, and 0 after"
    )


def _relu_on_integers(parameters: Node, evidence: Node) -> Finding:
    """Each endomorphism of Z is x ↦ kx. For ψ(x) = max(x, 0) + leak·min(x, 0), whatever the leak and k,
    ψ(kx) is a combination of max(x, 0) and min(x, 0). A finite sum is continuous on each ℓᵖ.
    """
    parameters.fields()
    texts = []
    measures = evidence.fields("measures")[0].items()
    within(len(measures), 16, "the number of measures")
    for measure in measures:
        where, how_much = measure.fields("points", "masses")
        points = where.integers(-(10**6), 10**6)
        masses = how_much.integers(-(10**6), 10**6, len(points))
        if len(set(points)) != len(points):
            where.refuse("no repeated point")
        require(any(masses), "annihilator", "the annihilator is zero")
        sides = [dot([side(x, 0) for x in points], masses) for side in (max, min)]
        require(not any(sides), "annihilator", "some neuron has a non-zero integral against the measure")
        texts.append(f"masses {tuple_text(masses)} at {tuple_text(points)}")
    found = ", and by ".join(texts)
    return Finding(f"on the ordered group Z, every ReLU or leaky ReLU neuron ψ(kx) is annihilated by {found}")


for _claim in ("nn-7.3", "nn-remark-3"):
    statement(f"{_claim}/counterexample", "false")(_relu_on_integers)

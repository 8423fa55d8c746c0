"""Step activations on the circle R/Z, whose neurons are x ↦ ψ(kx + b) for whole k and any b."""

from ..coding import Node
from ..errors import require
from ..finite.groups import Cyclic
from ..infinite.step_functions import StepFunction, from_cells, read_step_function
from ..nn.cases import check_cases, listed_scalar
from ..nn.roots_of_unity import vanishes
from ..verdicts import Finding, statement
from ..wording import listing, plural


def has_first_harmonic(activation: StepFunction) -> bool:
    """By parts, 2πi·ψ̂(1) is the sum over the breaks t of the jump at t times e^(−2πit)."""
    jumps = dict(zip(activation.breaks.numerators, activation.jumps(), strict=True))
    return not vanishes(jumps, activation.breaks.denominator)


@statement("circle-density")
def circle_density(parameters: Node, evidence: Node) -> Finding:
    described, stated = parameters.fields("activation", "dense")
    evidence.fields()
    activation, dense = read_step_function(described), stated.flag()
    found = has_first_harmonic(activation)
    require(dense == found, "dense", "the first Fourier coefficient says otherwise", dense=found)
    sentence = (
        f"the first Fourier coefficient of the given step function of {plural(len(activation), 'arc')} "
    )
    if dense:
        sentence += "is not zero, so its end+bias networks are dense in L² of the circle"
    else:
        sentence += "is zero, so cos(2πx)dx annihilates its end+bias networks, which are not dense"
    return Finding(sentence, assumes=("nn-circle",), facts={"dense": dense})


@statement("nn-circle-steps/instances")
def equal_arcs(parameters: Node, evidence: Node) -> Finding:
    """On N ≥ 2 equal arcs, ψ̂(1) ≠ 0 exactly when the N values are universal for end+bias on Z/N."""
    spans = check_cases(parameters, evidence, listed_scalar)
    for span in spans:
        n = span.group.order
        cyclic = isinstance(span.group, Cyclic) and n > 1 and span.layers == "end+bias"
        require(cyclic, "hypothesis", "a case is not end+bias on a cyclic group of order at least 2")
        harmonic = has_first_harmonic(from_cells(span.activation))
        require(harmonic == span.dense, "formula", "the circle and the cyclic group disagree", N=n)
    sizes = listing(sorted({span.group.order for span in spans}))
    scope = f"{plural(len(spans), 'activation')} on N = {sizes} equal arcs"
    sentence = f"ψ̂(1) ≠ 0 just when the networks on Z/N, with every map listed, are dense, for {scope}"
    return Finding(sentence, scope)

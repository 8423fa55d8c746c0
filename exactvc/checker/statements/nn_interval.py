"""ReLU networks on an interval and translates on Z: what takes the place of Remark 3 and Corollary 7.3."""

from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from fractions import Fraction
from itertools import pairwise

from ..allowance import allow_more
from ..coding import Node
from ..errors import require, within
from ..nn.cases import check_cases
from ..nn.interval import Fit, Target, check_fit
from ..verdicts import Finding, statement
from ..wording import decimal, listing, plural

MAX_TRANSLATES = 10**4


def _rounded(value: Fraction, direction: str) -> Decimal:
    return Context(15, direction).divide(value.numerator, value.denominator)


def _sentence(fit: Fit) -> str:
    first, last = (decimal(fit.target.knots[end]) for end in (0, -1))
    sup = decimal(fit.upper)
    if fit.lower != fit.upper:
        sup = f"between {_rounded(fit.lower, ROUND_FLOOR)} and {_rounded(fit.upper, ROUND_CEILING)}"
    text = (
        f"on [{first}, {last}], a network of {plural(fit.neurons, 'ReLU neuron')}"
        f"{'' if fit.bias else ' without bias'} misses the given target "
        f"by {decimal(fit.squared_error)} in squared L² norm and by {sup} in sup norm"
    )
    rivals = "with these kinks" if fit.bias else "without bias"
    return text + (f"; no network {rivals} has a smaller L² error" if fit.least else "")


@statement("relu-fit")
def relu_fit(parameters: Node, evidence: Node) -> Finding:
    allow_more()
    fit = check_fit(parameters, evidence)
    return Finding(_sentence(fit), facts={"fit": fit})


def _on_unit_interval(*coefficients: int) -> Target:
    return Target([Fraction(0), Fraction(1)], [list(map(Fraction, coefficients))])


def _square(parameters: Node, evidence: Node) -> int:
    fit = check_fit(parameters, evidence)
    n = fit.neurons
    require(fit.target == _on_unit_interval(0, 0, 1), "target", "the target is not x² on [0, 1]")
    errors = 4 * n**2 * fit.lower, 4 * n**2 * fit.upper, 30 * n**4 * fit.squared_error
    require(all(e == 1 for e in errors), "formula", "the errors are not 1/(4N²) and 1/(30N⁴)", N=n)
    return n


@statement("nn-relu/square")
def square(parameters: Node, evidence: Node) -> Finding:
    sizes = sorted(set(check_cases(parameters, evidence, _square)))
    scope = f"x² on [0, 1] with N = {listing(sizes)} neurons"
    return Finding(f"the sup error is 1/(4N²) and the squared L² error is 1/(30N⁴), for {scope}", scope)


def _polyline(parameters: Node, evidence: Node) -> int:
    fit = check_fit(parameters, evidence)
    exact = fit.target.degree <= 1 and not fit.upper and fit.neurons <= len(fit.target.knots)
    require(exact, "formula", "a polyline of N pieces is not met exactly by N + 1 neurons")
    return len(fit.target.pieces)


@statement("nn-relu/polylines")
def polylines(parameters: Node, evidence: Node) -> Finding:
    sizes = sorted(set(check_cases(parameters, evidence, _polyline)))
    scope = f"polylines of N = {listing(sizes)} pieces"
    return Finding(f"at most N + 1 neurons give the target exactly, for {scope}", scope)


@statement("nn-relu/no-bias")
def no_bias(parameters: Node, evidence: Node) -> Finding:
    fit = check_fit(parameters, evidence)
    require(fit.target == _on_unit_interval(1), "target", "the target is not 1 on [0, 1]")
    require(fit.least and not fit.bias, "least", "the network is not the best one without bias")
    return Finding(_sentence(fit), "the target 1 on [0, 1]")


@statement("nn-integers/instances")
def integers(parameters: Node, evidence: Node) -> Finding:
    """Weight k belongs to the translate δ_k + δ_(k+1). The best weights leave an error orthogonal to each."""
    sizes = parameters.fields("translates")[0].integers(1, MAX_TRANSLATES)
    if not sizes or sizes != sorted(set(sizes)):
        parameters.refuse("at least one number of translates, in ascending order")
    for n, case in zip(sizes, evidence.fields("weights")[0].items(len(sizes)), strict=True):
        weights = case.vector(n)
        within(max(map(abs, [*weights.numerators, weights.denominator])), 10**18, "a number")
        error = [-a - b for a, b in pairwise([0, *weights.numerators, 0])]
        error[0] += weights.denominator
        require(not any(a + b for a, b in pairwise(error)), "least", "other weights would do better", N=n)
        total = (n + 1) * sum([value**2 for value in error])
        require(total == weights.denominator**2, "formula", "the squared error is not 1/(N + 1)", N=n)
    scope = f"N = {listing(sizes)}"
    sentence = f"on Z, N consecutive translates of δ₀ + δ₁ miss δ₀ by 1/(N + 1) at best, squared, for {scope}"
    return Finding(sentence, scope)

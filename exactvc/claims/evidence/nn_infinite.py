"""Instances and worked cases for networks on the circle, the p-adic integers, an interval and Z."""

from fractions import Fraction

from exactvc.approximation.interval import equal_pieces, fit_certificate, interpolant, polyline, without_bias
from exactvc.approximation.padic import lifted, norm_certificate, norm_weights
from exactvc.certificate import Certificate
from exactvc.checker.coding import Node, Vector
from exactvc.checker.infinite.step_functions import from_cells
from exactvc.checker.nn.cases import tuple_text
from exactvc.checker.nn.interval import Target, check_fit
from exactvc.checker.nn.padic import averaged_norm
from exactvc.checker.statements.nn_circle import has_first_harmonic
from exactvc.claims.evidence.cases import together
from exactvc.claims.evidence.nn_finite import Case, half, listed_span, periodic
from exactvc.claims.settings import Settings
from exactvc.document import Block, Table
from exactvc.exact.encoding import vector


def equal_arcs(settings: Settings) -> Certificate:
    cases: list[Case] = [("C6", [2, 0, 1, 1, 1, 0], "end+bias", None)]
    for n in range(2, settings.up_to + 4):
        cases += [(f"C{n}", psi([n]), "end+bias", None) for psi in (periodic, half)]
    return together("nn-circle-steps/instances", map(listed_span, cases))


def padic_quotients(settings: Settings) -> Certificate:
    levels = [(p, k) for p in (2, 3, 5) for k in range(1, 6) if p**k <= min(32, 6 * settings.up_to)]
    cases = [listed_span((f"C{p**k}", averaged_norm(p, k).fractions(), "end+bias", None)) for p, k in levels]
    return together("nn-padic-quotients/instances", cases)


def _on_unit_interval(*coefficients: int) -> Target:
    return Target([Fraction(0), Fraction(1)], [list(map(Fraction, coefficients))])


def _square(neurons: int) -> Certificate:
    target = _on_unit_interval(0, 0, 1)
    return fit_certificate(target, interpolant(target, equal_pieces(target, neurons)), bias=True, least=False)


def square(settings: Settings) -> Certificate:
    return together("nn-relu/square", map(_square, settings.sizes()))


def polylines(settings: Settings) -> Certificate:
    fits = []
    for n in settings.sizes():
        target = polyline(
            [Fraction(i * i - 2, 3) for i in range(n + 1)], [Fraction(-2) ** i for i in range(n + 1)]
        )
        fits.append(fit_certificate(target, interpolant(target, target.knots), bias=True, least=False))
    return together("nn-relu/polylines", fits)


def constant_without_bias(_: Settings) -> Certificate:
    target = _on_unit_interval(1)
    fit = fit_certificate(target, without_bias(target), bias=False, least=True)
    return Certificate("nn-relu/no-bias", fit.parameters, fit.evidence)


def integers(settings: Settings) -> Certificate:
    sizes = settings.sizes()
    weights = [vector(Vector([(-1) ** k * (n - k) for k in range(n)], n + 1)) for n in sizes]
    return Certificate("nn-integers/instances", {"translates": sizes}, {"weights": weights})


def worked_circle() -> list[Block]:
    tables = [[1, 0], [1, 0, 1, 0], [1, 1, 0, 0], [2, 0, 1, 1, 1, 0]]
    rows = [
        (tuple_text(psi), "yes" if has_first_harmonic(from_cells(Vector(psi))) else "no") for psi in tables
    ]
    return [Table(["ψ on equal arcs", "ψ̂(1) ≠ 0"], rows)]


def worked_padic() -> list[Block]:
    rows = []
    for level in range(1, 5):
        even = lifted(Vector([1, 0]), 2**level)
        verdict = norm_certificate(2, level, even, norm_weights(2, level, even)).check()
        rows.append((2**level, verdict.facts["squared_error"]))
    return [Table(["translates of |x|₂", "squared error for the indicator of the even numbers"], rows)]


def worked_square() -> list[Block]:
    fits = [check_fit(Node(one.parameters), Node(one.evidence)) for one in map(_square, range(1, 5))]
    return [
        Table(
            ["neurons", "sup error", "squared L² error"],
            [(f.neurons, f.upper, f.squared_error) for f in fits],
        )
    ]

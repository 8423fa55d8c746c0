"""The certificates and worked cases of the claims about the second paper."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from math import prod
from typing import Any

from exactvc.approximation.interval import equal_pieces, fit_certificate, interpolant, polyline, without_bias
from exactvc.approximation.matrices import rank_evidence
from exactvc.approximation.padic import lifted, norm_certificate, norm_weights
from exactvc.approximation.spans import span_certificate
from exactvc.approximation.values import listed_values
from exactvc.certificate import Certificate
from exactvc.checker.abelian import prime_factors
from exactvc.checker.coding import Node, Vector
from exactvc.checker.interval import Target, check_fit
from exactvc.checker.neurons import read_family
from exactvc.checker.nn_cases import tuple_text
from exactvc.checker.padic import averaged_norm
from exactvc.checker.statements.nn_circle import has_first_harmonic
from exactvc.checker.statements.nn_theorems import orbit_rows
from exactvc.checker.step_functions import from_cells
from exactvc.claims.settings import Settings
from exactvc.document import Block, Table
from exactvc.exact.encoding import vector
from exactvc.readers.groups import finite_group

# A group, an activation, the layers and a codomain.
Case = tuple[str, Sequence[Any], str, str | None]
MAX_ORDER = 16

WITNESSES: dict[str, Case] = {
    "two points": ("C2", [0, 1], "end", None),
    "four points": ("C4", [1, 0, 1, 0], "end+bias", None),
    "vectors": ("C2", [[1, 0], [0, 1]], "end+bias", None),
    "two points, hom": ("C2", [0, 1], "hom", None),
    "coprime": ("C2", [1, 0, 0], "hom+bias", "C3"),
    "four points, hom": ("C4", [1, 0, 1, 0], "hom+bias", None),
}


def _listed(case: Case) -> Certificate:
    return span_certificate(*case, listing=True)


def _joined(statement: str, cases: Iterable[tuple[Any, Any]]) -> Certificate:
    parameters, evidence = zip(*cases, strict=True)
    return Certificate(statement, {"cases": list(parameters)}, {"cases": list(evidence)})


def _together(statement: str, certificates: Iterable[Certificate]) -> Certificate:
    return _joined(statement, [(one.parameters, one.evidence) for one in certificates])


def counterexample(_: Settings, claim: str, *names: str) -> Certificate:
    return _together(f"{claim}/counterexample", [_listed(WITNESSES[name]) for name in names])


def one_point(_: Settings) -> Certificate:
    whole, part = _listed(("C1", [[1, 0]], "end", None)), _listed(("C1", [1], "end", None))
    parameters = {"span": whole.parameters, "component": part.parameters}
    return Certificate(
        "nn-5/counterexample", parameters, {"span": whole.evidence, "component": part.evidence}
    )


def zero_map(_: Settings) -> Certificate:
    span = _listed(WITNESSES["two points"])
    return Certificate("nn-6/zero-map", span.parameters, span.evidence)


def inserted_term(_: Settings) -> Certificate:
    span = _listed(WITNESSES["two points"])
    evidence = {"span": span.evidence, "w": vector([2, 1]), "inverse": vector(Vector([2, -1], 3))}
    return Certificate("nn-6/inserted-term", span.parameters, evidence)


def relu_on_integers(_: Settings, claim: str) -> Certificate:
    measures = [{"points": [0], "masses": [1]}, {"points": [1, 2], "masses": [-2, 1]}]
    return Certificate(f"{claim}/counterexample", {}, {"measures": measures})


def sphere(_: Settings) -> Certificate:
    faces = list(map(list, combinations(range(4), 3)))
    return Certificate("nn-example-1/counterexample", {"triangles": faces}, {})


def _invariant_factors(order: int, step: int = 1) -> Iterator[list[int]]:
    """Yield each way to write `order` as n₁·n₂·…, where `step` divides n₁ and each n divides the next."""
    if order % step == 0:
        yield [order]
    for first in range(max(2, step), order // 2 + 1, step):
        if order % first == 0:
            yield from ([first, *rest] for rest in _invariant_factors(order // first, first))


def _groups(settings: Settings, least: int = 1) -> list[tuple[str, list[int]]]:
    """Return every abelian group of order up to `up_to` + 3, by name and by its invariant factors."""
    orders = range(least, min(settings.up_to + 3, MAX_ORDER) + 1)
    shapes = [factors for order in orders for factors in _invariant_factors(order)]
    return [("x".join(f"C{n}" for n in factors), factors) for factors in shapes]


def _periodic(factors: list[int]) -> list[int]:
    """Return a function of mean zero on the quotient of least prime order."""
    p = min(prime_factors(factors[-1]), default=1)
    return [p * (x % p == 0) - 1 for x in range(prod(factors))]


def _half(factors: list[int]) -> list[int]:
    return [int(2 * (x % factors[-1]) < factors[-1]) for x in range(prod(factors))]


def _scalar_cases(settings: Settings, *families: str, least: int = 1) -> list[Case]:
    groups = _groups(settings, least)
    return [
        (name, psi(n), layers, None)
        for name, n in groups
        for psi in (_periodic, _half)
        for layers in families
    ]


def _between(layers: str) -> list[Case]:
    return [
        ("C2", [1, 0, 0], layers, "C3"),
        ("C4", [1, 0], layers, "C2"),
        ("C2", [1, 0, 1, 0], layers, "C4"),
        ("C2xC2", [0, 1, 2, 4], layers, "C4"),
    ]


def span_instances(settings: Settings) -> Certificate:
    others: list[Case] = [
        WITNESSES["vectors"],
        ("C4", [[1, 1], [0, 1], [1, 0], [0, 0]], "aut+bias", None),
        ("C4", ["1", "i", "-1", "-i"], "aut+bias", None),
    ]
    pairs = []
    for case in [*_scalar_cases(settings, "aut+bias", "end+bias"), *_between("hom+bias"), *others]:
        listed = _listed(case)
        pairs.append(
            (listed.parameters, {"listed": listed.evidence, "formula": span_certificate(*case).evidence})
        )
    return _joined("nn-span/instances", pairs)


def exponent_criterion(settings: Settings) -> Certificate:
    pairs = []
    for case in [*_scalar_cases(settings, "end", "end+bias"), *_between("hom"), *_between("hom+bias")]:
        listed = _listed(case)
        evidence = {"span": listed.evidence}
        if not case[2].endswith("+bias"):
            family = read_family(Node(listed.parameters["neurons"]))
            evidence["rank"] = rank_evidence(orbit_rows(family))
        pairs.append((listed.parameters, evidence))
    return _joined("nn-exponent/criterion", pairs)


def prime_exponent(settings: Settings) -> Certificate:
    cases = [_listed((name, _periodic(factors), "end+bias", None)) for name, factors in _groups(settings, 2)]
    return _together("nn-exponent/prime", cases)


def no_bias(settings: Settings) -> Certificate:
    cases: list[Case] = [*_scalar_cases(settings, "aut", least=2), ("C3", [0, 1, 2], "aut", None)]
    return _together("nn-no-bias/instances", map(_listed, cases))


def discriminatory(settings: Settings) -> Certificate:
    return _together("nn-scalar/instances", map(_listed, _scalar_cases(settings, "end")))


def haar(settings: Settings) -> Certificate:
    groups = [finite_group(name) for name, _ in _groups(settings)]
    return _joined("nn-1/finite", [(group.description, vector([1] * group.order)) for group in groups])


def duality(settings: Settings) -> Certificate:
    groups = [finite_group(name) for name, _ in _groups(settings)]
    return _joined("nn-2/finite", [(group.description, {"order": group.order}) for group in groups])


def no_duality(_: Settings) -> Certificate:
    return Certificate("nn-2/non-abelian", {"group": finite_group("S3").description}, {"order": 2})


def equal_arcs(settings: Settings) -> Certificate:
    cases: list[Case] = [("C6", [2, 0, 1, 1, 1, 0], "end+bias", None)]
    for n in range(2, settings.up_to + 4):
        cases += [(f"C{n}", psi([n]), "end+bias", None) for psi in (_periodic, _half)]
    return _together("nn-circle-steps/instances", map(_listed, cases))


def padic_quotients(settings: Settings) -> Certificate:
    levels = [(p, k) for p in (2, 3, 5) for k in range(1, 6) if p**k <= min(32, 6 * settings.up_to)]
    cases = [_listed((f"C{p**k}", averaged_norm(p, k).fractions(), "end+bias", None)) for p, k in levels]
    return _together("nn-padic-quotients/instances", cases)


def _on_unit_interval(*coefficients: int) -> Target:
    return Target([Fraction(0), Fraction(1)], [list(map(Fraction, coefficients))])


def _square(neurons: int) -> Certificate:
    target = _on_unit_interval(0, 0, 1)
    return fit_certificate(target, interpolant(target, equal_pieces(target, neurons)), bias=True, least=False)


def square(settings: Settings) -> Certificate:
    return _together("nn-relu/square", map(_square, settings.sizes()))


def polylines(settings: Settings) -> Certificate:
    fits = []
    for n in settings.sizes():
        target = polyline(
            [Fraction(i * i - 2, 3) for i in range(n + 1)], [Fraction(-2) ** i for i in range(n + 1)]
        )
        fits.append(fit_certificate(target, interpolant(target, target.knots), bias=True, least=False))
    return _together("nn-relu/polylines", fits)


def constant_without_bias(_: Settings) -> Certificate:
    target = _on_unit_interval(1)
    fit = fit_certificate(target, without_bias(target), bias=False, least=True)
    return Certificate("nn-relu/no-bias", fit.parameters, fit.evidence)


def integers(settings: Settings) -> Certificate:
    sizes = settings.sizes()
    weights = [vector(Vector([(-1) ** k * (n - k) for k in range(n)], n + 1)) for n in sizes]
    return Certificate("nn-integers/instances", {"translates": sizes}, {"weights": weights})


def _text(values: Sequence[Any]) -> str:
    return f"({', '.join(map(_text, values))})" if isinstance(values[0], list) else tuple_text(values)


def worked_spans(*cases: Case | str) -> list[Block]:
    rows = []
    for case in (WITNESSES[case] if isinstance(case, str) else case for case in cases):
        (group, psi, layers, codomain), span = case, _listed(case).check().facts["span"]
        measure = _text(listed_values(span, span.annihilator)) if span.annihilator else "none"
        where = f"{group} → {codomain}" if codomain else group
        rows.append((where, _text(psi), layers, f"{span.dimension} of {span.ambient}", measure))
    return [Table(["group", "ψ", "layers", "dimension", "annihilator"], rows)]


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

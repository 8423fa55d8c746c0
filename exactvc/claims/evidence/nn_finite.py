"""Instances and worked cases for networks on finite abelian groups."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import Any

from exactvc.approximation.matrices import rank_evidence
from exactvc.approximation.spans import span_certificate
from exactvc.approximation.values import listed_values
from exactvc.certificate import Certificate
from exactvc.checker.coding import Node
from exactvc.checker.nn.cases import tuple_text
from exactvc.checker.spans.abelian import prime_factors
from exactvc.checker.spans.neurons import read_family
from exactvc.checker.statements.nn_theorems import orbit_rows
from exactvc.claims.evidence.cases import joined, together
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


def listed_span(case: Case) -> Certificate:
    return span_certificate(*case, listing=True)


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


def periodic(factors: list[int]) -> list[int]:
    """Return a function of mean zero on the quotient of least prime order."""
    p = min(prime_factors(factors[-1]), default=1)
    return [p * (x % p == 0) - 1 for x in range(prod(factors))]


def half(factors: list[int]) -> list[int]:
    return [int(2 * (x % factors[-1]) < factors[-1]) for x in range(prod(factors))]


def _scalar_cases(settings: Settings, *families: str, least: int = 1) -> list[Case]:
    groups = _groups(settings, least)
    return [
        (name, psi(n), layers, None) for name, n in groups for psi in (periodic, half) for layers in families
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
        listed = listed_span(case)
        pairs.append(
            (listed.parameters, {"listed": listed.evidence, "formula": span_certificate(*case).evidence})
        )
    return joined("nn-span/instances", pairs)


def exponent_criterion(settings: Settings) -> Certificate:
    pairs = []
    for case in [*_scalar_cases(settings, "end", "end+bias"), *_between("hom"), *_between("hom+bias")]:
        listed = listed_span(case)
        evidence = {"span": listed.evidence}
        if not case[2].endswith("+bias"):
            family = read_family(Node(listed.parameters["neurons"]))
            evidence["rank"] = rank_evidence(orbit_rows(family))
        pairs.append((listed.parameters, evidence))
    return joined("nn-exponent/criterion", pairs)


def prime_exponent(settings: Settings) -> Certificate:
    cases = [
        listed_span((name, periodic(factors), "end+bias", None)) for name, factors in _groups(settings, 2)
    ]
    return together("nn-exponent/prime", cases)


def no_bias(settings: Settings) -> Certificate:
    cases: list[Case] = [*_scalar_cases(settings, "aut", least=2), ("C3", [0, 1, 2], "aut", None)]
    return together("nn-no-bias/instances", map(listed_span, cases))


def discriminatory(settings: Settings) -> Certificate:
    return together("nn-scalar/instances", map(listed_span, _scalar_cases(settings, "end")))


def haar(settings: Settings) -> Certificate:
    groups = [finite_group(name) for name, _ in _groups(settings)]
    return joined("nn-1/finite", [(group.description, vector([1] * group.order)) for group in groups])


def duality(settings: Settings) -> Certificate:
    groups = [finite_group(name) for name, _ in _groups(settings)]
    return joined("nn-2/finite", [(group.description, {"order": group.order}) for group in groups])


def _text(values: Sequence[Any]) -> str:
    return f"({', '.join(map(_text, values))})" if isinstance(values[0], list) else tuple_text(values)


def worked_spans(*cases: Case | str) -> list[Block]:
    rows = []
    for case in (WITNESSES[case] if isinstance(case, str) else case for case in cases):
        (group, psi, layers, codomain), span = case, listed_span(case).check().facts["span"]
        measure = _text(listed_values(span, span.annihilator)) if span.annihilator else "none"
        where = f"{group} → {codomain}" if codomain else group
        rows.append((where, _text(psi), layers, f"{span.dimension} of {span.ambient}", measure))
    return [Table(["group", "ψ", "layers", "dimension", "annihilator"], rows)]

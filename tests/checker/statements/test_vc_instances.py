"""What the rules of Lemmas 3.10 to 3.21 must reject."""

from fractions import Fraction
from functools import cache

import pytest
from tampering import accepted, changed

import exactvc
from exactvc import Certificate
from exactvc.checker import verify
from exactvc.exact.encoding import vector


@cache
def certificates():
    run = exactvc.prove("3.5", "3.6", "3.11", "3.21", up_to=4)
    return {e.certificate.statement: e.certificate for claim in run.claims for e in claim.audited.exhibits}


def case(m, *path):
    return ("evidence", "cases", m - 1, *path)


def number(change):
    return lambda text: hex(change(int(text, 16)))


def swap(entries):
    return [entries[1], entries[0], *entries[2:]]


def other(name, m):
    return lambda _: certificates()[name].evidence["cases"][m - 1]


def scaled(factor):
    return lambda numbers: [hex(int(n, 16) * factor // 1000) for n in numbers]


def wider_gap(parameters):
    """Keep the inputs and the kernel, and raise C, and with it ε, until the intervals hold values."""
    return {**parameters, "C": "0x5", "eps": [vector(exactvc.construction(m).eps) for m in parameters["m"]]}


INSTANCES = [
    ("3.10", case(3, "labelling"), "+++", "instance"),
    ("3.10", case(3, "labelling"), "+-", "instance"),
    ("3.10", case(3), lambda c: {**c, "short": c["shattering"]}, "instance"),
    ("3.10", case(3), other("vc-3.10/instances", 2), "instance"),
    ("3.10", case(3, "shattering", "inputs"), swap, "labellings"),
    ("3.11", case(4, "c1", "numerators"), lambda n: n[:5], "instance"),
    ("3.11", case(4, "c1", "numerators"), lambda n: n[:1] * 6, "instance"),
    ("3.11", case(4, "network", "inputs"), swap, "labellings"),
    ("3.12", case(2, "images", 0), [3], "subset"),
    ("3.12", case(2, "images", 0), [1], "injective"),
    ("3.12", ("parameters", "m"), [1, 2], "instance"),
    ("3.13", case(4, "maps", 1, 1), [3], "surjective"),
    ("3.13", case(4, "maps", 2, 3), [2, 3], "injective"),
    ("3.13", case(4, "maps", 2, 0), [1, 1], "subset"),
    ("3.14", case(4, "orders"), lambda orders: orders[1:], "complete"),
    ("3.14", case(4, "orders"), lambda orders: [*orders, [4, 3, 2, 1]], "size"),
    ("3.14", case(4, "orders", 0), [1, 2, 3, 3], "orders"),
    ("3.15", case(3, "u", 7, "numerators", 0), number(lambda n: n + 1), "definition"),
    ("3.15", case(3, "kappa", 2, "denominator"), number(lambda n: n + 1), "conclusion"),
    ("3.15", case(3, "kappa"), swap, "conclusion"),
    ("3.15", case(1, "kappa", 0), {"denominator": "0x1", "numerators": ["0x0", "0x1"]}, "conclusion"),
    ("3.15", ("parameters", "B"), "0x2", "hypothesis"),
    ("3.15", ("parameters", "B"), "-0x1", "hypothesis"),
    ("3.15", ("parameters", "C"), "0x3", "definition"),
    ("3.16", case(3, 0, "orders"), swap, "orders"),
    ("3.16", case(3, 0, "c1", "numerators"), swap, "orders"),
    ("3.16", case(1, 0, "c1"), {"denominator": "0x1", "numerators": ["-0x1"]}, "conclusion"),
    ("3.16", case(3, 0, "points", 1), 9, "hypothesis"),
    ("3.16", case(3, 0, "g"), 0, "hypothesis"),
    ("3.17", case(3, 0, "m_l", "numerators", 2), number(lambda n: n + 1), "conclusion"),
    ("3.17", case(3, 0, "M_l", "numerators", 2), number(lambda n: n - 1), "conclusion"),
    ("3.17", case(3, 0, "kernel", "numerators"), scaled(0), "levels"),
    ("3.17", case(1, 0, "kernel", "numerators"), scaled(600), "levels"),
    ("3.18", case(3, 0, "orders"), swap, "orders"),
    ("3.18", ("parameters",), wider_gap, "conclusion"),
    ("3.18", case(3), other("vc-3.21/instances", 3), "hypothesis"),
    ("3.19", case(3, 1, "orders"), swap, "orders"),
    ("3.19", case(3), other("vc-3.20/instances", 3), "hypothesis"),
    ("3.19", case(2, 0), lambda c: {**c, "orders": c["orders"] * 2}, "hypothesis"),
    ("3.20", case(3, 1, "c1", "numerators"), swap, "orders"),
    ("3.20", case(3), other("vc-3.19/instances", 3), "hypothesis"),
    ("3.20", case(2, 0, "kernel", "numerators"), lambda n: [*n[:-1], "0x0"][::-1], "orders"),
    ("3.21", case(3, 0, "orders"), swap, "orders"),
    ("3.21", ("parameters",), wider_gap, "conclusion"),
    ("3.21", case(3), other("vc-3.18/instances", 3), "hypothesis"),
    ("3.5", case(3), other("vc-3.5/instances", 2), "instance"),
    ("3.5", case(3), other("vc-3.6/instances", 3), "hypothesis"),
    ("3.5", case(3, 0, "network", "inputs"), swap, "labellings"),
    ("3.6", case(3), other("vc-3.5/instances", 3), "hypothesis"),
]


@pytest.mark.parametrize(("claim", "path", "value", "rule"), INSTANCES)
def test_a_spoilt_instance_breaks_the_named_rule(claim, path, value, rule):
    certificate = certificates()[f"vc-{claim}/instances"]
    assert certificate.check().passed
    verdict = verify(changed(certificate, path, value))
    assert (verdict.passed, verdict.rule) == (False, rule)


@pytest.mark.parametrize(
    ("values", "floor", "spread", "fault"),
    [
        (("15/8", "31/16"), "15/8", "1/16", "meet (39)"),
        (("15/8", "2"), "15/8", "1/8", "M_l ≤"),
        (("5/4", "21/16"), "5/4", "1/16", "B < m_l"),
    ],
)
def test_levels_that_are_listed_truly_can_still_break_the_bounds(values, floor, spread, fault):
    """With m = 2 and one order, ε is 1/16."""
    first, second = (exactvc.construction(2).k(i, value) for i, value in zip((2, 4), values, strict=True))
    entry = {
        "group": {"kind": "cyclic", "n": 4},
        "g": 2,
        "orders": [[1, 2]],
        "points": [0, 1],
        "kernel": vector([first[0], second[0], first[1], second[1]]),
        "m_l": vector([Fraction(floor)]),
        "M_l": vector([Fraction(spread)]),
    }
    verdict = Certificate(
        "vc-3.17/instances", {"m": [2], "B": "0x1", "C": "0x2"}, {"cases": [[entry]]}
    ).check()
    assert fault in verdict.sentence and verdict.passed == (fault == "meet (39)")


@pytest.mark.parametrize("claim", ["3.5", "3.6", *(f"3.{number}" for number in range(10, 22))])
@pytest.mark.parametrize(
    "change",
    [
        lambda sizes, cases: (sizes, cases[:-1]),
        lambda sizes, cases: ([], []),
        lambda sizes, cases: ([*sizes[:-1], sizes[-1] + 2], cases),
        lambda sizes, cases: (sizes[:1] * 2, cases[:1] * 2),
        lambda sizes, cases: (sizes, [[] for _ in cases]),
    ],
    ids=["a case left out", "no cases", "a larger m claimed", "m repeated", "empty cases"],
)
def test_the_range_of_m_cannot_be_overstated(claim, change):
    certificate = certificates()[f"vc-{claim}/instances"]
    sizes, cases = change(certificate.parameters["m"], certificate.evidence["cases"])
    assert not accepted(
        changed(changed(certificate, ("parameters", "m"), sizes), ("evidence", "cases"), cases)
    )


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("3.12/undefined", ("evidence", "set"), [1, 2, 3]),
        ("3.12/undefined", ("evidence", "set"), [3, 4, 5]),
        ("3.12/undefined", ("evidence", "set"), [1, 4, 4]),
        ("3.13/binomials", ("evidence", "q"), 2),
        ("3.14/shared-rank", ("evidence", "ranks"), [2, 1]),
        ("3.14/shared-rank", ("evidence", "ranks"), [2, 2]),
        ("3.14/shared-rank", ("evidence", "set"), [1, 2]),
        ("3.15/downward-step", ("evidence", "A"), "0x2"),
        ("3.15/downward-step", ("evidence", "A"), "0x5/0x4"),
        ("3.15/downward-step", ("evidence", "k", "numerators"), swap),
        ("3.16/any-map", ("evidence", "map"), [1, 1]),
        ("3.19/any-map", ("evidence", "map"), [2, 1]),
        ("3.16/measure", ("evidence", "mass"), [0, 1, 3]),
        ("3.16/measure", ("evidence", "mass"), [0, 3, 4]),
        ("3.16/measure", ("evidence", "mass"), [0]),
        ("3.16/measure", ("evidence", "points"), [1, 4]),
        ("3.16/measure", ("evidence", "orders"), [[1, 1]]),
        ("3.16/gap-formula", ("evidence", "m"), 2),
        ("3.16/inverse-order", ("evidence", "orders"), [[3, 1, 2]]),
        ("3.16/inverse-order", ("evidence", "kernel", "numerators"), scaled(999)),
        ("3.16/range", ("evidence", "c"), "-0x3/0x2"),
        ("3.16/range", ("evidence", "c"), "0x1"),
        ("3.16/range", ("evidence", "orders"), [[1, 2, 3, 4]]),
        ("3.16/sign", ("evidence",), lambda e: {**e, "i": 2, "j": 1}),
        ("3.16/sign", ("evidence", "j"), 1),
        ("3.19/other-element", ("evidence", "group", "n"), 31),
        ("3.19/other-element", ("evidence", "orders"), [[1, 2, 3]]),
        ("3.6/only-involutions", ("evidence", "group", "factors"), lambda factors: factors[1:]),
        ("3.6/only-involutions", ("evidence", "group", "factors", 0, "n"), 4),
        ("3.6/guards", ("evidence", "kernel", "numerators", 0), "0x1"),
        ("3.6/guards", ("evidence", "kernel", "numerators"), scaled(0)),
    ],
)
def test_a_counterexample_that_is_none_is_rejected(name, path, value):
    assert certificates()[f"vc-{name}"].check().passed
    assert not accepted(changed(certificates()[f"vc-{name}"], path, value))

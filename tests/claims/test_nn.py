from copy import deepcopy
from dataclasses import replace
from itertools import product

import pytest

import exactvc
from exactvc import Certificate, InputError
from exactvc.approximation.spans import span_certificate
from exactvc.checker.statements import nn_circle, nn_theorems
from exactvc.checker.statements.nn_counterexamples import PRINTED
from exactvc.claims.catalogue import claims, definitions
from exactvc.claims.evidence import nn_finite, nn_infinite
from exactvc.claims.printed import nn_steps
from exactvc.claims.settings import Settings
from exactvc.exact.encoding import vector

REFUTED = ["abstract", "example-1", "5", "6", "7", *(f"7.{k}" for k in range(1, 7))]
REFUTED += [f"remark-{k}" for k in range(1, 5)]
SMALL = Settings(1)
Z4 = ("C4", [1, 0, 1, 0], "end+bias")


@pytest.fixture(scope="module")
def audit():
    return exactvc.prove([name for name in claims() if name.startswith("nn-")])


@pytest.mark.parametrize("name", REFUTED)
def test_each_false_statement_is_refuted_and_replaced(audit, name):
    claim = audit[f"nn-{name}"]
    assert (claim.verdict, claim.printed) == ("refuted", "false")
    assert (claim.errata[0].kind, claim.errata[0].basis) == ("false", "checked witness")
    assert audit[claim.replaced_by].verdict in ("pass", "unchecked")
    assert claim.assumes == (["nn-euler"] if name == "example-1" else [])


def test_the_standing_of_the_true_statements(audit):
    def standing(*names):
        return {
            (c.verdict, c.printed, c.strength, *c.assumes) for c in (audit[f"nn-{name}"] for name in names)
        }

    assert standing("span", "exponent", "no-bias", "relu", "scalar") == {("pass", "new", "instances")}
    assert standing("circle-steps", "padic-quotients", "integers") == {("pass", "new", "instances")}
    assert standing("circle", "padic") == {("unchecked", "new", None)}
    assert standing("1", "2") == {("pass", "cited", "instances")}
    assert standing("3", "3.1", "4", "euler") == {("unchecked", "cited", None)}
    assert all(claim.reason for claim in audit.claims if claim.verdict == "unchecked")


def test_exit_codes(run):
    assert [run("prove", name).code for name in ("nn-7", "nn-span", "nn-3")] == [1, 0, 3]


def test_each_worked_case_has_rows():
    entries = [
        e for e in [*claims().values(), *definitions().values()] if e.id.startswith("nn-") and e.worked
    ]
    assert len(entries) > 20
    assert all(entry.worked()[0].rows for entry in entries)


def test_the_instances_cover_every_abelian_group():
    orders = [
        exactvc.approximate(name, nn_finite.half(n)).order for name, n in nn_finite._groups(Settings(13))
    ]
    assert [orders.count(n) for n in range(1, 17)] == [1, 1, 1, 2, 1, 1, 1, 3, 2, 1, 1, 2, 1, 1, 1, 5]


def test_no_smaller_group_gives_a_scalar_counterexample_with_a_bias():
    for n in (2, 3):
        for psi in product([-1, 0, 1], repeat=n):
            assert exactvc.approximate(f"C{n}", psi, listing=True).dense == (len(set(psi)) > 1)


def offer(statement, *case, listing=True, wrap=lambda evidence: evidence):
    span = span_certificate(*case, listing=listing)
    return Certificate(statement, {"cases": [span.parameters]}, {"cases": [wrap(span.evidence)]}).check()


@pytest.mark.parametrize("claim", PRINTED)
def test_no_claim_is_refuted_by_a_false_witness(claim):
    name, layers = f"{claim}/counterexample", "hom+bias" if claim in ("nn-7.6", "nn-remark-1") else "end+bias"
    assert offer(name, "C2", [1, 0], layers).rule == "conclusion"
    assert offer(name, "C2", [1, 1], layers).rule == "hypothesis"
    assert offer(name, "C2", [[1, 2], [1, 2]], layers).rule == "hypothesis"
    assert offer(name, "C2", [1, -1], "aut+bias").rule == "hypothesis"
    assert offer(name, "S3", [1, 0, 0, 1, 1, 0], layers).rule == "hypothesis"
    assert offer(name, "C4", [1, 0, 1, 0], layers, listing=False).rule == "assumes"


@pytest.mark.parametrize(
    ("statement", "case"),
    [
        ("nn-6/counterexample", ("C2", [[1, 0], [0, 1]], "end+bias")),
        ("nn-7/counterexample", ("C2", [1, 0, 0], "hom+bias", "C3")),
        ("nn-7.1/counterexample", Z4),
        ("nn-remark-2/counterexample", Z4),
        ("nn-7.2/counterexample", ("C2", [0, 1], "end")),
        ("nn-7.4/counterexample", ("C4", [1, -1, 1, -1], "end+bias")),
        ("nn-7.6/counterexample", ("C2", [1, 0, 0, 0, 0, 0], "hom", "S3")),
        ("nn-no-bias/instances", ("C1", [1], "aut")),
        ("nn-no-bias/instances", Z4),
        ("nn-exponent/prime", ("C4", [1, 1, 1, 1], "end+bias")),
        ("nn-exponent/prime", ("C4", [1, 0, 1, 0], "aut+bias")),
        ("nn-circle-steps/instances", ("C1", [1], "end+bias")),
        ("nn-circle-steps/instances", ("C2xC2", [1, 0, 0, 0], "end+bias")),
        ("nn-padic-quotients/instances", ("C4", [1, 0, 0, 0], "end+bias")),
        ("nn-scalar/instances", ("C1", [[1, 0]], "end")),
    ],
)
def test_a_case_outside_the_hypotheses_is_rejected(statement, case):
    assert offer(statement, *case).rule == "hypothesis"


def test_lemma_5_needs_a_discriminatory_witness():
    def lemma_5(whole, part):
        sides = {
            "span": span_certificate(*whole, listing=True),
            "component": span_certificate(*part, listing=True),
        }
        parts = [
            {key: getattr(side, name) for key, side in sides.items()} for name in ("parameters", "evidence")
        ]
        return Certificate("nn-5/counterexample", *parts).check()

    assert lemma_5(("C2", [[1, 0], [0, 0]], "end"), ("C2", [1, 0], "end")).passed
    assert lemma_5(("C2", [0, 1], "end"), ("C2", [0, 1], "end")).rule == "hypothesis"
    assert lemma_5(("C2", [0, 1], "end"), ("C2", [1, 0], "end")).rule == "hypothesis"
    assert lemma_5(("C2", [0, 1], "end"), ("C2", [0, 1], "end+bias")).rule == "hypothesis"
    assert lemma_5(Z4, ("C2xC2", *Z4[1:])).rule == "hypothesis"
    assert lemma_5(("C1", [1], "end"), ("C1", [1], "end")).rule == "conclusion"


def test_the_steps_of_lemma_6_must_really_fail():
    balanced = span_certificate(*Z4, listing=True)
    assert replace(balanced, statement="nn-6/zero-map").check().rule == "conclusion"
    good = nn_steps.inserted_term(SMALL)
    for w, rule in (([1, 0], "conclusion"), ([1, 1], "hypothesis")):
        evidence = {**good.evidence, "w": vector(w), "inverse": vector([1, 0])}
        assert replace(good, evidence=evidence).check().rule == rule


@pytest.mark.parametrize(
    ("points", "masses"), [([1], [0]), ([1], [1]), ([-1], [1]), ([-1, 1], [1, 1]), ([], [])]
)
def test_a_measure_on_the_integers_must_annihilate(points, masses):
    evidence = {"measures": [{"points": points, "masses": masses}]}
    assert Certificate("nn-7.3/counterexample", {}, evidence).check().rule == "annihilator"


def test_masses_that_cancel_at_one_point_are_refused():
    with pytest.raises(InputError):
        Certificate(
            "nn-7.3/counterexample", {}, {"measures": [{"points": [1, 1], "masses": [1, -1]}]}
        ).check()


def test_only_a_closed_surface_of_non_zero_characteristic_refutes_example_1():
    def rule(triangles):
        return Certificate("nn-example-1/counterexample", {"triangles": triangles}, {}).check().rule

    sphere = nn_steps.sphere(SMALL).parameters["triangles"]
    assert (
        rule([[i, (i + step) % 7, (i + 3) % 7] for i in range(7) for step in (1, 2)]) == "conclusion"
    )  # a torus
    assert rule(sphere[:3]) == rule([*sphere, sphere[0]]) == rule([[0, 0, 1]]) == "surface"
    assert rule(sphere + [[v + 3 for v in face] for face in sphere]) == "surface"  # two spheres that touch
    hinged = [[1, 2, 6], [1, 5, 6], [0, 1, 6], [1, 2, 4], [1, 4, 6], [0, 1, 5], [2, 4, 6], [0, 5, 6]]
    assert rule(hinged) == "surface"  # two that share an edge


def test_wrong_classical_cases_are_rejected():
    def rule(statement, group, evidence):
        return Certificate(statement, {"cases": [group]}, {"cases": [evidence]}).check().rule

    c2, s3 = {"kind": "cyclic", "n": 2}, {"kind": "symmetric", "n": 3}
    assert rule("nn-1/finite", c2, vector([1, 2])) == "invariance"
    assert rule("nn-1/finite", c2, vector([0, 0])) == rule("nn-1/finite", c2, vector([-1, -1])) == "measure"
    assert rule("nn-2/finite", s3, {"order": 6}) == "order"
    assert rule("nn-2/finite", s3, {"order": 2}) == "duality"
    assert Certificate("nn-2/non-abelian", {"group": c2}, {"order": 2}).check().rule == "conclusion"


def test_nn_span_needs_both_routes_and_cannot_assume_itself():
    for listing, rule in ((True, "formula"), (False, "assumes")):
        assert (
            offer("nn-span/instances", *Z4, listing=listing, wrap=lambda e: {"listed": e, "formula": e}).rule
            == rule
        )
    overstated = deepcopy(nn_finite.span_instances(SMALL))
    overstated.parameters["cases"][5]["dimension"] += 1
    assert (overstated.check().rule, overstated.check().witness["case"]) == ("dimension", 5)


@pytest.mark.parametrize(
    ("build", "module", "name", "wrong"),
    [
        (
            nn_finite.exponent_criterion,
            nn_theorems,
            "_survives_differences",
            lambda span: not nn_theorems.is_constant(span),
        ),
        (nn_finite.exponent_criterion, nn_theorems, "check_rank", lambda matrix, evidence: len(matrix[0])),
        (nn_finite.prime_exponent, nn_theorems, "exponent", lambda group: group.order),
        (nn_infinite.equal_arcs, nn_circle, "vanishes", lambda terms, order: not any(terms.values())),
    ],
)
def test_the_instances_tell_a_wrong_theorem_from_the_true_one(monkeypatch, build, module, name, wrong):
    certificate = build(SMALL)
    assert certificate.check().passed
    monkeypatch.setattr(module, name, wrong)
    assert certificate.check().rule == "formula"


def test_wrong_infinite_instances_are_rejected():
    def rule(part, result):
        one = result.certificate
        return (
            Certificate(f"nn-relu/{part}", {"cases": [one.parameters]}, {"cases": [one.evidence]})
            .check()
            .rule
        )

    fit = exactvc.approximate_interval
    assert rule("square", fit([0, 0, 1], knots=["1/3"])) == "formula"
    assert rule("square", fit([0, 0, -1], pieces=2)) == "target"
    assert rule("polylines", fit(points=[(0, 0), (1, 1), (2, 0)], pieces=1)) == "formula"
    assert replace(fit([1]).certificate, statement="nn-relu/no-bias").check().rule == "least"
    wrong = Certificate("nn-integers/instances", {"translates": [2]}, {"weights": [vector([1, -1])]})
    assert wrong.check().rule == "least"


def test_an_empty_list_of_cases_proves_nothing():
    for statement in ("nn-span/instances", "nn-7/counterexample", "nn-1/finite", "nn-relu/square"):
        with pytest.raises(InputError):
            Certificate(statement, {"cases": []}, {"cases": []}).check()

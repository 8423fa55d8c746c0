"""The paper's statements for all parameters, and the false controls that must fail."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import permutations
from pathlib import Path

import pytest

import exactvc
from exactvc.certificate import Certificate
from exactvc.checker import InputError, NoAnswer, Rejection
from exactvc.checker.algebra.arguments import Argument
from exactvc.checker.algebra.polynomials import Inequality, Polynomial, variable
from exactvc.checker.algebra.rule import THEOREMS, Theorem, check_theorem
from exactvc.checker.coding import Node
from exactvc.checker.verdicts import Finding
from exactvc.constructions import recurrences
from exactvc.symbolic import paper
from exactvc.symbolic.evidence import find_evidence

PARAMETERS = {
    "vc-intro-lower/one-point": {"n": 4781},
    "own-step-size": {"eps": ["/", ["*", "0x2", "C"], "B"]},
}
STATEMENTS = [
    "vc-3.1/inequality",
    "vc-3.2/steps",
    "vc-3.3-inequality/induction",
    "vc-3.3/corollary",
    "vc-3.4/corollary",
    "vc-3.7/corollary",
    "vc-3.15/lemma",
    "vc-3.15/inequalities",
    "vc-3.16/separation",
    "vc-3.17/recursion",
    "vc-intro-upper/from-16",
    "vc-intro-lower/free-action",
    "vc-intro-lower/one-point",
]
each_statement = pytest.mark.parametrize("name", STATEMENTS)


@cache
def certificate(name):
    return paper.derive(name, **PARAMETERS.get(name, {}))


def arguments_of(name):
    return THEOREMS[name](Node(PARAMETERS.get(name, {}))).arguments


def each_obligation(name):
    for argument in arguments_of(name):
        part = certificate(name).evidence[argument.name]
        for obligation in argument.obligations.values():
            yield obligation, part["point"], part["proofs"][obligation.name]


def accepted(obligation, point, proof):
    argument = Argument("a")
    argument.hypotheses, argument.obligations = list(obligation.hypotheses), {"goal": obligation}
    names = {name for h in obligation.hypotheses for name in h.polynomial.variables()}
    evidence = {"a": {"point": {name: point[name] for name in names}, "proofs": {"goal": proof}}}
    try:
        check_theorem(Theorem([argument], Finding("")), Node(evidence))
    except Rejection:
        return False
    return True


def passes(certificate):
    try:
        return certificate.check().passed
    except InputError:
        return False


@each_statement
def test_the_checker_accepts_it_after_a_round_trip(name, tmp_path):
    certificate(name).save(tmp_path / "c.json")
    assert Certificate.load(tmp_path / "c.json").check().passed
    assert (tmp_path / "c.json").stat().st_size < 20_000


@each_statement
def test_each_goal_fails_when_it_is_reversed(name):
    for obligation, point, proof in each_obligation(name):
        assert accepted(obligation, point, proof)
        reverse = Inequality(-obligation.goal.polynomial, not obligation.goal.strict)
        assert not accepted(replace(obligation, goal=reverse), point, proof)


@each_statement
def test_each_goal_fails_without_a_hypothesis_that_it_uses(name):
    says_nothing = Inequality(Polynomial.constant(0), strict=False)
    for obligation, point, proof in each_obligation(name):
        for used in {k for terms in proof.values() for _, *factors in terms for k in factors}:
            fewer = tuple(says_nothing if k == used else h for k, h in enumerate(obligation.hypotheses))
            assert not accepted(replace(obligation, hypotheses=fewer), point, proof)


@each_statement
def test_each_goal_fails_under_contradictory_hypotheses(name):
    for obligation, point, proof in each_obligation(name):
        for h in obligation.hypotheses[:1]:
            absurd = (*obligation.hypotheses, Inequality(-h.polynomial, not h.strict))
            assert not accepted(replace(obligation, hypotheses=absurd), point, proof)


@pytest.mark.parametrize(
    ("name", "argument", "goal"),
    [
        ("vc-3.3/corollary", "m above 30", "m <= 2 log n"),
        ("vc-3.4/corollary", "m <= 30", "the bound"),
        ("vc-3.15/lemma", "peak", "x = A >="),
        ("vc-3.16/separation", "(43)", "the higher rank leads by eps"),
        ("vc-3.17/recursion", "levels: step", "M is small"),
    ],
)
def test_a_goal_that_holds_only_weakly_fails_as_a_strict_one(name, argument, goal):
    part = certificate(name).evidence[argument]
    weak = next(a for a in arguments_of(name) if a.name == argument).obligations[goal]
    strict = replace(weak, goal=replace(weak.goal, strict=True))
    assert accepted(weak, part["point"], part["proofs"][goal])
    assert not accepted(strict, part["point"], part["proofs"][goal])


@pytest.mark.parametrize(
    ("name", "dropped"),
    [
        ("vc-3.3-inequality/induction", "j-30 >= 0"),
        ("vc-3.4/corollary", "30-m >= 0"),
        ("vc-3.7/corollary", "n-4 >= 0"),
        ("vc-3.15/lemma", "C-A > 0"),
        ("vc-3.15/lemma", "eps(j)-eps(j+1) >= 0"),
        ("vc-3.16/separation", "b-a-1 >= 0"),
        ("vc-3.17/recursion", "geom(m,r)-geom(m,j) >= 0"),
    ],
)
def test_no_new_evidence_is_found_without_a_needed_hypothesis(name, dropped):
    weakened = []
    for argument in arguments_of(name):
        for obligation in argument.obligations.values():
            if dropped in map(str, obligation.hypotheses):
                weakened.append(Argument("a", *(h for h in obligation.hypotheses if str(h) != dropped)))
                weakened[-1].show(obligation.name, obligation.goal)
    hints = paper.INPUT_HINTS if "3.15" in name else paper.LEVEL_HINTS + paper.BOUND_HINTS
    with pytest.raises(NoAnswer, match="no certificate"):
        find_evidence(weakened, *hints)


@each_statement
def test_a_dropped_obligation_is_noticed(name):
    whole = certificate(name)
    for argument, part in whole.evidence.items():
        for goal in [None, *list(part["proofs"])[-1:]]:
            evidence = deepcopy(whole.evidence)
            evidence.pop(argument) if goal is None else evidence[argument]["proofs"].pop(goal)
            verdict = replace(whole, evidence=evidence).check()
            assert (verdict.passed, verdict.witness["missing"]) == (False, goal or argument)


def test_evidence_proves_no_other_statement():
    accepted = {
        (giver, taker)
        for giver, taker in permutations(STATEMENTS, 2)
        if passes(replace(certificate(taker), evidence=certificate(giver).evidence))
    }
    assert accepted == set(permutations(["vc-3.4/corollary", "vc-intro-upper/from-16"]))  # the same bound


FAULTS = [
    ("step_size", lambda i, p, B, C: 3, "vc-3.15"),
    ("step_size", lambda i, p, B, C: 4 * C / B + 1 + (p + i) * (B / C + 1), "vc-3.15"),
    ("step_size", lambda i, p, B, C: 4 * C / B + 2 + (p - i) * (B / C + 1), "vc-3.15"),
    ("next_pair", lambda x, y, e: (e * x + y, x - e * y), "vc-3.15"),
    ("anchor", lambda e, A: (3 * A / e, -A), "vc-3.15"),
    ("level_gap", lambda m, total, B, C: (C - B) / total, "vc-3.17"),
    ("level_gap", lambda m, total, B, C: (C - B) / (4 * m * (1 + total)), "vc-3.17"),
    ("level_value", lambda rank, m, floor, spread, gap: floor - (m - rank + 1) * gap, "vc-3.17"),
]


@pytest.mark.parametrize(("recurrence", "fault", "claim"), FAULTS)
def test_a_fault_in_a_recurrence_breaks_the_symbolic_proof(monkeypatch, recurrence, fault, claim):
    monkeypatch.setattr(recurrences, recurrence, fault)
    try:
        assert not passes(paper.derive({"vc-3.15": "vc-3.15/lemma", "vc-3.17": "vc-3.17/recursion"}[claim]))
    except NoAnswer as error:
        assert "no certificate" in str(error)


def test_the_audit_fails_a_lemma_whose_step_is_wrong_and_all_that_uses_it(monkeypatch):
    monkeypatch.setattr(recurrences, "step_size", lambda i, p, B, C: 4 * C / B + 1)
    result = exactvc.prove("3.17", up_to=1)
    assert (result["3.15"].verdict, result["3.17"].verdict, result.exit_code) == ("fail", "fail", 1)


def test_three_results_hold_for_all_parameters():
    result = exactvc.prove("3.15", "3.17", "3.3-inequality", up_to=1)
    assert {(claim.verdict, claim.strength, *claim.assumes) for claim in result.claims} == {("pass", "all")}
    assert "recursion" in result["3.17"].scope


def test_the_lemma_is_about_the_pairs_that_the_construction_computes():
    steps = exactvc.construction(5, B="2/3", C="5/7")
    A = (steps.B + steps.C) / 2
    conclusion = next(a for a in arguments_of("vc-3.15/lemma") if a.name == "up: conclusion")
    for q in range(1, 5):
        k = steps.k(2 * q, A)
        values = [a * k[0] + b * k[1] for a, b in steps.u]
        for j in range(q + 1, 6):
            point = {"A": A, "B": steps.B, "C": steps.C, "p": 5, "q": q, "j": j, "eps(j)": steps.eps[j - 1]}
            point |= {"x": values[2 * j], "y": values[2 * j + 1]}
            assert all(h.holds_at(point) for h in conclusion.hypotheses)
    assert (variable("y") < 0) in conclusion.hypotheses


def listing():
    """Every obligation, as docs/statements/obligations.txt gives them."""
    yield "Each goal may use the hypotheses above it. `own-step-size` is shown for the expression 2*C/B."
    for name in [*STATEMENTS, *sorted(THEOREMS.keys() - {*STATEMENTS})]:
        yield f"\n{name}"
        shared = name in ("vc-intro-upper/from-16", "vc-intro-lower/free-action")
        for argument in arguments_of(name):
            if shared or (name == "own-step-size" and not argument.name.startswith("eps")):
                yield f'  "{argument.name}": as above'
                continue
            yield f'  "{argument.name}"'
            for k in range(len(argument.hypotheses) + 1):
                due = [o for o in argument.obligations.values() if len(o.hypotheses) == k]
                yield from (f'    goal "{o.name}": {o.goal}' for o in due)
                yield from (f"    h{k}: {h}" for h in argument.hypotheses[k : k + 1])


def test_the_obligations_are_those_of_the_published_format():
    published = Path(__file__).parents[2] / "docs" / "statements" / "obligations.txt"
    assert published.read_text("utf-8") == "\n".join(listing()) + "\n"

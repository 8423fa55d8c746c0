import random
from dataclasses import replace

import pytest
from tools import cvc5, z3

import exactvc
from exactvc.checker import LimitError
from exactvc.checker.algebra.rule import THEOREMS
from exactvc.checker.deciding.refutation import Refutation
from exactvc.exporters import smt_labellings, smt_polynomials
from exactvc.symbolic import paper
from exactvc.views.labellings import Labellings
from exactvc.views.polynomials import arguments

solvers = pytest.mark.parametrize("solve", [z3, cvc5])


@pytest.fixture(params=["literal", "sorted"])
def query(request, monkeypatch):
    """Write data unchecked, in each of the two encodings."""
    if request.param == "sorted":
        monkeypatch.setattr(smt_labellings, "MAX_LITERAL", -1)

    def write(data):
        data = data if isinstance(data, Labellings) else Labellings.read(data)
        text = "".join(smt_labellings.labellings(data)[0])
        assert ("relu" in text) == (request.param == "literal") and text.count("(check-sat)") == 1
        return text

    return write


def not_shattered(**options):
    inputs = [[1, -3, 0, 0, 2, 1], [2, 0, 0, 0, 1, 1], [0, 1, 1, 1, 0, -4], [0] * 6]
    return exactvc.decide("S3", kernel=[1, 2, 0, 0, "1/3", 0], inputs=inputs, **options).certificate


@solvers
@pytest.mark.parametrize(
    ("group", "options"), [("S3", {}), ("S3", {"on": "points", "origin": 1, "pool": "mean"}), ("p4:2", {})]
)
def test_shattering_is_confirmed_and_a_false_or_missing_label_is_not(solve, query, make, group, options):
    certificate = make.shattered(group, **options)
    assert solve(query(certificate)) == "unsat"
    assert solve(query(make.changed(certificate, make.swap_labels))) == "sat"
    # With a row left out, the claim becomes that no other labelling is reached.
    assert solve(query(make.changed(certificate, make.drop_row))) == "sat"


@solvers
def test_the_solver_does_the_convolution(solve, query):
    text = query(exactvc.shatter(3, "D12", "paper").certificate)
    line = next(line for line in text.splitlines() if line.startswith("(define-fun K_"))
    assert solve(text) == "unsat"
    assert solve(text.replace(line, line[: line.index("Real")] + "Real 1000)")) == "sat"


@solvers
def test_the_solver_confirms_that_no_labelling_is_left_out(solve, query, make):
    text = query(make.shattered("S3"))
    start = text.index("(at", text.index("(define-fun goal1"))
    assert solve(text[:start] + "false" + text[text.index("z1)", start) + 3 :]) == "sat"


@solvers
@pytest.mark.parametrize("pool", ["sum", "mean"])
def test_impossible_labellings_are_confirmed(solve, query, pool):
    certificate = not_shattered(labels="--++", at=[1, -2], pool=pool)
    data = Labellings.read(certificate)
    assert data.errors == 2 and solve(query(data)) == "unsat"
    reached = data.biases.labels[-1]
    assert solve(query(replace(data, refutations=[Refutation(reached, [], [])]))) == "sat"
    worst = next(row for row in data.biases.rows() if row[0] == "++--")
    assert solve(query(replace(data, nearest=worst))) == "sat"


def test_z3_agrees_with_the_sweep_on_tied_features(query):
    rng = random.Random(3)
    for _ in range(15):
        n = rng.randint(1, 4)
        features = [[rng.randint(-2, 2) for _ in range(n)] for _ in range(rng.randint(1, 4))]
        assert z3(query(exactvc.decide(features=features).certificate)) == "unsat"


def test_too_much_is_refused(monkeypatch, make):
    monkeypatch.setattr(smt_labellings, "MAX_TERMS", 40)
    with pytest.raises(LimitError, match="terms in the convolutions"):
        exactvc.export(make.shattered("S3"), "smtlib")


@solvers
def test_polynomial_steps_are_confirmed(solve):
    for certificate in (paper.derive("vc-3.17/recursion"), paper.derive("vc-3.4/corollary")):
        assert certificate.statement in THEOREMS
        assert solve(exactvc.export(certificate, "smtlib").text) == "unsat"


@solvers
@pytest.mark.parametrize("linked", [False, True])
@pytest.mark.parametrize("fault", ["reversed goal", "reversed hypotheses"])
def test_a_false_polynomial_step_is_not(solve, monkeypatch, linked, fault):
    certificate = paper.derive("vc-3.17/recursion")
    listed = arguments(certificate)
    argument, name = next(
        (argument, name)
        for argument in listed
        for name, proof in certificate.evidence[argument.name]["proofs"].items()
        if proof["sum"]
        and any(len(term) > 2 for term in proof["sum"]) == linked
        and "multiplier" not in proof
    )
    step = argument.obligations[name]

    def reverse(inequality):
        return replace(inequality, polynomial=-inequality.polynomial)

    if fault == "reversed goal":
        argument.obligations = {name: replace(step, goal=reverse(step.goal))}
    else:
        argument.obligations = {name: replace(step, hypotheses=tuple(map(reverse, step.hypotheses)))}
    monkeypatch.setattr(smt_polynomials, "arguments", lambda _: [argument])
    assert solve("".join(smt_polynomials.polynomials(certificate)[0])) == "sat"

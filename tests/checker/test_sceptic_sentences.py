"""Hand-made certificates that would obtain a false sentence, or a counterexample outside its hypotheses."""

from fractions import Fraction
from itertools import product

import naive
import pytest

from exactvc import Certificate, decide, prove
from exactvc.checker.coding import Node
from exactvc.checker.deciding.study import Study, studying
from exactvc.checker.vc.paper import Setup
from exactvc.exact.encoding import bias_rows, vector
from exactvc.network.evidence import evidence_for

BOUNDS = {"B": "0x1", "C": "0x2"}
SETUP = Setup(2, Fraction(1), Fraction(2), [Fraction(21, 2), Fraction(9)])
GAP = Fraction(1, 16)


def solved(rows, values):
    """Return the k with rows·k = values, for two rows."""
    (a, b), (c, d), (x, y) = *rows, values
    return [(d * x - b * y) / (a * d - b * c), (a * y - c * x) / (a * d - b * c)]


def with_values(first, second):
    """Return Remark 3.18 on C4, with these values of the two inputs at h = 0 and at h = 1."""
    (k0, k2), (k1, k3) = (solved(SETUP.u[2::2], values) for values in (first, second))
    instance = {"group": {"kind": "cyclic", "n": 4}, "g": 2, "orders": [[2, 1]], "points": [0, 1]}
    instance["kernel"] = vector([k0, k1, k2, k3])
    return Certificate("vc-3.18/instances", {"m": [2], **BOUNDS}, {"cases": [[instance]]})


def test_an_order_must_stand_on_the_whole_interval():
    """At c = t − m_1 the curves are 2t and t + ε/4. They cross before the middle of the interval."""
    low = Fraction(3, 2)
    assert with_values([low + GAP, 0], [0, low]).check().passed
    verdict = with_values([low, low + GAP / 4], [low, 0]).check()
    assert (verdict.passed, verdict.rule) == (False, "orders")


def test_the_sentence_of_lemma_3_15_leaves_out_the_input_that_the_lemma_leaves_out():
    u = Setup(1, Fraction(1), Fraction(2), [Fraction(9)]).u
    kappa = solved(u[2:], [1, -1000])
    case = {"u": list(map(vector, u)), "kappa": [vector(kappa)]}
    verdict = Certificate("vc-3.15/instances", {"m": [1], **BOUNDS}, {"cases": [case]}).check()
    assert kappa[0] > 1 and verdict.passed and "l ≥ 1" in verdict.sentence


@pytest.mark.parametrize("claim", ["vc-3.6", "vc-3.22"])
def test_guards_are_no_fault_where_the_orders_could_not_shatter_anyway(claim):
    def check(orders):
        points = list(range(2 * len(orders)))
        kernel = vector([-(x % 18 in points) for x in range(36)])
        evidence = {"group": {"kind": "cyclic", "n": 36}, "g": 18, "orders": orders, "kernel": kernel}
        return Certificate(f"{claim}/guards", {"m": 2, **BOUNDS}, {**evidence, "points": points}).check()

    assert check([[1, 2], [2, 1]]).passed
    assert check([[1, 2]]).rule == check([[1, 2], [1, 2]]).rule == "complete"


def test_fragile_is_said_of_the_pre_activations_and_not_of_the_inputs():
    """For K = (1, −1, 0) on C3, ν(0) is the range of f. No error in f moves each value of f*K one way."""
    kernel, inputs, error = [1, -1, 0], [[-4, 0, 4], [-3, 3, 3]], Fraction(1, 8)
    table = [[(a + b) % 3 for b in range(3)] for a in range(3)]
    for signs in product((-1, 0, 1), repeat=6):
        moved = [
            [x + error * max(f) * s for x, s in zip(f, signs[3 * k :], strict=False)]
            for k, f in enumerate(inputs)
        ]
        assert naive.labels([naive.convolve(table, f, kernel) for f in moved], 0, Fraction(-55, 8)) == "+-"
    parameters = decide("C3", kernel, inputs).certificate.parameters
    evidence = evidence_for(Study(Node(parameters)), True, (error, Fraction(0)), None, None)
    verdict = Certificate("reached", parameters, evidence).check()
    assert "+-" in verdict.facts["fragile"] and "every change of the pre-activations" in verdict.sentence


def test_a_builder_cannot_strike_a_labelling_from_the_sweep_that_it_shares():
    certificate = decide(features=[[3, -3], [1, 1]]).certificate
    rows = [row for row in naive.bias_rows(certificate.evidence["biases"]) if row[0] != "+-"]
    with studying(certificate.parameters) as study:
        with pytest.raises(TypeError):
            del study.swept().widest[0b01]
        verdict = Certificate("reached", certificate.parameters, {"biases": bias_rows(rows)}).check()
    assert verdict.witness == {"labelling": "+-"}


def test_a_refuted_claim_says_what_its_counterexample_assumes():
    assert "a checked counterexample; assumes nn-euler" in " ".join(str(prove("nn-example-1")).split())

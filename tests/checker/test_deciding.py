"""Each false claim about a network's labellings that could be put into a certificate."""

import copy
import random
from fractions import Fraction
from itertools import pairwise

import naive
import numpy as np
import pytest

import exactvc
from exactvc.checker import InputError, verify
from exactvc.checker.deciding import study
from exactvc.checker.deciding.study import studying
from exactvc.exact import encoding

# Input 0 leads at first, and is overtaken by both others at c1 = 2. Input 1 is never above input 2.
ROWS = [[4, -4], [1, 1], [3, -1]]


def document(rows=ROWS, **options):
    return copy.deepcopy(exactvc.decide(features=rows, **options).certificate.document())


def rejected(certificate, rule):
    verdict = verify(certificate)
    assert (verdict.passed, verdict.rule) == (False, rule), verdict.sentence
    return verdict.witness


def refutation(labels, cuts, pairs):
    return {"labels": labels, "cuts": [encoding.rational(Fraction(cut)) for cut in cuts], "pairs": pairs}


def test_leaving_out_any_labelling_is_caught():
    honest = document()
    rows = naive.bias_rows(honest["evidence"]["biases"])
    for row in rows:
        honest["evidence"]["biases"] = encoding.bias_rows([other for other in rows if other != row])
        assert rejected(honest, "labellings") == {"labelling": row[0]}


def test_an_added_or_repeated_labelling_is_caught():
    certificate = document()
    rows = naive.bias_rows(certificate["evidence"]["biases"])
    for extra in (("++-", *rows[0][1:]), rows[0]):
        certificate["evidence"]["biases"] = encoding.bias_rows([*rows, extra])
        rejected(certificate, "labellings")


def test_a_refutation_is_there_exactly_when_a_labelling_is_missing():
    certificate = document()
    del certificate["evidence"]["missing"]
    rejected(certificate, "intervals")
    shattered = document(ROWS[:2])
    shattered["evidence"]["missing"] = refutation("+-", [], [[0, 1]])
    rejected(shattered, "intervals")


@pytest.mark.parametrize(
    ("cuts", "pairs", "holds"),
    [
        ([0], [[1, 2], [0, 2]], False),
        ([], [[1, 2]], True),
        ([], [[0, 2]], False),
        ([-5], [[0, 2], [1, 2]], True),
        ([-4], [[0, 2], [1, 2]], True),
        (["-3999/1000"], [[0, 2], [1, 2]], False),
        ([2], [[1, 2], [0, 2]], True),
        ([0, 0], [[1, 2], [1, 2], [1, 2]], False),
        ([1, 0], [[1, 2], [1, 2], [1, 2]], False),
        ([], [[2, 1]], False),
        ([], [[0, 0]], False),
        ([], [[1, 0]], False),
    ],
)
def test_refutations(cuts, pairs, holds):
    certificate = document()
    certificate["evidence"]["missing"] = refutation("++-", cuts, pairs)
    assert verify(certificate).passed == holds


def test_random_refutations_pass_exactly_when_they_hold():
    chance, outcomes = random.Random(1), []
    for _ in range(60):
        rows = [[chance.randint(-3, 3) for _ in range(3)] for _ in range(4)]
        certificate = document(rows)
        for _ in range(15):
            cuts = sorted({Fraction(chance.randint(-10, 10), 2) for _ in range(chance.randint(0, 3))})
            pairs = [[chance.choice([0, 1]), chance.choice([2, 3])] for _ in range(len(cuts) + 1)]
            certificate["evidence"]["missing"] = refutation("++--", cuts, pairs)
            holds = all(
                naive.nu(rows[i], c) <= naive.nu(rows[j], c)
                for (i, j), (start, end) in zip(pairs, pairwise([-9, *cuts, 9]), strict=True)
                for c in [start, end, *range(-3, 4)]
                if start <= c <= end
            )
            assert verify(certificate).passed == holds
            outcomes.append(holds)
    assert 50 < sum(outcomes) < len(outcomes) - 50


@pytest.mark.parametrize("listed", [True, False])
def test_false_claims_about_a_target(listed, monkeypatch):
    monkeypatch.setattr("exactvc.api.decide.MOST_LISTED", 100 * listed)
    rows = [[5], [4], [3], [2], [1]]
    honest = document(rows, labels="+-+--")
    assert verify(honest).facts["target"]["errors"] == 1
    for change, rule in [
        ({"biases": encoding.bias_rows([("-----", -9, -1)])}, "fewest"),
        ({"biases": encoding.bias_rows([("+-+--", 0, -4)])}, "labellings"),
        ({"labels": "+--+-"}, "intervals"),
        ({"labels": "+----", "refutation": refutation("+----", [], [[0, 1]])}, "intervals"),
    ]:
        certificate = copy.deepcopy(honest)
        certificate["evidence"]["target"].update(change)
        rejected(certificate, rule)
    del honest["evidence"]["target"]["refutation"]
    rejected(honest, "intervals")


def test_a_constant_labelling_counts_among_the_nearest():
    certificate = document([[3], [2], [1]], labels="--+")
    certificate["evidence"]["target"]["biases"] = encoding.bias_rows([("+--", 0, -2)])
    assert rejected(certificate, "fewest") == {"labelling": "---"}


def test_wrong_labels_at_given_biases():
    certificate = document(at="0,-3")
    assert certificate["evidence"]["at"]["labels"] == ["+--"]
    certificate["evidence"]["at"]["labels"] = ["+-+"]  # input 2 scores exactly zero
    rejected(certificate, "labellings")


@pytest.mark.parametrize(
    ("subset", "at_most", "holds"),
    [([0, 1], 2, True), ([0], 2, True), ([0], 1, False), ([1, 2], 2, False), ([0, 1, 2], 3, False)],
)
def test_largest_subsets(subset, at_most, holds):
    certificate = document()
    certificate["evidence"]["largest"] = {"subset": subset, "at_most": at_most}
    assert verify(certificate).passed == holds


def test_counting_does_not_rule_out_a_subset_with_just_enough_labellings():
    certificate = document(ROWS[:2])
    certificate["evidence"]["largest"] = {"subset": [0], "at_most": 1}
    assert rejected(certificate, "subset") == {"subset": [0, 1]}


def test_false_claims_about_rounding():
    rows = np.float32([[1, 0], [1 + 2**-23, 0], [5, 0]])
    honest = document(rows)
    assert honest["evidence"]["rounding"]["fragile"] == ["-++"]
    for fragile in ([], ["-++", "--+"], ["-++", "+++"], ["-++", "---"]):
        honest["evidence"]["rounding"]["fragile"] = fragile
        rejected(honest, "rounding")


def test_biases_said_to_survive_must_themselves_survive():
    certificate = document(np.float32([[1], [5]]))
    rows = [row for row in naive.bias_rows(certificate["evidence"]["biases"]) if row[0] != "-+"]
    certificate["evidence"]["biases"] = encoding.bias_rows([*rows, ("-+", 0, -1)])
    assert rejected(certificate, "rounding") == {"labelling": "-+"}


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        ("evidence", "shattered", True),
        ("evidence", "largest", {"subset": [0, 0], "at_most": 2}),
        ("evidence", "largest", {"subset": [], "at_most": 2}),
        ("evidence", "largest", {"subset": [0, 1], "at_most": 1}),
        ("evidence", "missing", refutation("++", [], [[1, 2]])),
        ("evidence", "missing", refutation("++-", [0], [[1, 2]])),
        ("evidence", "missing", refutation("++-", [], [[1, -1]])),
        ("evidence", "rounding", {"inputs": "-0x1/0x2", "fragile": []}),
        ("evidence", "rounding", {"inputs": "0x0"}),
        ("evidence", "rounding", {"inputs": "0x0", "kernel": "0x0", "fragile": []}),
        ("evidence", "rounding", {"inputs": "0x0", "fragile": ["++-"]}),
        ("evidence", "at", encoding.bias_rows([])),
        ("parameters", "size", 3),
        ("parameters", "features", []),
        ("parameters", "pool", "max"),
        ("parameters", "group", {"kind": "cyclic", "n": 2}),
    ],
)
def test_malformed_certificates(part, field, value):
    certificate = document()
    certificate[part][field] = value
    with pytest.raises(InputError):
        verify(certificate)


def test_labelled_needs_something_to_check():
    with pytest.raises(InputError, match="target"):
        verify({**document(), "statement": "labelled", "evidence": {}})


def test_an_open_study_serves_only_its_own_parameters():
    certificate = document()
    with studying(certificate["parameters"]) as opened:
        opened.swept()
        assert verify(certificate).passed
        certificate["parameters"]["features"].reverse()
        assert not verify(certificate).passed


def test_decide_sweeps_once_and_a_later_check_sweeps_afresh(monkeypatch):
    calls, real = [], study.sweep
    monkeypatch.setattr(study, "sweep", lambda *arguments: calls.append(1) or real(*arguments))
    result = exactvc.decide(features=ROWS, labels="++-", largest=True)
    assert len(calls) == 1
    assert exactvc.check(result).passed and len(calls) == 2

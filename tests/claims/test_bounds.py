"""Section 2, the upper bounds and Corollary 3.7: the verdicts, and each rule's false controls."""

from copy import deepcopy
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import permutations

import naive
import pytest

import exactvc
from exactvc.certificate import Certificate
from exactvc.checker import InputError, LimitError, NoAnswer
from exactvc.checker.coding import Node
from exactvc.checker.finite.descriptions import read_group
from exactvc.checker.finite.permutations import Permutations
from exactvc.checker.vc.logarithms import compare
from exactvc.claims.catalogue import claims, definitions
from exactvc.claims.evidence import bounds as cases
from exactvc.claims.printed import bound_steps as printed
from exactvc.claims.settings import Settings
from exactvc.document import Table
from exactvc.exact import encoding

EXPECTED = {
    "vc-2.6": ("pass", "cited", "instances"),
    "vc-2.10": ("repaired", "false", "instances"),
    "vc-invariance": ("pass", "no-fault-found", "instances"),
    "vc-3.1": ("pass", "proof-fails", "steps"),
    "vc-3.2": ("repaired", "false", "steps"),
    "vc-3.3": ("pass", "no-fault-found", "steps"),
    "vc-3.3-inequality": ("pass", "no-fault-found", "all"),
    "vc-3.4": ("pass", "no-fault-found", "steps"),
    "vc-3.7": ("pass", "proof-fails", "instances"),
    "vc-intro-upper": ("repaired", "false", "steps"),
    "vc-intro-lower": ("repaired", "false", "instances"),
}
C2 = {"kind": "cyclic", "n": 2}


@cache
def proved():
    return exactvc.prove(*EXPECTED, up_to=3)


@cache
def certificates():
    exhibits = [exhibit for name in EXPECTED for exhibit in proved()[name].audited.exhibits]
    return {exhibit.certificate.statement: exhibit.certificate for exhibit in exhibits}


def edited(name, *path_and_value):
    *path, last, value = path_and_value
    document = place = deepcopy(certificates()[name].document())
    for key in path:
        place = place[key]
    place[last] = value
    return Certificate(name, document["parameters"], document["evidence"])


@pytest.mark.parametrize("name", EXPECTED)
def test_the_verdict_and_its_errata(name):
    claim = proved()[name]
    assert (claim.verdict, claim.printed, claim.strength) == EXPECTED[name]
    assert all(e.basis == ("reading" if e.kind == "typo" else "checked witness") for e in claim.errata)


def test_a_corollary_names_the_theorem_that_it_leans_on():
    assert proved()["3.3"].assumes == ["vc-3.1"]
    assert certificates()["vc-3.7/corollary"].check().assumes == ("vc-3.5", "vc-3.6")


def test_the_bounds_at_the_ties_and_at_a_googol():
    assert cases.ORDERS == (2, 4, 16, 256, 1024, 65536, 10**6, 2**32, 10**100)
    values = {
        part: certificates()[f"vc-{part}/values"].check().facts["values"] for part in ("3.3", "3.4", "3.7")
    }
    assert values == {
        "3.3": [30, 30, 30, 30, 30, 32, 39, 64, 664],
        "3.4": [22, 35, 39, 52, 58, 77, 407],
        "3.7": [1, 0, 0, 2, 4, 8, 12, 22, 316],
    }


@pytest.mark.parametrize("name", ["vc-3.3/values", "vc-3.4/values", "vc-3.7/values"])
def test_a_value_that_is_off_by_one_is_rejected(name):
    for k, value in enumerate(certificates()[name].evidence["values"]):
        for wrong in {value + 1, abs(value - 1)}:
            assert edited(name, "evidence", "values", k, wrong).check().rule == "logarithms"


def test_the_witnesses_of_3_7_and_of_the_introduction_are_the_smallest():
    # From n = 16 on, x rises with n, so it is enough to find where it passes each whole number.
    assert [compare(n, -2, k) for k, n in [(3, 721), (3, 722), (4, 1897), (4, 1898)]] == [-1, 1, -1, 1]
    assert [compare(n, -2, k) for k, n in [(5, 4780), (5, 4781), (6, 11685), (6, 11686)]] == [-1, 1, -1, 1]
    assert [printed.chosen_m(n, 0) for n in (256, 721, 722, 1897, 1898)] == [1, 1, None, None, 2]
    assert [printed.chosen_m(n, 3) for n in (4781, 11685, 11686)] == [1, 1, None]
    with pytest.raises(NoAnswer):
        printed.no_choice("vc-3.7/choice-of-m", 721, 0)(Settings())


def inputs(*rows):
    return [encoding.vector(row) for row in rows]


THREE_LABELLINGS = encoding.bias_rows([("++", 1, 0), ("--", 1, -9), ("-+", 2, -3)])
FAR_APART = encoding.bias_rows([("++", 1, 0), ("--", 1, -9), ("-+", 2, -3), ("+-", Fraction(-1, 2), 0)])
REPEATED = encoding.bias_rows([("++", 1, 0), ("++", 1, 1), ("--", 1, -9), ("-+", 2, -3)])
WRONG = encoding.bias_rows([("++", 1, 0), ("--", 1, -9), ("-+", 2, -3), ("+-", 2, -3)])
CASE = ("evidence", "cases")


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (("vc-2.6/finite", *CASE, 0, "measure", encoding.vector([1, 2])), "not invariant"),
        (("vc-2.6/finite", *CASE, 0, "measure", encoding.vector([0, 0])), "no positive mass"),
        (("vc-2.6/finite", *CASE, 1, "carriers", [0, 1, 2, 3, 4]), "does not carry"),
        (("vc-2.10/layers", *CASE, 0, "weights", [[0, 0], [0, 0]]), "share a weight"),
        (("vc-2.10/layers", *CASE, 0, "weights", [[0, 1], [0, 1]]), "not constant on an orbit"),
        (("vc-2.10/layers", *CASE, 0, "weights", [[1, 0], [0, 1]]), "not those of a convolution"),
        (("vc-2.10/rescaled", "evidence", "diagonals", 1, ["0x3", "0x1"]), "not equivariant"),
        (("vc-2.10/rescaled", "evidence", "diagonals", [["0x2", "0x2"]]), "is a convolution"),
        (("vc-2.10/rescaled", "evidence", "diagonals", [["-0x1", "0x1"]] * 2), "not positive"),
        (("vc-invariance/instances", *CASE, 0, "values", encoding.vector([0] * 5)), "other values"),
        (("vc-3.1/instances", *CASE, 2, "labellings", 1), "are reached"),
        (("vc-3.1/instances", "parameters", "m", [1, 2, 4]), "another number of inputs"),
        (("vc-3.1/bent", "parameters", "inputs", inputs([Fraction(1, 2)])), "F is not constant"),
        (("vc-3.1/bent", "evidence", "c1", ["0x0", "0x1", "0x3"]), "γ is affine"),
        (("vc-3.2/instances", *CASE, 2, "piece", ["0x1", "0x8"]), "5 labellings are reached"),
        (("vc-3.2/instances", *CASE, 2, "piece", ["0x0", "0x8"]), "has a breakpoint"),
        (("vc-3.2/one-more", "evidence", "biases", THREE_LABELLINGS), "within the bound"),
        (("vc-3.2/one-more", "evidence", "biases", REPEATED), "within the bound"),
        (("vc-3.2/one-more", "evidence", "biases", FAR_APART), "has a breakpoint"),
        (("vc-3.2/one-more", "evidence", "biases", WRONG), "give input 0 the label"),
        (("vc-3.2/one-more", "parameters", "pool", "mean"), "pools by a sum"),
        (("vc-3.2/crossings", "evidence", "piece", ["0x3/0x2", "0x2"]), "within the bound"),
        (("vc-3.2/crossings", "parameters", "inputs", inputs([1, -3], [1, -3])), "within the bound"),
        (("vc-3.4/values", "parameters", "n", 0, "0xf"), "n ≥ 16"),
        (("vc-3.7/choice-of-m", "parameters", "n", hex(721)), "not between"),
        (("vc-3.7/choice-of-m", "parameters", "n", hex(255)), "trivial"),
        (("vc-3.7/choice-of-m", "evidence", "above", 2), "not between"),
        (("vc-3.7/general-choice-of-m", "parameters", "n", hex(11685)), "not between"),
        (("vc-3.7/general-choice-of-m", "parameters", "n", hex(4780)), "trivial"),
        (("vc-intro-upper/small-group", "evidence", "biases", THREE_LABELLINGS), "no biases are given"),
        (
            ("vc-intro-upper/small-group", "parameters", cases.with_values([[1, -3, -9], [0, 0, -9]])),
            "allows",
        ),
        (("vc-intro-lower/one-point", "parameters", "n", 4780), "at most 1"),
    ],
)
def test_a_false_witness_is_rejected(edit, reason):
    verdict = edited(*edit).check()
    assert not verdict.passed
    assert reason in verdict.sentence


def test_an_even_gap_is_no_witness_against_3_7():
    assert not Certificate("vc-3.7/choice-of-m", {"n": hex(721)}, {"above": 2}).check().passed


@pytest.mark.parametrize(
    "edit",
    [
        ("vc-2.6/finite", "parameters", "groups", 0, {"kind": "symmetric", "n": 9}),
        ("vc-2.10/layers", "parameters", "groups", [C2] * 17),
        ("vc-3.1/bent", "parameters", "inputs", inputs([2**300])),
        ("vc-3.2/crossings", "parameters", "inputs", inputs([0, 0]) * 17),
        ("vc-3.4/values", "parameters", "n", 0, hex(2**2000)),
    ],
)
def test_a_large_instance_is_refused(edit):
    with pytest.raises(LimitError):
        edited(*edit).check()


def test_a_transposed_table_is_not_a_convolution_on_a_non_abelian_group():
    group = read_group(Node(certificates()["vc-2.10/layers"].parameters["groups"][2]))
    other_side = [[group.multiply(x, group.inverse(y)) for y in range(6)] for x in range(6)]
    assert not edited("vc-2.10/layers", *CASE, 2, "weights", other_side).check().passed


def test_invariance_fails_if_points_move_the_wrong_way(monkeypatch):
    monkeypatch.setattr(Permutations, "act", lambda group, a, point: group.permutation(a)[point])
    monkeypatch.delattr(Permutations, "images")  # so that the lifting goes through `act` too
    verdict = cases.invariance(Settings()).check()
    assert (verdict.passed, verdict.witness["case"]) == (False, 3)


def test_the_lines_of_3_2_reach_the_bound_by_the_definition():
    case = cases.labellings_on_a_piece(Settings(4)).evidence["cases"][-1]
    values = [naive.values(f) for f in case["network"]["inputs"]]
    biases = [Fraction(c, 2) for c in range(2, 2 * int(case["piece"][1], 16))]
    heights = [(c1, naive.nu(v, c1)) for c1 in biases for v in values]
    reached = {naive.labels(values, c1, c2) for c1, height in heights for c2 in (-height, 1)}
    assert len(reached) == case["labellings"] == 11


def test_evidence_proves_no_other_claim():
    def passes(giver, taker):
        try:
            return replace(certificates()[giver], statement=taker).check().passed
        except InputError:
            return False

    # The introduction repeats Corollary 3.4, and one pair of inputs is a witness twice over.
    twins = [
        ("vc-3.4/corollary", "vc-intro-upper/from-16"),
        ("vc-3.2/one-more", "vc-intro-upper/small-group"),
    ]
    found = {pair for pair in permutations(certificates(), 2) if passes(*pair)}
    assert found == {pair for twin in twins for pair in permutations(twin)}


def test_the_worked_convolution_follows_the_definition():
    _, f, kernel, convolved = zip(*definitions()["vc-2.8"].worked()[1].rows, strict=True)
    table = [[(a + b) % 4 for b in range(4)] for a in range(4)]
    assert naive.convolve(table, f, kernel) == list(convolved)
    for c1, c2, height, label in definitions()["vc-2.12"].worked()[1].rows:
        assert (height, label.replace("−", "-")) == (
            naive.nu(convolved, c1),
            naive.labels([convolved], c1, c2),
        )


def test_each_worked_example_has_a_table():
    entries = [*(claims()[name] for name in EXPECTED), definitions()["vc-dimension"]]
    for entry in (entry for entry in entries if entry.worked):
        [table] = [block for block in entry.worked() if isinstance(block, Table)]
        assert {len(row) for row in table.rows} == {len(table.header)}

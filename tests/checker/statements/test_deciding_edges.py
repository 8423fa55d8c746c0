"""Labellings of a given network, with evidence that is wrong in one place alone."""

import pytest
from specimens import certificate, edited, outcome, specimen

from exactvc.checker import verify
from exactvc.exact.encoding import bias_rows, vector


def refutation(labels, pair):
    return {"labels": labels, "cuts": [], "pairs": [pair]}


# In the specimen, input 1 is never above input 2. So "++-" and "-+-" are missing.
@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"e.missing": refutation("-+-", [1, 2])}, "pass"),
        ({"e.missing": refutation("+--", [1, 2])}, "intervals"),
        ({"e.missing": refutation("-++", [1, 2])}, "intervals"),
        ({"e.missing": refutation("++-+", [1, 2])}, "malformed"),
        ({"e.target.refutation": refutation("-+-", [1, 2])}, "intervals"),
        ({"e.target.labels": "-+-"}, "intervals"),
        ({"e.rounding.fragile": ["+++"]}, "rounding"),
        ({"e.rounding.fragile": ["+++", "+++"]}, "malformed"),
        ({"e.largest": {"subset": [0, 0, 1], "at_most": 3}}, "malformed"),
        ({"e.at": bias_rows([("+++", 0, 1), ("+++", 0, 2)])}, "malformed"),
    ],
)
def test_one_change(changes, expected):
    assert outcome(edited("reached", changes)).startswith(expected)


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        ("0x1", "pass"),
        ("0x3/0x2", "malformed"),
        (f"0x1/{2**255:#x}", "pass"),
        (f"0x1/{2**256:#x}", "malformed"),
    ],
)
def test_the_range_of_a_relative_error(error, expected):
    assert outcome(edited("labelled", {"e.rounding.inputs": error})) == expected


@pytest.mark.parametrize("question", ["at", "target"])
def test_one_question_is_enough(question):
    document = specimen("labelled")
    document["evidence"] = {question: document["evidence"][question]}
    assert outcome(document) == "pass"


def test_an_input_of_zeros_has_no_rounding_error():
    evidence = {"rounding": {"inputs": "0x1/0x2"}, "at": bias_rows([("-", 0, 0)])}
    assert verify(certificate("labelled", {"size": 1, "features": [vector([0])]}, evidence)).facts["at"][
        "survives"
    ]


def test_the_sentence_states_each_thing_that_was_checked():
    clauses = verify(specimen("reached")).sentence.split("; ")
    starts = [
        "exactly 5 of the 8",
        "-+- is refuted",
        "all those reached survive",
        "the target ++- is refuted",
        "c1 = 0, c2 = 1 gives +++",
        "the subset {0, 1}",
        "by counting",
    ]
    assert [clause[: len(start)] for clause, start in zip(clauses, starts, strict=True)] == starts
    assert "the convolution behind them was not checked" in verify(specimen("labelled")).sentence


def test_all_plus_counts_among_the_nearest():
    target = {"labels": "-++", "biases": bias_rows([("---", 0, -9)]), "refutation": refutation("-++", [1, 0])}
    features = {"size": 1, "features": [vector([value]) for value in (3, 2, 1)]}
    assert verify(certificate("labelled", features, {"target": target})).witness == {"labelling": "+++"}

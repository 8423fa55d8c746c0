"""A `shattered` certificate, spoilt in every way that we can think of."""

import naive
import pytest
from tampering import accepted, changed, is_hex, leaves

import exactvc
from exactvc.checker import InputError, verify
from exactvc.readers.groups import finite_group

BIASES = ("evidence", "biases")


@pytest.fixture(scope="module")
def good():
    return exactvc.shatter(2, "D4", "paper").certificate.document()


@pytest.mark.parametrize(
    ("group", "m", "method"), [("D4", 2, "paper"), ("C37", 2, "paper"), ("S3", 4, "walk")]
)
def test_with_any_one_number_changed_the_naive_network_agrees(group, m, method):
    document = exactvc.shatter(m, group, method).certificate.document()
    table, outcomes = naive.table_of(finite_group(group).arithmetic), []
    for path, value in leaves(document):
        if is_hex(value):
            number = int(value, 16)
            for other in {number + 1, 2 * number, -number, 0, number * 101 // 100} - {number}:
                spoilt = changed(document, path, hex(other))
                expected = (other > 0 or path[-1] != "denominator") and naive.shattered(table, spoilt)
                assert accepted(spoilt) == expected, (path, other)
                outcomes.append(expected)
    assert True in outcomes and False in outcomes


def test_a_failure_gives_its_witness(good):
    verdict = verify(changed(good, (*BIASES, "c2", "numerators", 0), "0x100"))
    assert (verdict.passed, verdict.rule) == (False, "labellings")
    assert (verdict.witness["labelling"], verdict.witness["input"], verdict.witness["value"]) == (
        "--",
        0,
        "129/64",
    )


def one_point(c2):
    """ν(0) = 1, so the label + rests on 1 + c2 > 0."""
    unit = {"denominator": "0x1", "numerators": ["0x1"]}
    biases = {
        "c1": {"denominator": "0x1", "numerators": ["0x0"]},
        "counts": [2],
        "c2": {"denominator": "0x2", "numerators": c2},
        "labels": ["+", "-"],
    }
    network = {"group": {"kind": "cyclic", "n": 1}, "kernel": unit, "inputs": [unit]}
    return exactvc.Certificate("shattered", network, {"biases": biases})


def test_zero_is_minus():
    assert one_point(["-0x1", "-0x2"]).check().passed
    assert not one_point(["-0x2", "-0x2"]).check().passed
    assert not one_point(["-0x1", "-0x1"]).check().passed


def test_a_dropped_bias_is_named(good):
    spoilt = changed(good, (*BIASES, "labels"), lambda labels: labels[1:])
    spoilt = changed(spoilt, (*BIASES, "c2", "numerators"), lambda numbers: numbers[1:])
    verdict = verify(changed(spoilt, (*BIASES, "counts", 0), lambda count: count - 1))
    assert (verdict.passed, verdict.witness) == (False, {"labelling": "--"})


def test_a_repeated_bias_does_not_stand_in_for_another(good):
    spoilt = changed(good, (*BIASES, "labels"), lambda labels: [labels[0], labels[0], *labels[2:]])
    assert not verify(changed(spoilt, (*BIASES, "c2", "numerators"), lambda n: [n[0], n[0], *n[2:]])).passed


def test_repeated_inputs_fail(good):
    assert not verify(changed(good, ("parameters", "inputs"), lambda inputs: inputs[:1] * 2)).passed


def test_a_table_that_is_no_group_fails(good):
    rows = naive.table_of(finite_group("D4").arithmetic)
    assert verify(changed(good, ("parameters", "group"), {"kind": "table", "rows": rows})).passed
    rows[1][2], rows[1][3] = rows[1][3], rows[1][2]
    assert verify(changed(good, ("parameters", "group"), {"kind": "table", "rows": rows})).rule == "group"


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("parameters", "kernel", "denominator"), "0x0"),
        (("parameters", "kernel", "denominator"), "-0x1"),
        (("parameters", "kernel", "numerators"), lambda numbers: numbers[1:]),
        (("parameters", "kernel", "numerators", 0), "12"),
        (("parameters", "kernel", "numerators", 0), "0x1_0"),
        (("parameters", "kernel", "numerators", 0), 12),
        (("parameters", "inputs"), []),
        (("parameters", "inputs"), lambda inputs: inputs[:1]),
        (("parameters", "inputs", 0, "support"), [0, 0]),
        (("parameters", "inputs", 0, "support"), [0, 8]),
        (("parameters", "inputs", 0, "support"), [0, -1]),
        (("parameters", "inputs", 0, "support"), [0, True]),
        (("parameters", "group", "n"), 10**30),
        (("parameters", "origin"), 0),
        (("parameters", "pool"), "max"),
        (("parameters", "m"), 2),
        (("passed",), True),
        (("exactvc",), 2),
        (("exactvc",), True),
        (("statement",), "vc-3.5"),
        (("statement",), ["shattered"]),
        (("evidence",), {}),
        ((*BIASES, "counts"), [4]),
        ((*BIASES, "counts"), [3, 2]),
        ((*BIASES, "counts"), [4, 0]),
        ((*BIASES, "labels", 0), "-"),
        ((*BIASES, "labels", 0), "-0"),
    ],
)
def test_malformed(good, path, value):
    with pytest.raises(InputError):
        verify(changed(good, path, value))

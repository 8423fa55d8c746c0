"""The claims about walks, levels and kernels, and the false certificates that must be rejected."""

from copy import deepcopy
from pathlib import Path

import pytest

import exactvc
from exactvc.checker import InputError, verify
from exactvc.checker.algebra.rule import THEOREMS
from exactvc.checker.coding import Node
from exactvc.checker.statements import sharp_bounds
from exactvc.claims.evidence import sharp as sharp_cases
from exactvc.claims.settings import Settings
from exactvc.claims.sharp.finite import CLAIMS

ONE = {"denominator": "0x1", "support": [0], "numerators": ["0x1"]}


@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim.id)
def test_each_claim_passes(claim):
    report = exactvc.prove(claim.id, up_to=7)[claim.id]
    assert (report.verdict, report.printed) == ("pass", "new")
    assert report.strength == ("steps" if claim.id in ("sharp-levels", "sharp-walk") else "instances")
    assert claim.worked()


@pytest.mark.parametrize("name", ["sharp-levels/steps", "sharp-walk/steps"])
def test_the_steps_are_those_of_the_published_format(name):
    page = (Path(__file__).parents[2] / "docs" / "statements" / "bounds.md").read_text(encoding="utf-8")
    for argument in THEOREMS[name](Node({})).arguments:
        hypotheses = ", ".join(f"`{hypothesis}`" for hypothesis in argument.hypotheses)
        goals = ", ".join(f"“{goal.name}”: `{goal.goal}`" for goal in argument.obligations.values())
        assert f"“{argument.name}” | {hypotheses} | {goals} |" in page


def last_case(part):
    document = deepcopy(getattr(sharp_cases, f"{part}_instances")(Settings(5)).document())
    assert verify(document).passed
    return document, document["evidence"]["cases"][-1]


@pytest.mark.parametrize(
    ("part", "spoil", "words"),
    [
        ("kernel", lambda case: case.update(inverse=ONE), "not 1_e"),
        ("kernel", lambda case: case["second"].update(inputs=case["first"]["inputs"]), "differ in f*K"),
        ("kernel", lambda case: case["second"].update(group={"kind": "cyclic", "n": 6}), "groups differ"),
        ("kernel", lambda case: case["second"].update(pool="mean"), "the biases for"),
        ("kernel", lambda case: case["second"]["inputs"].pop(), "not m"),
        ("kernel", lambda case: case["biases"]["labels"].reverse(), "the biases for"),
        ("level", lambda case: case[0]["inputs"].pop(), "not m"),
        ("walk", lambda case: case["walk"].pop(), "no two neighbouring steps"),
        ("walk", lambda case: case["walk"].append("01234"), "one element for each step"),
        ("walk", lambda case: case["walk"].append("01233"), "each input once"),
        ("walk", lambda case: case["network"].update(kernel={**ONE, "support": [1]}), "not 1_e"),
        ("walk", lambda case: case["network"]["inputs"].reverse(), "the biases for"),
        ("length", lambda case: case["grid"].append("01234"), "grid walk is too long"),
        ("length", lambda case: case["doubled"].append("012345"), "doubled walk is too long"),
        ("length", lambda case: case.update(grid=["01234"] * 7), "no two neighbouring steps"),
        ("length", lambda case: case.update(doubled=case["doubled"][:7]), "no two neighbouring steps"),
        ("length", lambda case: case.update(doubled=case["grid"]), "each input once"),
    ],
)
def test_a_spoilt_case_is_rejected(part, spoil, words):
    document, case = last_case(part)
    spoil(case)
    verdict = verify(document)
    assert not verdict.passed
    assert words in verdict.sentence


def test_a_level_that_is_too_full_would_be_rejected(monkeypatch):
    """No network breaks the bound, so every count is made on the curves of a larger one."""
    document, case = last_case("level")
    document["parameters"]["m"], document["evidence"]["cases"] = [5], [case]
    full = sharp_bounds.sweep(sharp_bounds.read_network(Node(case[0])).curves())
    monkeypatch.setattr(sharp_bounds, "sweep", lambda _: full)
    assert verify(document).rule == "levels"


def test_an_empty_walk_is_malformed():
    document, case = last_case("length")
    case["grid"] = []
    with pytest.raises(InputError, match="at least one step"):
        verify(document)

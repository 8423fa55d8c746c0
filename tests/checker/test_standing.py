"""From verdicts on certificates to the standing of a claim."""

import pytest

from exactvc.checker import Verdict
from exactvc.checker.standing import Standing, judge


def verdict(role="support", strength="instances", passed=True, name="a/part", **more):
    return Verdict(name, passed, "sentence", role, f"scope of {strength}", strength, **more)


def premise(outcome="pass", strength="all", assumes=()):
    return Standing("b", outcome, "no-fault-found", strength, "scope", assumes)


@pytest.mark.parametrize(
    ("roles", "outcome", "printed"),
    [
        ([], "unchecked", "no-fault-found"),
        (["remark"], "unchecked", "no-fault-found"),
        (["proof-fails"], "unchecked", "proof-fails"),
        (["support"], "pass", "no-fault-found"),
        (["support", "proof-fails"], "pass", "proof-fails"),
        (["support", "proof-fails", "false"], "repaired", "false"),
        (["false", "remark"], "refuted", "false"),
    ],
)
def test_roles(roles, outcome, printed):
    standing = judge("a", [verdict(role) for role in roles])
    assert (standing.verdict, standing.printed) == (outcome, printed)


def test_a_reading_changes_the_printed_status_and_no_verdict():
    assert judge("a", [], read_faults=["false"]) == Standing("a", "unchecked", "false")
    assert judge("a", [verdict()], read_faults=["typo"], origin="new").printed == "new"


@pytest.mark.parametrize(
    "arguments",
    [
        {"verdicts": [verdict(), verdict(passed=False)]},
        {"verdicts": [verdict("false", passed=False)]},
        {"verdicts": [verdict(), verdict("remark", passed=False)]},
        {"verdicts": [verdict(name="ab/part")]},
        {"verdicts": [verdict()], "unbuilt": ["no certificate"]},
        {"verdicts": [verdict()], "premises": [premise("fail", None)]},
        {"verdicts": [verdict()], "premises": [premise("refuted", "instances")]},
        {"verdicts": [verdict(by="coq", strength="all")], "premises": [premise("fail", None)]},
        {"verdicts": [verdict()], "premises": [premise(assumes=("a",))]},
    ],
)
def test_what_fails(arguments):
    standing = judge("a", **arguments)
    assert (standing.verdict, standing.strength) == ("fail", None) and standing.reason


def test_a_failed_counterexample_does_not_make_the_text_false():
    assert judge("a", [verdict("false", passed=False)]).printed == "no-fault-found"


@pytest.mark.parametrize(
    ("own", "premises", "strength", "assumes"),
    [
        (["instances", "all"], [], "all", ()),
        (["all"], [premise()], "all", ()),
        (["all"], [premise(strength="steps")], "steps", ()),
        (["all"], [premise(strength="instances")], "instances", ()),
        (["instances"], [premise()], "instances", ()),
        (["all"], [premise("unchecked", None)], "steps", ("b",)),
        (["all"], [premise(strength="steps", assumes=("c",))], "steps", ("c",)),
    ],
)
def test_strength_is_capped_by_the_weakest_premise(own, premises, strength, assumes):
    standing = judge("a", [verdict(strength=s) for s in own], premises)
    assert (standing.strength, standing.assumes) == (strength, assumes)


def test_a_witness_or_a_remark_lends_no_strength():
    assert (
        judge("a", [verdict(), verdict("remark", "all"), verdict("proof-fails", "all")]).strength
        == "instances"
    )


def test_an_assumption_stands_until_it_is_proved_for_all_parameters():
    leaning = [verdict(strength="all", assumes=("b",))]
    assert (judge("a", leaning).strength, judge("a", leaning).assumes) == ("steps", ("b",))
    assert judge("a", leaning, [premise(strength="instances")]).assumes == ("b",)
    assert (judge("a", leaning, [premise()]).strength, judge("a", leaning, [premise()]).assumes) == (
        "all",
        (),
    )


def test_a_capped_claim_does_not_keep_the_scope_of_its_strongest_certificate():
    weak = [premise(strength="instances")]
    assert judge("a", [verdict(strength="all"), verdict()], weak).scope == "scope of instances"
    assert judge("a", [verdict(strength="all")], weak).scope == "the instances of b"


def test_coq_needs_no_premise_to_be_strong():
    standing = judge("a", [verdict(), verdict(strength="all", by="coq")], [premise(strength="instances")])
    assert (standing.strength, standing.scope) == ("all", "scope of all")

"""Theorem 3.22, the abstract and the one kernel: their verdicts, and evidence that must not pass for them."""

from copy import deepcopy
from dataclasses import replace
from fractions import Fraction as F
from functools import partial

import naive
import pytest

import exactvc
from exactvc.checker import InputError
from exactvc.claims.catalogue import claims
from exactvc.claims.evidence import infinite as infinite_cases
from exactvc.claims.printed import bumps
from exactvc.claims.settings import Settings
from exactvc.constructions import circle
from exactvc.exact import encoding
from exactvc.exact.step_functions import encode, from_arcs
from exactvc.symbolic.paper import derive
from exactvc.views import terminal

SMALL = Settings(up_to=3)
bump_side, l1_error = partial(bumps.bump_side, SMALL), partial(bumps.l1_error, SMALL)


def test_the_verdicts():
    result = exactvc.prove("3.22", "vc-abstract", up_to=3)
    found = {
        name: (result[name].verdict, result[name].printed) for name in ("3.22", "abstract", "sharp-circle")
    }
    assert found == {
        "3.22": ("repaired", "false"),
        "abstract": ("pass", "proof-fails"),
        "sharp-circle": ("pass", "new"),
    }
    assert all(result[name].strength == "instances" and "m = 1..3" in result[name].scope for name in found)
    assert [erratum.basis for erratum in result["3.22"].errata].count("checked witness") == 4


def test_a_broken_construction_fails_its_claim(monkeypatch):
    monkeypatch.setattr(circle, "bump_width", lambda steps, kernel: F(1, len(kernel)))
    assert exactvc.prove("3.22", up_to=2)["3.22"].verdict == "fail"


def test_one_point_needs_evidence_for_its_own_mass():
    assert derive("vc-3.22/one-point").check().passed
    other = derive("vc-intro-lower/one-point", n=4781)
    assert not replace(other, statement="vc-3.22/one-point", parameters={}).check().passed


def test_the_worked_cases_show_every_labelling():
    for name in ("vc-3.22", "sharp-circle"):
        blocks = claims()[name].worked()
        assert sorted(row[0] for row in blocks[-1].rows) == ["++", "+-", "-+", "--"]
        assert "kernel" in terminal.render(blocks)


def test_the_l1_error_is_the_mass_of_the_four_guards_that_leave_h():
    certificate = l1_error()
    setting = certificate.parameters["setting"]
    guard, (_, b) = min(naive.values(setting["kernel"], 36)), naive.values(setting["coefficients"][1])
    assert certificate.check().facts == {"error": -4 * b * guard / 36, "delta": F(1, 4608)}


def set_kernel(parameters, x, value):
    values = naive.values(parameters["setting"]["kernel"], 36)
    values[x] = value
    parameters["setting"]["kernel"] = encoding.vector(values)


def set_bumps(parameters, g, width):
    pairs = map(naive.values, parameters["setting"]["coefficients"])
    parameters["inputs"] = [encode(circle.bumps(a, b, g, width)) for a, b in pairs]


def instances():
    return infinite_cases.kernel_for_each_m(SMALL)


def half_circle():
    return infinite_cases.half_circle(SMALL)


def one_kernel():
    return infinite_cases.one_kernel(SMALL)


def guards():
    return bumps.guards(SMALL)


def the_papers_inputs(parameters, evidence):
    other = exactvc.shatter(3, "SO2", "paper").certificate
    evidence["cases"][2] = [{"inputs": other.parameters["inputs"], **other.evidence}]


def changed(build, change):
    certificate = deepcopy(build())
    assert certificate.check().passed
    change(certificate.parameters, certificate.evidence)
    return certificate


@pytest.mark.parametrize(
    ("build", "change", "cause"),
    [
        (instances, lambda p, e: p.update(m=[1, 2, 9]), "has 3 inputs"),
        (instances, lambda p, e: p["groups"][3].update(p=5), "is on the 3-adic"),
        (instances, lambda p, e: e["cases"][2].reverse(), "the case for"),
        (instances, lambda p, e: e["cases"][2][3]["network"]["inputs"].reverse(), "at m = 3"),
        (half_circle, the_papers_inputs, "at m = 3"),
        (one_kernel, lambda p, e: p.update(kernel=encode(from_arcs([(0, 1, 1)]))), "the label"),
        (one_kernel, lambda p, e: e["cases"][2].reverse(), "at m = 3"),
        (guards, lambda p, e: e.update(g=9), "not zero away"),
        (bump_side, lambda p, e: set_bumps(p, F(1, 36), F(1, 10**9)), "not two narrow bumps"),
        (bump_side, lambda p, e: set_bumps(p, F(-1, 36), F(1, 2)), "not two narrow bumps"),
        (bump_side, lambda p, e: p.update(inputs=[encode(from_arcs([]))] * 2), "not two narrow bumps"),
        (bump_side, lambda p, e: p["setting"].update(g=18), "not distinct"),
        (bump_side, lambda p, e: p["setting"]["coefficients"].reverse(), "the label"),
        (l1_error, lambda p, e: set_kernel(p, 1, -(10**6)), "guard value"),
        (l1_error, lambda p, e: set_kernel(p, 25, -(10**6)), "not 0 away"),
        (l1_error, lambda p, e: p["setting"]["points"].pop(), "not 0 away"),
    ],
)
def test_wrong_evidence_is_rejected(build, change, cause):
    verdict = changed(build, change).check()
    assert not verdict.passed
    assert cause in verdict.sentence


@pytest.mark.parametrize(
    ("build", "change"),
    [
        (instances, lambda p, e: p.update(groups=[])),
        (instances, lambda p, e: p["groups"].append({"kind": "padic", "p": 2})),
        (instances, lambda p, e: p["m"].append(4)),
        (half_circle, lambda p, e: p.update(m=[1, 2, 4])),
        (half_circle, lambda p, e: e["cases"][0][0].update(kernel=encode(from_arcs([])))),
        (one_kernel, lambda p, e: p.update(groups=[{"kind": "padic", "p": 2}, {"kind": "O2"}])),
        (one_kernel, lambda p, e: p.update(groups=[{"kind": "O2"}] * 2)),
        (guards, lambda p, e: e.update(group={"kind": "dihedral", "n": 18})),
    ],
)
def test_malformed_evidence_is_refused(build, change):
    with pytest.raises(InputError):
        changed(build, change).check()


@pytest.mark.parametrize(
    ("build", "row", "cause"),
    [(bump_side, ("++", 10**6, 0), "a curve is not 0"), (l1_error, ("--", -3, 0), "tied")],
)
def test_a_further_bias_can_spoil_a_witness(build, row, cause):
    def add(parameters, evidence):
        evidence["biases"] = encoding.bias_rows([*naive.bias_rows(evidence["biases"]), row])

    verdict = changed(build, add).check()
    assert not verdict.passed
    assert cause in verdict.sentence


def test_a_guard_that_stays_inside_h_makes_no_l1_error():
    """With the one point h = −2g, the last guard's value lands on the identity, which H holds."""
    rows = [("++", -1, 1), ("--", -1, -1), ("+-", -1, F(-1, 2)), ("-+", 2, F(-13, 2))]
    setting = {"cells": 6, "g": 1, "points": [4], "kernel": encoding.vector([0, 0, -2, 1, 0, -2])}
    setting["coefficients"] = [encoding.vector([1, 2]), encoding.vector([2, 1])]
    verdict = exactvc.Certificate(
        "vc-3.22/l1-error", {"setting": setting}, {"biases": encoding.bias_rows(rows)}
    ).check()
    assert not verdict.passed
    assert "stays within δ" in verdict.sentence


def test_one_curve_that_is_not_zero_spoils_the_bump_witness():
    """At the new point, the mirrored inputs peak at 0.095 and 0.76, so c1 = −1/2 lifts only the second."""

    def add(parameters, evidence):
        guard = naive.values(parameters["setting"]["kernel"], 36)[1]
        for x, value in {18: guard, 19: F(1, 100), 20: F(-1, 100), 21: guard}.items():
            set_kernel(parameters, x, value)
        parameters["setting"]["points"].append(20)

    def lift(parameters, evidence):
        add(parameters, evidence)
        evidence["biases"] = encoding.bias_rows([*naive.bias_rows(evidence["biases"]), ("++", F(-1, 2), 1)])

    assert changed(bump_side, add).check().passed
    assert "with these bumps, a curve is not 0" in changed(bump_side, lift).check().sentence

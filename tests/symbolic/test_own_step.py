from dataclasses import replace

import pytest
import sympy

from exactvc.certificate import Certificate
from exactvc.checker import InputError, LimitError
from exactvc.checker.standing import judge
from exactvc.constructions import recurrences
from exactvc.constructions.steps import Steps
from exactvc.symbolic.own_step import certify_step

i, m, p, B, C = sympy.symbols("i m p B C")


@pytest.mark.parametrize(
    "step",
    [
        recurrences.step_size(i, p, B, C),
        2 * C / B,
        sympy.Rational(9, 2) * C / B + (m - i) ** 2,
        4 * C / B + 1 / (i - p - 1),
        (1 + C / B) ** 2 + 1 / (i + 1 / (B + p)),
    ],
)
def test_a_good_step_is_certified_and_shown_as_itself(step):
    verdict = certify_step(step).check()
    assert (verdict.passed, verdict.strength) == (True, "all")
    assert verdict.facts["eps"] in verdict.sentence
    shown = sympy.parse_expr(verdict.facts["eps"].replace("·", "*").replace("−", "-"), {"C": C})
    assert sympy.cancel(shown - step.subs(m, p)) == 0

    sizes = [step.subs({i: index, m: 4, p: 4, B: 10, C: 11}) for index in range(1, 5)]
    steps = Steps.build(4, 10, 11, eps=[f"{size.p}/{size.q}" for size in sizes])
    for q in (2, 4, 6, 8):
        k = steps.k(q, "10.99")
        values = [a * k[0] + b * k[1] for a, b in steps.u]
        assert values.pop(q) * 100 == 1099
        assert max(values) < 10


@pytest.mark.parametrize(
    "step", [sympy.Integer(9), C / B, 2 * C / B - 1 / i, 4 * C / B + i, 4 * C / B + 1 / (i - 1), -4 * C / B]
)
def test_a_step_that_fails_for_some_parameters_gets_no_answer(step):
    assert certify_step(step) is None


@pytest.mark.parametrize(
    "step",
    [
        2**i,
        sympy.sqrt(C),
        4.5 * C / B,
        sympy.Symbol("q") + i,
        sympy.Max(i, p),
        sympy.pi,
        sympy.zoo,
        "4*C/B",
        i > p,
    ],
)
def test_anything_but_a_rational_expression_is_refused(step):
    with pytest.raises(InputError):
        certify_step(step)


@pytest.mark.parametrize(
    "step",
    [(i + p) ** 10**9, (i + p + B + C) ** 9, 2**200 * C / B, sympy.Add(*(1 / (i + k) for k in range(100)))],
)
def test_a_huge_expression_is_refused(step):
    with pytest.raises(LimitError):
        certify_step(step)


def test_it_cannot_pass_as_the_papers_lemma():
    own = certify_step(3 * C / B)
    assert judge("vc-3.15", [own.check()]).verdict == "fail"
    with pytest.raises(InputError, match="unknown field"):
        replace(own, statement="vc-3.15/lemma").check()
    assert not Certificate("vc-3.15/lemma", {}, own.evidence).check().passed


@pytest.mark.parametrize("other", [["/", "C", "B"], ["/", ["*", "0x3", "C"], ["-", "i", "i"]], "0x9"])
def test_the_evidence_proves_no_other_expression(other):
    own = certify_step(3 * C / B)
    assert not replace(own, parameters={"eps": other}).check().passed


def test_a_deep_or_foreign_expression_in_a_file_is_refused():
    deep = "i"
    for _ in range(200):
        deep = ["+", deep, "0x1"]
    for expression in (deep, "q", ["^", "i", "0x2"], ["+", "i"], 3, {"i": 1}):
        with pytest.raises(InputError):
            Certificate("own-step-size", {"eps": expression}, {}).check()

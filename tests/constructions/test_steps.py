"""The paper's intermediate values, against tables worked out independently."""

from fractions import Fraction

import pytest
import sympy

import exactvc


def spelled(values):
    return [spelled(v) if isinstance(v, list | tuple) else str(v) for v in values]


def test_two_inputs():
    steps = exactvc.construction(2)
    assert spelled(steps.eps) == ["21/2", "9"]
    assert spelled(steps.u[2::2]) == [["21/2", "1"], ["191/2", "39/2"]]
    assert spelled(steps.kappa) == [["4/21", "-1"], ["40/1311", "-386/3933"]]
    assert str(steps.gap) == "1/32"
    assert spelled(steps.levels) == [["31/16", "1/32"], ["29/16", "1/32"]]


def test_three_inputs():
    steps = exactvc.construction(3, B=1, C=2)
    assert spelled(steps.u[2::2]) == [["12", "1"], ["127", "45/2"], ["2331/2", "659/2"]]
    assert spelled(steps.k(i, 1) for i in (2, 4, 6)) == [
        ["1/6", "-1"],
        ["23/1001", "-256/3003"],
        ["166/51129", "-48/5681"],
    ]
    assert spelled(steps.k(2, "3/2")) == ["1/4", "-3/2"]
    assert spelled(steps.levels) == [["163/82", "1/123"], ["80/41", "5/246"], ["77/41", "4/123"]]
    assert spelled(steps.c1) == ["-977/492", "-959/492", "-923/492"]
    assert [min(row) for row in steps.values] == [level.m for level in steps.levels]


def test_one_input_has_a_gap():
    assert exactvc.construction(1).gap == Fraction(1, 6)


def test_values_convert_to_sympy():
    steps = exactvc.construction(3, B="1/3", C=sympy.Rational(7, 2))
    assert (sympy.Matrix(steps.u) * sympy.Matrix(steps.k(4, 2)))[4] is sympy.Integer(2)
    assert all(x.is_Rational for table in (steps.levels, steps.values) for x in sympy.Matrix(table))
    assert sympy.Rational(steps.eps[1]) == sympy.sympify(steps.eps)[1] == sympy.Rational(926, 21)


@pytest.mark.parametrize(
    "call",
    [
        lambda: exactvc.construction(0),
        lambda: exactvc.construction(2.0),
        lambda: exactvc.construction(40),
        lambda: exactvc.construction(2, B=2, C=2),
        lambda: exactvc.construction(2, B=0),
        lambda: exactvc.construction(2, B=0.1),
        lambda: exactvc.construction(2, C="1e5000"),
        lambda: exactvc.construction(2).k(3, 1),
        lambda: exactvc.construction(2).k(6, 1),
        lambda: exactvc.matching(4, 3),
        lambda: exactvc.matching(0, 3),
        lambda: exactvc.complete_orders(21),
    ],
)
def test_refusals(call):
    with pytest.raises(exactvc.InputError):
        call()

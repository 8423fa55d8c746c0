import random
from decimal import Decimal
from fractions import Fraction as F

import gmpy2
import numpy as np
import pytest
import sympy

from exactvc import InputError, LimitError
from exactvc.exact.numbers import exact, parse, to_sympy, whole
from exactvc.exact.texts import parse_all
from exactvc.exact.vectors import to_vector


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("0.1", F(1, 10)),
        (" −1 / 3 ", F(-1, 3)),
        ("1e-3", F(1, 1000)),
        ("1.5/.5", 3),
        (Decimal("0.1"), F(1, 10)),
        (gmpy2.mpq(1, 3), F(1, 3)),
        (sympy.Rational(1, 3), F(1, 3)),
        (np.int64(2**62), 2**62),
        (np.float32(0.1), F(13421773, 2**27)),
        (np.float64(0.1), F(0.1)),
        (np.bool_(True), 1),
        (3.0, 3),
    ],
)
def test_exact(value, expected):
    found = exact(value)
    assert found * 4 == expected * 4
    assert type(found) is F and type(found.numerator) is int


@pytest.mark.parametrize(
    "value",
    ["", "1 2", "1_0", "nan", "inf", "1/0", "0x10", "１", "1/2/3", None, 1j, float("nan"), float("inf"),
     np.float32("nan"), sympy.sqrt(2), sympy.Float(0.1), gmpy2.mpfr(0.5), Decimal("NaN")],
)  # fmt: skip
def test_what_is_no_rational(value):
    with pytest.raises(InputError):
        exact(value)


def test_a_bare_float_is_refused_with_both_ways_out():
    with pytest.raises(InputError, match=r"the string '0\.1'.*NumPy array"):
        exact(0.1)


def test_long_numbers_are_read_and_endless_ones_refused():
    assert parse("9" * 6000) == 10**6000 - 1 == parse_all(["9" * 6000], str).numerators[0]
    for text in ("1e999999999", "1e-999999999", "9" * 10**6):
        with pytest.raises(LimitError):
            parse(text)


def test_many_texts_mean_what_each_means():
    rng, pieces = random.Random(0), ["", "-", "+", "0", "7", "12", "050", ".", "e", "E-", "/", " ", "_"]
    for _ in range(3000):
        texts = ["".join(rng.choices(pieces, k=rng.randint(1, 4))), rng.choice(["3", "0.5"])]
        try:
            expected = to_vector(map(parse, texts))
        except InputError:
            with pytest.raises(InputError):
                parse_all(texts, str)
        else:
            assert parse_all(texts, str) == expected


def test_the_usual_forms_agree_with_fractions():
    texts = [
        f"{a}{b}{c}" for a in ("0", "-0", "+12", "-7") for b in ("", ".", ".50") for c in ("", "e2", "E-07")
    ]
    assert parse_all([*texts, "-6/4"], str) == to_vector(map(F, [*texts, "-6/4"]))


@pytest.mark.parametrize("value", [True, 2.0, "2", 0, None])
def test_counts_are_positive_integers(value):
    with pytest.raises(InputError, match="m must"):
        whole(value, "m")


def test_to_sympy():
    assert to_sympy({"a": [(gmpy2.mpq(1, 3), "0.5")]}) == {"a": [(sympy.Rational(1, 3), sympy.S.Half)]}

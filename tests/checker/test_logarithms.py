from decimal import Decimal, localcontext
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exactvc.checker.vc.logarithms import compare, log_bounds


@given(st.integers(1, 10**30), st.integers(0, 8))
def test_the_bounds_enclose_the_logarithm(n, places):
    low, high = (bound * 2**places for bound in log_bounds(n, places))
    assert 2 ** int(low) <= n ** (2**places) <= 2 ** int(high)
    assert high - low <= 2


@pytest.mark.parametrize("exponent", [1, 2, 3, 64, 1000])
def test_a_power_of_two_has_an_exact_logarithm(exponent):
    assert log_bounds(2**exponent, 64) == (Fraction(exponent), Fraction(exponent))


@pytest.mark.parametrize("t", range(7))
@pytest.mark.parametrize("weight", [9, -2])
def test_ties_are_exact(t, weight):
    n, value = 2 ** (2**t), 2**t + weight * t
    assert [compare(n, weight, value + step) for step in (-1, 0, 1)] == [1, 0, -1]
    if n >= 16:
        assert [compare(n + step, weight, value) for step in (-1, 1)] == [-1, 1]


def reference(n, weight):
    with localcontext() as context:
        context.prec = 150
        log = Decimal(n).ln() / Decimal(2).ln()
        return log + weight * log.ln() / Decimal(2).ln()


@pytest.mark.parametrize("weight", [9, -2])
def test_neighbouring_orders_near_a_googol_are_told_apart(weight):
    k = int(reference(10**100, weight))
    low, high = 10**99, 10**100
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if reference(middle, weight) < k else (low, middle)
    assert (compare(low, weight, k), compare(high, weight, k)) == (-1, 1)

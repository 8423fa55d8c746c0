import random
from fractions import Fraction
from math import comb

import flint
import pytest

from exactvc.checker import LimitError
from exactvc.checker.nn.roots_of_unity import vanishes
from exactvc.checker.nn.univariate import Budget, least_sign, unfolded


def test_least_sign_on_products_of_known_factors():
    """Between known roots the sign is constant, so a grid that holds each root and each gap decides."""
    rng, seen = random.Random(1), set()
    for _ in range(1500):
        p = flint.fmpz_poly([rng.choice([1, 1, -3])])
        for _ in range(rng.randint(0, 4)):
            factor = rng.choice([[-rng.randint(-2, 8), 6], [5, -16, 16]])
            p *= flint.fmpz_poly(factor) ** rng.choice([1, 2, 2, 3, 4])
        least = min(p(flint.fmpq(k, 12)) for k in range(13))
        expected = (least > 0) - (least < 0)
        padded = [int(c) for c in p.coeffs()] + [0] * rng.randint(0, 2)
        assert least_sign(unfolded(padded), Budget()) == expected, p
        seen.add(expected)
    assert seen == {-1, 0, 1}


@pytest.mark.parametrize(("lift", "sign"), [(-1, -1), (0, 0), (1, 1)])
def test_a_tiny_dip_at_an_irrational_point_is_seen(lift, sign):
    big = 10**80
    assert least_sign(unfolded([big + lift, 0, -4 * big, 0, 4 * big]), Budget()) == sign


def test_the_zero_polynomial_has_sign_zero():
    assert least_sign([0, 0, 0], Budget()) == 0


def test_a_costly_chain_is_refused_before_it_is_computed():
    q = [(-1) ** k * comb(50, k) * 3**3_000_000 // 7**k + k for k in range(3)] * 17
    with pytest.raises(LimitError):
        least_sign(q, Budget())


def test_sums_of_roots_of_unity_agree_with_the_cyclotomic_polynomial():
    rng, zeros = random.Random(2), 0
    for _ in range(1500):
        n = rng.choice([*range(1, 37), 60, 72, 105, 210])
        values = [0] * n
        for _ in range(rng.randint(0, 4)):
            d, start, c = (
                rng.choice([d for d in range(1, n + 1) if n % d == 0]),
                rng.randrange(n),
                rng.randint(-2, 2),
            )
            for j in range(d):
                values[(start + j * n // d) % n] += c
        expected = flint.fmpz_poly(values) % flint.fmpz_poly.cyclotomic(n) == 0
        assert vanishes(dict(enumerate(values)), n) == expected, (n, values)
        zeros += expected
    assert 300 < zeros < 1200


def test_an_order_that_cannot_be_factored_is_no_obstacle():
    n = 6 * (2**521 - 1) * (2**607 - 1)
    turns = [Fraction(0), Fraction(1, 2), *(Fraction(k, 3) + Fraction(1, 2**521 - 1) for k in range(3))]
    terms = {int(t * n): 1 for t in turns}
    assert vanishes(terms, n)
    assert not vanishes({**terms, 0: 2}, n)

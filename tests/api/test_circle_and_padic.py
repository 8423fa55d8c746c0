import cmath
import random
from fractions import Fraction as F
from itertools import product

import pytest
from tampering import rechecked

import exactvc
from exactvc import InputError, approximate_circle, approximate_padic


@pytest.mark.parametrize("n", [2, 3, 4, 6])
def test_equal_arcs_agree_with_every_map_of_the_cyclic_group(n):
    for psi in product([0, 1], repeat=n):
        assert approximate_circle(psi).dense == exactvc.approximate(f"C{n}", psi, listing=True).dense


def test_unequal_arcs_agree_with_the_integral_in_floats():
    rng, answers = random.Random(3), set()
    for _ in range(300):
        breaks = sorted(F(k, 12) for k in rng.sample(range(12), 4))
        psi = [rng.randint(0, 1) for _ in breaks]
        ends = [cmath.exp(-2j * cmath.pi * t) for t in [*breaks, breaks[0]]]
        dense = abs(sum(value * (ends[i + 1] - ends[i]) for i, value in enumerate(psi))) > 1e-9
        assert approximate_circle(psi, breaks).dense == dense
        answers.add((dense, len(set(psi))))
    assert answers == {(True, 2), (False, 2), (False, 1)}


def test_a_shift_that_no_float_sees_decides():
    shift = F(1, 10**60 + 7)
    breaks = [shift, F(1, 5), F(1, 2) + shift, F(7, 10)]
    sparse = approximate_circle([1, 0, 1, 0], breaks)
    assert (sparse.dense, sparse.annihilator, sparse.assumes) == (False, "cos(2πx)dx", ["nn-circle"])
    assert approximate_circle([1, 0, 1, 0], [0, *breaks[1:]]).dense
    assert not approximate_circle([5]).dense


@pytest.mark.parametrize("psi", [[1, 0], [1, 0, 1, 0]])
def test_the_opposite_answer_is_rejected(psi):
    result = approximate_circle(psi)
    assert rechecked(result, dense=not result.dense).rule == "dense"


@pytest.mark.parametrize("breaks", [[0], [0, 1], ["1/2", "1/2"], ["-1/2", 0], [0, 0.3]])
def test_bad_breaks_are_refused(breaks):
    with pytest.raises(InputError, match="breaks"):
        approximate_circle([1, 0], breaks)


@pytest.mark.parametrize(("p", "level"), [(2, 0), (2, 3), (3, 2), (5, 1)])
def test_the_error_of_the_norm_agrees_with_a_riemann_sum(p, level):
    target = [F(x * x - 3, x + 2) for x in range(p**level)]
    result, fine = approximate_padic(p, target=target), {2: 2**10, 3: 3**6, 5: 5**4}[p]
    total = sum((result(x) - target[x % p**level]) ** 2 for x in range(fine)) / fine
    assert abs(total / result.squared_error - 1) < F(1, 50)
    assert (result.dense, result.dimension, result.assumes) == (True, None, ["nn-padic"])


def test_a_higher_level_lowers_the_error_by_the_fourth_power():
    errors = [approximate_padic(3, target=[1, 0, 10**30], level=k).squared_error for k in (1, 2, 3)]
    assert errors[0] == 3**4 * errors[1] == 3**8 * errors[2]


def test_a_table_reaches_its_own_level_and_no_further():
    result = approximate_padic(2, [1, 0], target=[1, 2, 3, 4])
    assert (result.dense, result.dimension, result.level, result.squared_error) == (False, 2, 2, 1)
    assert [result(x) for x in (0, 1, 6, -1)] == [2, 3, 2, 3]
    assert result.assumes == ["nn-padic", "nn-span"]
    assert approximate_padic(2, [1, 1, 0, 0], "aut", level=4).dimension == 2
    assert approximate_padic(3, [1, 0, 0], target=[7]).squared_error == 0


def test_without_a_target_there_is_no_network():
    result = approximate_padic(5)
    assert (result.dense, result.weights, result.json()["squared_error"]) == (True, None, None)
    with pytest.raises(InputError, match="give a target"):
        result(1)


def test_wrong_padic_certificates_are_rejected():
    norm, table = approximate_padic(2, target=[1, 0]), approximate_padic(2, [1, 1, 0, 0])
    swapped = {**norm.certificate.evidence["weights"]}
    swapped["numerators"] = swapped["numerators"][::-1]
    assert rechecked(norm, {"weights": swapped}).rule == "weights"
    assert rechecked(norm, squared_error="0x0").rule == "error"
    assert rechecked(table, group={"kind": "padic", "p": 4}).rule == "group"
    assert rechecked(table, group={"kind": "padic", "p": 3}).rule == "quotient"
    klein = exactvc.approximate("C2xC2", [1, 1, 0, 0]).certificate
    assert rechecked(table, klein.evidence, quotient=klein.parameters).rule == "quotient"
    with pytest.raises(InputError):
        rechecked(table, group={"kind": "torus", "dimension": 2})


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        ((6,), {}, "not prime"),
        ((1,), {}, "at least 2"),
        ((2, [1, 2, 3]), {}, "power of 2"),
        ((2, [1, 2, 3, 4]), {"level": 1}, "at least 2"),
        ((2,), {"level": 10**9}, "limit"),
        ((7,), {"level": 20}, "limit"),
        ((2, "norm", "aut"), {}, "end\\+bias"),
    ],
)
def test_bad_padic_requests_are_refused(arguments, options, words):
    with pytest.raises(InputError, match=words):
        approximate_padic(*arguments, **options)

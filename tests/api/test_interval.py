import json
import random
from fractions import Fraction as F
from itertools import pairwise

import numpy as np
import pytest
import sympy
from tampering import rechecked

import exactvc
from exactvc import InputError, LimitError, approximate_interval
from exactvc.exact.encoding import rational

x = sympy.Symbol("x")


def by_sympy(polynomial, result):
    """The squared L² error and the sup error, from the neurons alone."""
    low, high = result.interval
    cuts = sorted({low, high, *(-b / w for _, w, b in result.neurons if w and low < -b / w < high)})
    total, peaks = 0, []
    for a, b in pairwise(cuts):
        active = [(alpha, w, c) for alpha, w, c in sympy.sympify(result.neurons) if w * (a + b) / 2 + c > 0]
        error = sympy.Poly(sympy.Poly(polynomial[::-1], x) - sum(al * (w * x + c) for al, w, c in active), x)
        a, b = sympy.Rational(a), sympy.Rational(b)
        total += (error**2).integrate().eval(b) - (error**2).integrate().eval(a)
        roots = error.diff().sqf_part().intervals(eps=sympy.Rational(1, 10**25), inf=a, sup=b)
        peaks += [abs(error.eval(point)) for point in [a, b, *(max(a, r[0][0]) for r in roots)]]
    return F(total.p, total.q), F(max(peaks).p, max(peaks).q)


@pytest.mark.parametrize("n", [1, 2, 7, 100])
def test_the_errors_for_the_square(n):
    result = approximate_interval([0, 0, 1], pieces=n)
    assert (len(result.neurons), result.sup_error, result.squared_error) == (
        n,
        F(1, 4 * n**2),
        F(1, 30 * n**4),
    )
    assert approximate_interval([0, 0, 1], pieces=n, fit="least-squares").squared_error == F(1, 180 * n**4)


@pytest.mark.parametrize("seed", range(16))
def test_errors_agree_with_sympy(seed):
    rng = random.Random(seed)
    polynomial = [rng.randint(-9, 9) for _ in range(rng.randint(2, 5))] + [rng.randint(1, 3)]
    network = [[F(rng.randint(-6, 6), 3) for _ in range(3)] for _ in range(4)]
    options = [
        {"pieces": 3},
        {"knots": ["1/7", 1], "fit": "least-squares"},
        {"bias": False},
        {"network": network},
    ]
    result = approximate_interval(polynomial, interval=(-1, "3/2"), **options[seed % 4])
    squared, sup = by_sympy(polynomial, result)
    lower, upper = result.sup_bounds
    assert result.squared_error == squared
    assert lower - F(1, 10**40) <= sup <= upper <= lower * (1 + F(1, 10**28))


def test_a_rational_peak_at_an_irrational_point_is_exact():
    assert approximate_interval(x**4 - x**2, pieces=1).sup_error == F(1, 4)
    assert approximate_interval(sympy.chebyshevt(12, x), interval=(-1, 1), pieces=1).sup_error == 2


def test_an_irrational_peak_is_enclosed():
    result = approximate_interval(x**3, pieces=1)  # the peak is 2/√27
    lower, upper = result.sup_bounds
    assert result.sup_error is None
    assert 27 * lower**2 < 4 < 27 * upper**2


def test_a_polyline_is_met_exactly_even_past_64_bits():
    points = [(-2, 10**30), ("1/3", "-1/7"), (5, 0), (10**25, 4)]
    result = approximate_interval(points=points)
    assert (result.sup_error, result.squared_error, len(result.neurons)) == (0, 0, 4)
    assert [result(a) for a, _ in points] == [F(b) for _, b in points]


def test_least_squares_beats_interpolation_on_a_polyline():
    points = [(i, i * i % 7) for i in range(12)]
    best, plain = (approximate_interval(points=points, pieces=3, fit=fit) for fit in ("least-squares", None))
    assert 0 < best.squared_error < plain.squared_error


def test_without_a_bias():
    result = approximate_interval([1], bias=False)
    assert (result.neurons, result.squared_error, result.sup_error) == ([[F(3, 2), 1, 0]], F(1, 4), 1)
    assert approximate_interval(points=[(-1, 2), (0, 0), (3, 1)], bias=False).sup_error == 0
    assert approximate_interval([1], interval=(-1, 0), bias=False).squared_error == F(1, 4)


@pytest.mark.parametrize(
    "spelling",
    [x**2, sympy.Poly(x**2), np.poly1d([1, 0, 0]), np.polynomial.Polynomial([0, 0, 1]), (0, "0", 1, 0)],
)
def test_each_spelling_of_a_polynomial(spelling):
    assert approximate_interval(spelling, pieces=2).squared_error == F(1, 480)


def test_files_floats_and_json(tmp_path):
    (tmp_path / "points.csv").write_text("0,0\n0.1,1\n1,0\n")
    result = approximate_interval(points=tmp_path / "points.csv")
    assert result("1/10") == 1
    assert json.loads(json.dumps(result.json()))["sup_error"] == "0"
    result.certificate.save(tmp_path / "fit.json")
    assert exactvc.check(tmp_path / "fit.json").passed
    assert "binary" in str(approximate_interval(np.array([0.1, 1.0])))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "one target"),
        ({"polynomial": [1], "points": [(0, 0), (1, 1)]}, "one target"),
        ({"polynomial": [0.1]}, "ambiguous"),
        ({"polynomial": [[1, 2], [3, 4]]}, "one row"),
        ({"polynomial": sympy.sin(x)}, "polynomial in one"),
        ({"polynomial": np.polynomial.Chebyshev([0, 0, 1])}, "convert"),
        ({"polynomial": [1] * 60}, "degree"),
        ({"polynomial": [1], "interval": (1, 1)}, "rise strictly"),
        ({"points": [(0, 0), (2, 1), (1, 1)]}, "entry 3"),
        ({"points": [(0, 0)]}, "at least two"),
        ({"polynomial": [1], "pieces": 0}, "at least 1"),
        ({"polynomial": [1], "pieces": 10**9}, "limit"),
        ({"polynomial": [1], "pieces": 10**4, "fit": "least-squares"}, "limit"),
        ({"polynomial": [1], "knots": [2]}, "must lie"),
        ({"polynomial": [1], "fit": "best"}, "one of"),
        ({"polynomial": [1], "bias": False, "pieces": 3}, "without a bias"),
        ({"polynomial": [1], "bias": False, "network": [[1, 1, 1]]}, "has a bias"),
    ],
)
def test_bad_requests_are_refused(options, words):
    with pytest.raises(InputError, match=words):
        approximate_interval(**options)


def test_wrong_errors_are_rejected():
    result, tiny = approximate_interval(x**4 - x**2, pieces=1), F(1, 10**50)
    assert rechecked(result, squared_error=rational(result.squared_error + tiny)).rule == "squared-error"
    for value in (F(1, 4) - tiny, F(1, 4) + tiny, F(0), F(-1)):
        assert rechecked(result, sup_error=[rational(value)] * 2).rule == "sup-error"
    assert rechecked(result, sup_error=["0x1", "0x0"]).rule == "sup-error"
    assert rechecked(result, sup_error=["0x0", "0x1"]).passed


def test_a_network_that_is_not_the_best_is_not_called_so():
    assert rechecked(approximate_interval([0, 0, 1], pieces=3), least=True).rule == "least"
    assert rechecked(approximate_interval([1], bias=False), bias=True).rule == "least"
    assert rechecked(approximate_interval([0, 0, 1], pieces=3), bias=False).rule == "bias"
    # The best line is not the best network once a kink is on offer.
    line = approximate_interval([0, 0, 0, 1], pieces=1, fit="least-squares").neurons
    assert rechecked(approximate_interval([0, 0, 0, 1], network=line), least=True).passed
    assert (
        rechecked(approximate_interval([0, 0, 0, 1], network=[*line, [0, 1, "-1/2"]]), least=True).rule
        == "least"
    )
    # The error |x| is orthogonal to x, and no listed neuron bends at 0.
    idle = approximate_interval(points=[(-1, 1), (0, 0), (1, 1)], network=[[0, 0, 0]], bias=False)
    assert rechecked(idle, least=True).rule == "least"


def test_malformed_and_costly_certificates_are_refused():
    result = approximate_interval([0, 0, 1], pieces=2)
    for knots in (["0x1", "0x0"], ["0x0"], ["0x0", "0x1", "0x2"]):
        with pytest.raises(InputError):
            rechecked(result, target={"knots": knots, "pieces": [["0x1"]]})
    with pytest.raises(LimitError):
        rechecked(result, target={"knots": ["0x1/0x" + "f" * 60000, "0x1"], "pieces": [["0x1"] * 51]})

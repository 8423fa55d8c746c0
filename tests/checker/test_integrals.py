"""Convolution and the integral of ReLU on the circle, against SymPy."""

import random
from dataclasses import replace
from fractions import Fraction as F
from itertools import pairwise

import pytest
import sympy

from exactvc.checker import InputError, LimitError, Rejection
from exactvc.checker.coding import Node, Vector
from exactvc.checker.finite.biases import Biases
from exactvc.checker.infinite import integrals
from exactvc.checker.infinite.circle import convolve_steps
from exactvc.checker.infinite.compact import CIRCLE, CompactGroup, StepNetwork
from exactvc.checker.infinite.integrals import check_integrals
from exactvc.checker.infinite.step_functions import StepFunction, from_cells, read_step_function
from exactvc.exact.step_functions import encode, from_arcs
from exactvc.exact.vectors import to_vector

x = sympy.Symbol("x")


def random_arcs(rng, count):
    """Arcs on coarse grids, so that they wrap, overlap and touch."""
    starts = [F(rng.randrange(-6, 6), rng.choice([4, 6])) for _ in range(count)]
    return [
        (a, a + F(rng.randint(1, 5), 6), F(rng.choice([-5, -2, 1, 3]), rng.randint(1, 3))) for a in starts
    ]


def overlap(f, kernel, at):
    """(f*K)(at), from the lengths that the arcs share."""
    return sum(
        y * z * max(0, min(at - a + turn, d) - max(at - b + turn, c))
        for a, b, y in f
        for c, d, z in kernel
        for turn in range(-5, 6)
    )


def sympy_integral(f, kernel, c1):
    knots = sorted({F(0), F(1)} | {(s + t) % 1 for arc in f for s in arc[:2] for k in kernel for t in k[:2]})
    total = sympy.Integer(0)
    for a, b in pairwise(knots):
        line = sympy.interpolate([(sympy.S(t), sympy.S(overlap(f, kernel, t) + c1)) for t in (a, b)], x)
        line = sympy.Poly(line, x)
        cuts = [sympy.S(a), *(root for root in line.real_roots() if a < root < b), sympy.S(b)]
        area = line.integrate()
        total += sum(area(t) - area(s) for s, t in pairwise(cuts) if line((s + t) / 2) > 0)
    return F(total.p, total.q)


def heights(curves, c1):
    found = {i: [F(h, bottom) for h in tops] for i, tops, bottom in curves.heights(to_vector(c1))}
    return [found[i] for i in range(len(c1))]


def network(kernel, *inputs, group=CIRCLE):
    return StepNetwork(group, from_arcs(kernel), [from_arcs(f) for f in inputs])


@pytest.mark.parametrize("seed", range(12))
def test_integrals_equal_sympys(seed):
    rng = random.Random(seed)
    kernel, inputs = random_arcs(rng, rng.randint(1, 3)), [random_arcs(rng, count) for count in (1, 3)]
    # Some biases put a knot exactly at zero, and the others make pieces cross it.
    c1 = [-overlap(inputs[1], kernel, F(rng.randrange(12), grid)) for grid in (12, 13)] + [F(0), F(40)]
    expected = [[sympy_integral(f, kernel, c) for f in inputs] for c in c1]
    assert heights(network(kernel, *inputs).curves(), c1) == expected
    assert heights(network(kernel, *inputs).curves(up_to=max(c1[:2])), c1[:2]) == expected[:2]


def test_sympy_integrates_max_to_the_same_value():
    """Two half circles convolve to a tent of height 1/2."""
    half, c = [(0, F(1, 2), 1)], sympy.Rational(-1, 5)
    tent = sympy.Piecewise((x, x < sympy.S.Half), (1 - x, True))
    expected = sympy.integrate(sympy.Piecewise((tent + c, tent + c > 0), (0, True)), (x, 0, 1))
    assert heights(network(half, half).curves(), [F(-1, 5)]) == [[F(9, 100)]] == [[expected]]


@pytest.mark.parametrize("seed", range(60))
def test_each_knot_has_the_value_of_the_convolution(seed):
    rng = random.Random(seed)
    f, kernel = random_arcs(rng, rng.randint(0, 4)), random_arcs(rng, rng.randint(0, 4))
    (line,) = convolve_steps([from_arcs(f)], from_arcs(kernel))
    knots = list(line.knots())
    assert sum(length for length, _, _ in line.segments) == line.grid
    for (a, y), (b, z) in pairwise([*knots, (F(1), knots[0][1])]):
        assert overlap(f, kernel, a) == y
        assert overlap(f, kernel, (2 * a + b) / 3) == (2 * y + z) / 3


@pytest.mark.parametrize("seed", range(20))
def test_rounded_heights_enclose_the_exact_ones(seed):
    rng = random.Random(seed)
    curves = network(random_arcs(rng, 4), random_arcs(rng, 4)).curves()
    c1 = [F(rng.randint(-40, 40), 17) for _ in range(6)]
    lower, exact, upper = (heights(replace(curves, rounding=side), c1) for side in (-1, 0, 1))
    for (low,), (height,), (high,) in zip(lower, exact, upper, strict=True):
        assert low <= height <= high < low + F(1, 2**100)


def test_o2_halves_the_convolution_and_counts_the_reflections():
    kernel, f = [(F(-1, 4), F(1, 3), 2)], [(0, F(1, 6), -3), (F(1, 2), 1, 1)]
    halved = [(a, b, F(y, 2)) for a, b, y in f]
    for c in (F(-1, 10), F(1, 7)):
        expected = (sympy_integral(halved, kernel, c) + max(0, c)) / 2
        assert heights(network(kernel, f, group=CompactGroup("O2")).curves(), [c]) == [[expected]]


def test_curves_that_were_cut_off_refuse_a_higher_bias():
    with pytest.raises(ValueError, match="cut off"):
        heights(network([(0, 1, 1)], [(0, 1, -1)]).curves(up_to=F(0)), [F(2)])


@pytest.mark.parametrize("simple_bits", [-1, integrals.SIMPLE_BITS])
@pytest.mark.parametrize("margin", [F(-1, 9), F(-1, 2**400), F(0), F(1, 2**400), F(1, 9)])
def test_the_sign_is_exact_with_and_without_bounds(monkeypatch, simple_bits, margin):
    """The slope 3 has no exact inverse in binary, so the bounds leave the small margins open. Zero is −."""
    monkeypatch.setattr(integrals, "SIMPLE_BITS", simple_bits)
    curves, c1 = network([(0, F(1, 2), 3)], [(0, F(1, 2), 1)]).curves(), F(-1, 2)
    assert heights(curves, [c1]) == [[F(1, 3)]]
    right, wrong = "+-" if margin > 0 else "-+"
    biases = Biases(to_vector([c1]), [1], to_vector([margin - F(1, 3)]), [right])
    check_integrals(curves, biases)
    with pytest.raises(Rejection) as caught:
        check_integrals(curves, replace(biases, labels=[wrong]))
    witness = caught.value.witness
    assert F(witness.get("at_least", margin)) <= margin <= F(witness.get("at_most", margin))
    assert F(witness.get("value", margin)) == margin
    assert ("value" in witness) == (simple_bits > 0 or abs(margin) < F(1, 9))


def test_a_step_function_survives_a_certificate():
    f = from_arcs([(F(-1, 4), F(1, 2), F(3, 7)), (F(1, 2), F(3, 4), -1)])
    assert read_step_function(Node(encode(f))) == f
    assert [f.at(F(t, 4)) for t in (-1, 0, 2, 7)] == [F(3, 7), F(3, 7), -1, F(3, 7)]
    assert (f.integral(), f.integral(F(-1, 8))) == (F(9, 28) - F(1, 4), F(-3, 56))


@pytest.mark.parametrize(
    ("breaks", "values"),
    [
        ([], []),
        ([1, 2], [0, 0]),
        ([0, 2, 1], [0, 0, 0]),
        ([0, 1, 1], [0, 0, 0]),
        ([0, 4], [0, 0]),
        ([0, 1], [5]),
    ],
)
def test_malformed_step_functions_are_refused(breaks, values):
    with pytest.raises(InputError):
        read_step_function(Node(encode(StepFunction(Vector(breaks, 4), Vector(values)))))


def test_costly_convolutions_are_refused_before_the_work():
    many = from_cells(Vector([i % 2 for i in range(4000)]))
    with pytest.raises(LimitError, match="knots"):
        next(convolve_steps([many], many))
    fine = StepFunction(Vector(list(range(1000)), 2**200_000), Vector(list(range(1000))))
    with pytest.raises(LimitError, match="bytes"):
        next(convolve_steps([fine], fine))


def test_exact_heights_of_too_great_a_length_are_refused():
    rng = random.Random(1)
    kernel = from_cells(Vector([(-1) ** i * rng.getrandbits(2000) for i in range(600)]))
    curves = StepNetwork(CIRCLE, kernel, [from_arcs([(0, F(1, 600), 1)])]).curves()
    with pytest.raises(LimitError, match="slopes"):
        heights(curves, [F(0)])

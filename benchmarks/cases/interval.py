"""Approximation on the interval, the circle and the p-adic integers."""

import random
from itertools import pairwise

from harness import Job, case

import exactvc


def _values(count):
    rng = random.Random(count)
    return [rng.randint(1, 9) * rng.choice([-1, 1]) for _ in range(count)]


def with_sympy(coefficients, pieces):
    """Integrate each piece's squared error with `Poly`, and isolate its peaks. Nothing is certified."""
    import sympy

    x = sympy.Symbol("x")
    target, total, peak = sympy.Poly(coefficients[::-1], x, domain="QQ"), 0, 0
    for a, b in pairwise(sympy.Rational(i, pieces) for i in range(pieces + 1)):
        slope = (target.eval(b) - target.eval(a)) * pieces
        error = target - sympy.Poly([slope, target.eval(a) - slope * a], x, domain="QQ")
        primitive = (error**2).integrate()
        total += primitive.eval(b) - primitive.eval(a)
        for (root, _), _ in error.diff().intervals(inf=a, sup=b, eps=sympy.Rational(1, 10**20), fast=True):
            peak = max(peak, abs(error.eval(root)))
    return total, peak


@case("ReLU errors, degree 20 on 16 pieces, Python", 20, 16)
@case("ReLU errors, degree 5 on 1,000 pieces, Python", 5, 1000)
@case("ReLU errors, degree 2 on 1,000 pieces, Python", 2, 1000)
def beside_sympy(degree, pieces):
    coefficients = _values(degree + 1)
    return Job(
        lambda: exactvc.approximate_interval(coefficients, pieces=pieces),
        lambda: with_sympy(coefficients, pieces),
        "SymPy",
        ratio=2,
    )


@case("ReLU network for a polyline of 10,000 points, Python", 10**4)
def polyline(count):
    points = list(enumerate(_values(count)))
    return Job(lambda: exactvc.approximate_interval(points=points))


@case("step activation of 100,000 arcs on the circle, Python", 10**5)
def circle(arcs):
    periodic = _values(arcs // 5) * 5  # not universal, which is the slower answer
    return Job(lambda: exactvc.approximate_circle(periodic))


@case("2-adic network of 65,536 neurons, Python", 16)
def padic(level):
    target = _values(2**level)
    return Job(lambda: exactvc.approximate_padic(2, target=target))

"""Certificates for networks on the p-adic integers, which are found on the quotients Z/pᵏ."""

from fractions import Fraction
from itertools import accumulate, pairwise

from exactvc.approximation.spans import span_certificate
from exactvc.certificate import Certificate
from exactvc.checker.coding import Vector
from exactvc.checker.nn.padic import norm_steps, norm_variance, radial
from exactvc.checker.spans.neurons import dot
from exactvc.exact import encoding
from exactvc.exact.arrays import Array
from exactvc.exact.vectors import to_vector
from exactvc.groups.named import cyclic


def lifted(table: Vector, size: int) -> Vector:
    """Return the same function on the p-adic integers as a table of a finer level."""
    return Vector(table.numerators * (size // len(table.numerators)), table.denominator)


def table_certificate(
    p: int, level: int, activation: Vector, layers: str, target: Vector | None
) -> Certificate:
    size = p**level
    psi, goal = (table and Array((size,), lifted(table, size)) for table in (activation, target))
    quotient = span_certificate(cyclic(size), psi, layers, target=goal)
    parameters = {"group": {"kind": "padic", "p": p}, "quotient": quotient.parameters}
    return Certificate("padic-span", parameters, quotient.evidence)


def norm_weights(p: int, level: int, target: Vector) -> Vector:
    """Invert convolution by the averaged |x|_p, which multiplies each character of order pʲ by some λ_j.

    The inverse is Σ_j (1/λ_j − 1/λ_(j+1))·(average over classes modulo pʲ), so it is radial too.
    """
    steps, sizes = norm_steps(p, level), [p ** (level - j) for j in range(level + 1)]
    terms = [step * size for step, size in zip(steps.numerators, sizes, strict=True)]
    inverses = [Fraction(steps.denominator, total) for total in accumulate(reversed(terms))][::-1]
    inverse = to_vector(
        (a - b) / size for (a, b), size in zip(pairwise([*inverses, Fraction(0)]), sizes, strict=True)
    )
    return Vector(radial(target.numerators, p, inverse.numerators), inverse.denominator * target.denominator)


def norm_certificate(p: int, level: int, target: Vector, weights: Vector) -> Certificate:
    length = Fraction(dot(weights.numerators, weights.numerators), weights.denominator**2)
    parameters = {
        "group": {"kind": "padic", "p": p},
        "level": level,
        "target": encoding.vector(target),
        "squared_error": encoding.rational(norm_variance(p, level) * length),
    }
    return Certificate("padic-norm", parameters, {"weights": encoding.vector(weights)})

"""The p-adic integers through Z/pᵏ: a function of x modulo pᵏ is its table at 0, 1, …, pᵏ − 1."""

from collections.abc import Sequence
from fractions import Fraction
from operator import add

from ..coding import Vector


def level_of(size: int, p: int) -> int | None:
    """Return the k with pᵏ = size, if there is one."""
    return next((k for k in range(size.bit_length()) if p**k == size), None)


def radial(values: Sequence[int], p: int, steps: Sequence[int]) -> list[int]:
    """Convolve a table of level k with Σ steps[j]·[pʲ divides x], over j = 0..k."""
    sums = [list(values)]  # over the classes modulo pᵏ, pᵏ⁻¹, …, 1
    while (size := len(sums[-1]) // p) > 0:
        sums.append([sum(sums[-1][x::size]) for x in range(size)])
    total = [steps[0] * sums.pop()[0]]
    for step in steps[1:]:
        total = list(map(add, total * p, [step * value for value in sums.pop()]))
    return total


def norm_steps(p: int, level: int) -> Vector:
    """Return the steps of the average of |x|_p over each class modulo p^level.

    It is p⁻ʲ where pʲ divides x exactly. On the class of 0 it is p^−level times ∫|x|, which is p/(p + 1).
    """
    heights = [(p + 1) * p ** (level - j) for j in range(level)] + [p]
    return Vector([b - a for a, b in zip([0, *heights], heights, strict=False)], (p + 1) * p**level)


def averaged_norm(p: int, level: int) -> Vector:
    steps = norm_steps(p, level)
    return Vector(radial([1] + [0] * (p**level - 1), p, steps.numerators), steps.denominator)


def norm_variance(p: int, level: int) -> Fraction:
    """Return the squared L² distance from |x|_p to its average, by ∫|x|² = p²/(p² + p + 1)."""
    return (Fraction(p * p, p * p + p + 1) - Fraction(p, p + 1) ** 2) / Fraction(p) ** (3 * level)

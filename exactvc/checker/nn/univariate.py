"""Polynomials in one variable on [0, 1]: integrals, and signs by Sturm's theorem. Coefficients ascend."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import gcd, lcm

from ..allowance import spend
from ..coding import Vector
from ..errors import within

MAX_WORK = 6 * 10**10  # rough nanoseconds


class Budget:
    """The work done so far. Each step is paid for before it is taken."""

    def __init__(self) -> None:
        self.spent = 0

    def pay(self, products: int, bits: int) -> None:
        """Pay for so many products or gcds of numbers with so many bits."""
        work = products * (150 + (bits // 30) ** 2)
        self.spent += work
        within(self.spent, MAX_WORK, "the estimated work", "use fewer pieces or shorter numbers")
        spend(work // 3)


def bits(*values: Fraction) -> int:
    return sum([value.numerator.bit_length() + value.denominator.bit_length() for value in values])


def shifted(p: Sequence[int], by: int) -> list[int]:
    """Return p(x + by)."""
    result = list(p)
    for start in range(len(p) - 1):
        for i in range(len(p) - 2, start - 1, -1):
            result[i] += by * result[i + 1]
    return result


def on_unit_interval(p: Sequence[Fraction], low: Fraction, width: Fraction) -> Vector:
    """Return t ↦ p(low + width·t)."""
    scale, common = lcm(low.denominator, width.denominator), lcm(*[c.denominator for c in p])
    start, step = (x.numerator * (scale // x.denominator) for x in (low, width))
    degree = len(p) - 1
    whole = [c.numerator * (common // c.denominator) * scale ** (degree - i) for i, c in enumerate(p)]
    return Vector([c * step**i for i, c in enumerate(shifted(whole, start))], common * scale**degree)


def integral(p: Vector, q: Vector) -> Fraction:
    """Return the integral of p·q over [0, 1]."""
    product = [0] * (len(p.numerators) + len(q.numerators) - 1)
    for i, a in enumerate(p.numerators):
        for j, b in enumerate(q.numerators, i):
            product[j] += a * b
    common = lcm(*range(1, len(product) + 1))
    total = sum([c * (common // power) for power, c in enumerate(product, 1)])
    return Fraction(total, common * p.denominator * q.denominator)


def unfolded(p: Sequence[int]) -> list[int]:
    """Return (1 + s)^d·p(1/(1 + s)), which has on [0, ∞] the signs that p has on [0, 1]."""
    return shifted(p[::-1], 1)


def least_sign(q: Sequence[int], budget: Budget) -> int:
    """Return the least sign, −1, 0 or 1, that q takes on [0, ∞]; its last coefficient is its value at ∞."""
    at_ends = 1 if q[0] and q[-1] else 0
    if min(q) >= 0:
        return at_ends
    used = [i for i, c in enumerate(q) if c]
    rest = list(q[used[0] : used[-1] + 1])
    if rest[0] < 0 or rest[-1] < 0:
        return -1
    counts = []  # the numbers of positive roots of multiplicity at least 1, at least 2, …
    while len(rest) > 1:
        count, rest = _sturm(rest, budget)
        counts.append(count)
    if sum(counts[::2]) > sum(counts[1::2]):  # some root has odd multiplicity
        return -1
    return 0 if counts[0] else at_ends


def _sturm(q: list[int], budget: Budget) -> tuple[int, list[int]]:
    """Return the number of distinct positive roots of q, where q(0) ≠ 0, and gcd(q, q′)."""
    chain = [q, [i * c for i, c in enumerate(q)][1:]]
    while remainder := _remainder(chain[-2], chain[-1], budget):
        chain.append([-c for c in remainder])
    at_zero, at_infinity = ([p[end] > 0 for p in chain if p[end]] for end in (0, -1))
    changes = [sum([a != b for a, b in pairwise(signs)]) for signs in (at_zero, at_infinity)]
    return changes[0] - changes[1], chain[-1]


def _remainder(p: list[int], q: list[int], budget: Budget) -> list[int]:
    """Return a positive multiple of p modulo q, in lowest terms."""
    q = q if q[-1] > 0 else [-c for c in q]
    while len(p) >= len(q):
        budget.pay(4 * len(p), max(map(abs, p + q)).bit_length())
        p = [a * q[-1] - b * p[-1] for a, b in zip(p, [0] * (len(p) - len(q)) + q, strict=True)]
        while p and not p[-1]:
            p.pop()
    content = gcd(*p)
    return [c // content for c in p]

"""The paper's bounds log₂n + a·log₂log₂n, compared with integers exactly."""

from fractions import Fraction
from itertools import count

from ..errors import within

MAX_PLACES = 2048


def log_bounds(n: int, places: int) -> tuple[Fraction, Fraction]:
    """Return low ≤ log₂n ≤ high, about 2^−places apart. They are equal when n is a power of two.

    The bit length of n^(2^places) gives that many binary places. The power is kept as a mantissa and a shift,
    once rounded down and once rounded up.

    >>> log_bounds(3, 4)
    (Fraction(25, 16), Fraction(13, 8))
    """
    bounds = []
    for sign in (1, -1):
        mantissa, shift = n, 0
        for _ in range(places):
            mantissa *= mantissa
            excess = max(0, mantissa.bit_length() - places - 8)
            mantissa, shift = sign * (sign * mantissa >> excess), 2 * shift + excess
        bits = mantissa.bit_length() - 1 if sign == 1 else (mantissa - 1).bit_length()
        bounds.append(Fraction(shift + bits, 2**places))
    return bounds[0], bounds[1]


def compare(n: int, weight: int, k: int) -> int:
    """Return the sign of log₂n + weight·log₂log₂n − k, for n ≥ 2: that of n·(log₂n)^weight − 2^k.

    >>> [compare(n, -2, 8) for n in (65535, 65536, 65537)]
    [-1, 0, 1]
    """
    for places in (16 << doubling for doubling in count()):
        within(places, MAX_PLACES, "the number of binary places needed to compare a logarithm")
        ends = [n * bound**weight - Fraction(2) ** k for bound in log_bounds(n, places)]
        signs = {(end > 0) - (end < 0) for end in ends}
        if len(signs) == 1:
            break
    return signs.pop()

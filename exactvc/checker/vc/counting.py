"""The bounds that relate the order n of a group to a number m of inputs, in integers."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import count
from math import comb


def level_floor(m: int) -> int:
    """Return the least n with C(m, k) ≤ k(n − 1) + 1 for each 1 ≤ k < m. No smaller group shatters m inputs.

    >>> [level_floor(m) for m in range(1, 10)]
    [1, 2, 3, 4, 6, 8, 13, 20, 33]
    """
    least = sets = 1
    for k in range(1, m):
        sets = sets * (m - k + 1) // k
        least = max(least, -((1 - sets) // k) + 1)
    return least


def grid_length(m: int) -> int:
    """Return the number of steps of the grid walk on m inputs, which is about 1.27·2^m/m."""
    w, v = (comb(half, half // 2) for half in (m // 2, m - m // 2))
    odd = w * (v % 2) + v * (w % 2)
    return w * v + max(1, odd // 2)


def paper_order(m: int, has_involution: bool, r: int | None = None) -> int:
    """Return 2rm, as in Theorem 3.5, or without an involution 9rm, as in 3.6. By default r = C(m, ⌊m/2⌋)."""
    return (2 if has_involution else 9) * m * (r or comb(m, m // 2))


def paper_allows(m: int, n: int) -> bool:
    """Whether m − 3·log₂(m + 1) ≤ log₂n, which is (4) of Theorem 3.1."""
    return 1 << m <= n * (m + 1) ** 3


def last(holds: Callable[[int], bool]) -> int:
    """Return the greatest m that satisfies `holds`, or 0. It must hold up to some point, and never after."""
    beyond = next(1 << power for power in count() if not holds(1 << power))
    return bisect_left(range(1, beyond), True, key=lambda m: not holds(m))


def level_upper(n: int) -> int:
    """Return the most inputs that the level bound allows. Any part of a shattered set is shattered."""
    return last(lambda m: level_floor(m) <= n)


def paper_upper(n: int) -> int:
    """Return the most inputs that Theorem 3.1 allows."""
    return last(lambda m: paper_allows(m, n))


def paper_lower(n: int) -> int:
    """Return the most inputs that Theorem 3.5 gives for an even order, or Theorem 3.6 for an odd one.

    >>> paper_lower(1024), paper_upper(1024), level_upper(1024)
    (7, 23, 15)
    """
    return last(lambda m: paper_order(m, n % 2 == 0) <= n)

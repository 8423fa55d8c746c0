"""A function on ⊕Z/n_j split into waves: a function of one character for each cyclic group of characters."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import gcd, lcm
from typing import Any

import numpy as np

from exactvc.checker.spans.abelian import Character, Shape, divisors, prime_factors
from exactvc.checker.spans.neurons import Columns

Table = Any  # a NumPy array of Python integers, with one row for each point


def as_table(columns: Columns) -> Table:
    return np.array(columns, dtype=object).T


def waves(columns: Columns, moduli: Shape) -> Iterator[tuple[Character, Table]]:
    """Yield a generator χ of each cyclic group of characters, with a table on Z/order(χ).

    The function is the sum of all table[χ(x)], divided by the order of the group. Each table has only the
    frequencies that are units.

    >>> [(chi, table.ravel().tolist()) for chi, table in waves([[1, 0, 0, 0]], (4,))]
    [((0,), [1]), ((2,), [1, -1]), ((1,), [2, 0, -2, 0])]
    """
    for character, sums in _fibre_sums(as_table(columns).reshape(1, -1), moduli, ()):
        yield character, sharpen(sums, prime_factors(len(sums))) * (len(sums) // radical(len(sums)))


def radical(n: int) -> int:
    return lcm(*prime_factors(n))


def sharpen(table: Table, primes: Iterable[int]) -> Table:
    """For each prime p, remove the frequencies that are multiples of p, and multiply the rest by p."""
    for p in primes:
        shifts = table.reshape(p, -1)
        table = (p * shifts - shifts.sum(axis=0)).reshape(table.shape)
    return table


def _fibre_sums(table: Table, moduli: Shape, head: Character) -> Iterator[tuple[Character, Table]]:
    """Extend a character on the first coordinates, by whose value the rows of `table` are indexed."""
    if len(head) == len(moduli):
        yield head, table
        return
    e, n = len(table), moduli[len(head)]
    for d in divisors(n):
        folded = table.reshape(e, n // d, d, -1).sum(axis=1).reshape(e * d, -1) if d < n else table
        folded, order = folded.reshape(e * d, -1), lcm(e, d)
        for a in _units_up_to_scaling(e, d):
            values = np.add.outer(np.arange(e) * (order // e), np.arange(d) * (a * order // d)) % order
            sums = folded[np.argsort(values, axis=None, kind="stable")].reshape(order, gcd(e, d), -1)
            yield from _fibre_sums(sums.sum(axis=1), moduli, (*head, a * (n // d) % n))


@lru_cache(4096)
def _units_up_to_scaling(e: int, d: int) -> list[int]:
    """Return one unit modulo d from each class under the units that are 1 modulo e."""
    shared = gcd(e, d)
    residues = (r for r in range(1, shared + 1) if gcd(r, shared) == 1)
    return [next(a for a in range(r, d + 1, shared) if gcd(a, d) == 1) for r in residues]


def work(moduli: Shape) -> int:
    """Return the number of additions in `waves`, for one component."""
    heads, rest, total = {1: 1}, int(np.prod(moduli, dtype=object)), 0
    for n in moduli:
        longer: dict[int, int] = {}
        for e, count in heads.items():
            for d in divisors(n):
                choices = count * len(_units_up_to_scaling(e, d))
                longer[lcm(e, d)] = longer.get(lcm(e, d), 0) + choices
                total += (count + choices) * e * rest
        heads, rest = longer, rest // n
    return total

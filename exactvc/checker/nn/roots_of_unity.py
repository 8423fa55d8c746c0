"""Whether an integer combination of roots of unity is zero, in time that follows its number of terms."""

from collections import defaultdict
from collections.abc import Mapping
from math import gcd

from .univariate import Budget


def vanishes(terms: Mapping[int, int], order: int) -> bool:
    """Decide Σ terms[t]·ζᵗ = 0, for a primitive root ζ of this order and exponents from 0 to order − 1.

    Take out one prime p at a time. If pᵏ⁺¹ divides the order, then 1, ζ, …, ζ^(pᵏ − 1) are independent over
    the field of ζ^(pᵏ), so each class of exponents modulo pᵏ must vanish alone. If p divides it just once,
    the p classes must have equal sums. When p is above the number of terms, some class is empty and all must
    vanish; so a sum with no smaller prime left falls into single terms, and the order is never factored.
    """
    budget, sums = Budget(), [(terms, order)]
    size = max(map(abs, terms.values()), default=0).bit_length()
    while sums:
        terms, n = sums.pop()
        terms = {t: c for t, c in terms.items() if c}
        if not terms:
            continue
        budget.pay((len(terms) + 4) * (6 + size // 3000), n.bit_length())
        p = next((p for p in range(2, len(terms) + 1) if n % p == 0), None)
        if p is None:
            return False
        q = gcd(n, pow(p, n.bit_length(), n)) // p
        classes: dict[int, dict[int, int]] = defaultdict(dict)
        if q > 1:
            for t, c in terms.items():
                classes[t % q][t // q] = c
            sums += [(part, n // q) for part in classes.values()]
            continue
        rest = n // p
        for t, c in terms.items():
            classes[t % p][t % rest] = c
        shortest, *others = sorted([classes[j] for j in range(p)], key=len)
        for part in others:
            for t, c in shortest.items():
                part[t] = part.get(t, 0) - c
            sums.append((part, rest))
    return True

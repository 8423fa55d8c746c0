"""Lemmas 3.12 to 3.14 as printed. Each builder runs a step on ever larger cases, and stops where it fails."""

from math import comb

from exactvc.certificate import Certificate
from exactvc.claims.settings import Settings
from exactvc.orders.complete import removals
from exactvc.orders.matchings import Subset, subsets

_BASE = {(1, 2): (2,), (1, 3): (1,), (2, 3): (3,)}
_SEARCHED = range(2, 9)


def middle_map(subset: Subset) -> Subset | None:
    """Return F_{q,2q−1}(A) by (18) and (19), or None where they leave the domain of the smaller map."""
    if len(subset) == 2:
        return _BASE.get(subset)
    j = max(a for a in subset if a + 1 not in subset)
    inner = middle_map(tuple(a if a < j else a - 2 for a in subset if a != j))
    return inner and tuple(sorted([j, *(a if a < j else a + 2 for a in inner)]))


def undefined_set(_: Settings) -> Certificate:
    q, subset = next((q, a) for q in _SEARCHED for a in subsets(q + 1, 2 * q + 1) if middle_map(a) is None)
    return Certificate("vc-3.12/undefined", {"q": q}, {"set": list(subset)})


def third_case(_: Settings) -> Certificate:
    cases = ((m, q) for m in _SEARCHED if m > 3 for q in range(1, m) if m <= 2 * q - 2)
    m, q = next((m, q) for m, q in cases if comb(m - 1, q - 1) > comb(m - 2, q - 1))
    return Certificate("vc-3.13/binomials", {}, {"m": m, "q": q})


def order_for(subset: Subset, m: int) -> list[int]:
    """Return σ_A of (23)."""
    rest = tuple(a for a in range(1, m + 1) if a not in subset)
    ranks = {a: k for k, a in enumerate(removals(subset, m), 1)}
    ranks |= {a: len(rest) - 1 + k for k, a in enumerate(removals(rest, m), 1)}
    return [ranks[a] for a in range(1, m + 1)]


def shared_rank(_: Settings) -> Certificate:
    m, subset = next((m, a) for m in _SEARCHED for a in subsets(m - 1, m) if len(set(order_for(a, m))) < m)
    return Certificate("vc-3.14/shared-rank", {"m": m}, {"set": list(subset), "ranks": order_for(subset, m)})

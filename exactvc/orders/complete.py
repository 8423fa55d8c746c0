"""Lemma 3.14: a complete set of C(m, ⌊m/2⌋) orders."""

from exactvc.checker.errors import NoAnswer
from exactvc.checker.finite.curves import Order
from exactvc.orders.matchings import Shrink, Subset, shrink, spell, subsets


def removals(subset: Subset, m: int, rule: Shrink = shrink) -> list[int]:
    """Return the members of A in the order in which F takes them away: the k-th has σ̃_A = k, as in (20)."""
    removed: list[int] = []
    while subset:
        smaller = rule(subset, m)
        gone = set(subset).difference(smaller)
        if len(gone) != 1:
            raise NoAnswer(
                f"F({spell(subset)}) = {spell(smaller)} is not inside it, so (20) defines no order"
            )
        removed += gone
        subset = smaller
    return removed


def complete_orders(m: int, rule: Shrink = shrink) -> list[Order]:
    """Return orders as rank vectors, in which 1 is the lowest, such that each subset is on top of one.

    >>> complete_orders(3)
    [(1, 2, 3), (2, 3, 1), (3, 1, 2)]
    """
    inputs = range(1, m + 1)
    ascending = [removals(tuple(inputs), m, rule)]
    for i in range(1, m // 2 + 1):
        on_top = {tuple(sorted(order[i:])) for order in ascending}
        for top in subsets(m - i, m):
            if top not in on_top:
                rest = tuple(k for k in inputs if k not in top)
                ascending.append(removals(rest, m, rule) + removals(top, m, rule))
    return [tuple(order.index(k) + 1 for k in inputs) for order in ascending]

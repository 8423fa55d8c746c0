"""Definition 3.9: an order ranks the inputs 1..m, and a complete set of orders separates every subset."""

from collections.abc import Iterable
from itertools import accumulate

from ..coding import Node
from ..errors import Rejection, require
from ..finite.curves import Order


def spell_set(members: Iterable[int]) -> str:
    return "{" + ",".join(map(str, members)) + "}"


def spell_order(order: Iterable[int]) -> str:
    return "(" + ",".join(map(str, order)) + ")"


def read_orders(node: Node, m: int) -> list[Order]:
    """Return a list of permutations of 1..m."""
    orders = [tuple(entry.integers(1, m, m)) for entry in node.items()]
    for order in orders:
        require(len(set(order)) == m, "orders", "two inputs share a rank", order=spell_order(order))
    return orders


def separated(orders: Iterable[Order]) -> set[int]:
    """Return each set that some order puts strictly below all other inputs. Input k is bit k − 1."""
    found = {0}
    for order in orders:
        of_rank = [0] * len(order)
        for k, rank in enumerate(order):
            of_rank[rank - 1] |= 1 << k
        found.update(accumulate(of_rank))
    return found


def require_complete(orders: Iterable[Order], m: int) -> None:
    found = separated(orders)
    for mask in range(2**m):
        if mask not in found:
            subset = spell_set(k + 1 for k in range(m) if mask >> k & 1)
            raise Rejection("complete", f"no order puts {subset} below the other inputs", subset=subset)

"""The walk method of `shatter`, with the kernel 1_e or with the user's own."""

from typing import Any

from exactvc.checker.coding import Function
from exactvc.checker.counting import level_floor
from exactvc.checker.errors import InputError
from exactvc.constructions.shattering import Built, Shattering
from exactvc.constructions.walk import walk_biases, walk_values
from exactvc.groups.named import FiniteGroup, cyclic
from exactvc.orders.walks import shortest_walk, walk_length


def by_a_walk(m: int, group: FiniteGroup | None, kernel: Any, filter: Any) -> Built:
    if kernel is not None or filter is not None:
        raise InputError("a kernel of your own is not supported")
    n = walk_length(m)
    group = group or cyclic(n)
    if group.order < n:
        raise InputError(
            f"{group} is too small: the walk needs {n:,} elements, and any method {level_floor(m):,}"
        )
    walk, shift = shortest_walk(m), 2 * m * n
    inputs = [Function(dict(enumerate(row))) for row in walk_values(walk, shift)]
    made = Shattering(group, Function({group.arithmetic.identity: 1}), inputs, walk_biases(walk, shift))
    return Built(made.certificate(), "walk", str(group), [f"A walk of {n:,} steps, with the kernel 1_e."])

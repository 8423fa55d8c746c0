"""An element of order two, found without listing the group; and the group's whole table."""

from collections.abc import Sequence
from math import gcd, isqrt
from typing import Any

from exactvc.checker.finite.groups import Group


def involution(group: Group) -> int | None:
    """Return an element of order two, or None if the order of the group is odd.

    An element of even order has an involution among its powers. The scan strides through the indices by the
    golden ratio, so that it leaves any large subgroup of odd order at once.

    >>> from exactvc.checker.finite.groups import Cyclic
    >>> involution(Cyclic(10**6)), involution(Cyclic(9))
    (500000, None)
    """
    n, e = group.order, group.identity
    if n % 2:
        return None
    stride = (isqrt(5 * n * n) - n) // 2
    while gcd(stride, n) != 1:
        stride += 1
    powers = (group.power(i * stride % n, n // (n & -n)) for i in range(n))
    g = next(power for power in powers if power != e)
    while (square := group.multiply(g, g)) != e:
        g = square
    return g


def named_table(group: Group, names: Sequence[Any]) -> list[Sequence[Any]]:
    """Return the multiplication table, row times column, with each element replaced by its name."""
    place = {name: x for x, name in enumerate(names)}
    rows = {place[row[group.identity]]: row for _, row in group.translates(names)}
    return [rows[a] for a in range(group.order)]

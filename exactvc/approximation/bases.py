"""An abelian group, however it is given, as a direct sum of cyclic groups."""

from math import lcm

from exactvc.checker.coding import Node
from exactvc.checker.finite.groups import Group
from exactvc.checker.spans.abelian import (
    Coordinates,
    divisors,
    own_moduli,
    read_coordinates,
    require_listable,
)
from exactvc.exact.encoding import Json


def is_abelian(group: Group) -> bool:
    if own_moduli(group) is not None:
        return True
    require_listable(group)
    return group.is_abelian()


def basis(group: Group) -> Json:
    """Return the elements and orders of a basis, by invariant factors.

    An element of the largest order m modulo the sum so far has its m-th power in that sum, at coordinates
    that are multiples of m. Subtracting their m-th parts leaves one of order m: a new direct summand.
    """
    generators = list(group.generators())
    elements: list[int] = []
    orders: list[int] = []
    reached: dict[int, tuple[int, ...]] = {group.identity: ()}

    def order(x: int) -> int:
        return next(d for d in divisors(group.order // len(reached)) if group.power(x, d) in reached)

    while len(reached) < group.order:
        m = lcm(*map(order, generators))
        x = group.identity
        for g in generators:  # some x·gᵏ has the order lcm(order(x), order(g))
            wanted = lcm(order(x), order(g))
            x = next(y for k in range(m) if order(y := group.multiply(x, group.power(g, k))) == wanted)
        for element, coordinate in zip(elements, reached[group.power(x, m)], strict=True):
            x = group.multiply(x, group.power(element, -(coordinate // m)))
        layer, reached = reached, {}
        for k in range(m):
            reached |= {y: (*coordinates, k) for y, coordinates in layer.items()}
            layer = {group.multiply(y, x): coordinates for y, coordinates in layer.items()}
        elements.append(x)
        orders.append(m)
    return {"elements": elements, "orders": orders}


def basis_elements(coordinates: Coordinates) -> list[int]:
    return [coordinates.elements[stride] for stride in coordinates.strides]


def map_generators(group: Group, evidence: Json) -> list[int]:
    """Return the elements whose images stand for a map in this evidence for `span`."""
    if "fourier" not in evidence:
        return list(group.generators())
    return basis_elements(read_coordinates(group, Node(evidence["fourier"]).peek("basis")))

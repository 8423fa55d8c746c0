"""A certificate's description of a finite group, read and checked."""

from math import factorial

from ..coding import Node
from ..errors import within
from .groups import Cyclic, Dihedral, Group, ImageGroup, Product, Table
from .permutations import alternating, generated, symmetric

MAX_ORDER = 10**12
MAX_TABLE = 4096
MAX_DEGREE = 2048
MAX_FACTORS = 400
_KINDS = ["cyclic", "dihedral", "symmetric", "alternating", "permutations", "table", *ImageGroup.POSES]


def read_group(node: Node, max_order: int = MAX_ORDER) -> Group:
    """Return the group that `node` describes. Its order is computed, never read."""
    if node.peek("kind").choice([*_KINDS, "product"]) != "product":
        return _read_factor(node, max_order)
    described = node.fields("kind", "factors")[1].items()
    within(len(described), MAX_FACTORS, "the number of factors")
    factors, order = [], 1
    for factor in described:
        factors.append(_read_factor(factor, max_order))
        order *= factors[-1].order
        within(order, max_order, "the order of the group")
    return Product(factors)


def _read_factor(node: Node, max_order: int) -> Group:
    kind = node.peek("kind").choice(_KINDS)
    group: Group
    if kind == "table":
        rows = node.fields("kind", "rows")[1].items()
        within(len(rows), MAX_TABLE, "the order of a tabled group")
        group = Table([row.integers(0, len(rows) - 1, len(rows)) for row in rows])
    elif kind == "permutations":
        group = _read_generated(node, min(max_order, MAX_ORDER))
    elif kind in ("symmetric", "alternating"):
        degree = node.fields("kind", "n")[1].integer(1, MAX_DEGREE)
        within(factorial(degree) // (1 if kind == "symmetric" else 2), max_order, "the order of the group")
        group = symmetric(degree) if kind == "symmetric" else alternating(degree)
    else:
        n = node.fields("kind", "n")[1].integer(1, max_order)
        group = Cyclic(n) if kind == "cyclic" else Dihedral(n) if kind == "dihedral" else ImageGroup(kind, n)
    within(group.order, max_order, "the order of the group")
    return group


def _read_generated(node: Node, max_order: int) -> Group:
    _, size, listed = node.fields("kind", "degree", "generators")
    degree = size.integer(1, MAX_DEGREE)
    generators = []
    for generator in listed.items():
        generators.append(tuple(generator.integers(0, degree - 1, degree)))
        if len(set(generators[-1])) != degree:
            generator.refuse("a permutation")
    return generated(degree, generators, max_order)

"""Readable names for a group's elements, and the order in which they are numbered, in words."""

from collections.abc import Callable, Sequence
from typing import Any

from exactvc.checker.finite.groups import Cyclic, Dihedral, Group, ImageGroup, Product
from exactvc.checker.finite.permutations import Permutations
from exactvc.groups.named import FiniteGroup, InfiniteGroup
from exactvc.groups.spelling import QUATERNIONS, quaternions

Namer = Callable[[int], str]


def namer(group: FiniteGroup) -> Namer:
    """Return the function that names the element with a given index.

    >>> from exactvc.groups.spelling import spelled
    >>> namer(spelled("S3xD4xQ8"))(3 * 64 + 6 * 8 + 5)
    '((1,2,3), r^2 s, -j)'
    """
    if group.labels:
        return group.labels.__getitem__
    if group.description["kind"] == "table" and group.name != "Q8":
        return str
    return _namer(group.arithmetic, group.description, group.first_point)


def _namer(group: Group, description: dict[str, Any], first_point: int) -> Namer:
    if isinstance(group, Product):
        parts = zip(group.factors, description["factors"], strict=True)
        namers = [_namer(factor, described, first_point) for factor, described in parts]
        return lambda a: f"({', '.join(name(b) for name, b in zip(namers, group.split(a), strict=True))})"
    if isinstance(group, Permutations):
        return lambda a: cycle_notation(group.permutation(a), first_point)
    if isinstance(group, Dihedral):
        return lambda a: _word(*divmod(a, group.sides))
    if isinstance(group, ImageGroup):
        return lambda a: _motion(group, a)
    return QUATERNIONS.__getitem__ if description == quaternions() else str


def cycle_notation(images: Sequence[int], first_point: int) -> str:
    """Write a permutation of 0, 1, 2, … as GAP would, with its points numbered from `first_point`."""
    cycles, seen = [], set()
    for start, point in enumerate(images):
        if point != start and start not in seen:
            cycle = [start]
            while point != start:
                cycle.append(point)
                point = images[point]
            seen.update(cycle)
            cycles.append(f"({','.join([str(point + first_point) for point in cycle])})")
    return "".join(cycles) or "()"


def _word(mirrors: int, turns: int) -> str:
    rotation = "" if turns == 0 else "r" if turns == 1 else f"r^{turns}"
    return f"{rotation} {'s' * mirrors}".strip() or "e"


def _motion(group: ImageGroup, a: int) -> str:
    pose, shift = divmod(a, group.degree)
    steps = ["mirror"] * (pose >= 4) + [f"turn {90 * (pose % 4)}"] * (pose % 4 > 0)
    return ", ".join([*steps, f"shift {divmod(shift, group.side)}"])


def explain_numbering(group: FiniteGroup) -> str:
    """Say what the elements are, how they multiply, and in which order they come."""
    arithmetic = group.arithmetic
    if isinstance(arithmetic, Cyclic):
        return f"The integers modulo {group.order:,}, under addition."
    if isinstance(arithmetic, Dihedral):
        return (
            f"The symmetries of a polygon with {arithmetic.sides:,} sides: the rotations r^i, and then the "
            "reflections r^i s, where s r = r^-1 s."
        )
    if isinstance(arithmetic, Product):
        return "A direct product, with one entry for each factor. The last factor runs fastest."
    if isinstance(arithmetic, Permutations):
        first = group.first_point
        return (
            f"Permutations of the points {first}..{first + arithmetic.degree - 1}, in lexicographic order "
            "of their lists of images. A product applies its left factor first, as in GAP and SymPy."
        )
    if isinstance(arithmetic, ImageGroup):
        return (
            f"Motions of a periodic {arithmetic.side} x {arithmetic.side} image; the shift runs fastest. "
            "The steps apply in the order written. For the pixel (i, j) = (row, column), the mirror gives "
            "(i, -j), each turn of 90 degrees gives (-j, i), and the shift is added."
        )
    if group.name == "Q8":
        return "The unit quaternions, with ij = k."
    return "The elements are in the order of the table's rows. A product is row times column."


def explain_infinite(group: InfiniteGroup) -> str:
    n = group.parameter
    if group.kind == "padic":
        return f"The {n}-adic integers, under addition: the limit of the cyclic groups of order {n}^k."
    if group.kind == "O2":
        return "The rotations and reflections of the plane: two copies of the circle."
    if n == 1:
        return "The circle: the rotations of the plane, or the reals modulo 1."
    return f"The torus of dimension {n}: a product of {n} circles."

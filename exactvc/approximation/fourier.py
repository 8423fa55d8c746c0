"""Evidence for a span with a bias on abelian groups, by the Fourier criterion `nn-span`."""

from math import prod

from exactvc.approximation.answers import Answer, primitive
from exactvc.approximation.bases import basis
from exactvc.checker.coding import Node, Vector
from exactvc.checker.spans.abelian import Shape, divides, own_moduli, quotient
from exactvc.checker.spans.fourier import Fourier
from exactvc.checker.spans.neurons import Family


def by_fourier(family: Family, target: Vector | None) -> Answer:
    groups = {"basis": family.group}
    if family.codomain is not family.group:
        groups["codomain_basis"] = family.codomain
    evidence = {name: basis(group) for name, group in groups.items() if own_moduli(group) is None}
    route, fit = Fourier(family, Node(evidence)), None
    if target is not None:
        from exactvc.approximation.synthesis import synthesise

        fit = synthesise(route, target)
    return Answer({"fourier": evidence}, route.rank // family.parts, _orthogonal(route), fit)


def _orthogonal(route: Fourier) -> list[int] | None:
    """Sum the characters of the first orbit that is not spanned, in a direction that the neurons miss."""
    family = route.family
    missed = next((shape for shape, rank in route.ranks.items() if rank < family.size), None)
    if missed is None:
        return None
    direction = [1] + [0] * (family.size - 1)
    if route.ranks[missed]:
        from exactvc.approximation.matrices import kernel_vector

        direction = kernel_vector(family.columns(route.grams[missed]), family.size)
    wave = _orbit_sum(missed, list(route.orbits))
    places = quotient(route.source.moduli, missed)
    values = [wave[places[point]] for point in route.source.points]
    return [factor * value for factor in direction for value in values]


def _orbit_sum(orbit: Shape, shapes: list[Shape]) -> list[int]:
    """Return the sum of an orbit's characters on its own quotient, scaled to coprime integers.

    The characters of a box add up to its size where all of them are 1, and to 0 elsewhere.
    """
    signs: dict[Shape, int] = {}
    values = [0] * prod(orbit)
    for shape in reversed([shape for shape in shapes if divides(shape, orbit)]):
        sign = (shape == orbit) - sum(other for larger, other in signs.items() if divides(shape, larger))
        if sign:
            signs[shape], points = sign, [0]
            for q, n in zip(shape, orbit, strict=True):
                points = [point * n + x for point in points for x in range(0, n, q)]
            for point in points:
                values[point] += sign * prod(shape)
    return primitive(values)

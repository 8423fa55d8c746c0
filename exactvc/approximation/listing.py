"""Evidence for a span from the list of all maps: an exact rank, a kernel vector and least squares."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import gcd, prod
from typing import Any

from exactvc.approximation.answers import Answer, Fit
from exactvc.approximation.matrices import independent, kernel_vector, least_squares, rank_evidence, scattered
from exactvc.checker.coding import Vector
from exactvc.checker.errors import within
from exactvc.checker.spans.abelian import own_moduli
from exactvc.checker.spans.homomorphisms import CURE, MAX_MAP_VALUES, MAX_MAPS, multiplication_table
from exactvc.checker.spans.listing import Listing, compose
from exactvc.checker.spans.neurons import Family, dot
from exactvc.checker.spans.ranks import tall

# A map as a certificate writes it, a bias, and 0 for ψ or 1 for iψ.
Label = tuple[tuple[int, ...], int | None, int]


def by_listing(family: Family, target: Vector | None) -> Answer:
    _require_few_maps(family)
    listing, length = Listing(family), family.ambient * family.parts
    matrix = tall(listing.rows)
    evidence = rank_evidence(matrix)
    rank = len(evidence["rows"])
    annihilator = fit = None
    if rank < length:
        basis = [listing.rows[i] for i in evidence["rows" if matrix is listing.rows else "columns"]]
        annihilator = kernel_vector(basis, length)
    if target is not None:
        maps = map(listing.maps.__getitem__, scattered(len(listing.maps)))
        layers = ((tuple(images[g] for g in listing.generators), images) for images in maps)
        fit = best_fit(family, independent(neurons_of(family, layers), rank, evidence["modulus"]), target)
    return Answer({"listing": evidence}, rank // family.parts, annihilator, fit)


def _require_few_maps(family: Family) -> None:
    """Refuse at once where the number of maps is known without listing them."""
    source, target = own_moduli(family.group), own_moduli(family.codomain)
    if source is not None and target is not None and not family.invertible:
        count = prod(gcd(n, m) for n in source for m in target)
        within(count, min(MAX_MAPS, MAX_MAP_VALUES // family.group.order), "the number of maps", CURE)


def neurons_of(
    family: Family, layers: Iterable[tuple[tuple[int, ...], Sequence[int]]]
) -> Iterator[tuple[Label, Sequence[int]]]:
    """Yield the values of the distinct neurons on these maps, each given as written and by its values."""
    table, activations, seen = multiplication_table(family.codomain), family.activations(), set()
    for written, images in layers:
        for bias in range(family.codomain.order) if family.biased else [None]:
            moved = images if bias is None else [table[h][bias] for h in images]
            for part, psi in enumerate(activations):
                if (values := compose(psi, moved)) not in seen:
                    seen.add(values)
                    yield (written, bias, part), values


def best_fit(family: Family, basis: dict[Label, Sequence[int]], target: Vector) -> Fit:
    """Return the best network on independent neurons."""
    solution = least_squares(list(basis.values()), target.numerators)
    weights: dict[tuple[tuple[int, ...], int | None], list[int]] = {}
    for (written, bias, part), weight in zip(basis, solution.numerators, strict=True):
        if weight:
            entry = weights.setdefault((written, bias), [0] * family.parts)
            entry[part] = weight * family.activation.denominator
    neurons: list[dict[str, Any]] = [
        {"map": list(written), **({} if bias is None else {"bias": bias}), "weight": list(map(hex, weight))}
        for (written, bias), weight in weights.items()
    ]
    reached = dot(solution.numerators, (dot(row, target.numerators) for row in basis.values()))
    error = dot(target.numerators, target.numerators) - Fraction(reached, solution.denominator)
    network = {"denominator": hex(solution.denominator * target.denominator), "neurons": neurons}
    return Fit(network, error / target.denominator**2)

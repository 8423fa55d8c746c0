"""The best network with a bias on an abelian group, found wave by wave with no large linear system.

A block (see the checker) whose weights w have only unit frequencies has the value w(χ(φ(x)))·v, where the
vector v is row t of the wave of ψ at χ. So each wave of the target is projected onto the vectors that can be
carried to its character, and the coefficients of that projection are the weights.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm, prod

import flint
import numpy as np

from exactvc.approximation.answers import Fit
from exactvc.approximation.listing import best_fit, neurons_of
from exactvc.approximation.matrices import independent
from exactvc.approximation.radon import Table, as_table, sharpen, waves, work
from exactvc.approximation.transport import Matrix, Transport
from exactvc.approximation.weights import unit_lifts
from exactvc.checker.coding import Node, Vector
from exactvc.checker.errors import within
from exactvc.checker.progress import track
from exactvc.checker.spans.abelian import Character, Shape, prime_factors, reach, totient
from exactvc.checker.spans.fourier import Fourier
from exactvc.checker.spans.neurons import afford, dot, words
from exactvc.exact import encoding
from exactvc.exact.vectors import lowest_terms

MAX_PLAIN = 64
MAX_BLOCKS = 2**17
MAX_WEIGHTS = 2**23
MAX_ADDITIONS = 5 * 10**8
_CURE = "without a target, the dimension is still found"


@dataclass(frozen=True)
class Source:
    """A character of H and an offset, with the vector that its blocks give for ψ (part 0) or iψ (part 1)."""

    character: Character
    order: int
    offset: int
    part: int
    direction: list[int]


@dataclass(frozen=True)
class Block:
    character: Character
    offset: int
    matrix: Matrix
    weights: Vector


def synthesise(route: Fourier, target: Vector) -> Fit:
    family, moduli = route.family, route.source.moduli
    _require_modest(route)
    afford(family.size**2 * family.group.order, words(target.numerators), words(target.numerators), "weights")
    sources = _sources(route)
    projections = {shape: _projection(chosen) for shape, chosen in sources.items() if chosen}
    characters = {source.character for chosen in sources.values() for source in chosen}
    transports = {character: Transport(route, character) for character in characters}
    counts = {shape: route.sizes[shape] // totient(lcm(*shape)) for shape in route.orbits}
    entries = sum(counts[shape] * source.order for shape, chosen in sources.items() for source in chosen)
    within(entries * family.parts, MAX_WEIGHTS, "the number of weights", _CURE)
    blocks: list[Block] = []
    reached = dict.fromkeys(projections, 0)
    split = waves(list(map(route.source.by_point, family.columns(target.numerators))), moduli)
    for character, wave in track(split, "finding weights", sum(counts.values())):
        if (shape := reach(character, moduli, moduli)) not in projections:
            continue
        directions, solver, denominator = projections[shape]
        coefficients = wave.dot(solver)
        reached[shape] += (coefficients * wave.dot(directions)).sum()
        scale = Fraction(family.activation.denominator, denominator * family.group.order * target.denominator)
        for source, column in zip(sources[shape], coefficients.T, strict=True):
            if column.any():
                matrix = transports[source.character].to(character)
                weights = _weights(source, column, scale, family.parts)
                blocks.append(Block(source.character, source.offset, matrix, weights))
    if family.size * max(family.group.order, family.codomain.order) <= MAX_PLAIN:
        return _with_few_neurons(route, blocks, target)
    error = Fraction(dot(target.numerators, target.numerators))
    for shape, total in reached.items():
        error -= Fraction(total, projections[shape][2] * lcm(*shape) * family.group.order)
    return Fit({"sources": _written(route, blocks)}, error / target.denominator**2)


def _require_modest(route: Fourier) -> None:
    count = sum(size // totient(lcm(*shape)) for shape, size in route.sizes.items())
    within(count * route.family.size, MAX_BLOCKS, "the number of blocks of weights", _CURE)
    for moduli in {route.source.moduli, route.target.moduli}:
        within(work(moduli) * route.family.size, MAX_ADDITIONS, "the work of finding weights", _CURE)


def _sources(route: Fourier) -> dict[Shape, list[Source]]:
    """For each orbit of characters of G, find independent directions that span all that can reach it."""
    size, moduli = route.family.size, route.target.moduli
    found: dict[Shape, list[Source]] = {shape: [] for shape in route.orbits}
    normals = {shape: np.identity(size, dtype=object) for shape, rank in route.ranks.items() if rank}
    both = [column for psi in route.activations for column in psi]
    for character, wave in waves(both, moduli):
        box, rows = reach(character, moduli, route.source.moduli), wave.reshape(-1, size)
        for shape in [shape for shape in normals if route.reaches(box, shape)] if rows.any() else ():
            while len(found[shape]) < route.ranks[shape]:
                row = _first_outside(rows, normals[shape])
                if row is None:
                    break
                offset, part = divmod(row, route.family.parts)
                found[shape].append(Source(character, len(wave), offset, part, rows[row].tolist()))
                kernel, nullity = flint.fmpz_mat([source.direction for source in found[shape]]).nullspace()
                normals[shape] = _integers(kernel)[:, :nullity]
            else:
                del normals[shape]
        if not normals:
            break
    return found


def _first_outside(rows: Table, normals: Table) -> int | None:
    """Return the first row that is not orthogonal to all the columns of `normals`."""
    for start in range(0, len(rows), 256):
        if len(outside := np.flatnonzero((rows[start : start + 256].dot(normals) != 0).any(axis=1))):
            return start + int(outside[0])
    return None


def _integers(matrix: flint.fmpz_mat) -> Table:
    return np.array(list(map(int, matrix.entries())), dtype=object).reshape(matrix.nrows(), -1)


def _projection(sources: Sequence[Source]) -> tuple[Table, Table, int]:
    """Return the directions as columns V, and V·(VᵀV)⁻¹ as integers over a denominator."""
    rows = flint.fmpz_mat([source.direction for source in sources])
    solver, denominator = (rows * rows.transpose()).solve(rows).numer_denom()
    return as_table([source.direction for source in sources]), _integers(solver).T, int(denominator)


def _weights(source: Source, coefficients: Table, scale: Fraction, parts: int) -> Vector:
    """Extend coefficients on a subgroup of Z/order to weights that have only unit frequencies."""
    weights = np.zeros(source.order, dtype=object)
    weights[:: source.order // len(coefficients)] = coefficients * scale.numerator
    primes = [p for p in prime_factors(source.order) if len(coefficients) % p]
    values, zeros = sharpen(weights, primes).tolist(), [0] * source.order * (parts - 1)
    values = zeros + values if source.part else values + zeros
    return lowest_terms(values, scale.denominator * prod(p - 1 for p in primes))


def _images(route: Fourier, matrix: Matrix, times: int = 1) -> list[int]:
    """Write `times`·φ as the element of H to which each basis element goes."""
    target = route.target
    scaled = ([times * a % m for a, m in zip(row, target.moduli, strict=True)] for row in matrix)
    return [target.elements[dot(row, target.strides)] for row in (matrix if times == 1 else scaled)]


def _written(route: Fourier, blocks: Sequence[Block]) -> list[encoding.Json]:
    grouped: dict[tuple[Character, int], list[encoding.Json]] = {}
    for block in blocks:
        written = {"map": _images(route, block.matrix), "weights": encoding.vector(block.weights)}
        grouped.setdefault((block.character, block.offset), []).append(written)
    return [{"character": list(chi), "offset": t, "blocks": own} for (chi, t), own in grouped.items()]


def _with_few_neurons(route: Fourier, blocks: Sequence[Block], target: Vector) -> Fit:
    """On a small group, trade the blocks for independent neurons among theirs: at most one a dimension."""

    def maps() -> Iterator[tuple[int, ...]]:
        for block in reversed(blocks):
            order = len(block.weights.numerators) // route.family.parts
            for unit in unit_lifts(order, route.family.codomain.order):
                yield tuple(_images(route, block.matrix, unit))

    zero = route.family.codomain.identity
    layers = ((written, route.images(Node(list(written)), zero)) for written in dict.fromkeys(maps()))
    return best_fit(route.family, independent(neurons_of(route.family, layers), route.rank), target)

"""Networks on abelian groups that are written in blocks, and evaluated without listing their neurons.

A block is a character χ of H, read as a map onto some Z/e, an offset t, a map φ and weights w on Z/e.
It stands for the neurons ψ(u·φ(x) + b), for each unit u modulo e and each b in H, with the weights
w((t − χ(b))/u). Let Ψ be the sums of ψ over the fibres of χ, and R(z) = Σ_u Ψ(u·z + t). Those neurons add up
to (w * R)(χ(φ(x))). R depends on gcd(z, e) alone, so R(z) = Σ c_d over the divisors d of gcd(z, e), and w * R
is the sum of c_d times the fold of w modulo d.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import gcd, lcm, prod
from operator import add

from ..coding import MAX_HEX_DIGITS, Node, Vector
from ..errors import within
from ..finite.convolution import MAX_VALUES
from ..progress import track
from .abelian import (
    Character,
    Shape,
    character_order,
    divisors,
    exclusive,
    folds,
    linear,
    linear_form,
    push,
    totient,
)
from .fourier import Fourier
from .neurons import afford, dot, words

Rows = Sequence[Sequence[int]]
# A function of one character of G: its components at each value of the character, over a denominator.
Wave = tuple[Character, Rows, int]


def evaluate_blocks(route: Fourier, sources: Node) -> Vector:
    family = route.family
    listed = [_read_source(route, source) for source in sources.items(empty=True)]
    length = words(family.activation.numerators)
    afford(8 * len(listed) * len(family.activation.numerators) * family.parts, 1, length, "the blocks")
    weights = [w for _, _, blocks in listed for _, w in blocks]
    count = family.size * sum(len(w.numerators) for w in weights)
    longest = max((words([*w.numerators, w.denominator]) for w in weights), default=1)
    within(count * ((length + longest) // 8 + 1), MAX_VALUES, "the size of the blocks' values")
    afford(10 * count, length + longest, longest, "the blocks")  # the folds of w hold under 5e values
    waves = [wave for source in listed for wave in _waves(route, *source)]
    denominator = 1
    for _, _, own in waves:
        denominator = lcm(denominator, own)
        within(denominator.bit_length(), 4 * MAX_HEX_DIGITS, "the number of bits in the blocks' denominator")
    length = words([denominator]) + max((max(map(words, rows)) for _, rows, _ in waves), default=0)
    afford(sum(len(rows) for _, rows, _ in waves) * family.size, length, length, "the blocks")
    tables: dict[Character, Rows] = {(0,) * len(route.source.moduli): [[0] * family.size]}
    for character, rows, own in waves:
        scale = denominator // own
        _accumulate(tables, character, rows if scale == 1 else [[scale * v for v in row] for row in rows])
    total = _superpose(tables, route.source.moduli, family.size, length)
    values = [total[point * family.size + s] for s in range(family.size) for point in route.source.points]
    return Vector(values, denominator * family.activation.denominator)


def _read_source(route: Fourier, node: Node) -> tuple[Character, int, list[tuple[Node, Vector]]]:
    """Return a character, an offset, and the map and the weights of each block that shares them."""
    character, offset, listed = node.fields("character", "offset", "blocks")
    chi = tuple(character.integers(0, route.family.codomain.order - 1, len(route.target.moduli)))
    e = character_order(chi, route.target.moduli)
    blocks = [block.fields("map", "weights") for block in listed.items()]
    return chi, offset.integer(0, e - 1), [(layer, w.vector(route.family.parts * e)) for layer, w in blocks]


def _waves(route: Fourier, chi: Character, t: int, blocks: list[tuple[Node, Vector]]) -> Iterator[Wave]:
    """Yield the terms c_d·(w modulo d) of the blocks."""
    family, moduli = route.family, route.target.moduli
    e, form = linear_form(chi, moduli)
    shapes = [(d,) for d in divisors(e)]
    common = [gcd(z - t, e) for z in range(e)]
    places = [common[z] for z in linear(form, moduli, e)]
    sums = [push(column, places, e + 1) for psi in route.activations for column in psi]
    kernel = exclusive({(d,): [own[d] * totient(e) // totient(e // d) for own in sums] for (d,) in shapes})
    for layer, w in track(blocks, "checking weights", len(blocks)):
        composed = [dot(form, row) for row in route.matrix(layer)]
        by_part = [w.numerators[k * e : k * e + e] for k in range(family.parts)]
        for (d,), folded in folds(by_part, shapes).items():
            if any(map(any, folded)):
                step, c = gcd(d, *composed), kernel[d,]
                parts = list(zip(*(part[::step] for part in folded), strict=True))
                columns = [[dot(c[s :: family.size], part) for part in parts] for s in range(family.size)]
                shared = gcd(w.denominator, *chain.from_iterable(columns))
                rows = list(zip(*([v // shared for v in column] for column in columns), strict=True))
                own = tuple([a * n // d % n for a, n in zip(composed, route.source.moduli, strict=True)])
                yield own, rows, w.denominator // shared


def _accumulate(tables: dict[Character, Rows], key: Character, rows: Rows) -> None:
    if key in tables:
        rows = [list(map(add, *pair)) for pair in zip(tables[key], rows, strict=True)]
    tables[key] = rows


def _superpose(tables: dict[Character, Rows], moduli: Shape, size: int, length: int) -> Sequence[int]:
    """Return Σ tables[χ][χ(x)] at each point x, as a fast Fourier transform would.

    Each round moves the last coordinate from the keys into the rows, and adds tables whose keys then agree.
    """
    for j in reversed(range(len(moduli))):
        n, width = moduli[j], size * prod(moduli[j:])
        orders = {head: character_order(head, moduli) for head in {key[:j] for key in tables}}
        within(width * sum(orders.values()) * (length // 4 + 1), MAX_VALUES, "the size of the blocks' sums")
        afford(width * sum(orders[key[:j]] for key in tables), 1, length, "the blocks")
        merged: dict[Character, Rows] = {}
        for key, rows in track(tables.items(), "adding blocks", len(tables)):
            e, period = len(rows), n // gcd(n, key[j])
            a, starts = key[j] * e // n, range(0, e, e // orders[key[:j]])
            once = ([v for x in range(period) for v in rows[(t + a * x) % e]] for t in starts)
            _accumulate(merged, key[:j], [row * (n // period) for row in once])
        tables = merged
    return tables[()][0]

"""Both routes against a brute force that lists every map and every bias, and shares no code with them."""

import random
from fractions import Fraction
from functools import cache
from itertools import product

import flint
import numpy as np
import pytest
from naive import table_of
from sympy.combinatorics.named_groups import AbelianGroup

import exactvc
from exactvc.approximation import synthesis
from exactvc.approximation.matrices import column_relations
from exactvc.readers.groups import finite_group

ABELIAN = [f"C{n}" for n in range(1, 17)]
ABELIAN += ["C2^2", "C2xC4", "C2^3", "C3^2", "C2xC6", "C2xC8", "C4^2", "C2^2xC4", "C2^4"]
LAYERS = ["aut", "end", "aut+bias", "end+bias"]


@cache
def table(name):
    return np.array(table_of(finite_group(name).arithmetic))


@cache
def every_map(name, other):
    """Try all images of some generators, and keep what respects the whole multiplication table."""
    source, target = table(name), table(other)
    spelling, generators = {0: []}, []
    for g in reversed(range(len(source))):
        if g not in spelling:
            generators.append(g)
            for _ in source:
                for x, (k, s) in product(list(spelling), enumerate(generators)):
                    spelling.setdefault(source[x, s], [*spelling[x], k])
    images = np.array(list(product(range(len(target)), repeat=len(generators))), dtype=int)
    maps = np.zeros((len(images), len(source)), dtype=np.uint8)
    for x, word in spelling.items():
        for k in word:
            maps[:, x] = target[maps[:, x], images[:, k]]
    for x in range(len(source)):
        maps = maps[(maps[:, source[x]] == target[maps[:, [x]], maps]).all(axis=1)]
    return maps


def gram(name, other, layers, psi):
    """Σ v·v* over all neurons v, whose entries are small enough for floats to be exact."""
    maps, times, psi = every_map(name, other), table(other), np.array(psi)
    if layers.startswith("aut"):
        maps = maps[(maps == 0).sum(axis=1) == 1]
    biases = range(len(times)) if layers.endswith("bias") else [0]
    neurons = ((psi[times[:, b]] * 1.0)[maps].reshape(len(maps), -1) for b in biases)
    return sum(v.T @ v.conj() for v in neurons)


def rank(matrix):
    real = np.block([[matrix.real, -matrix.imag], [matrix.imag, matrix.real]])
    return flint.fmpz_mat(real.astype(int).tolist()).rank() // 2


def degenerate(name, chance):
    """Small values, differenced or summed along random elements so that many frequencies vanish."""
    times = table(name)
    values = np.array([chance.choice([0, 0, 1, -1, 2]) for _ in times])
    for _ in range(chance.randrange(3)):
        values = values + chance.choice([1, -1]) * values[times[:, chance.randrange(len(times))]]
    return values


def sample(name, chance, width, gaussian):
    columns = [
        degenerate(name, chance) + (1j * degenerate(name, chance) if gaussian else 0) for _ in range(width)
    ]
    return (np.array(columns).T if width > 1 else columns[0]).tolist()


def flat(values):
    return [entry for value in values for entry in (value if isinstance(value, list) else [value])]


def orthogonal(values, matrix):
    """Whether Σ values·v is zero for every neuron v, in exact arithmetic."""
    exact = [
        [exactvc.Gaussian(int(z.real), int(z.imag)) if z.imag else int(z.real) for z in row]
        for row in matrix.T
    ]
    return not any(sum(a * b for a, b in zip(row, values, strict=True) if a) for row in exact)


def compare(name, other, layers, psi, target, **options):
    found = exactvc.approximate(name, psi, layers, other, target, **options)
    matrix = gram(name, other, layers, psi)
    assert (found.dimension, found.ambient) == (rank(matrix), len(matrix))
    assert found.dense == (found.dimension == len(matrix)) == (found.annihilator is None)
    if not found.dense:
        assert any(flat(found.annihilator)) and orthogonal(flat(found.annihilator), matrix)
    assert found.network.values(by_neuron=True) == found.fitted
    assert found.neurons == len(list(found.network.neurons()))
    wanted = [exactvc.Gaussian(int(z.real), int(z.imag)) for z in flat(target)]
    residual = [f - g for f, g in zip(wanted, flat(found.fitted), strict=True)]
    assert orthogonal([r.conjugate() for r in residual], matrix)
    assert found.squared_error == sum(r * r.conjugate() for r in residual)
    allowed = every_map(name, other)
    for values in {tuple(neuron.map.values) for neuron in found.network.neurons()}:
        assert (allowed == values).all(axis=1).any()
        assert not layers.startswith("aut") or len(set(values)) == len(values)
    assert layers.endswith("bias") or {neuron.bias for neuron in found.network.neurons()} <= {0}
    return found


@pytest.fixture
def in_blocks(monkeypatch):
    monkeypatch.setattr(synthesis, "MAX_PLAIN", 0)


@pytest.mark.parametrize("name", ABELIAN)
def test_every_abelian_group_to_order_16_in_every_family(name):
    chance = random.Random(name)
    for layers in LAYERS * (1 if len(table(name)) > 8 else 3):
        found = compare(name, name, layers, *(sample(name, chance, 1, False) for _ in range(2)))
        assert found.assumes == (["nn-span"] if layers.endswith("bias") else [])
        assert found.neurons <= found.dimension
    for layers in ("hom", "hom+bias"):
        other = chance.choice(ABELIAN[1:-2])
        compare(name, other, layers, sample(other, chance, 1, False), sample(name, chance, 1, False))


@pytest.mark.parametrize("name", ["C1", "C2", "C3", "C4", "C5", "C6", "C2^2", "C2xC4"])
@pytest.mark.parametrize(("width", "gaussian"), [(1, True), (2, False), (2, True)])
def test_gaussian_and_vector_values(name, width, gaussian):
    chance = random.Random(f"{name} {width}")
    for layers in [*LAYERS, "hom", "hom+bias"]:
        other = chance.choice(["C2", "C4", "C6", "C2^2"]) if layers.startswith("hom") else name
        compare(
            name, other, layers, sample(other, chance, width, gaussian), sample(name, chance, width, gaussian)
        )


@pytest.mark.parametrize("name", ["C1", "C4", "C6", "C9", "C12", "C2xC4", "C2^3", "C6xC2", "A3xD2"])
def test_blocks_expand_to_neurons_that_give_the_same_values(name, in_blocks):
    chance, small = random.Random(name), len(table(name)) < 7
    for layers, other in [("aut+bias", name), ("end+bias", name), ("hom+bias", "C12")]:
        for width, gaussian in [(1, False), (2, True)][: 1 + small]:
            psi, target = sample(other, chance, width, gaussian), sample(name, chance, width, gaussian)
            assert compare(name, other, layers, psi, target).in_blocks


@pytest.mark.parametrize("name", ["S3", "D4", "Q8", "A4", "D5", "S3xC2", "S4"])
def test_non_abelian_groups(name):
    chance = random.Random(name)
    for layers in LAYERS:
        width, gaussian = chance.choice([(1, True), (2, False)]) if len(table(name)) < 9 else (1, False)
        psi, target = (sample(name, chance, width, gaussian) for _ in range(2))
        assert compare(name, name, layers, psi, target).assumes == []
    for source, other in [(name, "C6"), ("C4", name), ("S3", name)]:
        compare(source, other, "hom+bias", sample(other, chance, 1, False), sample(source, chance, 1, False))


@pytest.mark.parametrize("name", ["C4", "C2xC4", "C18", "C3xC9", "C6xC4", "C4xC2xC3"])
def test_the_two_routes_agree(name, in_blocks):
    chance = random.Random(name)
    for layers, width in product(["aut+bias", "end+bias"], [1, 1, 1, 2]):
        psi, target = (sample(name, chance, width, False) for _ in range(2))
        fourier, listed = (
            exactvc.approximate(name, psi, layers, target=target, listing=x) for x in (False, True)
        )
        assert (fourier.assumes, listed.assumes) == (["nn-span"], [])
        assert (fourier.dimension, fourier.fitted) == (listed.dimension, listed.fitted)


@pytest.mark.parametrize(
    ("name", "psi", "dimensions"),
    [
        ("C2", [1, -1], [1, 2, 1, 2]),
        ("C3", [0, 1, -1], [1, 1, 2, 3]),
        ("C4", [1, 0, 1, 0], [1, 2, 2, 2]),
        ("C4", [1, 1, 0, 0], [2, 4, 3, 4]),
        ("C6", [2, 0, 1, 1, 1, 0], [1, 3, 4, 4]),
        ("C8", [1, 1, 1, 1, 0, 0, 0, 0], [3, 7, 5, 8]),
        ("C16", range(16), [5, 11, 16, 16]),
        ("C2xC4", [1, 0, 0, 0] * 2, [2, 6, 6, 8]),
        ("C2xC8", [int((2 * a + b) % 4 == 0) for a in range(2) for b in range(8)], [1, 6, 4, 8]),
        ("C2^4", [(-1) ** x.bit_count() for x in range(16)], [15, 16, 15, 16]),
        ("C1", [5], [1, 1, 1, 1]),
        ("C3", [0, 0, 0], [0, 0, 0, 0]),
    ],
)
def test_reference_dimensions(name, psi, dimensions):
    assert [exactvc.approximate(name, psi, layers).dimension for layers in LAYERS] == dimensions


@pytest.mark.parametrize(
    ("name", "other", "psi", "dimensions"),
    [("C4", "C2", [1, 0], [2, 2]), ("C2", "C4", [1, 0, 1, 0], [1, 1]), ("C2^3", "C2", [0, 1], [7, 8])],
)
def test_reference_dimensions_between_two_groups(name, other, psi, dimensions):
    assert [exactvc.approximate(name, psi, x, other).dimension for x in ("hom", "hom+bias")] == dimensions


@pytest.mark.parametrize(
    ("name", "layers", "other", "psi", "annihilator"),
    [
        ("C2", "aut", None, [0, 1], [1, 0]),
        ("C2", "aut+bias", None, [1, -1], [1, 1]),
        ("C4", "end+bias", None, [1, 0, 1, 0], [1, 0, -1, 0]),
        ("C2", "end+bias", None, [[1, 0], [0, 1]], [[1, 1], [-1, -1]]),
        ("C2", "hom+bias", "C3", [1, 0, 0], [1, -1]),
        ("C2", "aut", None, [1, "i"], [1, exactvc.Gaussian(0, 1)]),
    ],
)
def test_the_smallest_annihilators(name, layers, other, psi, annihilator):
    assert exactvc.approximate(name, psi, layers, other).annihilator == annihilator


@pytest.mark.parametrize("layers", LAYERS)
@pytest.mark.parametrize("scale", [2**64, 3**200, 59 * 1019 * (2**31 - 1), Fraction(1, 2**70)])
def test_scaling_past_machine_integers_changes_nothing(layers, scale, in_blocks):
    psi, target = [2, 0, 1, 1, 1, 0], [3, 1, 4, 1, 5, 9]
    small = exactvc.approximate("C6", psi, layers, target=target)
    large = exactvc.approximate("C6", [scale * v for v in psi], layers, target=[scale * v for v in target])
    assert (large.dimension, large.annihilator) == (small.dimension, small.annihilator)
    assert large.squared_error == small.squared_error * scale**2
    assert large.network.values(by_neuron=True) == [scale * v for v in small.fitted]


@pytest.mark.parametrize("listing", [False, True])
def test_a_difference_of_one_beside_huge_values_counts(listing):
    assert exactvc.approximate("C4", [2**80, 0, 2**80, 0], listing=listing).dimension == 2
    assert exactvc.approximate("C4", [2**80 + 1, 0, 2**80, 0], listing=listing).dimension == 4
    wrapping = np.array([2**63 - 1, 2**63 - 1, 2, 0], dtype=np.int64)  # its sum is 0 modulo 2^64
    assert exactvc.approximate("C4", wrapping, "aut+bias", listing=listing).dimension == 4


@pytest.mark.parametrize("name", ["C2xC4", "C6xC4", "C3xC9", "C2^3"])
def test_an_abelian_table_in_any_order_gives_the_same_answers(name, in_blocks):
    chance, times = random.Random(name), table(name)
    order = chance.sample(range(len(times)), len(times))
    shuffled = [[order.index(times[a, b]) for b in order] for a in order]
    for layers in LAYERS:
        psi, target = (sample(name, chance, 1, False) for _ in range(2))
        named = exactvc.approximate(name, psi, layers, target=target)
        tabled = exactvc.approximate(
            shuffled, [psi[x] for x in order], layers, target=[target[x] for x in order]
        )
        assert (tabled.dimension, tabled.assumes) == (named.dimension, named.assumes)
        assert tabled.network.values(by_neuron=True) == [named.fitted[x] for x in order]


@pytest.mark.parametrize(
    ("group", "name"),
    [("D2", "C2^2"), ("A3", "C3"), ("p1:4", "C4^2"), ("C1xS2", "C2"), (AbelianGroup(2, 4), "C2xC4")],
)
def test_other_spellings_of_abelian_groups(group, name):
    psi = sample(name, random.Random(name), 1, False)
    for layers in LAYERS:
        one, other = (exactvc.approximate(g, psi, layers, target=range(len(psi))) for g in (group, name))
        assert (one.dimension, one.fitted, one.assumes) == (other.dimension, other.fitted, other.assumes)


@pytest.mark.parametrize(
    ("name", "layers"), [("C1024", "end+bias"), ("C2^8", "aut+bias"), ("C12xC30", "aut+bias")]
)
def test_weights_on_larger_groups_reach_their_target(name, layers):
    chance, n = random.Random(name), finite_group(name).order
    psi, target = ([chance.randrange(-99, 100) for _ in range(n)] for _ in range(2))
    found = exactvc.approximate(name, psi, layers, target=target)
    assert found.dense and found.in_blocks and found.squared_error == 0
    assert [found.network(x) for x in range(n)] == target


@pytest.mark.parametrize(
    ("group", "layers", "size", "words"),
    [
        ("C2^6", "end", 64, "the number of maps is 68,719,476,736"),
        ("S7", "end+bias", 5040, "past the limit of 2,048"),
        ("C10000000", "end+bias", 1, "the order of the group"),
    ],
)
def test_limits_are_refused(group, layers, size, words):
    with pytest.raises(exactvc.LimitError, match=words):
        exactvc.approximate(group, [1] * size, layers)


def test_a_row_reduction_that_would_take_too_long_is_refused_first():
    with pytest.raises(exactvc.LimitError, match="row reduction"):
        column_relations([[2**50_000] * 100] * 100)

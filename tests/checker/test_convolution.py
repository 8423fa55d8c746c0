import random
from fractions import Fraction

import naive
import pytest

from exactvc.checker import LimitError
from exactvc.checker.coding import Function
from exactvc.checker.finite import convolution
from exactvc.checker.finite.convolution import Slots, convolve
from exactvc.checker.finite.network import Network
from exactvc.readers.groups import finite_group

GROUPS = ["C1", "C2", "C7", "C48", "D1", "D3", "D20", "Q8", "S4", "A4", "S3xC4", "C2^5", "p4:3", "p4m:2"]


def function(chance, n, density, bound):
    points = [x for x in range(n) if chance.random() < density]
    chance.shuffle(points)
    values = [chance.choice([bound, -bound, chance.randint(-bound, bound)]) for _ in points]
    return Function(dict(zip(points, values, strict=True)), chance.randint(1, 4))


@pytest.mark.parametrize("name", GROUPS)
def test_agrees_with_the_definition(name):
    group, chance = finite_group(name).arithmetic, random.Random(name)
    table, n = naive.table_of(group), group.order
    for bound in (1, 127, 128, 2**70):
        for densities in ((1, 1), (0.1, 1), (1, 0.1), (0.5, 0.5), (0, 1), (1, 0)):
            inputs = [function(chance, n, densities[0], bound) for _ in range(3)]
            kernel = function(chance, n, densities[1], bound)
            for f, found in zip(inputs, convolve(group, inputs, kernel), strict=True):
                expected = naive.convolve(table, f.vector(n).numerators, kernel.vector(n).numerators)
                assert found.vector(n).numerators == expected
                assert found.denominator == f.denominator * kernel.denominator


@pytest.mark.parametrize("name", ["S1", "S4", "A4", "(1 2 3), (1 2)(4 5)", "p1:4", "p4:3", "p4m:3"])
def test_inputs_on_points_are_convolved_as_their_lifts(name):
    group, chance = finite_group(name).arithmetic, random.Random(name)
    table, n = naive.table_of(group), group.order
    for densities in ((1, 1), (0.3, 1), (1, 0.1), (0, 1), (1, 0)):
        inputs = [function(chance, group.degree, densities[0], 99) for _ in range(3)]
        kernel, origin = function(chance, n, densities[1], 99), chance.randrange(group.degree)
        for f, found in zip(inputs, Network(group, kernel, inputs, origin).values(), strict=True):
            lift = [f.numerators.get(group.act(g, origin), 0) for g in range(n)]
            assert found.vector(n).numerators == naive.convolve(table, lift, kernel.vector(n).numerators)
            assert found.denominator == f.denominator * kernel.denominator


@pytest.mark.parametrize(("name", "method"), [("C48", "_one_product"), ("D24", "_translates")])
@pytest.mark.parametrize("sign", [1, -1])
def test_the_largest_sums_stay_in_their_slots(name, method, sign, monkeypatch):
    monkeypatch.setattr(convolution, "_term_by_term", None)
    calls, real = [], getattr(convolution, method)
    monkeypatch.setattr(convolution, method, lambda *arguments: calls.append(1) or real(*arguments))
    for size in range(1, 40):
        f, kernel = (Function(dict.fromkeys(range(48), value)) for value in (sign * size, size))
        [found] = convolve(finite_group(name).arithmetic, [f], kernel)
        assert found.vector(48).fractions() == [Fraction(48 * sign * size * size)] * 48
    assert calls


def test_slots_round_trip():
    slots = Slots(4, 127)
    assert slots.unpack(slots.pack([-127, 127, 0, -1])) == [-127, 127, 0, -1]


def test_a_sparse_pair_costs_nothing_on_a_huge_group():
    group = finite_group("C1000000000000").arithmetic
    [found] = convolve(group, [Function({5: 2, 10**12 - 1: 3})], Function({1: 7}))
    assert found.numerators == {6: 14, 0: 21}


def test_too_much_work_is_refused_before_it_starts():
    many = Function(dict.fromkeys(range(20_000), 1))
    with pytest.raises(LimitError):
        next(convolve(finite_group("S9").arithmetic, [many], many))

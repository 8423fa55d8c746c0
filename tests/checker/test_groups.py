"""The checker's group arithmetic, against the axioms and against independent models."""

import random
from itertools import permutations, product

import numpy as np
import pytest
from naive import table_of

from exactvc.checker.errors import Rejection
from exactvc.checker.finite.groups import Cyclic, Dihedral, ImageGroup, Product, Table
from exactvc.checker.finite.permutations import alternating, symmetric

SHIFTED = Table([[(a + b + 1) % 3 for b in range(3)] for a in range(3)])  # its identity is 2
GROUPS = [
    *map(Cyclic, (1, 2, 9)),
    *map(Dihedral, (1, 2, 3, 6)),
    Product([Dihedral(3), SHIFTED, Cyclic(2)]),
    SHIFTED,
    symmetric(1),
    symmetric(4),
    alternating(2),
    alternating(4),
    *(ImageGroup(family, side) for family in ImageGroup.POSES for side in (1, 2, 3)),
]


def is_group(rows):
    n = range(len(rows))
    identities = [e for e in n if all(rows[e][a] == a == rows[a][e] for a in n)]
    return (
        bool(identities)
        and all(identities[0] in row for row in rows)
        and all(rows[rows[a][b]][c] == rows[a][rows[b][c]] for a, b, c in product(n, repeat=3))
    )


def accepted(rows):
    try:
        Table(rows)
    except Rejection as error:
        if "c" in error.witness:
            a, b, c = (error.witness[key] for key in "abc")
            assert rows[rows[a][b]][c] != rows[a][rows[b][c]]
        return False
    return True


@pytest.mark.parametrize("group", GROUPS, ids=str)
def test_axioms_powers_and_translates(group):
    table, e, n = table_of(group), group.identity, group.order
    assert is_group(table) and table[e][e] == e and accepted(table)
    for a in range(n):
        assert list(group.row(a)) == table[a]
        assert table[a][group.inverse(a)] == e == group.power(a, 0)
        assert group.power(a, 3) == table[a][table[a][a]] == group.inverse(group.power(a, -3))
    translates = list(group.translates(range(n)))
    assert sorted(h for h, _ in translates) == list(range(n))
    assert all(table[h][values[x]] == x for h, values in translates for x in range(n))
    assert 2 ** len(list(group.generators())) <= n
    some = dict(group.translates(range(n), [n - 1]))
    assert set(some) == {group.power(n - 1, k) for k in range(n)}
    assert all(tuple(values) == tuple(dict(translates)[h]) for h, values in some.items())


@pytest.mark.parametrize("group", [group for group in GROUPS if hasattr(group, "act")], ids=str)
def test_actions_are_left_actions(group):
    for y in range(group.degree):
        assert group.images(y) == [group.act(a, y) for a in range(group.order)]
        assert group.act(group.identity, y) == y
        for a, b in product(range(group.order), repeat=2):
            assert group.act(group.multiply(a, b), y) == group.act(a, group.act(b, y))


@pytest.mark.parametrize("n", [3, 4, 7])
def test_dihedral_elements_are_the_maps_of_a_polygon(n):
    maps = [tuple((i + sign * x) % n for x in range(n)) for sign in (1, -1) for i in range(n)]
    assert table_of(Dihedral(n)) == [[maps.index(tuple(f[y] for y in g)) for g in maps] for f in maps]


def test_a_product_runs_its_last_factor_fastest():
    factors = [Dihedral(3), SHIFTED, Cyclic(2)]
    group, tuples = Product(factors), list(product(range(6), range(3), range(2)))
    assert [tuple(group.split(a)) for a in range(group.order)] == tuples
    for (a, x), (b, y) in product(enumerate(tuples), repeat=2):
        assert tuples[group.multiply(a, b)] == tuple(
            f.multiply(s, t) for f, s, t in zip(factors, x, y, strict=True)
        )


def test_image_groups_are_affine_maps_of_pixels():
    side, turn, mirror = 4, np.array([[0, -1], [1, 0]]), np.diag([1, -1])
    group, pixels = ImageGroup("p4m", side), np.array(list(product(range(side), repeat=2)))
    power = np.linalg.matrix_power
    for a, (mirrors, turns, shift) in enumerate(product(range(2), range(4), pixels)):
        images = (pixels @ (power(turn, turns) @ power(mirror, mirrors)).T + shift) % side @ [side, 1]
        assert [group.act(a, y) for y in range(side**2)] == images.tolist()


def test_every_table_on_up_to_three_elements():
    for n, groups in ((1, 1), (2, 2), (3, 3)):
        tables = list(product(product(range(n), repeat=n), repeat=n))
        assert list(filter(accepted, tables)) == list(filter(is_group, tables))
        assert sum(map(accepted, tables)) == groups


def latin_squares(rows, n):
    if len(rows) == n:
        yield rows
        return
    for row in permutations(range(n)):
        if row[0] == len(rows) and all(x != y for above in rows for x, y in zip(row, above, strict=True)):
            yield from latin_squares([*rows, row], n)


def test_lights_test_on_every_loop_of_order_five():
    loops = list(latin_squares([tuple(range(5))], 5))
    assert list(map(accepted, loops)) == list(map(is_group, loops))
    assert (len(loops), sum(map(accepted, loops))) == (56, 6)


def test_lights_test_sees_one_switched_subsquare_under_any_numbering():
    rng = random.Random(0)
    for group in (Product([Cyclic(2)] * 4), Dihedral(6), Cyclic(10)):
        n = group.order
        for _ in range(40):
            rows = table_of(group)
            t = rng.choice([t for t in range(1, n) if rows[t][t] == 0])
            a, b = (rng.choice([x for x in range(1, n) if x != t]) for _ in "ab")
            b_too = rows[t][b]
            for row in (rows[a], rows[rows[a][t]]):
                row[b], row[b_too] = row[b_too], row[b]
            order = rng.sample(range(n), n)
            renamed = [[order.index(rows[x][y]) for y in order] for x in order]
            assert not accepted(renamed) and not is_group(renamed)

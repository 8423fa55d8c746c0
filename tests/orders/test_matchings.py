"""The maps F_{q,m} and the complete sets of orders."""

from itertools import combinations
from math import comb

import networkx as nx
import pytest

import exactvc
from exactvc.orders.matchings import Matching


def word(entries):
    return "".join(map(str, entries))


@pytest.mark.parametrize(
    ("q", "m", "images"),
    [(3, 5, "23 24 12 14 13 15 34 35 25 45"), (2, 4, "2 1 4 3 4 4"), (3, 4, "23 24 14 34")],
)
def test_reference_maps(q, m, images):
    assert " ".join(map(word, exactvc.matching(q, m).pairs.values())) == images


@pytest.mark.parametrize("q", range(1, 7))
def test_the_middle_map_deletes_the_leftmost_unmatched_bracket(q):
    for subset, image in exactvc.matching(q, 2 * q - 1).pairs.items():
        opened = []
        for point in range(1, 2 * q):
            if point in subset:
                opened.append(point)
            elif opened:
                opened.pop()
        assert set(subset) - set(image) == {opened[0]}


def test_the_graph_is_a_perfect_matching_or_a_forest_of_stars():
    middle, onto = exactvc.matching(3, 5).graph, exactvc.matching(2, 5).graph
    assert nx.is_bipartite(middle) and nx.is_perfect_matching(middle, set(middle.edges))
    assert len(middle) == 20
    assert nx.is_forest(onto) and nx.number_connected_components(onto) == 5


@pytest.mark.parametrize(
    ("q", "m", "subset", "image", "fault"),
    [
        (3, 5, (1, 2, 3), (1, 2), "not a matching"),
        (3, 4, (1, 2, 3), (1, 4), "not an inclusion"),
        (3, 4, (2, 3, 4), (2, 3), "not a matching"),
        (2, 4, (1, 3), (3,), "stars"),
    ],
)
def test_networkx_finds_a_planted_fault(q, m, subset, image, fault):
    assert exactvc.matching(q, m).graph_fault() is None
    assert fault in Matching(q, m, {**exactvc.matching(q, m).pairs, subset: image}).graph_fault()


@pytest.mark.parametrize(
    ("m", "orders"),
    [
        (3, "123 231 312"),
        (4, "1234 2341 2314 3124 3412 4132"),
        (5, "12345 23451 23415 24135 41235 34512 34152 45123 41352 51423"),
    ],
)
def test_reference_orders(m, orders):
    assert set(map(word, exactvc.complete_orders(m))) == set(orders.split())


@pytest.mark.parametrize("m", range(1, 9))
def test_the_orders_are_few_and_complete(m):
    orders = exactvc.complete_orders(m)
    lowest = {tuple(k for k in range(m) if o[k] <= size) for o in orders for size in range(m + 1)}
    assert len(orders) == comb(m, m // 2)
    assert lowest == {subset for size in range(m + 1) for subset in combinations(range(m), size)}

"""A certificate's description of a group: what is read, and what must be refused."""

import pytest

from exactvc.checker.coding import Node
from exactvc.checker.errors import InputError, LimitError, Rejection
from exactvc.checker.finite.descriptions import read_group


def named(kind, n):
    return {"kind": kind, "n": n}


def table(*rows):
    return {"kind": "table", "rows": list(rows)}


def generated(degree, *generators):
    return {"kind": "permutations", "degree": degree, "generators": list(generators)}


def product(*factors):
    return {"kind": "product", "factors": list(factors)}


@pytest.mark.parametrize(
    ("description", "order"),
    [
        (named("cyclic", 10**12), 10**12),
        (named("dihedral", 6), 12),
        (named("symmetric", 9), 362880),
        (named("alternating", 5), 60),
        (named("p1", 3), 9),
        (named("p4", 3), 36),
        (named("p4m", 3), 72),
        (table([1, 0], [0, 1]), 2),
        (generated(4, [1, 2, 3, 0], [2, 1, 0, 3]), 8),
        (product(named("symmetric", 3), table([1, 0], [0, 1])), 12),
    ],
)
def test_the_order_is_computed_and_held_to_the_limit(description, order):
    assert read_group(Node(description)).order == read_group(Node(description), order).order == order
    with pytest.raises(InputError):
        read_group(Node(description), order - 1)


@pytest.mark.parametrize(
    "description",
    [
        "C4",
        {},
        named("free", 2),
        *(named("cyclic", n) for n in (0, -4, True, "4", 4.0, None)),
        {"kind": "cyclic"},
        {**named("cyclic", 4), "order": 2},
        table(),
        table([]),
        table([0, 1], [1]),
        table([0, 1], [1, 0, 0]),
        table([0, 1], [-1, 0]),
        table([1, 2], [2, 1]),
        table([False, True], [True, False]),
        generated(2),
        generated(0, []),
        generated(3, [1, 0]),
        generated(2, [0, 0]),
        generated(2, [1, 2]),
        product(),
        product(product(named("cyclic", 2))),
    ],
)
def test_malformed_descriptions(description):
    with pytest.raises(InputError):
        read_group(Node(description))


@pytest.mark.parametrize("rows", [[[0, 1], [1, 1]], [[0, 1], [0, 1]], [[1, 0], [1, 0]]])
def test_a_table_that_is_no_group_is_rejected_inside_a_product_too(rows):
    for description in (table(*rows), product(named("cyclic", 2), table(*rows))):
        with pytest.raises(Rejection):
            read_group(Node(description))


@pytest.mark.parametrize(
    "description",
    [
        named("symmetric", 2000),
        named("p4m", 10**12),
        product(*[named("cyclic", 2)] * 50),
        product(*[named("cyclic", 1)] * 1000),
        table(*[[0]] * 5000),
    ],
)
def test_small_descriptions_of_huge_jobs(description):
    with pytest.raises(LimitError):
        read_group(Node(description))

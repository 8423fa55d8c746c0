"""The paper's network on many groups, against Definition 2.12 in plain fractions."""

from fractions import Fraction
from math import comb

import naive
import pytest

import exactvc
from exactvc.groups.named import FiniteGroup
from exactvc.readers.groups import finite_group

C7_C3 = {"kind": "permutations", "degree": 7, "generators": [[1, 2, 3, 4, 5, 6, 0], [0, 2, 4, 6, 1, 3, 5]]}


def size(m, factor):
    return factor * m * comb(m, m // 2)


def odd_non_abelian(least):
    factors = [C7_C3, {"kind": "cyclic", "n": -(-least // 21) | 1}]
    return FiniteGroup.described("F21 x C", {"kind": "product", "factors": factors})


def with_g_of_order(order, least):
    n = -(-least // order) * order
    return f"C{n}", n // order


FAMILIES = {
    "even cyclic": lambda m: (f"C{size(m, 2)}", None),
    "odd cyclic": lambda m: (f"C{size(m, 9) | 1}", None),
    "elementary": lambda m: (f"C2^{(size(m, 2) - 1).bit_length()}", None),
    "dihedral": lambda m: (f"D{size(m, 1)}", None),
    "dihedral, g a reflection": lambda m: (f"D{size(m, 1) + 1}", size(m, 1) + 2),
    "odd non-abelian": lambda m: (odd_non_abelian(size(m, 9)), None),
    "odd non-abelian, g not central": lambda m: (group := odd_non_abelian(size(m, 9)), group.order - 1),
    "g of order 3": lambda m: with_g_of_order(3, size(m, 9)),
    "g of order 4": lambda m: with_g_of_order(4, size(m, 9)),
}


@pytest.mark.parametrize("m", range(1, 7))
@pytest.mark.parametrize("family", FAMILIES)
def test_the_naive_network_agrees(family, m):
    group, g = FAMILIES[family](m)
    result = exactvc.shatter(m, group, "paper", g=g)
    assert result.passed and (result.m, result.method) == (m, "paper")
    assert naive.shattered(naive.Rows(finite_group(group).arithmetic), result.certificate.document())


@pytest.mark.parametrize(("B", "C"), [("1/1000", 1000), ("999/1000", 1), (Fraction(7, 3), "2.5")])
@pytest.mark.parametrize("group", ["S4", "C83"])
def test_any_bounds(group, B, C):
    result = exactvc.shatter(3, group, "paper", B=B, C=C)
    assert result.passed and naive.shattered(
        naive.Rows(finite_group(group).arithmetic), result.certificate.document()
    )


def test_the_reference_kernel():
    kernel = naive.values(exactvc.shatter(2, "C8").certificate.parameters["kernel"])
    assert " ".join(map(str, kernel)) == "31/84 105/1748 145/2622 5/14 -31/16 -1351/6992 -5597/31464 -15/8"


@pytest.mark.parametrize("group", ["C1000000", "S9", "A12", "C999999xC2", "C3^25", "Q8xS5"])
def test_large_groups_cost_only_the_points_that_are_used(group):
    result = exactvc.shatter(4, group)
    assert result.passed and result.method == "paper"
    assert len(result.certificate.parameters["kernel"]["numerators"]) <= 96


@pytest.mark.parametrize(("group", "g"), [("C48", 0), ("C48", 48), ("C48", 1), ("C46", None), ("C215", None)])
def test_a_bad_element_or_a_small_group_is_refused(group, g):
    with pytest.raises(exactvc.InputError):
        exactvc.shatter(4, group, "paper", g=g)

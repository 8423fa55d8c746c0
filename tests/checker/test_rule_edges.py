"""The shared rules at their edges: first and last entries, ties, and both sides of each equation."""

import random
import subprocess
from fractions import Fraction
from itertools import permutations, product

import naive
import pytest
from specimens import edited, outcome, specimen

from exactvc.checker import Rejection, Verdict, coq, verify
from exactvc.checker.algebra import facts
from exactvc.checker.algebra.arguments import Argument
from exactvc.checker.algebra.expressions import read_expression
from exactvc.checker.algebra.polynomials import Term, unknown, variables
from exactvc.checker.coding import Function, Node, Vector
from exactvc.checker.deciding.sweep import sweep
from exactvc.checker.finite.convolution import convolve
from exactvc.checker.finite.curves import Curves
from exactvc.checker.finite.groups import Cyclic, Table
from exactvc.checker.infinite.circle import Polyline
from exactvc.checker.infinite.integrals import Integrals
from exactvc.checker.nn.univariate import Budget, _remainder, least_sign
from exactvc.checker.spans.homomorphisms import homomorphisms
from exactvc.checker.spans.ranks import check_rank, is_invertible, tall
from exactvc.checker.standing import judge
from exactvc.checker.vc.counting import paper_allows
from exactvc.checker.vc.logarithms import log_bounds
from exactvc.checker.vc.paper import Instance, Setup
from exactvc.exact.encoding import vector
from exactvc.readers.groups import finite_group

x, y = variables("x y")


def is_table(rows):
    try:
        return Table(rows).order == len(rows)
    except Rejection:
        return False


@pytest.mark.parametrize(("n", "e"), [(3, 0), (3, 1), (3, 2), (4, 0), (4, 1), (4, 3)])
def test_of_all_small_tables_with_an_identity_just_the_associative_ones_pass(n, e):
    choices = [[row for row in permutations(range(n)) if row[e] == a] for a in range(n)]
    choices[e] = [tuple(range(n))]
    for t in product(*choices):
        assert is_table(t) == all(t[t[a][b]][c] == t[a][t[b][c]] for a, b, c in product(range(n), repeat=3))


@pytest.mark.parametrize(
    ("rows", "faulty"),
    [("20134 01234 32401 43201 24301", 0), ("6013452 0123456 3250164 4320165 5430162 2540163 2603451", 6)],
)
def test_associativity_may_fail_in_the_first_or_the_last_row_alone(rows, faulty):
    t = [list(map(int, row)) for row in rows.split()]
    assert [a for a, row in enumerate(t) if t[row[0]] != [row[c] for c in t[0]]] == [faulty]
    assert not is_table(t)


@pytest.mark.parametrize(("name", "count"), [("C12", 12), ("C30", 30), ("D6", 64), ("A4", 33), ("S4", 58)])
def test_the_endomorphisms_do_not_depend_on_the_numbering(name, count):
    group, chance = finite_group(name).arithmetic, random.Random(0)
    for _ in range(12):
        old = chance.sample(range(group.order), group.order)
        table = Table([[old.index(group.multiply(a, b)) for b in old] for a in old])
        assert len(homomorphisms(table, table)) == count


def test_a_small_input_beside_a_large_one_is_convolved_exactly():
    rows, kernel = [[1] * 64, [2**40 + k for k in range(64)]], list(range(1, 65))
    found = convolve(Cyclic(64), [Vector(row).function() for row in rows], Vector(kernel).function())
    table = naive.table_of(Cyclic(64))
    assert [v.vector(64).numerators for v in found] == [naive.convolve(table, f, kernel) for f in rows]


@pytest.mark.parametrize(
    "curves",
    [
        Curves([Function({0: -3})], 1, up_to=Fraction(1)),
        Integrals.of([Polyline([(1, -3, 0)], 1, 1)], Fraction(1)),
    ],
    ids=["sums", "integrals"],
)
def test_curves_that_were_cut_off_give_no_height_past_the_cut(curves):
    assert list(curves.heights(Vector([]))) == []
    with pytest.raises(ValueError, match="cut off"):
        list(curves.heights(Vector([0, 5])))


def test_theorem_3_1_allows_equality():
    assert paper_allows(15, 8) and not paper_allows(15, 7)


@pytest.mark.parametrize("places", range(4))
def test_coarse_bounds_on_a_logarithm_still_hold(places):
    for n in range(2, 70):
        low, high = (2 ** (bound * 2**places) for bound in log_bounds(n, places))
        assert low <= n**2**places <= high


def test_an_incomplete_set_of_orders_is_told_a_subset_that_it_misses():
    verdict = verify(edited("complete-orders", {"p.m": 3, "e.orders": [[1, 2, 3], [2, 1, 3]]}))
    assert verdict.witness == {"subset": "{3}"}


@pytest.mark.parametrize("sizes", [[2, 1], [1, 1, 2]])
def test_the_values_of_m_ascend(sizes):
    cases = [specimen("vc-3.14/instances", m - 1)["evidence"]["cases"][0] for m in sizes]
    assert outcome(edited("vc-3.14/instances", {"p.m": sizes, "e.cases": cases})) == "malformed"


def test_an_assumption_lowers_the_strength_and_keeps_the_scope():
    standing = judge("a", [Verdict("a/part", True, "", "support", "all m", "all", ("b",))])
    assert (standing.strength, standing.scope) == ("steps", "all m")


def test_a_compiler_that_was_killed_has_accepted_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], -9, "", ""))
    with pytest.raises(Rejection):
        coq._compile(tmp_path, "Statements.v", 1)


def test_dividing_by_a_negative_number_leaves_a_goal_that_cannot_be_met():
    argument = Argument("a", x / -1 > 0)
    assert list(argument.obligations) == ["-1 > 0"]


def test_a_goal_cannot_displace_another_of_its_name():
    argument = Argument("a")
    argument.show("goal", x > x)
    with pytest.raises(ValueError, match="two goals"):
        argument.show("goal", x >= x)


def test_a_negative_power_divides():
    assert x**-2 == 1 / x * (1 / x)


@pytest.mark.parametrize("term", [Term.of(Fraction(1, 2)), 1 / (1 / y)])
def test_the_argument_of_a_function_has_divided_by_nothing(term):
    with pytest.raises(ValueError, match="not a polynomial"):
        unknown("f", term)


def test_a_power_of_zero_is_not_taken_to_be_positive():
    [condition] = facts.power_positive(x, y).conditions
    assert not condition.holds_at({"x": 0})


def test_each_fact_that_is_taken_for_granted_is_named():
    assert verify(specimen("vc-3.3-inequality/induction")).facts["known"] == [
        "log-monotone",
        "log-of-product",
        "log-of-power-of-two",
    ]
    assert verify(specimen("vc-3.1/inequality")).facts["known"][-1] == "power-positive"


@pytest.mark.parametrize(
    ("tree", "text"),
    [
        (["/", "x", ["*", "x", "x"]], "x/(x·x)"),
        (["/", "x", ["/", "x", "x"]], "x/(x/x)"),
        (["*", ["/", "x", "x"], "x"], "x/x·x"),
        (["-", "0x0", "-0x1"], "0 − (−1)"),
    ],
)
def test_an_expression_is_quoted_as_it_was_read(tree, text):
    assert read_expression(Node(tree), ["x"]).text == text


RANK_ZERO = Node({"rows": [], "columns": [], "modulus": 2, "relations": vector([])})


@pytest.mark.parametrize("sign", [1, -1])
def test_the_errors_in_two_columns_cannot_cancel(sign):
    for bits in range(0, 2400, 8):
        for matrix in permutations([[0, 0], [sign << bits, -sign]]):
            with pytest.raises(Rejection):
                check_rank(matrix, RANK_ZERO)


def test_a_large_singular_matrix_is_not_invertible():
    chance, prime = random.Random(0), 2**31 - 1
    rows = [[chance.randrange(prime) for _ in range(40)] for _ in range(40)]
    assert is_invertible(rows, prime)
    assert not is_invertible([*rows[1:], list(map(sum, zip(*rows[1:], strict=True)))], prime)


def test_only_a_wide_matrix_is_transposed():
    assert tall([(1, 2)]) == tall([(1,), (2,)]) == [(1,), (2,)]
    assert tall([(1, 2), (3, 4)]) == [(1, 2), (3, 4)]


def test_signs_of_sparse_polynomials_whose_sturm_chains_skip_degrees():
    for degree, power, a, b in product([4, 5, 6], [1, 2, 3], range(-9, 10), range(1, 5)):
        q = [b] + [0] * (degree - 1) + [1]
        q[power] += a
        # At its least on [0, ∞), s^d + a·s^p + b has s^(d − p) = −a·p/d.
        depth = (Fraction(-a * (degree - power), degree) / b) ** (degree - power) * Fraction(
            -a * power, degree
        ) ** power
        assert least_sign(q, Budget()) == (1 if a >= 0 else (depth < 1) - (depth > 1)), q


def test_the_area_under_a_line_of_slope_one():
    [(_, [height], denominator)] = Integrals.of([Polyline([(2, -1, 1)], 2, 1)]).heights(Vector([0]))
    assert Fraction(height, denominator) == Fraction(1, 4)


def test_an_instance_with_one_input_and_no_kernel():
    setup = Setup(1, Fraction(1), Fraction(2), [Fraction(9)])
    instance = Instance(setup, Cyclic(2), 1, [(1,)], Function({}))
    assert instance.gap == Fraction(1, 6) and list(instance.values([0])) == [Function({0: 0})]


@pytest.mark.parametrize("sign", [1, -1])
def test_a_remainder_keeps_its_sign_whatever_that_of_the_divisor(sign):
    assert _remainder([1, 0, 1], [0, 0, sign], Budget()) == [1]


def test_a_sweep_that_kept_only_some_sets_gives_no_orders():
    with pytest.raises(ValueError, match="kept everything"):
        sweep(Curves([Function({0: 1})], 1), keep=bool).orders()


def test_only_the_strict_comparisons_fail_at_a_tie():
    assert [each.holds_at({}) for each in (x < x, x <= x, x > x, x >= x)] == [False, True, False, True]

"""Instances and counterexamples that are wrong in one place alone; each must fail for its own reason."""

import random
from fractions import Fraction

import naive
import pytest
from specimens import certificate, cyclic, edited, outcome, plain, specimen

from exactvc.checker import verify
from exactvc.constructions.circle import bumps
from exactvc.exact.encoding import bias_rows, vector
from exactvc.exact.step_functions import encode

KLEIN = {"kind": "product", "factors": [cyclic(2), cyclic(2)]}
C2_WITH_IDENTITY_LAST = {"kind": "table", "rows": [[1, 0], [0, 1]]}
S3 = {"kind": "symmetric", "n": 3}
ONE_LABELLING = bias_rows([("++", 10**6, 0)])


def case_of(name, m):
    return specimen(name, m - 1)["evidence"]["cases"][0]


def adding(x, value):
    """Give a function, written by its support, one more value. It is listed last."""
    return lambda f: {**f, "support": [*f["support"], x], "numerators": [*f["numerators"], hex(value)]}


def doubled(f):
    return {**f, "numerators": [hex(2 * int(value, 16)) for value in f["numerators"]]}


def bump(k, width, g=1):
    a, b = [("21/2", 1), ("191/2", "39/2")][k]
    return encode(bumps(Fraction(a), Fraction(b), Fraction(-g, 36), Fraction(width)))


def with_row(row):
    return lambda biases: bias_rows([*naive.bias_rows(biases), row])


def measure(**changes):
    return "vc-3.16/measure", {f"e.{field}": value for field, value in changes.items()}


def on_klein(name, **case):
    return name, {"p.groups": [KLEIN], "e.cases": [case]}


EDITS = [
    ("circle", {"e.biases": ONE_LABELLING}, "no biases are given"),
    ("vc-3.22/instances", {"e.cases.0.0.biases": ONE_LABELLING}, "no biases are given"),
    ("vc-3.22/instances", {"p.m": [1]}, "has 2 inputs"),
    ("vc-abstract/one-kernel", {"p.groups.1": {"kind": "padic", "p": 2}}, "malformed"),
    ("vc-3.22/l1-error", {"p.setting.points": []}, "malformed"),
    (
        "vc-3.22/l1-error",
        {"p.setting.coefficients": lambda c: c[:1], "e.biases": bias_rows([("+", 0, 1), ("-", -(10**9), 0)])},
        "malformed",
    ),
    ("vc-3.22/l1-error", {"p.setting.coefficients.0": vector([1, 0])}, "not positive"),
    ("vc-3.22/l1-error", {"p.setting.kernel.numerators.-1": "-0x1"}, "guard value"),
    *(("vc-3.22/l1-error", {f"p.setting.kernel.numerators.{k}": "0x0"}, "guard value") for k in range(8, 16)),
    ("vc-3.22/bump-side", {"p.inputs.0": bump(0, "1/36"), "p.inputs.1": bump(1, "1/36")}, "pass"),
    ("vc-3.22/bump-side", {"e.biases": with_row(("++", 10**6, 0))}, "with these bumps"),
    ("vc-3.22/bump-side", {"p.inputs.0": bump(0, "1/35")}, "two narrow bumps"),
    ("vc-3.22/bump-side", {"p.inputs.0": bump(1, "1/1000")}, "two narrow bumps"),
    ("vc-3.22/bump-side", {"p.inputs.1": bump(0, "1/1000")}, "two narrow bumps"),
    ("nn-1/finite", {"e.cases.0": vector([2, 1])}, "invariance"),
    ("nn-1/finite", {"e.cases.0": vector([0, 1])}, "invariance"),
    ("nn-1/finite", {"e.cases.0": vector([-1, 1])}, "negative somewhere"),
    ("nn-2/finite", {"e.cases.0.order": 1}, "another order"),
    ("nn-6/zero-map", {"e.annihilator": vector([-1, 0])}, "pass"),
    ("nn-6/inserted-term", {"e.span.annihilator": vector([-1, 0])}, "pass"),
    ("nn-7.3/counterexample", {"e.measures": [{"points": [0], "masses": [1]}]}, "pass"),
    ("nn-integers/instances", {"p.translates": [], "e.weights": []}, "malformed"),
    (
        "nn-integers/instances",
        {"p.translates": lambda n: n[::-1], "e.weights": lambda w: w[::-1]},
        "malformed",
    ),
    (
        "nn-integers/instances",
        {"p.translates": lambda n: n[:1] + n, "e.weights": lambda w: w[:1] + w},
        "malformed",
    ),
    ("nn-integers/instances", {"e.weights.0": vector([0])}, "least"),
    ("sharp-kernel/instances", {"p.m": [1]}, "is not m"),
    ("sharp-kernel/instances", {"e.cases.0.first.pool": "mean"}, "the biases for"),
    ("sharp-kernel/instances", {"e.cases.0.second.inputs.0": doubled}, "differ in f*K"),
    ("sharp-kernel/instances", {"e.cases.0.second.inputs.1": doubled}, "differ in f*K"),
    (
        "sharp-kernel/instances",
        {
            "e.cases.0.first.group": S3,
            "e.cases.0.second": lambda n: {**n, "group": S3, "origin": 0, "inputs": [vector([1, 0, 0])] * 2},
        },
        "not functions on the group",
    ),
    (
        "sharp-walk/instances",
        {"e.cases.0.network": plain([1, -3, -9], [0, 0, -9])},
        "one element for each step",
    ),
    (*on_klein("vc-2.6/finite", measure=vector([1, 1, 2, 2]), carriers=[0, 1, 2, 3]), "not invariant"),
    (*on_klein("vc-2.6/finite", measure=vector([2, 1, 2, 1]), carriers=[0, 1, 2, 3]), "not invariant"),
    (*on_klein("vc-2.6/finite", measure=vector([0, 1, 1, 1]), carriers=[0, 1, 2, 3]), "no positive mass"),
    (*on_klein("vc-2.6/finite", measure=vector([1] * 4), carriers=[1, 1, 2, 3]), "does not carry"),
    (*on_klein("vc-2.6/finite", measure=vector([1] * 4), carriers=[0, 1, 2, 2]), "does not carry"),
    ("vc-2.10/rescaled", {"e.diagonals": lambda d: [["0x1", "0x1"], *d]}, "is a convolution"),
    ("vc-2.10/rescaled", {"e.diagonals": lambda d: [*d, ["0x1", "0x1"]]}, "is a convolution"),
    ("vc-2.10/rescaled", {"e.diagonals": [["0x0", "0x1"], ["0x1", "0x0"]]}, "not positive"),
    ("vc-2.10/rescaled", {"e.diagonals": lambda d: [*d, ["-0x1", "-0x2"], ["0x2", "0x1"]]}, "not positive"),
    ("vc-invariance/instances", {"e.cases.0.values.numerators.-1": "0x100000"}, "other values"),
    ("vc-invariance/instances", {"e.cases.0.values.numerators.0": "-0x100000"}, "other values"),
    (
        "vc-3.1/instances",
        {"e.cases.0": {"network": plain([1], [2]), "labellings": 4}},
        "3 labellings are reached",
    ),
    ("vc-3.1/bent", {"e.c1": ["0x0", "0x0", "0x1"]}, "malformed"),
    ("vc-3.1/bent", {"e.c1": ["-0x1", "0x2", "0x1"]}, "malformed"),
    ("vc-3.3/values", {"p.n": ["0x1"], "e.values": [30]}, "pass"),
    ("vc-3.5/instances", {"p.m": [1]}, "does not have m inputs"),
    ("vc-3.5/instances", {"e.cases.0.0.network": plain([1] * 6, [0] * 6)}, "smaller than"),
    ("vc-3.5/instances", {"e.cases.0.0.network": plain([1] * 9, [0] * 9)}, "no element of order two"),
    ("vc-3.10/instances", {"p.m": [1]}, "has 2 inputs"),
    ("vc-3.10/instances", {"e.cases.0.labelling": lambda signs: signs + "+"}, "one sign for each"),
    (
        "vc-3.10/instances",
        {"p.m": [1], "e.cases.0": {**case_of("vc-3.10/instances", 1), "short": plain([1])}},
        "malformed",
    ),
    (
        "vc-3.10/instances",
        {"p.m": [1], "e.cases.0": {**case_of("vc-3.10/instances", 1), "labelling": "+"}},
        "malformed",
    ),
    (
        "vc-3.10/instances",
        {"e.cases.0": lambda c: {name: c[name] for name in ("shattering", "biases")}},
        "malformed",
    ),
    ("vc-3.10/instances", {"e.cases.0.labelling": "+"}, "one sign for each"),
    ("vc-3.10/instances", {"e.cases.0.labelling": "++"}, "the labelling is reached"),
    ("vc-3.12/undefined", {"e.set": [1, 4, 4]}, "is repeated"),
    ("vc-3.2/one-more", {"p.kernel": vector([2**300, 0])}, "malformed"),
    ("vc-3.19/other-element", {"e.group.n": 33, "e.kernel.support.1": 32}, "the order is odd"),
    (
        "vc-2.6/finite",
        {"p.groups": [C2_WITH_IDENTITY_LAST], "e.cases": [{"measure": vector([1, 1]), "carriers": [1, 1]}]},
        "does not carry",
    ),
    (
        "vc-3.19/instances",
        {
            "p.m": [1],
            "e.cases.0": [
                {
                    "group": C2_WITH_IDENTITY_LAST,
                    "g": 0,
                    "orders": [[1]],
                    "kernel": vector([1, 0]),
                    "c1": vector([0]),
                }
            ],
        },
        "pass",
    ),
    (
        "vc-3.6/guards",
        {"p.m": 1, "e.orders": [[1]], "e.points": [0], "e.kernel": {**vector([-1, -1]), "support": [0, 18]}},
        "the network shatters",
    ),
    (
        "vc-invariance/instances",
        {"p.networks": [plain([1])], "e.cases.0.values": vector([2])},
        "other values",
    ),
    ("sharp-lengths/instances", {"e.cases.0.grid.0": "00"}, "each input once"),
    ("sharp-lengths/instances", {"e.cases.0.grid.1": "11"}, "each input once"),
    ("sharp-lengths/instances", {"e.cases.0.grid": ["10", "10"]}, "give the labelling +-"),
    ("sharp-lengths/instances", {"e.cases.0.grid": ["01", "01"]}, "give the labelling -+"),
    ("vc-3.11/instances", {"e.cases.0.c1": vector([0])}, "only 1 order"),
    (
        "vc-3.13/instances",
        {
            "p.m": [4],
            "e.cases.0": case_of("vc-3.13/instances", 4),
            "e.cases.0.maps.1": [[2], [3], [4], [2], [2], [3]],
        },
        "never gives {1}",
    ),
    (
        "vc-3.13/instances",
        {
            "p.m": [4],
            "e.cases.0": case_of("vc-3.13/instances", 4),
            "e.cases.0.maps.1": [[1], [1], [1], [2], [2], [3]],
        },
        "never gives {4}",
    ),
    ("vc-3.12/instances", {"e.cases.0.images.2": [1]}, "not inside it"),
    ("vc-3.15/instances", {"e.cases.0.u.0": vector([2, 0])}, "u_0 is not"),
    ("vc-3.15/instances", {"p.B": "0x0"}, "0 < B < C"),
    ("vc-3.16/instances", {"e.cases.0.0.c1.numerators.1": "0x0"}, "not below −B"),
    ("vc-3.16/instances", {"e.cases.0.0.orders.0": [2, 1]}, "where o_1"),
    ("vc-3.16/instances", {"e.cases.0.0.orders.1": [1, 2]}, "where o_2"),
    ("vc-3.16/instances", {"e.cases.0.0.points": lambda h: [h[0], *h[:-1]]}, "not all distinct"),
    ("vc-3.19/instances", {"e.cases.0.0.g": 0}, "g is the identity"),
    ("vc-3.20/instances", {"e.cases.0.0.group.n": 74, "e.cases.0.0.g": 37}, "g² = e"),
    ("vc-3.19/other-element", {"e.kernel": adding(20, 1)}, "not zero away"),
    ("vc-3.19/other-element", {"e.kernel": adding(20, 0)}, "pass"),
    (
        "vc-3.19/other-element",
        {
            "e.kernel": lambda f: {
                **f,
                "support": [20, *f["support"]],
                "numerators": ["0x1", *f["numerators"]],
            }
        },
        "not zero away",
    ),
    ("vc-3.16/range", {"e.c": "0x1"}, "not below B"),
    ("vc-3.16/range", {"e.c": "-0x100"}, "show this order too"),
    (*measure(points=[1, 4]), "not all distinct"),
    (*measure(points=[5, 1]), "pass"),
    (*measure(mass=[0]), "does not have mass 1"),
    (*measure(mass=[3]), "does not have mass 1"),
    (*measure(orders=[[1, 2], [2, 1]]), "malformed"),
    ("vc-3.6/only-involutions", {"e.group": {"kind": "product", "factors": [cyclic(2)] * 3}}, "so small"),
    ("vc-3.6/only-involutions", {"e.group": cyclic(9)}, "some g has"),
    (
        "vc-3.6/guards",
        {"e.group.n": 34, "e.g": 17, "e.kernel.support": [0, 17, 1, 18, 3, 20, 2, 19]},
        "too small",
    ),
    ("vc-3.6/guards", {"e.g": 4, "e.kernel.support": [0, 32, 1, 33, 3, 35, 2, 34]}, "no involution"),
    ("vc-3.6/guards", {"e.kernel.numerators": ["0x1"] * 8}, "guard values"),
    *(("vc-3.6/guards", {f"e.kernel.numerators.{k}": "-0x1"}, "guard values") for k in range(8)),
]


@pytest.mark.parametrize(("name", "changes", "reason"), EDITS, ids=lambda v: v if isinstance(v, str) else "")
def test_one_change(name, changes, reason):
    assert reason in outcome(edited(name, changes))


def test_the_levels_are_counted_for_each_k():
    document = edited("sharp-levels/instances", {"p.m": [3], "e.cases": [[plain([1], [2], [3])]]})
    assert verify(document).sentence.endswith("in 2 counts over the given networks, with equality in 2")


@pytest.mark.parametrize("n", [1, 2])
def test_one_input_is_within_the_bound_of_the_introduction(n):
    biases = bias_rows([("+", 0, 1), ("-", 0, 0)])
    assert "allows" in outcome(certificate("vc-intro-upper/small-group", plain([0] * n), {"biases": biases}))


SPHERE = [[0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3]]
TORUS = [[i, (i + step) % 7, (i + 3) % 7] for i in range(7) for step in (1, 2)]


def surface(triangles):
    return outcome(certificate("nn-example-1/counterexample", {"triangles": triangles}, {}))


def joined(triangles, shared):
    """Two copies that share these vertices."""
    return triangles + [[v if v in shared else v + 7 for v in face] for face in triangles]


def test_a_surface_of_genus_two_is_no_group():
    assert surface(joined(TORUS[1:], TORUS[0])) == "pass"


@pytest.mark.parametrize("triangles", [joined(SPHERE, [0]), joined(SPHERE, [0, 1]), [*SPHERE, [4, 4, 5]]])
def test_a_flaw_in_a_surface_is_found_wherever_it_lies(triangles):
    chance = random.Random(0)
    for _ in range(60):
        names = chance.sample(range(11), 11)
        assert surface([[names[v] for v in face] for face in triangles]).startswith("surface")


def moved(name, place, **changes):
    """Renumber the 36 cells of a setting on the circle."""
    each = {
        f"p.setting.{part}": lambda cells: [place(x) % 36 for x in cells]
        for part in ("points", "kernel.support")
    }
    return edited(f"vc-3.22/{name}", each | changes)


@pytest.mark.parametrize("x", [0, 35])
def test_a_stray_value_in_the_first_or_the_last_cell(x):
    document = moved("l1-error", lambda x: x + 5)
    assert outcome(document) == "pass"
    setting = document["parameters"]["setting"]
    setting["kernel"] = adding(x, -1)(setting["kernel"])
    assert "not 0 away" in outcome(document)


def test_a_guard_that_is_carried_onto_0_is_no_part_of_the_error():
    errors = [verify(moved("l1-error", place)).facts["error"] for place in (lambda x: x, lambda x: x - 17)]
    assert errors[1] == errors[0] * 3 / 4


@pytest.mark.parametrize(("width", "reason"), [("1/1000", "pass"), ("1/30", "two narrow bumps")])
def test_a_bump_is_no_wider_than_a_cell(width, reason):
    changes = {"p.setting.g": 5, "p.inputs": [bump(k, width, 5) for k in range(2)]}
    assert reason in outcome(moved("bump-side", lambda x: 5 * x, **changes))


def test_a_bound_is_called_exact_only_if_every_case_meets_it():
    cases = [{"network": plain(*[[1]] * m), "piece": ["0x0", "0x1"], "labellings": 2} for m in (1, 2)]
    assert "at most" in verify(edited("vc-3.2/instances", {"p.m": [1, 2], "e.cases": cases})).sentence


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("circle-density", "is not zero, so"),
        ("nn-7.3/counterexample", "annihilated by masses"),
        ("vc-3.1/bent", "the values 0, 0, 1,"),
        ("vc-3.7/general-choice-of-m", "log₂log₂n − 3 has"),
        ("vc-3.16/sign", "in (43) is -1/16,"),
        ("vc-3.16/inverse-order", "heights (1/10, 1/30, 1/15), whose order is (3,1,2)"),
    ],
)
def test_the_sentence_gives_what_was_found(name, words):
    assert words in verify(specimen(name)).sentence


def test_the_binomials_are_those_of_the_given_m_and_q():
    assert verify(edited("vc-3.13/binomials", {"e.m": 7, "e.q": 5})).sentence.endswith("which is 15 ≤ 5")


@pytest.mark.parametrize(("extra", "reason"), [(0, "pass"), (1, "a value lies between")])
def test_a_value_away_from_the_points_may_be_at_the_end_of_the_interval_and_no_higher(extra, reason):
    """With u_2 = (9, 1) and ε = 9/54, m_1 is 81/54, and the value at 4 is (72 + extra)/54."""
    kernel = vector(Fraction(value, 54) for value in [9, 0, 0, extra, 8, 0, 0, 0, 0])
    case = {"group": cyclic(9), "g": 1, "orders": [[1]], "kernel": kernel, "points": [0]}
    assert reason in outcome(edited("vc-3.21/instances", {"p.m": [1], "e.cases": [[case]]}))

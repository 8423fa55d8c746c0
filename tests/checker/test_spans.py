"""False claims about spans, each of which the checker must turn down."""

import copy
import random
from fractions import Fraction
from itertools import product
from math import gcd, lcm

import flint
import pytest

from exactvc.approximation import synthesis
from exactvc.approximation.spans import span_certificate
from exactvc.checker import InputError, LimitError, verify
from exactvc.checker.coding import Node
from exactvc.checker.spans import homomorphisms
from exactvc.checker.spans.blocks import evaluate_blocks
from exactvc.checker.spans.fourier import Fourier
from exactvc.checker.spans.neurons import read_family
from exactvc.checker.spans.ranks import gram_rank, is_invertible
from exactvc.exact.encoding import rational, vector
from exactvc.readers.groups import finite_group

PSI, TARGET = [1, 0, 1, 0, 0, 2, 0, 2], [3, 1, 4, 1, 5, 9, 2, 6]
ROUTES = ["listing", "fourier", "blocks"]


def document(route, layers="end+bias", group="C2xC4", psi=PSI, target=TARGET, codomain=None):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(synthesis, "MAX_PLAIN", 0 if route == "blocks" else 64)
        made = span_certificate(group, psi, layers, codomain, target, listing=route == "listing").document()
    assert verify(made).passed
    return copy.deepcopy(made)


def broken_rule(made):
    verdict = verify(made)
    assert not verdict.passed
    return verdict.rule


def units(made):
    """The neurons or the blocks of the network."""
    network = made["evidence"]["network"]
    return network.get("neurons") or [block for source in network["sources"] for block in source["blocks"]]


def bump(numbers, place):
    numbers[place] = hex(int(numbers[place], 16) + 1)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("change", [1, -1])
def test_a_misstated_dimension(route, change):
    made = document(route)
    made["parameters"]["dimension"] += change
    assert broken_rule(made) == "dimension"


@pytest.mark.parametrize("route", ROUTES)
def test_every_wrong_weight(route):
    good = document(route)
    for k, unit in enumerate(units(good)):
        for place in range(len(unit["weight"] if "weight" in unit else unit["weights"]["numerators"])):
            made = copy.deepcopy(good)
            own = units(made)[k]
            bump(own["weight"] if "weight" in own else own["weights"]["numerators"], place)
            assert broken_rule(made) == "weights"


@pytest.mark.parametrize("route", ROUTES)
def test_a_worse_network_with_its_true_error(route):
    made = document(route)
    made["evidence"]["network"] = {"denominator": "0x1", "neurons": []}
    made["parameters"]["squared_error"] = hex(sum(v * v for v in TARGET))
    assert broken_rule(made) == "weights"


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("error", [0, Fraction(1, 3), 1000])
def test_a_wrong_error(route, error):
    made = document(route)
    made["parameters"]["squared_error"] = rational(error)
    assert broken_rule(made) == "error"


@pytest.mark.parametrize("route", ROUTES)
def test_a_matrix_that_is_no_homomorphism(route):
    made = document(route)
    units(made)[0]["map"] = [1, 1]  # an element of order two goes to one of order four
    assert broken_rule(made) == "map"


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("group", "images"), [("C2xC4", [2, 2]), ("C2xC4", [0, 0]), ("C6", [3]), ("C6", [2])]
)
def test_an_endomorphism_among_automorphisms(route, group, images):
    n = finite_group(group).order
    made = document(route, "aut+bias", group, PSI[:n], TARGET[:n])
    units(made)[0]["map"] = images
    assert broken_rule(made) == "map"


def test_images_that_break_a_relation_of_a_non_abelian_group():
    made = document("listing", "end", "S3", PSI[:6], TARGET[:6])
    units(made)[0]["map"] = [1, 0]  # conjugate generators cannot go to the identity and to an involution
    assert broken_rule(made) == "map"


def test_a_bias_where_the_layers_have_none():
    made = document("listing", "end")
    units(made)[0]["bias"] = 0
    assert broken_rule(made) == "map"


def test_the_fourier_criterion_without_a_bias():
    made = document("fourier", "end+bias", "C3", [0, 1, -1], None)
    made["parameters"]["neurons"]["layers"] = "end"
    assert broken_rule(made) == "fourier"


@pytest.mark.parametrize("route", ROUTES[:2])
@pytest.mark.parametrize("measure", [[0] * 8, [1] * 8, [1, 0, -1, 0, 0, 0, 0, 1], None])
def test_a_zero_wrong_or_missing_annihilator(route, measure):
    made = document(route)
    del made["evidence"]["annihilator"]
    made["evidence"] |= {"annihilator": vector(measure)} if measure else {}
    assert broken_rule(made) == "annihilator"


@pytest.mark.parametrize("route", ROUTES[:2])
def test_an_annihilator_beside_a_dense_span(route):
    made = document(route, group="C2", psi=[1, 0], target=None)
    made["evidence"]["annihilator"] = vector([1, -1])
    assert broken_rule(made) == "annihilator"


@pytest.mark.parametrize("route", ROUTES[:2])
def test_an_annihilator_in_the_wrong_direction(route):
    made = document(route, group="C2", psi=[[1, 0], [0, 1]], target=None)
    made["evidence"]["annihilator"] = vector([1, -1, -1, 1])
    assert broken_rule(made) == "annihilator"


@pytest.mark.parametrize("route", ROUTES[:2])
def test_a_conjugated_annihilator(route):
    made = document(route, "aut+bias", "C1", [[1, "i"]], None)
    assert made["evidence"]["annihilator"] == vector([1, 0, 0, 1])
    made["evidence"]["annihilator"] = vector([1, 0, 0, -1])
    assert broken_rule(made) == "annihilator"


def claiming(made, rows, columns, relations, modulus=59):
    made["parameters"]["dimension"] = len(columns)
    made["evidence"]["listing"] = {
        "rows": rows,
        "columns": columns,
        "modulus": modulus,
        "relations": vector(relations),
    }
    return made


@pytest.mark.parametrize("modulus", [2, 4, 6, 59, 2**31])
def test_an_overstated_rank_with_evidence_of_the_right_shape(modulus):
    # The neurons (3,0,6), (3,3,3) and (3,6,0) are dependent.
    made = document("listing", "end", "C3", [3, 0, 6], None)
    assert made["parameters"]["dimension"] == 2
    assert broken_rule(claiming(made, [0, 1, 2], [0, 1, 2], [], modulus)) == "dimension"


def test_a_repeated_row_or_column_does_not_add_to_the_rank():
    made = document("listing", "end", "C3", [3, 0, 6], None)
    assert broken_rule(claiming(made, [0, 0, 1], [0, 1, 2], [])) == "dimension"
    assert broken_rule(claiming(made, [0, 1, 2], [0, 1, 1], [0, 0, 0])) == "dimension"


@pytest.mark.parametrize("relations", [[0, 0], [0, 2], [1, 1], [2**90, -(2**90)]])
def test_an_understated_rank_with_evidence_of_the_right_shape(relations):
    made = document("listing", "end", "C3", [3, 0, 6], None)
    assert broken_rule(claiming(made, [0], [0], relations)) == "dimension"
    assert broken_rule(claiming(made, [], [], [])) == "dimension"


@pytest.mark.parametrize(
    ("group", "elements", "orders"),
    [
        ("S3", [1, 3], [2, 3]),  # these do not commute
        ("C4", [2, 1], [2, 2]),  # the second has order four
        ("D2", [1, 1], [2, 2]),
        ("D2", [1], [4]),
        ("D2", [1], [2]),
    ],
)
def test_a_false_basis(group, elements, orders):
    made = document("listing", group=group, psi=PSI[: finite_group(group).order], target=None)
    del made["evidence"]["listing"]
    made["evidence"]["fourier"] = {"basis": {"elements": elements, "orders": orders}}
    assert broken_rule(made) == "basis"


@pytest.mark.parametrize(
    ("source", "target"),
    [((12,), (12,)), ((2, 4), (4, 6)), ((6, 4), (2, 12)), ((3, 2, 2), (6,)), ((4,), (3,))],
)
def test_any_blocks_have_the_value_of_their_neurons(source, target):
    """The builder's weights have only unit frequencies, and a file's may have any."""
    chance = random.Random(str(source))
    xs, hs = (list(product(*map(range, moduli))) for moduli in (source, target))
    psi = {h: complex(chance.randint(-9, 9), chance.randint(-9, 9)) for h in hs}
    names = ["x".join(f"C{n}" for n in moduli) for moduli in (source, target)]
    made = span_certificate(names[0], list(psi.values()), "hom+bias", names[1])
    route = Fourier(read_family(Node(made.parameters["neurons"])), Node({}))
    sources, total = [], dict.fromkeys(xs, 0)
    for _ in range(6):
        chi = chance.choice(hs)
        e = lcm(*(m // gcd(m, c) for c, m in zip(chi, target, strict=True)))
        t, w = chance.randrange(e), [chance.randint(-9, 9) for _ in range(2 * e)]
        killed = [
            [h for h in hs if not any(n * a % m for a, m in zip(h, target, strict=True))] for n in source
        ]
        rows = list(map(chance.choice, killed))
        block = {"map": list(map(hs.index, rows)), "weights": vector(Fraction(v, 2) for v in w)}
        sources.append({"character": list(chi), "offset": t, "blocks": [block]})
        units = [
            next(v for v in range(u, 99, e) if gcd(v, len(hs)) == 1)
            for u in range(1, e + 1)
            if gcd(u, e) == 1
        ]
        for u, b, x in product(units, hs, xs):
            y = (t - sum(c * a * e // m for c, a, m in zip(chi, b, target, strict=True))) * pow(u, -1, e) % e
            image = [sum(k * row[i] for k, row in zip(x, rows, strict=True)) for i in range(len(target))]
            h = tuple((u * a + c) % m for a, c, m in zip(image, b, target, strict=True))
            total[x] += complex(w[y], w[e + y]) / 2 * psi[h]
    expected = [z.real for z in total.values()] + [z.imag for z in total.values()]
    assert evaluate_blocks(route, Node(sources)).fractions() == expected


def test_a_wrong_offset_or_character():
    good = document("blocks", "aut+bias", "C3", [0, 1, -1], [1, 5, 2])
    for field, value in [("offset", 0), ("character", [2])]:
        made = copy.deepcopy(good)
        made["evidence"]["network"]["sources"][0][field] = value
        assert broken_rule(made) == "weights"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda p, e: e.pop("fourier"),
        lambda p, e: e.update(listing={}),
        lambda p, e: e.pop("network"),
        lambda p, e: p.pop("squared_error"),
        lambda p, e: p.update(dense=True),
        lambda p, e: p["neurons"].update(codomain={"kind": "cyclic", "n": 8}),
        lambda p, e: p["neurons"].update(group={"kind": "dihedral", "n": 4}),
        lambda p, e: p["neurons"].update(width=2),
        lambda p, e: e["fourier"].update(codomain_basis={"elements": [4, 1], "orders": [2, 4]}),
        lambda p, e: e["network"].update(neurons=[]),
        lambda p, e: e["network"]["sources"][0]["blocks"][0]["weights"]["numerators"].append("0x0"),
        lambda p, e: e["annihilator"]["numerators"].pop(),
    ],
)
def test_malformed_certificates(spoil):
    made = document("blocks")
    spoil(made["parameters"], made["evidence"])
    with pytest.raises(InputError):
        verify(made)


@pytest.mark.parametrize("group", [{"kind": "cyclic", "n": 10**6}, {"kind": "symmetric", "n": 12}])
def test_a_small_file_cannot_ask_for_a_long_list(group):
    made = document("listing", "hom", "C2", [1], None, "C1")
    made["parameters"]["neurons"]["group"] = group
    with pytest.raises(LimitError):
        verify(made)


def test_the_list_of_maps_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr(homomorphisms, "MAX_MAPS", 500)
    group = finite_group("C2^3").arithmetic
    with pytest.raises(LimitError, match="number of maps"):
        homomorphisms.homomorphisms(group, group)


@pytest.mark.parametrize(
    ("name", "endomorphisms", "automorphisms"),
    [
        ("C1", 1, 1),
        ("C12", 12, 4),
        ("C2^3", 512, 168),
        ("S3", 10, 6),
        ("Q8", 28, 24),
        ("S4", 58, 24),
        ("A5", 121, 120),
    ],
)
def test_known_numbers_of_maps(name, endomorphisms, automorphisms):
    group = finite_group(name).arithmetic
    counts = [len(set(homomorphisms.homomorphisms(group, group, only))) for only in (False, True)]
    assert counts == [endomorphisms, automorphisms]


def test_elimination_agrees_with_flint():
    chance = random.Random(0)
    for _ in range(300):
        size, prime = chance.randint(1, 9), chance.choice([2, 3, 251, 2**31 - 1])
        rows = [[chance.choice([0, 0, 1, -1, prime - 1, 2**70]) for _ in range(size)] for _ in range(size)]
        exact = flint.fmpz_mat(rows)
        assert is_invertible(rows, prime) == bool(exact.det() % prime)
        assert (
            gram_rank([list(map(int, row)) for row in (exact * exact.transpose()).tolist()]) == exact.rank()
        )

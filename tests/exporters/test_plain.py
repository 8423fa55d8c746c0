import json
from fractions import Fraction
from itertools import product
from math import gcd

import naive
import pytest

import exactvc
from exactvc.checker import LimitError
from exactvc.checker.coding import Node
from exactvc.checker.finite.descriptions import read_group
from exactvc.symbolic import paper


def plain(source):
    return json.loads(exactvc.export(source, "plain").text)


def reached(data):
    """Recheck plain data as a stranger would."""
    kernel = list(map(Fraction, data["kernel"]))
    convolved = [naive.convolve(data["table"], list(map(Fraction, f)), kernel) for f in data["inputs"]]
    mass = data["order"] if data["pool"] == "mean" else 1
    for row in data["biases"]:
        assert naive.labels(convolved, Fraction(row["c1"]), Fraction(row["c2"]) * mass) == row["labels"]
    return {row["labels"] for row in data["biases"]}


@pytest.mark.parametrize(("m", "group", "method"), [(1, "C1", "walk"), (3, "S4", "paper"), (4, "Q8", "walk")])
def test_plain_data_shatters_by_the_definition(m, group, method):
    certificate = exactvc.shatter(m, group, method).certificate
    data = plain(certificate)
    assert reached(data) == set(map("".join, product("+-", repeat=m)))
    assert data["table"] == naive.table_of(read_group(Node(certificate.parameters["group"])))
    assert all(str(Fraction(value)) == value for value in data["kernel"])


def test_inputs_are_lifted_and_the_pooling_is_stated(make):
    data = plain(make.shattered("S4", on="points", origin=1, pool="mean"))
    assert len(data["inputs"][0]) == 24 and len(reached(data)) == 4


def test_a_table_keeps_its_identity_where_it_is():
    table = [[1, 2, 0], [2, 0, 1], [0, 1, 2]]
    data = plain(exactvc.shatter(2, table, "walk"))
    assert (data["table"], data["identity"], len(reached(data))) == (table, 2, 4)


def test_the_table_stops_at_order_2048():
    assert len(exactvc.export(exactvc.shatter(2, "C2048"), "plain").table) == 2048
    data = plain(exactvc.shatter(2, "C5000"))
    assert "table" not in data and len(data["kernel"]) == len(data["inputs"][1]) == 5000


def test_dense_rows_of_a_huge_group_are_refused():
    with pytest.raises(LimitError, match="dense rows"):
        exactvc.export(exactvc.shatter(2, "S12"), "plain")


def test_numbers_of_any_length_are_written_in_full():
    big = "7" * 6000
    data = plain(exactvc.decide(features=[[big, 0], [1, f"-1/{big}"]], at=[big, 0]))
    assert data["features"] == [[big, "0"], ["1", f"-1/{big}"]] and data["at"][0]["c1"] == big


def test_a_refutation_comes_along():
    data = plain(exactvc.decide("C2", kernel=[1, 0], inputs=[[1, 2], [1, 2]]))
    assert reached(data) == {"++", "--"} and data["missing"]["labels"] in ("+-", "-+")


def test_a_span_gives_weights_that_make_the_best_network():
    data = plain(exactvc.approximate("C4", activation=[1, 0, 1, 0], layers="end+bias", target=[1, 2, 3, 5]))
    psi = list(map(Fraction, data["activation"]))
    values = [
        sum(Fraction(n["weight"][0]) * psi[(n["map"][0] * x + n["bias"]) % 4] for n in data["neurons"])
        for x in range(4)
    ]
    assert list(map(str, values)) == data["best"] == ["2", "7/2", "2", "7/2"]


@pytest.mark.parametrize("listing", [False, True])
def test_a_map_lists_the_images_of_the_exported_generators(listing):
    psi = [1, 0, 0, 0, 0, 0, 0, 0]
    found = exactvc.approximate("C2xC4", psi, target=range(8), listing=listing)
    data = plain(found)
    neurons = [
        (n["weight"][0], dict(zip(data["generators"], n["map"], strict=True)), n["bias"])
        for n in data["neurons"]
    ]
    assert exactvc.group_network("C2xC4", psi, neurons).values() == list(range(8))
    assert f"φ({', '.join(map(str, data['generators']))})" in str(exactvc.explain(found))


@pytest.mark.parametrize("unit", [1, "i"])
def test_a_network_in_blocks_is_exported_and_described(unit):
    n, target = 66, [unit, *range(1, 66)]
    found = exactvc.approximate(f"C{n}", [1] + [0] * (n - 1), target=target)
    data, values = plain(found), [0] * n
    assert found.in_blocks and data["neurons"] is None and data["generators"] == [1]
    for block in data["blocks"]:
        weights = [exactvc.Gaussian(*map(Fraction, [*w, 0][:2])) for w in block["weights"]]
        e, [image], [(_, chi)] = len(weights), block["map"], block["character"]
        units = {u % e: u for u in reversed(range(1, n + 1)) if gcd(u, n) == 1}.values()
        for u, x in product(units, range(n)):  # ψ is 1 at 0 alone, so one bias counts
            values[x] += weights[(block["offset"] + chi * u * image * x) * pow(u, -1, e) % e]
    assert values == [1 if unit == 1 else 1j, *range(1, n)]
    assert "blocks" in str(exactvc.explain(found)) and "blocks" in exactvc.export(found, "latex").text


def test_any_other_certificate_is_decoded():
    text = exactvc.export(paper.derive("vc-3.17/recursion"), "plain").text
    assert "0x" not in text and "B > 0" in json.loads(text)["evidence"]["levels: base"]["hypotheses"]

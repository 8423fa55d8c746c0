import json
from math import comb, log2

import pytest

import exactvc
from exactvc.checker.vc.counting import level_floor, paper_lower, paper_upper


def test_the_level_floor_is_the_least_order_with_room():
    def room(m, n):
        return all(comb(m, k) <= k * (n - 1) + 1 for k in range(1, m))

    assert all(room(m, level_floor(m)) and not room(m, level_floor(m) - 1) for m in range(2, 60))


def test_the_papers_bounds():
    assert [paper_lower(n) for n in (1, 2, 8, 9, 1119, 1120, 5039, 5041)] == [0, 1, 2, 1, 6, 8, 7, 8]
    for n in (3, 16, 1000, 10**9):
        assert paper_upper(n) == max(m for m in range(1, 99) if m - 3 * log2(m + 1) <= log2(n))


@pytest.mark.parametrize(
    ("n", "lower", "upper"), [(1, 1, 1), (16, 7, 7), (20, 8, 8), (33, 8, 9), (1024, 14, 15)]
)
def test_small_orders_are_certified(n, lower, upper):
    found = exactvc.bounds(order=n)
    assert (found.lower, found.upper, found.lower_ground, found.upper_ground) == (
        lower,
        upper,
        "certificate",
        "theorem",
    )
    assert found.certificate.check().facts == {"m": lower, "order": n}


@pytest.mark.parametrize("order", ["10^100", "1e100", "1" + "0" * 100])
def test_a_huge_order_rests_on_the_theorems(run, order):
    answer = json.loads(run("bounds", "--order", order, "--json").out)
    assert (answer["order"], answer["lower"], answer["upper"]) == (10**100, 340, 344)
    assert (answer["lower_ground"], answer["verdict"]) == ("theorem", None)
    assert {"sharp-walk", "sharp-lengths", "sharp-levels"} == set(answer["assumes"])
    assert "not built" in run("bounds", "--order", order).out
    assert exactvc.bounds(10**100).certificate is None


def test_a_group_of_any_size():
    assert exactvc.bounds(group="S30").lower_ground == "theorem"


def test_an_unbuilt_bound_is_built_on_request(run, monkeypatch):
    monkeypatch.setattr("exactvc.api.bounds.QUICK", 3)
    found = exactvc.bounds(group="D4")
    assert (found.lower_ground, found.certificate.check().facts["m"]) == ("theorem", 6)
    assert (
        json.loads(run("bounds", "--group", "D4", "-o", "c.json", "--json").out)["lower_ground"]
        == "certificate"
    )
    assert "6 inputs" in run("check", "c.json").out


@pytest.mark.parametrize(
    ("kernel", "lower", "upper", "rank"),
    [
        ([3] * 8, 1, 1, 1),
        ([0] * 8, 1, 1, 0),
        ([2, 1, 0, 0, 0, 0, 0, 0], 6, 6, 8),
        ([1, 0, 0, 0] * 2, 4, 4, 4),
    ],
)
def test_the_interval_is_that_of_the_kernel(kernel, lower, upper, rank):
    found = exactvc.bounds(group="C8", kernel=kernel)
    assert (found.lower, found.upper, found.rank, found.lower_ground) == (lower, upper, rank, "certificate")


def test_a_large_invertible_kernel_names_its_theorem():
    found = exactvc.bounds(group="C5000", kernel=[1, 1, 1] + [0] * 4997)
    assert (found.lower, found.lower_ground) == (exactvc.bounds(5000).lower, "theorem")
    assert "sharp-kernel" in found.assumes


@pytest.mark.parametrize(
    ("group", "on", "lower"), [("p4m:4", None, 7), ("S4", "points", 4), ("p4m:4", "elements", 11)]
)
def test_an_action_that_is_not_free_needs_its_own_certificate(group, on, lower):
    found = exactvc.bounds(group=group, on=on)
    assert (found.lower, found.upper) == (lower, exactvc.bounds(found.order).upper)
    assert ("origin" in found.certificate.parameters) == (on != "elements")


@pytest.mark.parametrize(
    "what", [["--order", "16"], ["--order", "2^99"], ["--group", "SO2"], ["--group", "p4:2"]]
)
def test_every_answer_names_the_class(run, what):
    for words in (run("bounds", *what).out, json.loads(run("bounds", *what, "--json").out)["classifiers"]):
        assert "one fixed kernel" in words
        assert "no upper bound for trained kernels" in " ".join(words.split())


def test_images_too_large_to_check_get_no_lower_bound_from_the_order():
    found = exactvc.bounds(group="p4m:5000")
    assert (found.lower, found.upper, found.certificate) == (1, exactvc.bounds(2 * 10**8).upper, None)


def test_an_infinite_group():
    found = exactvc.bounds(group="SO2")
    assert (found.lower, found.upper, found.order, found.assumes) == (
        "infinite",
        "infinite",
        None,
        ["sharp-circle"],
    )


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--order", "0"],
        ["--order", "-4"],
        ["--order", "1,5"],
        ["--order", "1.5"],
        ["--order", "10^1001"],
        ["--order", "4", "--group", "C4"],
        ["--order", "4", "--kernel", "k.csv"],
        ["--order", "10^100", "-o", "c.json"],
        ["--group", "SO2", "-o", "c.json"],
        ["--group", "p4m:5000", "-o", "c.json"],
        ["--group", "C4", "--on", "points"],
    ],
)
def test_refusals(run, tmp_path, arguments):
    done = run("bounds", *arguments)
    assert (done.code, done.out, len(done.err.splitlines())) == (2, "", 1)
    assert not list(tmp_path.iterdir())


def test_a_filter_on_a_huge_image_gets_the_trivial_lower_bound_and_no_refusal():
    found = exactvc.bounds(group="p4m:500", filter=[[1, 3]])
    assert (found.lower, found.upper) == (1, exactvc.bounds(order=2_000_000).upper)
    assert found.certificate is None


def test_a_dense_kernel_that_is_slow_to_check_is_built_only_on_request(monkeypatch):
    monkeypatch.setattr("exactvc.api.bounds._DENSE_TAPS", 1)
    monkeypatch.setattr("exactvc.api.bounds._QUICK_STEPS", 1)
    request = {"group": "p4:4", "filter": [[1, 3]]}
    assert exactvc.bounds(**request).lower == 1 < exactvc.bounds(**request, build=True).lower

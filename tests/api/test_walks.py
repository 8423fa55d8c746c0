"""`shatter` by a walk, with the kernel 1_e and with the user's."""

import json
from math import comb
from random import Random

import naive
import numpy as np
import pytest

import exactvc
from exactvc.readers.groups import finite_group

SOBEL = [[1, 0, -1], [2, 0, -2], [1, 0, -1]]


def by_the_oracle(result, name):
    """Judge the certificate naively, with images lifted to the group."""
    group, document = finite_group(name).arithmetic, json.loads(json.dumps(result.certificate.document()))
    parameters = document["parameters"]
    if "origin" in parameters:
        images = [naive.values(f, group.degree) for f in parameters["inputs"]]
        lifted = [[hex(int(f[group.act(g, 0)])) for g in range(group.order)] for f in images]
        parameters["inputs"] = [{"denominator": "0x1", "numerators": f} for f in lifted]
    return naive.shattered(naive.table_of(group), document)


def kernel_of(result):
    return naive.values(result.certificate.parameters["kernel"], result.order)


@pytest.mark.parametrize(
    ("m", "group"), [(1, "C1"), (2, "C2"), (5, "S3"), (6, "Q8"), (6, "D7"), (4, "p4m:2")]
)
def test_a_walk_shatters(m, group):
    result = exactvc.shatter(m, group, "walk")
    assert (result.m, result.method, result.passed, result.rank) == (m, "walk", True, None)
    assert by_the_oracle(result, group)


def test_the_default_group_is_as_small_as_the_walk():
    assert [exactvc.shatter(m, method="walk").order for m in (7, 8)] == [13, 20]


@pytest.mark.parametrize("group", ["C1000000000", "S12", "p4m:5000"])
def test_a_huge_group_gets_a_small_certificate(group):
    result = exactvc.shatter(8, group, "walk")
    assert result.passed
    assert len(json.dumps(result.certificate.document())) < 20_000


def test_inputs_are_images_where_the_pixels_suffice():
    images, functions = (exactvc.shatter(m, "p4:3", "walk") for m in (6, 7))
    assert "images" in images.verdict.sentence
    assert "images" not in functions.verdict.sentence
    assert "not images" in str(functions)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-m", 8, "--group", "C19"], "fewer than 20 elements"),
        (["-m", 9, "--group", "C34"], "search -m 9 --order 34"),
        (["-m", 24], "past the limit"),
        (["-m", 3, "--filter", "k.csv"], "--group"),
    ],
)
def test_refusals(run, arguments, words):
    done = run("shatter", "--method", "walk", *arguments)
    assert done.code == 2
    assert words in done.err


@pytest.mark.parametrize("group", ["C13", "D7", "S4", "C2xC8", "Q8xC3", "S3xS3", "p1:4", "p4:3"])
def test_a_random_kernel_shatters(group):
    draw = Random(group)
    kernel = [f"{draw.randint(-99, 99)}/7" for _ in range(finite_group(group).order)]
    result = exactvc.shatter(5, group, kernel=kernel)
    assert (result.m, result.passed) == (5, True)
    assert [f"{value * 7}/7" for value in kernel_of(result)] == kernel
    assert by_the_oracle(result, group)


def test_a_single_negative_tap_away_from_the_identity():
    assert by_the_oracle(exactvc.shatter(5, "S3", kernel=[0, 0, 0, "-2/3", 0, 0]), "S3")


@pytest.mark.parametrize(("group", "order"), [("C101", 101), ("C3xC35", 105), ("D51", 102)])
def test_a_kernel_too_ill_conditioned_for_floats(group, order):
    result = exactvc.shatter(11, group, kernel=[comb(24, i) for i in range(order)])
    assert (result.m, result.passed, result.rank) == (11, True, order)


def test_when_the_precision_runs_out_fewer_inputs_are_reported(monkeypatch):
    monkeypatch.setattr("exactvc.constructions.precise.MAX_WORK", 0)
    result = exactvc.shatter(11, "C101", kernel=[comb(24, i) for i in range(101)])
    assert (result.exit_code, result.verdict.passed) == (3, True)
    assert 1 < result.m < 11


def test_floats_of_very_different_sizes():
    result = exactvc.shatter(4, kernel=np.array([1e300, 1e-300, -3e299, 0.1, 1e300]))
    assert (result.passed, result.order) == (True, 5)
    assert "binary" in str(result)


@pytest.mark.parametrize(
    ("m", "group", "kernel", "rank"),
    [
        (6, "C12", [1, -1] + [0] * 10, 11),
        (5, "D6", [1] + [0] * 5 + [1] + [0] * 5, 6),
        (5, "S4", [1, -1] + [0] * 22, 12),
    ],
)
def test_a_singular_kernel_shatters_inside_its_span(m, group, kernel, rank):
    result = exactvc.shatter(m, group, kernel=kernel)
    assert (result.m, result.passed, result.rank) == (m, True, rank)
    assert "singular" in str(result)
    assert by_the_oracle(result, group)


def test_a_kernel_of_rank_two_shatters_three_inputs():
    result = exactvc.shatter(3, "S3", kernel=[-3, -3, 1, 1, 2, 2])
    assert (result.m, result.passed, result.rank) == (3, True, 2)
    assert by_the_oracle(result, "S3")


def test_a_system_too_large_is_refused_at_once():
    with pytest.raises(exactvc.LimitError, match="past the limit of 17"):
        exactvc.shatter(18, "C8000", kernel=[1, -1] + [0] * 7998)


def test_a_filter_shatters_images():
    result = exactvc.shatter(5, "p4:4", filter=SOBEL)
    assert result.passed
    assert by_the_oracle(result, "p4:4")


@pytest.mark.parametrize(("value", "rank"), [(0, 0), (5, 1)])
def test_falling_short_is_no_success(run, tmp_path, value, rank):
    (tmp_path / "k.csv").write_text(f"{value}\n" * 8)
    done = run("shatter", "-m", 3, "--group", "D4", "--kernel", "k.csv", "--json", "-o", "c.json")
    answer = json.loads(done.out)
    assert (done.code, answer["m"], answer["asked"], answer["passed"], answer["rank"]) == (
        3,
        1,
        3,
        False,
        rank,
    )
    assert "of 1 input " in run("check", "c.json").out


@pytest.mark.parametrize("psi", [SOBEL, [[-1, -1], [-1, -1]], [[0, 1, 0], [1, -4, 1], [0, 1, 0]], [[1, 1]]])
def test_on_a_large_image_the_inputs_keep_to_a_patch(psi):
    result = exactvc.shatter(4, "p4m:24", filter=psi)
    assert result.passed and all(len(f["support"]) < 100 for f in result.certificate.parameters["inputs"])

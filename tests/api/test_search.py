import json
from concurrent.futures import ThreadPoolExecutor

import naive
import pytest

import exactvc
from exactvc.checker.finite.groups import Cyclic
from exactvc.checker.progress import reporter


def test_a_walk_found_is_certified_and_repeatable(run, tmp_path):
    for name in "ab":
        done = run("search", "-m", 5, "--order", 7, "--seed", 3, "-o", name, "--json")
    answer = json.loads(done.out)
    assert (done.code, answer["m"], answer["order"], answer["method"], answer["passed"]) == (
        0,
        5,
        7,
        "walk",
        True,
    )
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert naive.shattered(naive.table_of(Cyclic(7)), json.loads((tmp_path / "a").read_text()))


def test_an_executor_finds_the_same_walk_and_progress_is_reported():
    labels, seen = [], []
    token = reporter.set(lambda items, label, total: labels.append(label) or items)
    with ThreadPoolExecutor(2) as executor:
        found = exactvc.search(5, 6, executor=executor, progress=seen.append)
    reporter.reset(token)
    assert found.walk == exactvc.search(5, 6).walk
    assert "searching" in labels
    assert seen[-1] == 0


@pytest.mark.parametrize(("m", "order", "words"), [(8, 19, "level bound, so"), (9, 33, "time ran out")])
def test_no_walk_is_no_answer(run, tmp_path, m, order, words):
    done = run("search", "-m", m, "--order", order, "--seconds", 0.01, "-o", "c.json")
    assert done.code == 3
    assert words in done.out
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "option", [("-m", 0), ("-m", 21), ("--order", 0), ("--seconds", 0), ("--seconds", "nan"), ("--jobs", 0)]
)
def test_refusals(run, option):
    assert run("search", "-m", 3, "--order", 3, *option).code == 2

"""The search for walks, against a naive count of the subsets that a walk covers."""

import json
import multiprocessing
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

from exactvc.orders import annealing, search
from exactvc.orders.search import MAX_INPUTS, find_walk, replay
from exactvc.orders.symmetry import compose, orbit_numbers, orbits_by_size, powers, symmetries

RECORDS = json.loads(Path(search.__file__).with_name("records.json").read_text(encoding="utf-8"))
PLAIN_ANNEALING = [1, 2, 3, 4, 6, 8, 13, 21, 36, 60, 115, 220, 430, 820, 1600, 3039]


def uncovered(m, walk):
    assert all(sorted(step) == list(range(m)) for step in walk)
    prefixes = [[sum(1 << entry for entry in step[:end]) for end in range(m + 1)] for step in walk]
    pairs = pairwise([prefixes[0], *prefixes])
    return 2**m - len({one | other for left, right in pairs for one in left for other in right})


def stored_walk(m):
    return [tuple(int(digit, 36) for digit in step) for step in RECORDS[str(m)]["steps"]]


@pytest.mark.parametrize(
    ("m", "length"),
    [(1, 1), (2, 2), (3, 3), (4, 4), (5, 6), (6, 8), (7, 13), (9, 40), (13, 430), (4, 10**12)],
)
def test_a_walk_found_shatters_and_replays(m, length):
    outcome = find_walk(m, length)
    assert len(outcome.walk) <= length
    assert outcome.uncovered == uncovered(m, outcome.walk) == 0
    assert replay(m, len(outcome.walk), outcome.seed, outcome.moves) == outcome.walk
    assert replay(m, length, outcome.seed, outcome.moves) == outcome.walk


def test_the_seed_decides_the_walk():
    assert find_walk(7, 15, seed=5) == find_walk(7, 15, seed=5) != find_walk(7, 15, seed=6)


@pytest.mark.parametrize("seed", [-1, 10**30])
def test_any_integer_is_a_seed(seed):
    outcome = find_walk(5, 7, seed=seed)
    assert uncovered(5, outcome.walk) == 0
    assert 0 <= outcome.seed < 2**53


def test_local_processes_find_the_same_walk_and_exit():
    before = set(multiprocessing.active_children())
    assert find_walk(7, 15, seed=1, jobs=2) == find_walk(7, 15, seed=1)
    assert set(multiprocessing.active_children()) <= before


def test_the_earliest_restart_wins_though_later_ones_finish_first(monkeypatch):
    expected = find_walk(6, 9, seed=2)
    monkeypatch.setattr(search, "_SLICE_SECONDS", 0.001)
    with ThreadPoolExecutor(3) as executor:
        assert find_walk(6, 9, seed=2, jobs=12, executor=executor) == expected
        assert executor.submit(abs, -1).result() == 1


def test_a_dask_cluster_finds_the_same_walk():
    distributed = pytest.importorskip("distributed")
    with (
        distributed.LocalCluster(
            n_workers=1,
            threads_per_worker=2,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert find_walk(7, 15, seed=1, executor=client.get_executor()) == find_walk(7, 15, seed=1)


@pytest.mark.parametrize(("m", "length"), [(3, 1), (6, 7), (MAX_INPUTS, 3)])
def test_time_runs_out_on_a_length_below_the_level_bound(m, length):
    seen = []
    outcome = find_walk(m, length, seconds=0.1, progress=seen.append)
    assert outcome.walk is None
    assert seen == sorted(seen, reverse=True)
    assert seen[-1] == outcome.uncovered > 0


def test_an_interrupt_leaves_no_worker():
    def interrupt(_):
        raise KeyboardInterrupt

    before = set(multiprocessing.active_children())
    with pytest.raises(KeyboardInterrupt):
        find_walk(6, 7, jobs=2, progress=interrupt)
    assert set(multiprocessing.active_children()) <= before


def test_replay_with_too_little():
    assert replay(6, 7, 0, 100) is None
    with pytest.raises(ValueError, match="makes no walk of 3 steps"):
        replay(6, 3, len(symmetries(6)) - 1, 100)


@pytest.mark.parametrize("group", [0, 2])
def test_python_makes_the_same_moves_as_numba_wherever_it_pauses(monkeypatch, group):
    pytest.importorskip("numba")
    run = annealing.begin(symmetries(9)[group], 8, seed=7, budget=20_000)
    compiled = annealing.advance(run)
    monkeypatch.setitem(sys.modules, "numba", None)
    monkeypatch.setattr(annealing, "_compiled", annealing._compiled.__wrapped__)
    assert annealing._compiled() is None
    while not run.finished:
        run = annealing.advance(run, seconds=0)
    assert (run.walk(), run.counters) == (compiled.walk(), compiled.counters)
    assert run.weights.tolist() == compiled.weights.tolist()


@pytest.mark.parametrize("size", [1, 2, 9])
def test_the_running_count_is_the_naive_count(size):
    run = annealing.advance(annealing.begin(symmetries(7)[0], size, seed=3, budget=2000))
    assert run.counters.uncovered == uncovered(7, run.walk())


@pytest.mark.parametrize(
    "symmetry", [*symmetries(7), symmetries(16)[-1]], ids=lambda symmetry: f"order-{symmetry.order}"
)
def test_a_symmetry_is_a_group_with_the_orbits_it_claims(symmetry):
    group = {compose(coset, shift) for coset in symmetry.cosets for shift in powers(symmetry.shift)}
    assert len(group) == symmetry.order
    assert {compose(one, other) for one in group for other in (symmetry.shift, *symmetry.cosets)} == group
    assert sum(orbits_by_size(symmetry)) == orbit_numbers(symmetry).max() + 1


@pytest.mark.parametrize("m", [int(key) for key in RECORDS])
def test_each_record_shatters(m):
    assert uncovered(m, stored_walk(m)) == 0


def test_no_record_is_longer_than_plain_annealing_found():
    assert all(len(stored_walk(m)) <= length for m, length in enumerate(PLAIN_ANNEALING, 1))


@pytest.mark.parametrize("m", range(1, 8))
def test_the_small_records_replay(m):
    record = RECORDS[str(m)]
    assert replay(m, len(record["steps"]), record["seed"], record["moves"]) == stored_walk(m)

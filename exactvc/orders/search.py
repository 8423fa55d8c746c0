"""Search for a short walk that shatters m inputs.

A walk is a list of orders of 0..m-1. It shatters when the unions of a prefix of one step and a prefix of the
next cover all subsets. The search is a fixed sequence of restarts, each with a seed, which also picks a
group of symmetries, and a budget of moves. The earliest in the sequence that succeeds wins, however many run
at once. Workers take a restart a fraction of a second further and hand it back, so any executor can report
progress and stop on time, with no shared clock or flag.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from itertools import count

from exactvc.orders.annealing import Run, advance, begin
from exactvc.orders.symmetry import Permutation, Symmetry, orbits_by_size, symmetries

__all__ = ["MAX_INPUTS", "Outcome", "find_walk", "replay"]

MAX_INPUTS = 20
"""The largest m that the search takes. It keeps a table with an entry for each of the 2^m subsets."""

_SLICE_SECONDS = 0.2
_GROUPS_TRIED = 4
_FIRST_SWEEPS, _MOST_DOUBLINGS = 16, 14  # a sweep is one move for each entry of the base


@dataclass(frozen=True)
class Outcome:
    """A walk that shatters, or None if time ran out; and the fewest subsets seen uncovered.

    `seed` and `moves` are the seed and budget of the restart that won, or else of the one that came closest.
    `replay(m, len(walk), seed, moves)` makes the same walk again.
    """

    walk: list[tuple[int, ...]] | None
    uncovered: int
    seed: int
    moves: int


@dataclass(frozen=True)
class _Restart:
    m: int
    length: int
    seed: int
    moves: int

    def begin(self) -> Run:
        groups = symmetries(self.m)
        symmetry = groups[self.seed % len(groups)]
        size = _base_size(symmetry, self.length)
        if size == 0:
            raise ValueError(f"seed {self.seed} makes no walk of {self.length} steps on {self.m} inputs")
        return begin(symmetry, size, self.seed, self.moves)

    def outcome(self, run: Run) -> Outcome:
        return Outcome(None if run.fewest else run.walk(), run.fewest, self.seed, self.moves)


def find_walk(
    m: int,
    length: int,
    *,
    seed: int = 0,
    seconds: float = 60,
    jobs: int = 1,
    executor: Executor | None = None,
    progress: Callable[[int], None] | None = None,
) -> Outcome:
    """Search for a walk of at most `length` steps that shatters m inputs, for 1 <= m <= MAX_INPUTS.

    Restarts run on `executor`, which is left open; else on `jobs` local processes; else in this one. An
    executor gets `jobs` restarts at a time, or one for each local core if `jobs` is 1. Unless time runs out,
    the walk depends on m, `length` and `seed` alone. `progress` gets the fewest uncovered subsets so far,
    several times a second. Numba's compilation, once in each process, is not cut short by `seconds`.

    >>> len(find_walk(5, 6).walk)
    6
    """
    deadline = time.monotonic() + seconds
    race = partial(_race, _restarts(m, length, seed), deadline, progress or (lambda _: None))
    if executor is not None:
        return race(lambda task: executor.submit(_work, task), jobs if jobs > 1 else os.cpu_count() or 1)
    if jobs == 1:
        return race(_work_here, 1)
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as pool:
        return race(lambda task: pool.submit(_work, task), jobs)


def replay(m: int, length: int, seed: int, moves: int) -> list[Permutation] | None:
    """The walk that one restart finds, or None. `length` is that of the walk, or the one asked for."""
    restart = _Restart(m, length, seed, moves)
    return restart.outcome(advance(restart.begin())).walk


def _base_size(symmetry: Symmetry, length: int) -> int:
    """The steps in the base, or 0 if the group is too large. Past 2^(m+1)/m, more length is only a burden."""
    m = len(symmetry.shift)
    size = symmetry.base_length(min(length, (2 << m) // m))
    return size if size >= (1 if symmetry.order == 1 else 2) else 0


def _room(symmetry: Symmetry, size: int) -> float:
    """The orbits that a base can cover over those that it must, at the size of subset where that is least.

    A pair of steps covers at most k sets of size k besides the prefix of its first step (the level bound).
    """
    pairs, first = (size - 1, 1) if symmetry.order == 1 else (size, 0)
    return min((k * pairs + first) / orbits for k, orbits in enumerate(orbits_by_size(symmetry)) if k)


def _promising(m: int, length: int) -> list[tuple[int, int]]:
    """The groups worth trying, as their place in `symmetries` and the size of the base, the best first.

    Annealing needs more room on a longer base; the exponent is a rough fit to trials.
    """
    groups = symmetries(m)
    sizes = [(index, size) for index, group in enumerate(groups) if (size := _base_size(group, length))]
    room = {(index, size): _room(groups[index], size) for index, size in sizes}
    possible = [choice for choice in sizes if room[choice] >= 1] or [max(sizes, key=room.__getitem__)]
    return sorted(possible, key=lambda choice: -room[choice] / choice[1] ** 0.06)[:_GROUPS_TRIED]


def _restarts(m: int, length: int, seed: int) -> Iterator[_Restart]:
    """Rounds through the promising groups, with the budget doubled in each round up to a limit."""
    choices = _promising(m, length)
    for round_number in count():
        stream = (seed * 1_000_003 + round_number) % (1 << 46)
        sweeps = _FIRST_SWEEPS << min(round_number, _MOST_DOUBLINGS)
        for index, size in choices:
            yield _Restart(m, length, stream * len(symmetries(m)) + index, sweeps * size * m)


def _race(
    restarts: Iterator[_Restart],
    deadline: float,
    progress: Callable[[int], None],
    submit: Callable[[_Restart | Run], Future[Run]],
    width: int,
) -> Outcome:
    """Run `width` restarts at a time, until one has won and all before it have failed, or time is up."""
    first = next(restarts)
    run = first.begin()
    best, best_rank = first.outcome(run), 0
    running = {} if run.fewest == 0 else {submit(run): (0, first)}
    ranked = enumerate(restarts, 1)
    try:
        while running:
            for future in wait(running, _SLICE_SECONDS, FIRST_COMPLETED).done:
                rank, restart = running.pop(future)
                run = future.result()
                if (run.fewest, rank) < (best.uncovered, best_rank):
                    best, best_rank = restart.outcome(run), rank
                if not run.finished and (best.uncovered or rank < best_rank) and time.monotonic() < deadline:
                    running[submit(run)] = rank, restart
            progress(best.uncovered)
            if time.monotonic() >= deadline:
                break
            while best.uncovered and len(running) < width:
                rank, restart = next(ranked)
                running[submit(restart)] = rank, restart
    finally:
        wait([future for future in running if not future.cancel()])
    return best


def _work(task: _Restart | Run) -> Run:
    """Take a restart one slice of time further."""
    return advance(task.begin() if isinstance(task, _Restart) else task, _SLICE_SECONDS)


def _work_here(task: _Restart | Run) -> Future[Run]:
    future: Future[Run] = Future()
    future.set_result(_work(task))
    return future


def _follow_parent() -> None:
    """Make a local worker leave Ctrl-C to its parent, and exit if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)

"""One seeded run of simulated annealing on the base of a symmetric walk.

The cost is the total weight of the orbits of subsets that no pair of neighbouring steps covers. A move
reinserts one entry of a step or exchanges two. The temperature falls during the first half of the budget.
In the second half it stays low, and orbits that remain uncovered gain weight until a move pays for them.

The inner loop uses only integers and flat sequences, so Numba on arrays and Python on lists make the very
same moves. The stored records replay through this file: a change to any constant or draw invalidates them.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, MutableSequence, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, chain, pairwise
from math import inf, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from exactvc.orders.symmetry import Permutation, Symmetry, compose, orbit_numbers, powers

__all__ = ["Run", "advance", "begin"]

# A weight is a multiple of _UNIT plus the size of its orbit. So one sum gives both the change in cost and,
# modulo _UNIT, the change in the number of uncovered subsets.
_UNIT = 1 << 21
_PLAIN_WEIGHT, _WEIGHT_GAIN, _WEIGHT_MEMORY = 1000, 50, 32
_HOT, _COLD = 500, 150
_NOISE_VALUES = 4096
_STATE_MASK = (1 << 62) - 1
_MOVE_FREQUENCY = {1: 64, 2: 21, 3: 7, 4: 2, 5: 1, 6: 1}  # by the distance moved
_WORTH_COMPILING = 10_000  # a smaller budget is spent before Numba has loaded

_Loop = Callable[..., tuple[int, int, int, int]]


class _Counters(NamedTuple):
    random: int
    moves: int
    uncovered: int
    fewest: int


@dataclass(frozen=True, eq=False)
class Run:
    """A run between two moves. It pickles, so that any worker can take it further.

    `steps` holds rows of m entries, input k as the bit 2^k. The base is all but the first and last rows,
    which are its neighbours in the lifted walk. `counts` says how often each orbit is covered.
    """

    symmetry: Symmetry
    budget: int
    steps: NDArray[np.int64]
    counts: NDArray[np.int64]
    weights: NDArray[np.int64]
    counters: _Counters

    @property
    def fewest(self) -> int:
        """The fewest subsets that the images of the base have left uncovered so far."""
        return self.counters.fewest

    @property
    def finished(self) -> bool:
        """Whether every subset is covered or the budget is spent."""
        return self.fewest == 0 or self.counters.moves >= self.budget

    def walk(self) -> list[Permutation]:
        """The lifted walk as it stands."""
        rows = self.steps.reshape(-1, len(self.symmetry.shift))[1:-1].tolist()
        return self.symmetry.lift([tuple(bit.bit_length() - 1 for bit in row) for row in rows])


def begin(symmetry: Symmetry, size: int, seed: int, budget: int) -> Run:
    """A run on a base of `size` steps: a random order and its reverse by turns, as those cover the most."""
    m = len(symmetry.shift)
    first, random = _shuffled(m, seed)
    base = [first[::-1] if index % 2 else first for index in range(size)]
    rows = [compose(powers(symmetry.shift)[-1], base[-1]), *base, compose(symmetry.shift, first)]
    pairs = list(pairwise(base if symmetry.order == 1 else rows[1:])) or [(first, first)]
    unions = {pair: list(_unions(*pair)) for pair in set(pairs)}
    orbit = orbit_numbers(symmetry)
    sizes = np.bincount(orbit).astype(np.int64)
    counts = np.bincount(orbit[np.concatenate([unions[pair] for pair in pairs])], minlength=len(sizes))
    uncovered = int(sizes[counts == 0].sum())
    steps = 1 << np.array(rows, dtype=np.int64).ravel()
    counters = _Counters(random, 0, uncovered, uncovered)
    return Run(symmetry, budget, steps, counts.astype(np.int64), sizes + _PLAIN_WEIGHT * _UNIT, counters)


def advance(run: Run, seconds: float = inf) -> Run:
    """The run about `seconds` later, or at its end. Where it pauses has no effect on what it finds."""
    deadline = time.monotonic() + seconds
    m = len(run.symmetry.shift)
    compiled = _compiled() if run.budget >= _WORTH_COMPILING else None
    arrays = (run.steps, run.counts, run.weights, orbit_numbers(run.symmetry), *_move_table(m), _noise())
    data = [array.copy() if compiled else array.tolist() for array in arrays]
    loop: _Loop = compiled or _anneal
    burst = 50_000 if compiled else 1000
    while not run.finished:
        stop = min(run.counters.moves + burst, run.budget)
        counters = loop(*data, m, run.symmetry.order > 1, run.budget, stop, *run.counters)
        run = replace(run, counters=_Counters(*counters))
        if time.monotonic() >= deadline:
            break
    steps, counts, weights = (np.asarray(values, dtype=np.int64) for values in data[:3])
    return replace(run, steps=steps, counts=counts, weights=weights)


def _shuffled(m: int, seed: int) -> tuple[Permutation, int]:
    """A random order of the inputs, and the generator's state after it."""
    random, _ = _draw(seed & _STATE_MASK, 1)
    order: list[int] = []
    for entry in range(m):
        random, position = _draw(random, entry + 1)
        order.insert(position, entry)
    return tuple(order), random


def _unions(first: Permutation, second: Permutation) -> set[int]:
    """The unions of a prefix of each step, as bit masks."""
    left, right = ([0, *accumulate(1 << entry for entry in step)] for step in (first, second))
    return {one | other for one in left for other in right}


def _moves(m: int) -> Iterator[list[int]]:
    """Each move as the places i where it swaps entries i and i + 1, repeated in proportion to its use."""
    for distance, frequency in _MOVE_FREQUENCY.items():
        for start in range(m - distance):
            forward = list(range(start, start + distance))
            exchange = forward + forward[-2::-1]
            yield from [forward, forward[::-1], exchange, exchange] * frequency


@cache
def _move_table(m: int) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The swaps of all the moves end to end, and where each move starts."""
    moves = list(_moves(m))
    starts = [0, *accumulate(map(len, moves))]
    return np.array(list(chain(*moves)), dtype=np.int32), np.array(starts, dtype=np.int32)


@cache
def _noise() -> NDArray[np.int64]:
    """Quantiles of the exponential law. Metropolis accepts a rise up to the temperature times a draw."""
    quantiles = (-log((index + 0.5) / _NOISE_VALUES) for index in range(_NOISE_VALUES))
    return np.array([round(1024 * value) * (_UNIT // 1024) for value in quantiles], dtype=np.int64)


@cache
def _compiled() -> _Loop | None:
    """The inner loop under Numba, or None if Numba is not installed."""
    try:
        import numba.extending
    except ImportError:
        return None
    for helper in (_draw, _recount, _swap, _reweigh):
        numba.extending.register_jitable(forceinline=True)(helper)
    loop: _Loop = numba.njit(nogil=True)(_anneal)
    return loop


# Everything below runs under Numba as well as in Python.


def _draw(random: int, bound: int) -> tuple[int, int]:
    """The next state of a congruential generator modulo 2^62, and a number below `bound` from its top."""
    random = ((random * 1752450205419405101 & _STATE_MASK) + 1442695040888963407) & _STATE_MASK
    return random, (random >> 32) * bound >> 30


def _recount(
    steps: Sequence[int],
    counts: MutableSequence[int],
    weights: Sequence[int],
    orbit: Sequence[int],
    neighbour: int,
    prefix: int,
    old: int,
    new: int,
) -> int:
    """Count `new` in place of `old` after `prefix`, against the step at `neighbour`; the change in cost.

    A swap changes one prefix, and so one chain of unions. From the point where the neighbour itself holds
    either entry, the unions are covered both before and after the swap.
    """
    change = 0
    while True:
        entry = steps[neighbour]
        neighbour += 1
        if prefix & entry:
            continue
        if entry != old:
            lost = orbit[prefix | old]
            counts[lost] -= 1
            change += weights[lost] * (counts[lost] == 0)
        if entry != new:
            gained = orbit[prefix | new]
            change -= weights[gained] * (counts[gained] == 0)
            counts[gained] += 1
        if entry & (old | new):
            return change
        prefix |= entry


def _swap(
    steps: MutableSequence[int],
    counts: MutableSequence[int],
    weights: Sequence[int],
    orbit: Sequence[int],
    m: int,
    closed: bool,
    row: int,
    place: int,
) -> int:
    """Swap entries `place` and `place` + 1 of the step at offset `row`; the change in cost."""
    last = len(steps) - 2 * m
    at = row + place
    prefix = change = 0
    for index in range(row, at):
        prefix |= steps[index]
    old, new = steps[at], steps[at + 1]
    if closed or row != m:
        change += _recount(steps, counts, weights, orbit, row - m, prefix, old, new)
    if closed or row != last:
        change += _recount(steps, counts, weights, orbit, row + m, prefix, old, new)
    steps[at], steps[at + 1] = new, old
    if row in (m, last):
        image = at + last if row == m else at - last
        steps[image], steps[image + 1] = steps[image + 1], steps[image]
    return change


def _reweigh(counts: Sequence[int], weights: MutableSequence[int]) -> None:
    """Raise the weight of each uncovered orbit, and let every weight decay towards the plain one."""
    for index in range(len(counts)):
        gain = _WEIGHT_GAIN * (counts[index] == 0)
        excess = weights[index] // _UNIT + gain - _PLAIN_WEIGHT
        weights[index] += (gain - (excess + _WEIGHT_MEMORY - 1) // _WEIGHT_MEMORY) * _UNIT


def _anneal(
    steps: MutableSequence[int],
    counts: MutableSequence[int],
    weights: MutableSequence[int],
    orbit: Sequence[int],
    swaps: Sequence[int],
    starts: Sequence[int],
    noise: Sequence[int],
    m: int,
    closed: bool,
    budget: int,
    stop: int,
    random: int,
    moves: int,
    uncovered: int,
    fewest: int,
) -> tuple[int, int, int, int]:
    """Try moves until `stop` have been tried in all or nothing is uncovered; the new counters."""
    size = len(steps) // m - 2
    period = 4 * size * m + len(counts) // 16
    while uncovered and moves < stop:
        moves += 1
        temperature = _HOT - (_HOT - _COLD) * 2 * moves // budget
        if temperature <= _COLD:
            temperature = _COLD
            if moves % period == 0:
                _reweigh(counts, weights)
        random, step = _draw(random, size)
        random, move = _draw(random, len(starts) - 1)
        random, luck = _draw(random, len(noise))
        row, change = (step + 1) * m, 0
        for index in range(starts[move], starts[move + 1]):
            change += _swap(steps, counts, weights, orbit, m, closed, row, swaps[index])
        remaining = (uncovered + change) % _UNIT
        if remaining == 0 or change <= temperature * noise[luck]:
            uncovered = remaining
            fewest = min(fewest, uncovered)
        else:
            for index in range(starts[move + 1] - 1, starts[move] - 1, -1):
                _swap(steps, counts, weights, orbit, m, closed, row, swaps[index])
    return random, moves, uncovered, fewest

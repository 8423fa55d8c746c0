"""`search`: look for a walk that shatters m inputs on a group of a given order."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from importlib.util import find_spec
from numbers import Real

from exactvc.api.results import Result, python_only, verdict_text
from exactvc.certificate import Certificate
from exactvc.checker import InputError, Verdict
from exactvc.checker.coding import Function
from exactvc.checker.errors import within
from exactvc.checker.finite.descriptions import MAX_ORDER
from exactvc.checker.progress import track
from exactvc.checker.vc.counting import level_floor
from exactvc.checker.wording import plural
from exactvc.constructions.given import on_one_tap
from exactvc.constructions.shattering import Shattering
from exactvc.constructions.span import Span
from exactvc.document import Block, Heading, Text
from exactvc.exact.numbers import whole
from exactvc.groups.named import cyclic
from exactvc.orders.search import MAX_INPUTS, find_walk
from exactvc.orders.walks import walk_length

MAX_JOBS = 1024
MAX_SECONDS = 10**8
_TICKS = 100


@dataclass(frozen=True)
class Searched(Result):
    """`walk` lists each step's inputs from the highest curve down, or is None if none was found.

    `floor` is the least order that the level bound allows, and `record` the length of the best walk shipped.
    `uncovered` counts the labellings that the closest attempt missed.
    """

    m: int
    order: int
    seed: int
    floor: int
    record: int
    method: str = "walk"
    passed: bool = False
    uncovered: int | None = None
    walk: list[list[int]] | None = None
    verdict: Verdict | None = None
    certificate: Certificate | None = python_only(default=None)

    @property
    def exit_code(self) -> int:
        return 0 if self.passed else 3 if self.verdict is None else 1

    def summary(self) -> list[Block]:
        blocks: list[Block] = [
            Heading(
                f"A walk for {plural(self.m, 'input')} on {plural(self.order, 'element')}, seed {self.seed}"
            ),
            Text(f"The level bound asks for {self.floor:,}; the shortest walk shipped has {self.record:,}."),
        ]
        if self.walk is not None and self.verdict is not None:
            beaten = ", which is a new record" if self.passed and len(self.walk) < self.record else ""
            return [
                *blocks,
                Text(f"Found {plural(len(self.walk), 'step')}{beaten}."),
                verdict_text(self.verdict),
            ]
        if self.uncovered is None:
            return [
                *blocks,
                Text("the order is below the level bound, so no search can succeed", "no answer"),
            ]
        advice = "try more --seconds or --jobs, or another --seed"
        if self.order >= self.record:
            advice = f"`exactvc shatter -m {self.m} --method walk` uses the shipped one"
        elif find_spec("numba") is None:
            advice = "install Numba (pip install numba), which compiles the search"
        missed = plural(self.uncovered, "labelling")
        return [*blocks, Text(f"time ran out {missed} short, which proves nothing; {advice}", "no answer")]


def search(
    m: int,
    order: int,
    seed: int = 0,
    seconds: float = 60,
    jobs: int = 1,
    *,
    executor: Executor | None = None,
    progress: Callable[[int], None] | None = None,
) -> Searched:
    """Search for a walk of at most `order` steps, and have the checker certify it on the cyclic group.

    Restarts run on `executor`, such as a Dask client's `get_executor()`, or else on `jobs` local processes.
    Unless time runs out, the walk depends on m, `order` and `seed` alone. `progress` is called several
    times a second with the fewest labellings left uncovered so far.

    >>> search(5, 6).passed
    True
    """
    m, order, seed, jobs = (
        whole(m, "m"),
        whole(order, "--order"),
        whole(seed, "--seed", 0),
        whole(jobs, "--jobs"),
    )
    within(m, MAX_INPUTS, "m")
    within(order, MAX_ORDER, "--order")
    within(jobs, MAX_JOBS, "--jobs")
    if not isinstance(seconds, Real) or not 0 < float(seconds) <= MAX_SECONDS:
        raise InputError(f"--seconds must be a number above 0, and at most {MAX_SECONDS:,}")
    if executor is not None and not isinstance(executor, Executor):
        raise InputError("executor must be a concurrent.futures executor; a Dask client has get_executor()")
    result = Searched(m, order, seed, level_floor(m), walk_length(m))
    if order < result.floor:
        return result
    start, ticks, shown = time.monotonic(), iter(track(range(_TICKS), "searching", _TICKS)), -1

    def report(uncovered: int) -> None:
        nonlocal shown
        while shown < min(_TICKS - 1, _TICKS * (time.monotonic() - start) / float(seconds)):
            shown = next(ticks)
        if progress is not None:
            progress(uncovered)

    found = find_walk(
        m, order, seed=seed, seconds=float(seconds), jobs=jobs, executor=executor, progress=report
    )
    list(ticks)
    if found.walk is None:
        return replace(result, uncovered=found.uncovered)
    group, kernel = cyclic(order), Function({0: 1})
    certificate = Shattering(
        group, kernel, *on_one_tap(Span(group.arithmetic, kernel), found.walk)
    ).certificate()
    verdict, walk = certificate.check(), list(map(list, found.walk))
    return replace(
        result, passed=verdict.passed, uncovered=0, walk=walk, verdict=verdict, certificate=certificate
    )

"""`decide`: the labellings that the user's own network reaches on their data, with a certificate."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from numbers import Real
from typing import Any

from exactvc.api.decisions import Decided
from exactvc.api.results import certified
from exactvc.certificate import Certificate
from exactvc.checker import InputError, NoAnswer
from exactvc.checker.deciding.study import studying
from exactvc.checker.progress import reporter
from exactvc.checker.verdicts import naming
from exactvc.checker.wording import quote
from exactvc.exact.numbers import exact
from exactvc.network.evidence import evidence_for
from exactvc.network.given import Given, given_features, given_network
from exactvc.network.largest import largest_subset
from exactvc.readers.labels import read_labels

LARGEST_SECONDS = 120
LISTING_SECONDS = 10  # the least that `largest` gives the sweep, since its interval needs every labelling
MOST_LISTED = 100  # with more inputs, `labels` and `at` are answered without the list of all labellings


def decide(
    group: Any = None,
    kernel: Any = None,
    inputs: Any = None,
    *,
    filter: Any = None,
    features: Any = None,
    labels: Any = None,
    at: Any = None,
    pool: str = "sum",
    on: str | None = None,
    origin: int | None = None,
    largest: bool = False,
    seconds: float | None = None,
) -> Decided:
    """Find every labelling of `inputs` that some real biases (c1, c2) give, and have the checker certify it.

    >>> decide("C4", kernel=[1, 0, 0, 0], inputs=[[1, "-3", 0, 0], ["1/2", 0, 0, 0]]).labellings
    ['++', '+-', '-+', '--']
    >>> decide(features=[[2, 1], [1, 0]], labels="-+").target.errors
    1
    """
    if seconds is not None and (
        isinstance(seconds, bool) or not isinstance(seconds, Real) or not seconds >= 0
    ):
        raise InputError(f"--seconds must be a number that is not negative, not {quote(seconds)}")
    start, allowed = time.monotonic(), float(LARGEST_SECONDS if seconds is None else seconds)
    listing_ends = None if seconds is None else start + max(allowed, LISTING_SECONDS if largest else 0)
    biases = None if at is None else _read_biases(at)
    given = _read_network(group, kernel, filter, inputs, features, pool, on, origin)
    target = None if labels is None else read_labels(labels, given.m)
    listed = largest or given.m <= MOST_LISTED or (target is None and biases is None)
    with studying(given.parameters) as study:
        with _until(listing_ends):
            evidence = evidence_for(study, listed, given.rounding, target, biases)
        if largest:
            evidence["largest"] = largest_subset(study, start + allowed)
        certificate = Certificate("reached" if listed else "labelled", given.parameters, evidence)
        with _until(None if largest else listing_ends):
            return Decided.read(given, certificate, certified(certificate))


def _read_network(
    group: Any, kernel: Any, filter: Any, inputs: Any, features: Any, pool: str, on: Any, origin: Any
) -> Given:
    if features is None:
        if group is None or inputs is None:
            raise InputError("give --group, --inputs, and --kernel or --filter; or give --features alone")
        return given_network(group, kernel, filter, inputs, pool, on, origin)
    others = {
        "group": group,
        "kernel": kernel,
        "filter": filter,
        "inputs": inputs,
        "on": on,
        "origin": origin,
    }
    for name, value in others.items():
        if value is not None:
            raise InputError(f"--features are already convolved; leave out --{name}")
    return given_features(features, pool)


def _read_biases(at: Any) -> tuple[Fraction, Fraction]:
    entries = at.split(",") if isinstance(at, str) else list(at) if isinstance(at, Iterable) else []
    if len(entries) != 2:
        raise InputError(f"--at takes two numbers, C1,C2, such as -1/2,0.25, not {quote(at)}")
    with naming("--at"):
        return exact(entries[0]), exact(entries[1])


@contextmanager
def _until(deadline: float | None) -> Iterator[None]:
    """Make the long loops in the block give up at `deadline`, a reading of `time.monotonic`."""
    shown = reporter.get()

    def timed(items: Iterable[Any], label: str, total: int) -> Iterator[Any]:
        for item in shown(items, label, total) if shown else items:
            if deadline is not None and time.monotonic() >= deadline:
                raise NoAnswer(f"time ran out while {label}; allow more --seconds, or use fewer inputs")
            yield item

    token = reporter.set(shown if deadline is None else timed)
    try:
        yield
    finally:
        reporter.reset(token)

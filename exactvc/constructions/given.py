"""Inputs that a given kernel shatters: m of them if it is invertible, and otherwise as many as are found."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from exactvc.checker.coding import Function, Vector
from exactvc.checker.deciding.sweep import sweep
from exactvc.checker.errors import within
from exactvc.checker.finite.biases import Biases
from exactvc.checker.finite.convolution import MAX_VALUES
from exactvc.checker.finite.curves import Curves
from exactvc.checker.vc.counting import level_upper
from exactvc.checker.vc.walks import Walk
from exactvc.constructions.shattering import Shattering
from exactvc.constructions.span import Span
from exactvc.constructions.walk import scaled, walk_biases, walk_values
from exactvc.groups.named import FiniteGroup
from exactvc.network.labellings import reached_biases
from exactvc.orders.walks import most_inputs, shortest_walk, walk_length

_CLIMB_INPUTS, _CLIMB_ORDER = 4, 64
_CLIMBS, _CLIMB_MOVES = 16, 150
_SEEDS, _SEEDED_STEPS = 4, 200

Found = tuple[Sequence[Function], Biases]


def with_kernel(group: FiniteGroup, span: Span, m: int, rank: int | None) -> Shattering:
    """Return at most m inputs, with biases for each labelling. `rank` is that of the span, if it is known."""
    reach = min(m, most_inputs(span.dimension if rank is None else rank))
    found = None
    if len(span.taps) == 1:
        found = on_one_tap(span, shortest_walk(reach))
    elif reach > 1:
        within(reach * group.order, MAX_VALUES, "with a kernel of your own, m times the order")
        found = (_by_inverting(span, reach, rank) if span.free else None) or _inside(span, reach, rank)
    found = found or ([Function({})], Biases(Vector([0]), [2], Vector([1, -1]), ["+", "-"]))
    while len(found[0]) < min(m, _CLIMB_INPUTS) and (more := _by_climbing(span, len(found[0]) + 1)):
        found = more
    return Shattering(group, span.kernel, *found, span.origin)


def _functions(inputs: Sequence[Sequence[int]]) -> list[Function]:
    return [Function({place: value for place, value in enumerate(f) if value}) for f in inputs]


def on_one_tap(span: Span, walk: Walk) -> Found:
    """The values of f*K are those of f, times the tap, and each is taken equally often."""
    (tap,), places = span.taps.values(), span.orbit
    shift = 2 * len(walk[0]) * len(walk)
    rows = walk_values(walk, shift)
    inputs = [
        Function(dict(zip(places, row if tap > 0 else [-v for v in row], strict=False))) for row in rows
    ]
    copies = span.group.order // len(places)
    return inputs, scaled(walk_biases(walk, shift), abs(tap), span.kernel.denominator, copies)


def _by_inverting(span: Span, m: int, rank: int | None) -> Found | None:
    """Solve f*K = v for the walk's values, and zero on the other elements."""
    from exactvc.constructions.precise import precise_fourier
    from exactvc.constructions.solving import MAX_COSETS, by_fourier, unit_for

    n = span.group.order
    if rank not in (n, None) or span.cosets > min(MAX_COSETS, MAX_VALUES // n):
        return None
    walk = shortest_walk(m)
    shift, unit = 2 * m * len(walk), unit_for(span, n)
    values = np.zeros((m, n), dtype=np.int64)
    values[:, : len(walk)] = walk_values(walk, shift)
    inputs = by_fourier(span, values, unit)
    if inputs is None and rank == n and span.cosets == 1:
        inputs = precise_fourier(span, values, unit)
    if inputs is None:
        return None
    return _functions(inputs), scaled(walk_biases(walk, shift), unit, span.kernel.denominator)


def _inside(span: Span, m: int, rank: int | None) -> Found | None:
    """Lay a short, sparse track, then longer ones from other seeds, and follow the longest that fits."""
    from exactvc.constructions.inside import MAX_FORMS, Track

    steps, invertible = walk_length(m), rank == span.group.order
    within(m, most_inputs(MAX_FORMS), "with this kernel and group, m", "ask for fewer inputs")
    best = Track.lay(span, steps if invertible else steps + steps // 4 + 16, 0, invertible, sparse=True)
    for seed in range(1, _SEEDS if steps <= _SEEDED_STEPS else 2):
        if best.steps < steps:
            best = max(best, Track.lay(span, 3 * steps + 16, seed, invertible), key=lambda track: track.steps)
    for size in range(min(m, most_inputs(best.steps)), 1, -1):
        if followed := best.follow(shortest_walk(size)):
            return _functions(followed[0]), followed[1]
    return None


def _by_climbing(span: Span, m: int) -> Found | None:
    """Change a few inputs at random while they lose no labelling. A small span can hold more than a walk."""
    n = span.group.order
    if n > _CLIMB_ORDER or m > level_upper(span.distinct_forms()):
        return None
    draw = Random(m).random
    forms = np.zeros((n, span.dimension), dtype=object)
    for x, form in enumerate(forms):
        form[span.move(x, span.support)] = list(span.taps.values())
    for _ in range(_CLIMBS):
        inputs, reached = np.zeros((m, span.dimension), dtype=object), 0
        for _ in range(_CLIMB_MOVES):
            trial, stride = inputs.copy(), 4 ** (2 + int(4 * draw()))
            trial[int(m * draw())] += np.array([int(stride * (draw() - 0.5)) for _ in forms.T], dtype=object)
            values = (trial @ forms.T).tolist()
            curves = Curves([Function(dict(enumerate(v)), span.kernel.denominator) for v in values], n)
            if (count := len(sweep(curves).labellings())) == 2**m:
                return _functions(trial.tolist()), reached_biases(curves)
            if count >= reached:
                inputs, reached = trial, count
    return None

"""A walk inside the span of any kernel's translates, singular or not.

Each input is one large generic input, shared by all, plus a small part of its own. The shared part fixes the
order in which the elements switch on as c1 rises, and adds the same to every curve. So the curves differ by
the running sums of the small parts, and each form that is independent of those before it can set that sum at
will. Two such forms in a row make a step of the walk.

On a large group the inputs may be zero outside a patch, which makes them quick to check. Forms at its edge
can then coincide. Such a form counts as many times as it occurs, and sets nothing.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import gcd
from operator import mul
from random import Random

import numpy as np

from exactvc.checker.finite.biases import Biases
from exactvc.checker.progress import track
from exactvc.checker.vc.walks import Walk
from exactvc.constructions.precise import precise_elimination
from exactvc.constructions.rank import independent_rows
from exactvc.constructions.solving import by_elimination, unit_for
from exactvc.constructions.span import Exact, Indices, Span
from exactvc.constructions.walk import Cuts, scaled, walk_heights

MAX_FORMS = 4500


@dataclass(frozen=True)
class Track:
    """The forms that switch on first, in that order, under the `shared` input; `levels` are their values.

    A small part has one unknown for each column of `forms`: at the place y it is signs[y] times the unknown
    columns[y]. `settable` lists the independent forms, each with the step, from 0, that holds once it is on.
    Form i stands at `copies` times repeats[i] elements, and its row in `forms` is multiplied by repeats[i].
    """

    span: Span
    shared: list[int]
    levels: list[int]
    forms: Exact
    columns: Indices
    signs: Indices
    settable: list[tuple[int, int]]
    repeats: list[int]
    copies: int

    @classmethod
    def lay(cls, span: Span, count: int, seed: int, invertible: bool, *, sparse: bool = False) -> Track:
        """Take the first `count` forms, up to `MAX_FORMS`. If `sparse`, keep the inputs within a patch."""
        count = min(count, MAX_FORMS)
        width = min(span.dimension, 2 * count)
        patch = 2 * width if sparse and span.dimension > 3 * width and not invertible else span.dimension
        shared, draw = span.generic(seed, patch), Random(seed)
        values = span.values(shared)
        element_at, occurrences = dict(zip(values, range(len(values)), strict=True)), Counter(values)
        levels, copies = sorted(element_at, reverse=True), gcd(*occurrences.values())
        repeats = [occurrences[level] // copies for level in levels[:count]]
        columns, signs = np.zeros((2, span.dimension), np.int64)
        columns[:patch] = np.argsort([draw.random() for _ in range(patch)], kind="stable") % width
        signs[:patch] = [2 * draw.getrandbits(1) - 1 for _ in range(patch)]
        forms = np.zeros((len(repeats), width), span.weights.dtype)
        for form, level, times in track(
            zip(forms, levels, repeats, strict=False), "listing forms", len(forms)
        ):
            places = span.move(element_at[level], span.support)
            np.add.at(form, columns[places], times * signs[places] * span.weights)
        known = invertible and width == span.dimension
        independent = [
            i for i in (range(len(forms)) if known else independent_rows(forms)) if repeats[i] == 1
        ]
        steps = accumulate((after == before + 1 for before, after in pairwise(independent)), initial=0)
        settable = list(zip(independent, steps, strict=False))
        return cls(span, shared, levels, forms, columns, signs, settable, repeats, copies)

    @property
    def steps(self) -> int:
        """The length of the longest walk that fits."""
        return self.settable[-1][1] + 1 if self.settable else 0

    def follow(self, walk: Walk) -> tuple[list[list[int]], Biases] | None:
        """Return inputs and biases that follow a walk that fits, or None if its system cannot be solved."""
        span, m = self.span, len(walk[0])
        arrivals = {step: form for form, step in reversed(self.settable)}
        last = arrivals[len(walk) - 1]
        used, steps = np.array([pair for pair in self.settable if pair[0] <= last]).T
        slopes = [0, *accumulate(self.repeats[: last + 1])]
        unit = unit_for(span, slopes[-1])
        sums = np.add.reduceat(self.forms[: last + 1], np.append(0, used[:-1] + 1))
        rises = np.diff(walk_heights(walk)[steps], axis=0, prepend=0).T
        solved = by_elimination(span, sums, rises, unit) or precise_elimination(sums, rises, unit)
        if solved is None:
            return None
        parts = np.array(solved, dtype=object)[:, self.columns] * self.signs
        margin = abs(parts).max() * span.norm + m * unit
        scale = 2 * margin // min(a - b for a, b in pairwise(self.levels[: last + 2])) + 1
        levels = [scale * level for level in self.levels[: last + 1]]
        totals = [0, *accumulate(map(mul, levels, self.repeats))]
        active = [arrivals[step] for step in range(1, len(walk))]
        onsets = [-levels[form] for form in active] + [margin - levels[last]]
        active.append(last + 1)
        biases = Cuts.of(walk).biases(onsets, [totals[i] for i in active], [slopes[i] for i in active], unit)
        inputs = (parts + np.array(self.shared, dtype=object) * scale).tolist()
        return inputs, scaled(biases, 1, span.kernel.denominator, self.copies)

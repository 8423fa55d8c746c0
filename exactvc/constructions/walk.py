"""From a covering walk to the values v_k = f_k*K that shatter, and to the biases for each labelling.

Let h_l(k) count the inputs behind k in step l, with h_0 = 0. Put v_k(x_l) = h_l(k) − h_{l−1}(k) − 2m(l−1). At
c1 = 2ml + j − i the sums telescope, and ν_k is max(h_l(k), h_{l+1}(k) + j − i) plus a term common to all k.
That maximum is above m − i − ½ exactly for the first i inputs of step l and the first j of the next.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from exactvc.checker.coding import Vector
from exactvc.checker.finite.biases import Biases
from exactvc.checker.vc.walks import Walk

Integers = NDArray[np.int64]


def walk_heights(walk: Walk) -> Integers:
    """Return h_l(k), with one row for each step."""
    return len(walk[0]) - 1 - np.argsort(np.array(walk, dtype=np.int8), axis=1).astype(np.int64)


def walk_values(walk: Walk, shift: int = 0) -> list[list[int]]:
    """Return v_k(x_l) + shift, with one row for each input.

    >>> walk_values([(1, 0), (0, 1)])
    [[0, -3], [1, -5]]
    """
    rises = np.diff(walk_heights(walk), axis=0, prepend=0).T
    values: list[list[int]] = (rises - 2 * len(walk[0]) * np.arange(len(walk)) + shift).tolist()
    return values


@dataclass(frozen=True)
class Cuts:
    """Where a walk gives each labelling, in runs that share l and j − i and so share c1.

    `steps` (l, from 1), `slides` (j − i) and `counts` have an entry for each run, and `firsts` (i) and
    `labels` one for each labelling.
    """

    m: int
    steps: Integers
    slides: Integers
    counts: Integers
    firsts: Integers
    labels: list[str]

    @classmethod
    def of(cls, walk: Walk) -> "Cuts":
        """Find each labelling that the walk covers. Small slides are preferred, which makes the runs long."""
        m, n = len(walk[0]), len(walk)
        prefixes = np.zeros((m + 1, n), dtype=np.int32)
        prefixes[1:] = np.cumsum(1 << np.array(walk, dtype=np.int32).T, axis=0)
        width = 2 * m + 1
        found = np.full(1 << m, np.iinfo(np.int64).max)  # (l, j − i, i) as the digits of one number
        for i in range(m + 1):
            found[prefixes[i, -1]] = (n * width + m - i) * width + i
        runs = np.arange(1, n) * width + m
        for slide in sorted(range(-m, m + 1), key=abs, reverse=True):
            for i in range(max(0, -slide), min(m, m - slide) + 1):
                unions, places = prefixes[i, :-1] | prefixes[i + slide, 1:], (runs + slide) * width + i
                found[unions] = -1  # NumPy does not promise which of several writes to one entry is kept
                np.maximum.at(found, unions, places)
        plus = np.argsort(found)[: np.count_nonzero(found < (n + 1) * width * width)]
        run, firsts = np.divmod(found[plus], width)
        run, counts = np.unique(run, return_counts=True)
        return cls(m, run // width, run % width - m, counts, firsts, _labels(plus, m))

    def biases(
        self, onsets: Sequence[int], sums: Sequence[int], active: Sequence[int], unit: int = 1
    ) -> Biases:
        """Return the biases for curves that leave step l as c1 passes onsets[l − 1] + unit·(j − i).

        Until then, ν_k(c1) is sums[l − 1] + active[l − 1]·c1 + unit·h_l(k).
        """
        size = (max(map(abs, onsets)) + self.m * unit) * (max(active) + 1) + max(map(abs, sums))
        kind = np.int64 if size < 2**60 else object
        onset, total, slope = (np.array(column, kind)[self.steps - 1] for column in (onsets, sums, active))
        c1 = onset + self.slides.astype(kind) * unit
        c2 = (2 * (self.firsts - self.m) + 1).astype(kind) * unit
        c2 -= np.repeat(2 * (total + slope * c1), self.counts)
        return Biases(Vector(c1.tolist()), self.counts.tolist(), Vector(c2.tolist(), 2), self.labels)


def _labels(plus: Integers, m: int) -> list[str]:
    """Spell sets of inputs, in which input k is bit k, as labellings."""
    signs = np.full((len(plus), m + 1), ord(" "), dtype=np.uint8)
    bits = np.unpackbits(plus.astype("<u4").view(np.uint8).reshape(-1, 4), axis=1, count=m, bitorder="little")
    signs[:, :m] = ord("-") - (ord("-") - ord("+")) * bits
    return signs.tobytes().decode().split()


def walk_biases(walk: Walk, shift: int = 0) -> Biases:
    """Return biases for `walk_values(walk, shift)`. They leave each ν_k(c1) + c2 at least ½ from zero.

    Each c1 is at most 2mn − shift. So with that shift, further elements where v is 0 never switch on.
    """
    m, steps = len(walk[0]), range(1, len(walk) + 1)
    onsets = [2 * m * step - shift for step in steps]
    return Cuts.of(walk).biases(onsets, [step * (shift - m * (step - 1)) for step in steps], steps)


def scaled(biases: Biases, up: int, down: int = 1, copies: int = 1) -> Biases:
    """Return the biases for values that are multiplied by up/down > 0, and each taken `copies` times."""

    def times(vector: Vector, factor: int) -> Vector:
        tops = vector.numerators if factor == 1 else [top * factor for top in vector.numerators]
        return Vector(tops, vector.denominator * down)

    return Biases(times(biases.c1, up), biases.counts, times(biases.c2, up * copies), biases.labels)

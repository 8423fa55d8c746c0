"""The `labellings` rule: each listed pair of biases gives the labelling that it claims."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, product
from math import gcd

from ..coding import Node, Vector
from ..errors import Rejection, within
from ..progress import track
from ..wording import decimal
from .curves import Evaluable

MAX_SHATTERED = 24


@dataclass(frozen=True)
class Biases:
    """Pairs (c1, c2) in columns. The i-th c1 goes with the next counts[i] entries of `c2` and `labels`."""

    c1: Vector
    counts: list[int]
    c2: Vector
    labels: list[str]

    def highest(self) -> Fraction:
        return Fraction(max(self.c1.numerators, default=0), self.c1.denominator)

    def rows(self) -> Iterator[tuple[str, Fraction, Fraction]]:
        """Yield each labelling with its c1 and c2."""
        firsts = (c for c, count in zip(self.c1.fractions(), self.counts, strict=True) for _ in range(count))
        return zip(self.labels, firsts, self.c2.fractions(), strict=True)


def read_biases(node: Node, m: int) -> Biases:
    c1, counts, c2, labels = node.fields("c1", "counts", "c2", "labels")
    words = labels.words("+-")
    if set(map(len, words)) - {m}:
        labels.refuse(f"{m} signs in each labelling")
    runs = counts.integers(1, len(words))
    if sum(runs) != len(words):
        counts.refuse(f"counts that add up to the {len(words)} labellings")
    return Biases(c1.vector(len(runs)), runs, c2.vector(len(words)), words)


def check_biases(curves: Evaluable, biases: Biases) -> None:
    """Require each label to be + exactly when ν(c1) + c2 > 0. Zero is −."""
    starts = [0, *accumulate(biases.counts)]
    c2, labels = biases.c2.numerators, biases.labels
    scaled_for = up = down = 0
    for position, heights, denominator in track(curves.heights(biases.c1), "checking", len(biases.counts)):
        if denominator != scaled_for:
            shared = gcd(denominator, biases.c2.denominator)
            scaled_for, up, down = denominator, denominator // shared, biases.c2.denominator // shared
        for i in range(starts[position], starts[position + 1]):
            threshold = -c2[i] * up // down  # an integer exceeds a number exactly when it exceeds its floor
            found = "".join(["+" if height > threshold else "-" for height in heights])
            if found != labels[i]:
                k = next(k for k, sign in enumerate(found) if sign != labels[i][k])
                second = Fraction(c2[i], biases.c2.denominator)
                value = decimal(Fraction(heights[k], denominator) + second)
                raise Rejection(
                    "labellings",
                    f"the biases for {labels[i]} give input {k} the label {found[k]}: ν(c1) + c2 = {value}",
                    labelling=labels[i],
                    input=k,
                    value=value,
                    c1=decimal(Fraction(biases.c1.numerators[position], biases.c1.denominator)),
                    c2=decimal(second),
                )


def first_missing(labellings: set[str], m: int) -> str | None:
    """Return the first labelling of m inputs that is not among `labellings`."""
    if len(labellings) == 2**m:
        return None
    return next(word for word in map("".join, product("+-", repeat=m)) if word not in labellings)


def require_all_labellings(biases: Biases, m: int) -> None:
    within(m, MAX_SHATTERED, "the number of inputs to shatter")
    missing = first_missing(set(biases.labels), m)
    if missing is not None:
        raise Rejection("labellings", f"no biases are given for the labelling {missing}", labelling=missing)

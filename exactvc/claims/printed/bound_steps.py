"""Theorem 2.10, the proofs of 3.1, 3.2 and 3.7, and the introduction's upper bound, run as printed."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from exactvc.certificate import Certificate
from exactvc.checker.coding import Node
from exactvc.checker.deciding.sweep import spell
from exactvc.checker.errors import NoAnswer
from exactvc.checker.finite.curves import Curves
from exactvc.checker.finite.network import read_network
from exactvc.checker.vc.logarithms import compare
from exactvc.claims.evidence.bounds import ceiling_of_x, with_values
from exactvc.claims.model import Builder
from exactvc.claims.settings import Settings
from exactvc.exact import encoding
from exactvc.exact.encoding import Json
from exactvc.exact.vectors import to_vector

# Between c = 0 and c = 3 these two inputs have the curves c + 1 and 2c.
PAIR = ((1, -3), (0, 0))
PIECE = (Fraction(1, 2), Fraction(2))


def rescaled_layers(_: Settings) -> Certificate:
    diagonals = [["0x1", "0x2"], ["0x2", "0x1"]]
    return Certificate("vc-2.10/rescaled", {"group": {"kind": "cyclic", "n": 2}}, {"diagonals": diagonals})


def step_function(values: Sequence[int], c: int) -> int:
    """Return F(c) of (5)."""
    return sum(value for value in values if value > -c)


def bent_piece(_: Settings) -> Certificate:
    """Take biases round the breakpoint of the value 0. The printed proof puts them in one piece."""
    values = [0]
    piece = next(c for c in combinations(range(-1, 2), 3) if len({step_function(values, x) for x in c}) == 1)
    return Certificate("vc-3.1/bent", with_values([values]), {"c1": list(map(hex, piece))})


def pair_biases() -> Json:
    """Return the labellings that the printed proof lists, one for each curve as a threshold, and one more."""
    curves: Curves = read_network(Node(with_values(PAIR))).curves()
    rows = {"++": (PIECE[0], Fraction(0))}
    for position, heights, denominator in curves.heights(to_vector(PIECE)):
        for threshold in heights:
            above = sum(1 << k for k, height in enumerate(heights) if height > threshold)
            rows.setdefault(spell(above, 2), (PIECE[position], Fraction(-threshold, denominator)))
    return {"biases": encoding.bias_rows([(labelling, *biases) for labelling, biases in rows.items()])}


def all_positive(_: Settings) -> Certificate:
    return Certificate("vc-3.2/one-more", with_values(PAIR), pair_biases())


def counted_lines(_: Settings) -> Certificate:
    return Certificate("vc-3.2/crossings", with_values(PAIR), {"piece": list(map(encoding.rational, PIECE))})


def small_group(_: Settings) -> Certificate:
    return Certificate("vc-intro-upper/small-group", with_values(PAIR), pair_biases())


def chosen_m(n: int, shift: int) -> int | None:
    """Return the m with 2m ≤ log₂n − 2·log₂log₂n − shift ≤ 2m + 1, which the proof of 3.7 picks."""
    fitting = (
        m
        for m in range(n.bit_length())
        if compare(n, -2, 2 * m + shift) >= 0 >= compare(n, -2, 2 * m + 1 + shift)
    )
    return next(fitting, None)


def no_choice(statement: str, n: int, shift: int) -> Builder:
    def build(_: Settings) -> Certificate:
        if chosen_m(n, shift) is not None:
            raise NoAnswer(f"the printed choice of m succeeds at n = {n}")
        return Certificate(statement, {"n": hex(n)}, {"above": ceiling_of_x(n) - 1 - shift})

    return build

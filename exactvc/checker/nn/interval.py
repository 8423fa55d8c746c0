"""A ReLU network Σ α·max(0, w·x + b) beside a piecewise polynomial target on an interval."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import comb

from ..coding import Node, Vector
from ..errors import require, within
from ..progress import track
from ..wording import decimal
from .univariate import Budget, bits, integral, least_sign, on_unit_interval, unfolded

MAX_DEGREE = 50
MAX_PIECES = 2 * 10**5
ZERO = Fraction(0)
Neuron = tuple[Fraction, Fraction, Fraction]  # α, w, b


@dataclass(frozen=True)
class Target:
    """Between knots[i] and knots[i + 1] it is the polynomial pieces[i], whose coefficients ascend."""

    knots: list[Fraction]
    pieces: list[list[Fraction]]

    @property
    def degree(self) -> int:
        return max(map(len, self.pieces)) - 1


@dataclass(frozen=True)
class Stretch:
    """`error` is the target minus the network at low + width·t, for t in [0, 1]."""

    low: Fraction
    width: Fraction
    error: Vector
    kink: bool  # whether a neuron switches at `low`


@dataclass(frozen=True)
class Fit:
    """What `check_fit` verified. The sup error lies from `lower` to `upper`."""

    target: Target
    neurons: int
    bias: bool
    least: bool
    squared_error: Fraction
    lower: Fraction
    upper: Fraction


def _rationals(node: Node, length: int | None = None) -> list[Fraction]:
    return [entry.rational() for entry in node.items(length)]


def _read_target(node: Node) -> Target:
    listed, polynomials = node.fields("knots", "pieces")
    within(len(polynomials.items()), MAX_PIECES, "the number of pieces")
    pieces = [_rationals(piece) for piece in polynomials.items()]
    target = Target(_rationals(listed, len(pieces) + 1), pieces)
    within(target.degree, MAX_DEGREE, "the degree of the target")
    if any(a >= b for a, b in pairwise(target.knots)):
        listed.refuse("ascending knots")
    return target


def stretches(target: Target, neurons: Sequence[Neuron], budget: Budget) -> Iterator[Stretch]:
    """Cut the interval at each knot and kink, and yield the error between each cut and the next."""
    first, last = target.knots[0], target.knots[-1]
    switches: list[tuple[Fraction, int, Fraction, Fraction]] = [(first, -1, ZERO, ZERO)]
    for alpha, w, b in neurons:
        kink = -b / w if w else first
        if kink <= first or kink >= last:
            if w * (first + last) + 2 * b > 0:
                switches.append((first, -1, alpha * b, alpha * w))
        elif w > 0:
            switches.append((kink, -1, alpha * b, alpha * w))
        else:
            switches += [(first, -1, alpha * b, alpha * w), (kink, -1, -alpha * b, -alpha * w)]
    switches += [(knot, index, ZERO, ZERO) for index, knot in enumerate(target.knots)]
    switches.sort(key=lambda switch: switch[0])
    height, slope, piece, kinked = ZERO, ZERO, target.pieces[0], False
    for (low, index, rise, turn), (high, *_) in track(pairwise(switches), "integrating", len(switches) - 1):
        if index >= 0:
            piece = [*target.pieces[index], ZERO][: max(2, len(target.pieces[index]))]
        else:
            budget.pay(20, bits(height, slope, rise, turn) // 2)
            height, slope, kinked = height + rise, slope + turn, True
        if low != high:
            error, width = [piece[0] - height, piece[1] - slope, *piece[2:]], high - low
            size = sum([c.denominator.bit_length() for c in error]) + max(map(bits, error))
            budget.pay(200 + 4 * len(error) ** 2, (size + len(error) * bits(low, width)) // 4)
            yield Stretch(low, width, on_unit_interval(error, low, width), kinked)
            kinked = False


def squared_norm(parts: Sequence[Stretch], budget: Budget) -> Fraction:
    total = ZERO
    for part in parts:
        term = part.width * integral(part.error, part.error)
        budget.pay(1 + bits(total) // bits(term), bits(term))
        total += term
    return total


def _room(part: Stretch, bound: Fraction, budget: Budget) -> int:
    """Return the sign of `bound` minus the largest |error| on this stretch."""
    error, level = unfolded(part.error.numerators), bound.numerator * part.error.denominator
    budget.pay(4 * len(error), level.bit_length() + bound.denominator.bit_length())
    terms = [(level * comb(len(error) - 1, k), c * bound.denominator) for k, c in enumerate(error)]
    return min(least_sign([a + sign * b for a, b in terms], budget) for sign in (1, -1))


def _require_sup(parts: Sequence[Stretch], lower: Fraction, upper: Fraction, budget: Budget) -> None:
    reached = False
    for part in track(parts, "bounding", len(parts)):
        room = _room(part, upper, budget)
        if room < 0:
            require(False, "sup-error", "the error passes its upper bound", after=decimal(part.low))
        reached = reached or (room if lower == upper else _room(part, lower, budget)) <= 0
    require(reached, "sup-error", "the error never reaches its lower bound")


def _require_least(parts: Sequence[Stretch], bias: bool, budget: Budget) -> None:
    """Require an error orthogonal to x, to max(0, k − x) at each kink k, and with a bias also to 1."""
    mass = moment = ZERO
    for part in parts:
        if part.kink and part.low * mass != moment:
            require(False, "least", "another weight at a kink would do better", kink=decimal(part.low))
        budget.pay(20, bits(mass, moment))
        mean = integral(part.error, Vector([1]))
        mass += part.width * mean
        moment += part.width * (part.low * mean + part.width * integral(part.error, Vector([0, 1])))
    require(not moment and not (bias and mass), "least", "adding a straight line would do better")


def check_fit(parameters: Node, evidence: Node) -> Fit:
    """Verify a network's squared L² error, the bounds on its sup error, and that it is `least` if stated."""
    described, biased, best, squared, sup = parameters.fields(
        "target", "bias", "least", "squared_error", "sup_error"
    )
    target, bias, least = _read_target(described), biased.flag(), best.flag()
    stated, (lower, upper) = squared.rational(), _rationals(sup, 2)
    rows = evidence.fields("neurons")[0].items(empty=True)
    within(len(rows), MAX_PIECES + 1, "the number of neurons")
    neurons = [(alpha, w, b) for alpha, w, b in (_rationals(row, 3) for row in rows)]
    require(bias or not any(b for _, _, b in neurons), "bias", "a neuron has a bias")
    budget = Budget()
    # Without a bias every neuron bends at 0, so 0 counts as a kink whichever neurons are listed.
    parts = list(stretches(target, neurons + ([] if bias else [(ZERO, Fraction(1), ZERO)]), budget))
    found = squared_norm(parts, budget)
    require(found == stated, "squared-error", "the squared error is not as stated", found=decimal(found))
    _require_sup(parts, lower, upper, budget)
    if least:
        _require_least(parts, bias, budget)
    return Fit(target, len(neurons), bias, least, found, lower, upper)

"""ReLU networks for a piecewise polynomial target on an interval, and the certificate of their errors."""

from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import comb

from exactvc.certificate import Certificate
from exactvc.checker.coding import MAX_HEX_DIGITS, Vector
from exactvc.checker.errors import within
from exactvc.checker.nn.interval import ZERO, Neuron, Stretch, Target, squared_norm, stretches
from exactvc.checker.nn.univariate import Budget, bits, integral, unfolded
from exactvc.exact.encoding import rational

ONE = Fraction(1)
MAX_LEAST_SQUARES = 2000
DIGITS = 30  # of an enclosure of an irrational sup error


def equal_pieces(target: Target, count: int) -> list[Fraction]:
    first, step = target.knots[0], (target.knots[-1] - target.knots[0]) / count
    return [first + step * i for i in range(count + 1)]


def _lines(knots: Sequence[Fraction], values: Sequence[Fraction]) -> list[list[Fraction]]:
    slopes = [(v - u) / (b - a) for (a, u), (b, v) in pairwise(zip(knots, values, strict=True))]
    return [[u - slope * a, slope] for a, u, slope in zip(knots, values, slopes, strict=False)]


def polyline(knots: Sequence[Fraction], values: Sequence[Fraction]) -> Target:
    return Target(list(knots), _lines(knots, values))


def _through(knots: Sequence[Fraction], values: Sequence[Fraction]) -> list[Neuron]:
    """Return the network of a polyline: a neuron for each change of slope, and one for a constant."""
    slopes = [ZERO, *(slope for _, slope in _lines(knots, values))]
    bends = [
        (after - before, ONE, -knot) for knot, (before, after) in zip(knots, pairwise(slopes), strict=False)
    ]
    return [(values[0], ZERO, ONE), *bends] if values[0] else bends


def evaluate(coefficients: Sequence[Fraction | int], x: Fraction) -> Fraction:
    """Return a polynomial's value at x. The constant term comes first."""
    *rest, total = coefficients
    for coefficient in reversed(rest):
        total = total * x + coefficient
    return Fraction(total)


def _value(target: Target, x: Fraction) -> Fraction:
    return evaluate(target.pieces[bisect_right(target.knots, x, hi=len(target.pieces)) - 1], x)


def interpolant(target: Target, knots: Sequence[Fraction]) -> list[Neuron]:
    """Return the network that meets the target at each knot and is straight in between."""
    return [neuron for neuron in _through(knots, [_value(target, x) for x in knots]) if neuron[0]]


def _moments(target: Target, knots: Sequence[Fraction]) -> list[tuple[Fraction, Fraction]]:
    """Return the integrals of f and of x·f between each knot and the next."""
    totals: list[tuple[Fraction, Fraction]] = []
    for part in stretches(target, [(ZERO, ONE, -knot) for knot in knots], Budget()):
        mass, moment = (ZERO, ZERO) if part.kink else totals.pop()
        mean, lean = integral(part.error, Vector([1])), integral(part.error, Vector([0, 1]))
        totals.append((mass + part.width * mean, moment + part.width * (part.low * mean + part.width * lean)))
    return totals


def least_squares(target: Target, knots: Sequence[Fraction]) -> list[Neuron]:
    """Return the best network in L² with these knots: in the basis of hats, a tridiagonal system."""
    within(len(knots) - 1, MAX_LEAST_SQUARES, "the number of pieces of a least-squares fit", "interpolate")
    widths = [b - a for a, b in pairwise(knots)]
    diagonal, loads = [ZERO], [ZERO]
    for low, width, (mass, moment) in zip(knots, widths, _moments(target, knots), strict=False):
        rising = 6 * (moment - low * mass) / width
        diagonal[-1] += 2 * width
        loads[-1] += 6 * mass - rising
        factor = width / diagonal[-1]
        diagonal.append(2 * width - factor * width)
        loads.append(rising - factor * loads[-1])
        within(bits(loads[-1]) // 4, MAX_HEX_DIGITS // 2, "the length of a weight", "use fewer knots")
    values = [loads[-1] / diagonal[-1]]
    for i in reversed(range(len(widths))):
        values.append((loads[i] - widths[i] * values[-1]) / diagonal[i])
    return _through(knots, values[::-1])


def without_bias(target: Target) -> list[Neuron]:
    """Return the best network in L² with no bias. All are sums of max(0, x) and max(0, −x)."""
    first, last = target.knots[0], target.knots[-1]
    knots = [first, ZERO, last] if first < 0 < last else [first, last]
    neurons = []
    for (a, b), (_, moment) in zip(pairwise(knots), _moments(target, knots), strict=True):
        side = ONE if b > 0 else -ONE
        neurons.append((side * 3 * moment / (b**3 - a**3), side, ZERO))
    return neurons


def _peaks(error: Vector, precision: int) -> list[tuple[Fraction, Fraction]]:
    """Enclose |error| at its critical points in (0, 1). Equal bounds mean a rational value.

    At a root of an irreducible m, the error is rational just if it is constant modulo m.
    """
    if len(error.numerators) == 3:
        c, b, a = error.numerators
        inside = 0 < -b * a < 2 * a * a
        return [(abs(Fraction(4 * a * c - b * b, 4 * a * error.denominator)),) * 2] if inside else []
    import flint

    def ends(ball: flint.arb) -> list[Fraction]:
        pairs = (end.man_exp() for end in (ball.abs_lower(), ball.abs_upper()))
        return [int(digits) * Fraction(2) ** int(power) / error.denominator for digits, power in pairs]

    p, found = flint.fmpz_poly(error.numerators), []
    with flint.ctx.workprec(precision):
        for factor, _ in p.derivative().factor()[1]:
            if not factor(0) or not factor(1):
                continue
            rest = flint.fmpq_poly(p) % flint.fmpq_poly(factor)
            for root in (root.real for root, _ in factor.complex_roots() if root.imag == 0):
                if root <= 0 or root >= 1:
                    continue
                low, high = ends(flint.arb_poly(p)(root))
                if not 0 < root < 1:  # too near an end to place at this precision
                    low = ZERO
                elif rest.degree() < 1:
                    low = high = abs(Fraction(int(rest[0].p), int(rest[0].q) * error.denominator))
                found.append((low, high))
    return found


def _hull(error: Vector) -> Fraction:
    """Return a bound on |error|: the largest of its Bernstein coefficients."""
    scaled, degree = unfolded(error.numerators), len(error.numerators) - 1
    return Fraction(max([-(-abs(c) // comb(degree, k)) for k, c in enumerate(scaled)]), error.denominator)


def sup_error(parts: Sequence[Stretch]) -> tuple[Fraction, Fraction]:
    """Return the sup error twice if it is rational, and otherwise two close decimals round it."""
    errors = [part.error for part in parts]
    at_ends = max(Fraction(max(abs(e.numerators[0]), abs(sum(e.numerators))), e.denominator) for e in errors)
    curved = [(_hull(e), e) for e in errors if any(e.numerators[2:])]
    curved.sort(key=lambda entry: entry[0], reverse=True)
    precision = 256
    while True:
        attained = lower = upper = at_ends
        for hull, error in curved:
            if hull <= lower:
                break
            for low, high in _peaks(error, precision):
                lower, upper = max(lower, low), max(upper, high)
                attained = max(attained, low) if low == high else attained
        if attained == upper:
            return upper, upper
        if attained < lower and (upper - lower) * 10**DIGITS < lower:
            magnitude = (lower.numerator.bit_length() - lower.denominator.bit_length()) * 30103 // 10**5
            unit = Fraction(10) ** (magnitude - DIGITS)
            return lower // unit * unit, -(-upper // unit) * unit
        precision *= 2


def fit_certificate(target: Target, neurons: Sequence[Neuron], *, bias: bool, least: bool) -> Certificate:
    budget = Budget()
    parts = list(stretches(target, neurons, budget))
    pieces = [list(map(rational, piece)) for piece in target.pieces]
    parameters = {
        "target": {"knots": list(map(rational, target.knots)), "pieces": pieces},
        "bias": bias,
        "least": least,
        "squared_error": rational(squared_norm(parts, budget)),
        "sup_error": list(map(rational, sup_error(parts))),
    }
    return Certificate("relu-fit", parameters, {"neurons": [list(map(rational, row)) for row in neurons]})

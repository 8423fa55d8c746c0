"""`approximate_interval`: a ReLU network for a polynomial or a polyline, with its exact errors."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

from exactvc.api.results import Result, certified, python_only, verdict_text
from exactvc.approximation.interval import (
    equal_pieces,
    fit_certificate,
    interpolant,
    least_squares,
    polyline,
    without_bias,
)
from exactvc.certificate import Certificate
from exactvc.checker import InputError, Verdict
from exactvc.checker.errors import within
from exactvc.checker.nn.interval import MAX_DEGREE, MAX_PIECES, ZERO, Neuron, Target
from exactvc.checker.wording import decimal, plural
from exactvc.document import Block, Heading, Table, Text
from exactvc.exact.arrays import Array
from exactvc.exact.numbers import exact, is_symbolic, whole
from exactvc.readers.arrays import read_rows, read_vector
from exactvc.readers.lists import read_list, reading_notes

FITS = ("interpolate", "least-squares")
DEFAULT_PIECES = 8
MAX_TERMS = 10**7
_SHOWN = 12


@dataclass(frozen=True)
class IntervalFit(Result):
    """Each neuron is [α, w, b], for α·max(0, w·x + b). Call the result to evaluate the network.

    `sup_error` is None if it is irrational; `sup_bounds` encloses it either way.
    """

    interval: list[Fraction]
    bias: bool
    fit: str
    neurons: list[list[Fraction]]
    squared_error: Fraction
    sup_error: Fraction | None
    sup_bounds: list[Fraction]
    notes: list[str]
    verdict: Verdict
    certificate: Certificate = python_only()

    def __call__(self, x: Any) -> Fraction:
        point = exact(x)
        return sum((alpha * max(ZERO, w * point + b) for alpha, w, b in self.neurons), ZERO)

    def summary(self) -> list[Block]:
        ends = ", ".join(map(decimal, self.interval))
        blocks: list[Block] = [Heading(f"{plural(len(self.neurons), 'ReLU neuron')} on [{ends}]")]
        if 0 < len(self.neurons) <= _SHOWN:
            blocks.append(Table(["weight α", "slope w", "bias b"], self.neurons))
        return [*blocks, *map(Text, self.notes), verdict_text(self.verdict)]


def approximate_interval(
    polynomial: Any = None,
    *,
    points: Any = None,
    interval: Any = None,
    pieces: int | None = None,
    knots: Any = None,
    bias: bool = True,
    fit: str | None = None,
    network: Any = None,
) -> IntervalFit:
    """Fit a ReLU network to a `polynomial` on `interval`, or to the polyline through `points`.

    The polynomial is its coefficients, constant term first, or a SymPy expression. The network bends at
    `knots`, or between `pieces` equal pieces. With `network`, rows of (α, w, b), yours is measured instead.

    >>> result = approximate_interval([0, 0, 1], pieces=4)
    >>> print(result.sup_error, result.squared_error)
    1/64 1/7680
    """
    if not isinstance(bias, bool):
        raise InputError("bias must be True or False")
    if fit not in (None, *FITS):
        raise InputError(f"the fit must be one of {', '.join(FITS)}")
    arrays: list[Array] = []
    target = _read_target(polynomial, points, interval, arrays)
    if network is not None:
        if pieces is not None or knots is not None or fit is not None:
            raise InputError("a network of your own is only measured; leave out pieces, knots and fit")
        fit, neurons = "given", _read_network(target, network, bias, arrays)
    elif not bias:
        if pieces is not None or knots is not None or fit == "interpolate":
            raise InputError("without a bias each neuron bends at 0; leave out pieces, knots and fit")
        fit, neurons = "least-squares", without_bias(target)
    else:
        fit = fit or "interpolate"
        build = interpolant if fit == "interpolate" else least_squares
        neurons = build(target, _read_knots(target, pieces, knots, arrays))
    certificate = fit_certificate(target, neurons, bias=bias, least=fit == "least-squares")
    verdict = certified(certificate)
    found = verdict.facts["fit"]
    return IntervalFit(
        interval=[target.knots[0], target.knots[-1]],
        bias=bias,
        fit=fit,
        neurons=list(map(list, neurons)),
        squared_error=found.squared_error,
        sup_error=found.upper if found.lower == found.upper else None,
        sup_bounds=[found.lower, found.upper],
        notes=reading_notes(arrays),
        verdict=verdict,
        certificate=certificate,
    )


def _read_target(polynomial: Any, points: Any, interval: Any, arrays: list[Array]) -> Target:
    if (polynomial is None) == (points is None):
        raise InputError("give one target: a polynomial, or the points of a polyline")
    if points is not None:
        if interval is not None:
            raise InputError("the points fix the interval; leave out interval")
        arrays.append(read_rows(points, 2, "points"))
        within(arrays[-1].shape[0] - 1, MAX_PIECES, "the number of pieces")
        flat = arrays[-1].values.fractions()
        return polyline(_ascending(flat[::2], f"{arrays[-1].place}: the first coordinates"), flat[1::2])
    ends = read_vector((0, 1) if interval is None else interval, 2, "interval")
    arrays += [ends, read_list(_coefficients(polynomial), "polynomial")]
    coefficients = arrays[-1].values.fractions()
    while len(coefficients) > 1 and not coefficients[-1]:
        coefficients.pop()
    within(len(coefficients) - 1, MAX_DEGREE, "the degree of the polynomial")
    return Target(_ascending(ends.values.fractions(), "the ends of the interval"), [coefficients])


def _coefficients(polynomial: Any) -> Any:
    """Unwrap a SymPy expression or `Poly`, or a NumPy polynomial, whose own order is not ours."""
    if hasattr(polynomial, "all_coeffs"):
        polynomial = polynomial.as_expr()
    if is_symbolic(polynomial):
        if len(polynomial.free_symbols) > 1 or not polynomial.is_polynomial():
            raise InputError("the target must be a polynomial in one variable")
        return polynomial.as_poly(*polynomial.free_symbols).all_coeffs()[::-1]
    if hasattr(polynomial, "coeffs"):
        return polynomial.coeffs[::-1]
    if hasattr(polynomial, "mapparms"):
        if type(polynomial).__name__ != "Polynomial" or tuple(polynomial.mapparms()) != (0, 1):
            raise InputError("this NumPy series is not in powers of x; use its convert(kind=Polynomial)")
        return polynomial.coef
    return [polynomial] if hasattr(polynomial, "denominator") else polynomial


def _ascending(values: list[Fraction], what: str) -> list[Fraction]:
    if len(values) < 2:
        raise InputError(f"{what} must be at least two")
    for place, (a, b) in enumerate(pairwise(values), 1):
        if a >= b:
            raise InputError(f"{what} must rise strictly, and entry {place + 1} is not above entry {place}")
    return values


def _require_few(pieces: int, target: Target) -> None:
    most = min(MAX_PIECES, MAX_TERMS // (target.degree + 1) ** 2)
    within(pieces, most, f"at degree {target.degree}, the number of pieces")


def _read_knots(target: Target, pieces: int | None, knots: Any, arrays: list[Array]) -> list[Fraction]:
    if knots is None:
        if pieces is None and target.degree <= 1:
            return target.knots
        count = DEFAULT_PIECES if pieces is None else whole(pieces, "pieces")
        _require_few(count, target)
        return equal_pieces(target, count)
    if pieces is not None:
        raise InputError("give pieces or knots, not both")
    arrays.append(read_list(knots, "knots"))
    first, last = target.knots[0], target.knots[-1]
    chosen = sorted({first, last, *arrays[-1].values.fractions()})
    if (chosen[0], chosen[-1]) != (first, last):
        raise InputError(f"{arrays[-1].place}: each knot must lie from {decimal(first)} to {decimal(last)}")
    _require_few(len(chosen) - 1, target)
    return chosen


def _read_network(target: Target, network: Any, bias: bool, arrays: list[Array]) -> list[Neuron]:
    arrays.append(read_rows(network, 3, "network"))
    _require_few(arrays[-1].shape[0] - 1, target)
    flat = arrays[-1].values.fractions()
    if not bias and any(flat[2::3]):
        raise InputError(f"{arrays[-1].place}: a neuron has a bias; leave out bias=False")
    return list(zip(flat[::3], flat[1::3], flat[2::3], strict=True))

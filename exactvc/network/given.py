"""The user's network and data, read and written as a certificate's parameters."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from math import isqrt, prod
from pathlib import Path
from typing import Any

from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.convolution import MAX_VALUES
from exactvc.checker.finite.groups import Acting, ImageGroup
from exactvc.checker.finite.network import MAX_INPUTS, POOLS
from exactvc.checker.wording import quote
from exactvc.exact import encoding
from exactvc.exact.arrays import Array, extent
from exactvc.exact.numbers import whole
from exactvc.groups.named import FiniteGroup
from exactvc.network.kernels import read_kernel
from exactvc.readers.arrays import read_array, read_rows
from exactvc.readers.groups import finite_group
from exactvc.readers.sources import is_file

DOMAINS = ("elements", "points")


@dataclass(frozen=True)
class Given:
    """`rounding` holds the relative errors of the inputs and the kernel, if either was given in floats."""

    parameters: encoding.Json
    m: int
    title: str
    names: list[str] | None
    notes: list[str]
    rounding: tuple[Fraction, Fraction] | None


def given_features(features: Any, pool: str) -> Given:
    """Take pre-activations of shape (m, ...): all that follows the first dimension is pooled."""
    array = read_array(features, "features")
    if not array.shape:
        raise InputError(f"{array.place}: expected one row for each input, and found a single number")
    size = prod(array.shape[1:])
    parameters = {"size": size, **_pooling(pool), "features": _rows(array)}
    return _given(parameters, "given pre-activations", array, None, [])


def given_network(
    group: Any, kernel: Any, filter: Any, inputs: Any, pool: str, on: Any, origin: Any
) -> Given:
    where = finite_group(group)
    start = read_origin(where, on, origin)
    weights = read_kernel(where, kernel, filter)
    array, notes = _inputs(where, inputs, start)
    parameters = {
        "group": where.description,
        **({} if start is None else {"origin": start}),
        **_pooling(pool),
        "kernel": encoding.kernel(weights.values.function(), where.arithmetic, start),
        "inputs": _rows(array),
    }
    return _given(parameters, str(where), array, weights, notes)


def _pooling(pool: str) -> encoding.Json:
    if pool not in POOLS:
        raise InputError(f"--pool must be {' or '.join(POOLS)}, not {quote(pool)}")
    return {} if pool == "sum" else {"pool": pool}


def read_origin(group: FiniteGroup, on: Any, origin: Any) -> int | None:
    """Return the origin, counted from 0, if the inputs live on points; or None if they live on the group."""
    action = group.arithmetic
    if on is None:
        on = "points" if isinstance(action, ImageGroup) else "elements"
    if on not in DOMAINS:
        raise InputError(f"--on must be {' or '.join(DOMAINS)}, not {quote(on)}")
    if on == "elements":
        if origin is not None:
            raise InputError("--origin names a point, so it needs --on points")
        return None
    if not isinstance(action, Acting):
        raise InputError(
            f"{group} has no points to act on; --on points needs S<n>, A<n>, an image group or generators"
        )
    first = 0 if isinstance(action, ImageGroup) else group.first_point
    point = 0 if origin is None else whole(origin, "--origin", first) - first
    if point >= action.degree:
        raise InputError(f"--origin must be a point from {first} to {first + action.degree - 1}")
    return point


def most_on_points(group: FiniteGroup) -> int:
    """Return the most inputs that the checker will lift from the points to the group."""
    return max(MAX_VALUES // group.order - 10, 0)


def _inputs(group: FiniteGroup, source: Any, origin: int | None) -> tuple[Array, list[str]]:
    action = group.arithmetic
    if origin is None or not isinstance(action, Acting):
        cure = f"for rows of {action.degree:,}, add --on points" if isinstance(action, Acting) else ""
        return read_rows(source, group.order, "inputs", cure), []
    images = isinstance(action, ImageGroup)
    array = _images(source, isqrt(action.degree)) if images else read_rows(source, action.degree, "inputs")
    what = f"on the points of {group}, the number of inputs"
    within(array.shape[0], most_on_points(group), what, "use fewer, or a smaller group")
    if images or (orbit := len(set(action.images(origin)))) == action.degree:
        return array, []
    reach = f"The group moves the origin to only {orbit} of the {action.degree} points"
    return array, [f"{reach}; the network does not see the values at the others."]


def _images(source: Any, side: int) -> Array:
    """Read flat rows, or an array of shape (m, side, side), with or without an axis for the one channel."""
    if not is_file(source) or Path(source).suffix.lower() in (".npy", ".npz", ".json"):
        source = read_array(source, "inputs")
        inner = [size for size in source.shape[1:] if size > 1]
        if source.shape == (side, side):
            source = replace(source, shape=(1, side, side), row_names=None)
        elif len(inner) > 1 and inner != [side, side]:
            raise InputError(
                f"{source.place}: expected {side} × {side} images with one channel, and found "
                f"{extent(source.shape)}; use --features for other images, or --on elements for feature maps"
            )
    return read_rows(source, side * side, "inputs")


def _rows(array: Array) -> list[encoding.Json]:
    within(array.shape[0], MAX_INPUTS, f"{array.place}: the number of inputs", "use fewer")
    return [
        encoding.vector(row)
        if 2 * row.numerators.count(0) <= len(row.numerators)
        else encoding.function(row.function(), len(row.numerators))
        for row in array.rows()
    ]


def _given(
    parameters: encoding.Json, title: str, data: Array, kernel: Array | None, notes: list[str]
) -> Given:
    arrays = [data] if kernel is None else [kernel, data]
    notes = [*(note for array in arrays for note in array.notes), *notes]
    notes += [
        f"{array.place}: floats with {array.precision} significant bits, taken at their exact binary values."
        for array in arrays
        if array.precision
    ]
    errors = _relative_error(data), _relative_error(kernel and replace(kernel, shape=(1, *kernel.shape)))
    return Given(parameters, data.shape[0], title, data.row_names, notes, errors if any(errors) else None)


def _relative_error(array: Array | None) -> Fraction:
    """Return a power of two that, times any row's largest entry, is at least its unit in the last place."""
    if array is None or array.precision is None:
        return Fraction(0)
    error, subnormal = (2 * bound for bound in array.rounding())
    tops = [top for row in array.rows() if (top := max(map(abs, row.numerators)))]
    while tops and error < 1 and error * min(tops) < subnormal * array.values.denominator:
        error *= 2
    return error

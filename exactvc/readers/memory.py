"""Nested lists, NumPy arrays, tensors and data frames as exact arrays. NumPy is imported only for its own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import chain
from math import prod
from typing import Any

from exactvc.checker.coding import Vector
from exactvc.checker.errors import InputError, within
from exactvc.checker.verdicts import naming
from exactvc.checker.wording import quote
from exactvc.exact.arrays import MAX_DIMENSIONS, MAX_ENTRIES, Array, extent
from exactvc.exact.floats import dyadic
from exactvc.exact.numbers import exact
from exactvc.exact.texts import parse_all
from exactvc.exact.vectors import common_denominator, require_storable, to_vector

_NESTS = (list, tuple, range)


def to_array(source: Any, place: str) -> Array:
    """Return any nest of numbers, arrays and tensors exactly.

    >>> to_array([[1, "1/2"], [0, 3]], "inputs").values
    Vector(numerators=[2, 1, 0, 6], denominator=2)
    """
    return _convert(source, place, ())


def position(shape: Sequence[int], flat: int, outer: Sequence[int] = ()) -> str:
    """Name an entry by its place counted from 1, and by its index in Python."""
    index = [*outer, *_unravel(shape, flat)]
    brackets = "".join(f"[{i}]" for i in index)
    if len(index) == 2:
        return f"row {index[0] + 1}, column {index[1] + 1} (index {brackets})"
    if len(index) == 1:
        return f"entry {index[0] + 1} (index {brackets})"
    return f"index {brackets}" if index else "its value"


def _unravel(shape: Sequence[int], flat: int) -> list[int]:
    return [flat // prod(shape[k + 1 :]) % size for k, size in enumerate(shape)]


def _convert(source: Any, place: str, outer: tuple[int, ...]) -> Array:
    """Convert the part of the user's value that stands at the index `outer`."""
    if isinstance(source, _NESTS):
        return _from_nest(source, place, outer)
    if isinstance(source, Array):
        return source
    if hasattr(source, "columns") and hasattr(source, "iloc"):
        return _from_frame(source, place, outer)
    if _is_array(source):
        return _from_tensor(source, place, outer)
    if not outer:
        raise InputError(f"{place}: expected a list, an array or a file's name, and found {quote(source)}")
    return _from_entries([source], (), place, outer)


def _is_array(value: Any) -> bool:
    return any(hasattr(value, name) for name in ("__array__", "tolist", "numpy", "detach", "toarray"))


def _require_size(shape: Sequence[int], place: str, outer: Sequence[int]) -> None:
    within(len(outer) + len(shape), MAX_DIMENSIONS, f"{place}: the number of dimensions")
    within(prod(shape), MAX_ENTRIES, f"{place}: the number of entries")
    if 0 in shape:
        raise InputError(f"{place}: {position((), 0, outer) if outer else 'it'} holds no values")


def _from_nest(nest: Sequence[Any], place: str, outer: tuple[int, ...]) -> Array:
    shape, level = (len(nest),), nest  # type: tuple[int, ...], Sequence[Any]
    while True:
        _require_size(shape, place, outer)
        kinds = set(map(type, level))
        if kinds == {int}:
            return Array(shape, Vector(list(level)), place=place)
        if kinds == {str}:
            with naming(place):
                return Array(shape, parse_all(level, partial(position, shape, outer=outer)), place=place)
        if not kinds.issubset(_NESTS):
            break
        width = len(level[0])
        if set(map(len, level)) != {width}:
            odd = next(i for i, row in enumerate(level) if len(row) != width)
            raise _ragged(place, shape, outer, odd, (width,), (len(level[odd]),))
        shape = (*shape, width)
        _require_size(shape, place, outer)
        level = list(chain.from_iterable(level))
    samples = {type(entry): entry for entry in level}.values()
    if not any(isinstance(entry, (*_NESTS, Array)) or _is_array(entry) for entry in samples):
        return _from_entries(level, shape, place, outer)
    if len(kinds) == 1 and hasattr(level[0], "itemsize") and not hasattr(level[0], "__len__"):
        import numpy as np  # these are NumPy's scalars, all of one type

        return _from_numpy(np.array(level).reshape(shape), place, outer)
    parts = []
    for i, entry in enumerate(level):
        parts.append(_convert(entry, place, (*outer, *_unravel(shape, i))))
        if parts[-1].shape != parts[0].shape:
            raise _ragged(place, shape, outer, i, parts[0].shape, parts[-1].shape)
        _require_size((*shape, *parts[0].shape), place, outer)
    return _stacked(parts, shape, place)


def _ragged(
    place: str,
    shape: Sequence[int],
    outer: Sequence[int],
    odd: int,
    usual: Sequence[int],
    found: Sequence[int],
) -> InputError:
    first, other = (position(shape, i, outer).replace("entry", "row" if usual else "entry") for i in (0, odd))
    return InputError(f"{place}: {other} is {extent(found)}, but {first} is {extent(usual)}")


def _stacked(parts: Sequence[Array], shape: tuple[int, ...], place: str) -> Array:
    """Join arrays of one shape. The whole is as coarse as its coarsest part."""
    with naming(place):
        count = len(parts) * prod(parts[0].shape)
        denominator = common_denominator((part.values.denominator for part in parts), count)
    values: list[int] = []
    for part in parts:
        scale = denominator // part.values.denominator
        values += part.values.numerators if scale == 1 else [x * scale for x in part.values.numerators]
    precision = min((part.precision for part in parts if part.precision), default=None)
    return Array((*shape, *parts[0].shape), Vector(values, denominator), precision, place=place)


def _from_entries(entries: Sequence[Any], shape: tuple[int, ...], place: str, outer: Sequence[int]) -> Array:
    values = []
    try:
        for entry in entries:
            value = entry if type(entry) in (int, Fraction) else exact(entry)
            if isinstance(entry, str):  # a short text such as 1e5000 can stand for a long number
                require_storable(len(entries), value.numerator.bit_length() + value.denominator.bit_length())
            values.append(value)
    except InputError as error:
        raise type(error)(f"{place}: {position(shape, len(values), outer)}: {error}") from None
    with naming(place):
        common_denominator((value.denominator for value in values), len(values))
    return Array(shape, to_vector(values), place=place)


def _from_frame(frame: Any, place: str, outer: tuple[int, ...]) -> Array:
    """Convert column by column: one array for the whole frame would round its integers to floats."""
    _require_size(frame.shape, place, outer)
    numbered = list(frame.index) == list(range(frame.shape[0]))
    if len(set(frame.dtypes)) == 1:
        array = _from_tensor(frame, place, outer)
    else:
        columns = [_from_tensor(column, f"{place}[{quote(name)}]", ()) for name, column in frame.items()]
        array = _stacked(columns, (len(columns),), place).transposed()
    return replace(array, row_names=None if numbered else list(map(str, frame.index)))


def _from_tensor(tensor: Any, place: str, outer: tuple[int, ...]) -> Array:
    import numpy as np

    _require_size(tuple(getattr(tensor, "shape", ())), place, outer)
    brain = "bfloat16" in str(getattr(tensor, "dtype", ""))  # NumPy lacks it, and float32 holds it exactly
    for step in ("detach", "cpu", "to_dense", "resolve_neg", *["float"] * brain, "numpy", "toarray"):
        if callable(getattr(tensor, step, None)):
            tensor = getattr(tensor, step)()
    if not hasattr(tensor, "dtype") and not hasattr(tensor, "__array__") and hasattr(tensor, "tolist"):
        return _convert(tensor.tolist(), place, outer)
    if not hasattr(tensor, "__array__") and hasattr(tensor, "tolist"):
        tensor = np.array(tensor.tolist(), np.sctypeDict.get(str(tensor.dtype).rpartition(".")[2]))
    array = np.asanyarray(tensor, np.float32 if brain else None)
    if hasattr(array, "mask") and np.ma.is_masked(array):
        raise InputError(f"{place}: {position(array.shape, int(array.mask.argmax()), outer)} is masked")
    converted = _from_numpy(np.asarray(array), place, outer)
    return replace(converted, precision=8) if brain else converted


def _from_numpy(array: Any, place: str, outer: tuple[int, ...]) -> Array:
    import numpy as np

    _require_size(array.shape, place, outer)
    kind, flat = array.dtype.kind, array.ravel()
    if kind in "biu":
        return Array(array.shape, Vector((flat.astype(int) if kind == "b" else flat).tolist()), place=place)
    if kind in "OUT":
        entries = array.tolist()
        if array.ndim == 0 and not isinstance(entries, _NESTS):
            return _from_entries([entries], (), place, outer)
        return _from_nest(entries, place, outer)
    if kind != "f":
        raise InputError(f"{place}: expected real numbers, and found the type {quote(str(array.dtype))}")
    if not (finite := np.isfinite(flat)).all():
        bad = int(finite.argmin())
        value = "NaN" if np.isnan(flat[bad]) else "infinity"
        raise InputError(f"{place}: {position(array.shape, bad, outer)}: {value} is not a finite number")
    precision = int(np.finfo(array.dtype).nmant) + 1
    if precision > 53:
        with naming(place):
            sizes = np.frexp(flat)[1]
            require_storable(flat.size, precision + max(int(sizes.max()), 0) - min(int(sizes.min()), 0))
        values = to_vector([Fraction(*entry.as_integer_ratio()) for entry in flat])
    else:
        with naming(place):
            values = dyadic(flat.astype(np.float64))
    return Array(array.shape, values, precision, place=place)

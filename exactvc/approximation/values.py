"""Activations and targets: one rational, Gaussian rational or vector for each element."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from math import isqrt, lcm, prod
from typing import Any

from exactvc.approximation.gaussians import Gaussian, Scalar, scalar, split_text
from exactvc.checker.coding import Vector
from exactvc.checker.errors import InputError
from exactvc.checker.groups import Group, Product
from exactvc.checker.neurons import Columns, Family
from exactvc.exact.arrays import Array, extent, to_array
from exactvc.exact.numbers import exact
from exactvc.groups.named import FiniteGroup
from exactvc.readers.arrays import read_array
from exactvc.readers.cells import is_file, read_cells

Value = Scalar | list[Scalar]


@dataclass(frozen=True)
class Values:
    """A function, as one column of numerators for each component. `imaginary` is None if it is real."""

    real: Columns
    imaginary: Columns | None
    denominator: int
    place: str
    notes: tuple[str, ...]

    def vector(self, gaussian: bool) -> Vector:
        """Lay the function out as the checker does."""
        columns = self.real
        if gaussian:
            zeros = [[0] * len(column) for column in columns]
            columns = list(chain.from_iterable(zip(columns, self.imaginary or zeros, strict=True)))
        return Vector(list(chain.from_iterable(columns)), self.denominator)

    def listed(self) -> list[Value]:
        return exact_values(self.vector(bool(self.imaginary)), len(self.real), bool(self.imaginary))


def read_values(source: Any, group: FiniteGroup, name: str) -> Values:
    """Read one value for each element from a file, a nest of lists, an array or a tensor."""
    if isinstance(source, Values):
        return source
    arrays = _read_parts(source, name)
    denominator = lcm(*(array.values.denominator for array in arrays))
    real, *imaginary = (_columns(array, group, denominator) for array in arrays)
    notes = arrays[0].notes
    if any(array.precision for array in arrays):
        notes += (f"The {name} is made of floats, which are read as their exact binary values.",)
    is_real = not imaginary or not any(map(any, imaginary[0]))
    return Values(real, None if is_real else imaginary[0], denominator, arrays[0].place, notes)


def _read_parts(source: Any, name: str) -> list[Array]:
    """Return the real part, and the imaginary part too if any entry is written with one."""
    place, nest = name, source
    if is_file(source):
        place = str(source)
        nest = read_cells(source, name)
    if not _is_complex(nest):
        return [read_array(source, name)]
    return [to_array(part, place) for part in _parts(nest)]


def _is_nest(value: Any) -> bool:
    return isinstance(value, list | tuple)


def _listed(value: Any) -> Any:
    """Open an array whose entries are texts or objects; leave anything else as it is."""
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    opaque = getattr(getattr(value, "dtype", None), "kind", "?") in "OUT" or hasattr(value, "is_Matrix")
    return value.tolist() if opaque and hasattr(value, "tolist") else value


def _split(entry: Any) -> tuple[Any, Any] | None:
    if isinstance(entry, str):
        return split_text(entry)
    if isinstance(entry, complex | Gaussian) or "complex" in str(getattr(entry, "dtype", "")):
        return entry.real, entry.imag
    if hasattr(entry, "as_real_imag") and not entry.is_real:
        return tuple(entry.as_real_imag())
    return None


def _is_complex(value: Any) -> bool:
    if not _is_nest(value := _listed(value)):
        return _split(value) is not None
    kinds = set(map(type, value))
    if kinds == {list}:
        return _is_complex(list(chain.from_iterable(value)))
    if kinds == {str} and not {"i", "j", "I"} & set("".join(value)):
        return False
    return not kinds <= {int, Fraction} and any(map(_is_complex, value))


def _parts(value: Any) -> tuple[Any, Any]:
    if _is_nest(value := _listed(value)):
        pairs = list(map(_parts, value))
        return [real for real, _ in pairs], [imaginary for _, imaginary in pairs]
    return _split(value) or (value, value * 0 if getattr(value, "shape", ()) else 0)


def _columns(array: Array, group: FiniteGroup, denominator: int) -> Columns:
    """Rows are elements. Failing that, accept one row for each component, or a grid of the group's shape."""
    shape, order, flat = array.shape, group.order, array.values.numerators
    if (scale := denominator // array.values.denominator) != 1:
        flat = [value * scale for value in flat]
    if shape[:1] == (order,) or shape == _grid(group.arithmetic):
        width = prod(shape) // order
        return [flat[s::width] for s in range(width)]
    if shape[1:] == (order,):
        return [flat[start : start + order] for start in range(0, len(flat), order)]
    raise InputError(
        f"{array.place}: expected one value or one row for each element of {group}, and found {extent(shape)}"
    )


def _grid(group: Group) -> tuple[int, ...]:
    if isinstance(group, Product):
        return tuple(factor.order for factor in group.factors)
    return (isqrt(group.order),) * 2 if group.name.startswith("p1:") else (group.order,)


def read_scalar(value: Any) -> Scalar:
    return scalar(*map(exact, _split(value) or [value]))


def exact_values(vector: Vector, width: int, gaussian: bool) -> list[Value]:
    """Return a function that the checker laid out as one number, or one list of numbers, for each element."""
    known = {value: Fraction(value, vector.denominator) for value in set(vector.numerators)}
    flat, length = (
        list(map(known.__getitem__, vector.numerators)),
        len(vector.numerators) // (width << gaussian),
    )
    columns: list[Any] = [flat[start : start + length] for start in range(0, len(flat), length)]
    if gaussian:
        columns = [list(map(scalar, *pair)) for pair in zip(columns[::2], columns[1::2], strict=True)]
    return list(columns[0] if width == 1 else map(list, zip(*columns, strict=True)))


def listed_values(family: Family, vector: Vector) -> list[Value]:
    return exact_values(vector, family.width, family.gaussian)

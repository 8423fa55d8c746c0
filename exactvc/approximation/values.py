"""Activations and targets: one rational, Gaussian rational or vector for each element."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain
from math import isqrt, lcm, prod
from typing import Any

from exactvc.approximation.gaussians import Gaussian, Scalar, scalar, split_text
from exactvc.checker.coding import Vector
from exactvc.checker.errors import InputError
from exactvc.checker.finite.groups import Group, Product
from exactvc.checker.spans.neurons import Columns, Family
from exactvc.checker.verdicts import naming
from exactvc.exact.arrays import Array, extent
from exactvc.exact.numbers import exact, is_number
from exactvc.exact.texts import parse_all
from exactvc.groups.named import FiniteGroup
from exactvc.readers.commas import as_one_column, with_points
from exactvc.readers.layout import find_body
from exactvc.readers.memory import to_array
from exactvc.readers.sheets import Sheet
from exactvc.readers.sources import is_file, load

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
    arrays = _read_parts(source, name, group.order)
    denominator = lcm(*(array.values.denominator for array in arrays))
    real, *imaginary = (_columns(array, group, denominator) for array in arrays)
    notes = arrays[0].notes
    if any(array.precision for array in arrays):
        notes += (f"The {name} is made of floats, which are read as their exact binary values.",)
    is_real = not imaginary or not any(map(any, imaginary[0]))
    return Values(real, None if is_real else imaginary[0], denominator, arrays[0].place, notes)


def _read_parts(source: Any, name: str, order: int) -> list[Array]:
    """Return the real part, and the imaginary part too if any entry is written with one."""
    if is_file(source):
        name, source = os.fspath(source), load(source, name)
    if isinstance(source, Sheet):
        with naming(name):
            return _sheet_parts(source, name, order)
    return [to_array(part, name) for part in (_parts(source) if _is_complex(source) else [source])]


def _sheet_parts(sheet: Sheet, place: str, order: int) -> list[Array]:
    def is_real(cell: str) -> bool:
        return is_number(cell.replace(",", "."))

    def is_value(cell: str) -> bool:
        return is_real(cell) or split_text(cell) is not None

    def fit(height: int, width: int) -> int | None:
        return 0 if height == order or (height, width) == (1, order) else None

    # A lone i or j is a name in a header, and so it is beside the quaternion k.
    top = sheet.rows[0]
    headed = not re.search("[0-9]", "".join(top)) and (len(sheet.rows) > order or not all(map(is_value, top)))
    below = list(chain.from_iterable(sheet.rows[headed and len(sheet.rows) > 1 :]))
    gaussian = "k" not in below and _is_complex(below)
    if gaussian and sheet.separator == " ":
        sheet = replace(sheet, rows=[re.sub(" ([-+]) ", r"\1", " ".join(row)).split() for row in sheet.rows])
    sheet = as_one_column(sheet, order)
    body = find_body(sheet, is_value if gaussian else is_real, fit)
    parts = [with_points(body.cells(), sheet.separator, body.at)]
    if gaussian:
        parts = [list(part) for part in zip(*(split_text(c) or (c, "0") for c in parts[0]), strict=True)]
    notes = (f"{place} is read as {body.describe()}.",) if body.top or body.left else ()
    return [Array(body.shape, parse_all(part, body.at), place=place, notes=notes) for part in parts]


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
    """Rows are elements. Failing that, accept a single row, or a grid of the group's shape."""
    shape, order, flat = array.shape, group.order, array.values.numerators
    if (scale := denominator // array.values.denominator) != 1:
        flat = [value * scale for value in flat]
    if shape[:1] == (order,) or shape in ((1, order), _grid(group.arithmetic)):
        width = prod(shape) // order
        return [flat[s::width] for s in range(width)]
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

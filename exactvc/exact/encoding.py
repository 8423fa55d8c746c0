"""Exact values as a certificate writes them: the inverse of `checker.coding.Node`."""

from collections.abc import Iterable, Sequence
from typing import Any

from exactvc.checker.coding import Function, Vector
from exactvc.checker.finite.biases import Biases
from exactvc.checker.finite.groups import Group
from exactvc.checker.finite.permutations import Permutations
from exactvc.exact.vectors import to_vector

Json = dict[str, Any]


def rational(value: Any) -> str:
    """Write an int, a fraction or a gmpy2 rational.

    >>> from fractions import Fraction
    >>> rational(Fraction(-31, 16)), rational(3)
    ('-0x1f/0x10', '0x3')
    """
    return hex(value.numerator) + ("" if value.denominator == 1 else f"/{hex(value.denominator)}")


def vector(values: Vector | Iterable[Any]) -> Json:
    values = values if isinstance(values, Vector) else to_vector(values)
    return {"denominator": hex(values.denominator), "numerators": list(map(hex, values.numerators))}


def function(values: Function, size: int) -> Json:
    """Write a function on `size` points: in full, or by its support where that is under half of them."""
    if 2 * len(values.numerators) >= size:
        return vector(values.vector(size))
    written = vector(Vector(list(values.numerators.values()), values.denominator))
    return {"denominator": written["denominator"], "support": list(values.numerators), **written}


def kernel(values: Function, group: Group, origin: int | None) -> Json:
    """Write a kernel. On a permutation group's points the work follows its order, so the file must too."""
    in_full = origin is not None and isinstance(group, Permutations)
    return vector(values.vector(group.order)) if in_full else function(values, group.order)


def biases(pairs: Biases) -> Json:
    return {"c1": vector(pairs.c1), "counts": pairs.counts, "c2": vector(pairs.c2), "labels": pairs.labels}


def bias_rows(rows: Sequence[tuple[str, Any, Any]]) -> Json:
    """Write rows of (labelling, c1, c2), storing each c1 once."""
    runs: dict[Any, list[tuple[str, Any]]] = {}
    for labelling, c1, c2 in rows:
        runs.setdefault(c1, []).append((labelling, c2))
    entries = [entry for run in runs.values() for entry in run]
    counts, c2 = [len(run) for run in runs.values()], to_vector(c2 for _, c2 in entries)
    return biases(Biases(to_vector(runs), counts, c2, [labelling for labelling, _ in entries]))

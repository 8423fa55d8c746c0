"""Any certificate's fields with the coding taken off: exact numbers, and no shared denominators."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from exactvc.checker.coding import Node
from exactvc.checker.finite.biases import read_biases

_NUMBER = re.compile("-?0x[0-9a-f]+(/0x0*[1-9a-f][0-9a-f]*)?")


def decoded(value: Any) -> Any:
    """Return the JSON of a certificate that has passed, with a `Fraction` for each exact number.

    >>> decoded({"x": {"denominator": "0x4", "numerators": ["0x2"]}, "m": 3})
    {'x': [Fraction(1, 2)], 'm': 3}
    """
    if isinstance(value, list):
        return list(map(decoded, value))
    if not isinstance(value, dict):
        return Node(value).rational() if isinstance(value, str) and _NUMBER.fullmatch(value) else value
    if value.keys() == {"denominator", "numerators"}:
        return Node(value).vector().fractions()
    if value.keys() == {"denominator", "support", "numerators"}:
        values = decoded({key: value[key] for key in ("denominator", "numerators")})
        return {"support": value["support"], "values": values}
    if value.keys() == {"c1", "counts", "c2", "labels"} and value["labels"]:
        rows = read_biases(Node(value), len(value["labels"][0])).rows()
        return [{"labels": labels, "c1": c1, "c2": c2} for labels, c1, c2 in rows]
    return {key: decoded(entry) for key, entry in value.items()}


def leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
    """Yield the place and the value of each number, word, flat list and flat object in decoded JSON."""
    if isinstance(value, dict) and not all(isinstance(entry, int | str) for entry in value.values()):
        for key, entry in value.items():
            yield from leaves(entry, f"{path}.{key}" if path else key)
    elif isinstance(value, list) and not all(isinstance(entry, int | str | Fraction) for entry in value):
        for i, entry in enumerate(value):
            yield from leaves(entry, f"{path}[{i}]")
    else:
        yield path, value

"""The `instance` rule's frame: a statement lists values of m, and the evidence holds one case for each."""

from collections.abc import Callable
from typing import TypeVar

from .coding import Node
from .errors import Rejection
from .wording import listing

T = TypeVar("T")
MAX_M = 16


def each_case(sizes: Node, evidence: Node, check: Callable[[int, Node], T]) -> tuple[str, list[T]]:
    """Run `check(m, case)` for every listed m. Return the scope in words, and what each call returned."""
    values = sizes.integers(1, MAX_M)
    if not values or values != sorted(set(values)):
        sizes.refuse("at least one value, in ascending order")
    results = []
    for m, case in zip(values, evidence.fields("cases")[0].items(len(values)), strict=True):
        try:
            results.append(check(m, case))
        except Rejection as error:
            raise Rejection(error.rule, f"at m = {m}, {error}", **{"m": m, **error.witness}) from None
    return f"m = {listing(values)}", results

"""A rational expression in a certificate: a variable's name, an integer, or [operator, left, right]."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

from ..coding import Node
from ..errors import within
from .polynomials import Term

MAX_NODES = 120
MAX_BITS = 128
# Each operator with how tightly it binds and how it is written.
_OPERATORS = {
    "+": (operator.add, 0, " + "),
    "-": (operator.sub, 0, " − "),
    "*": (operator.mul, 1, "·"),
    "/": (operator.truediv, 1, "/"),
}


@dataclass(frozen=True)
class Expression:
    """`at` takes a term for each variable, in order."""

    at: Callable[..., Term]
    text: str
    binding: int = 2


def read_expression(root: Node, names: Sequence[str]) -> Expression:
    nodes = count(1)

    def read(node: Node) -> Expression:
        within(next(nodes), MAX_NODES, "the size of the expression")
        if node.value in names:
            return Expression(lambda *values: values[names.index(node.value)], node.value)
        if not isinstance(node.value, list):
            number = node.number()
            within(number.bit_length(), MAX_BITS, "the size in bits of a number in the expression")
            return Expression(lambda *_: Term.of(number), str(number) if number >= 0 else f"(−{-number})")
        symbol, first, second = node.items(3)
        apply, binding, written = _OPERATORS[symbol.choice(_OPERATORS)]
        left, right = read(first), read(second)
        text = left.text if left.binding >= binding else f"({left.text})"
        text += written + (right.text if right.binding > binding else f"({right.text})")
        return Expression(lambda *values: apply(left.at(*values), right.at(*values)), text, binding)

    return read(root)

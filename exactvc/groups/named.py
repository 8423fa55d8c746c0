"""A group with the name that the user knows it by, and its description for a certificate."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, cast

from exactvc.checker.coding import Node
from exactvc.checker.errors import InputError, Rejection
from exactvc.checker.finite.descriptions import MAX_ORDER, read_group
from exactvc.checker.finite.groups import Group
from exactvc.checker.wording import quote


@dataclass(frozen=True)
class FiniteGroup:
    """`labels` names the elements, in order, where the user's table did.

    `first_point` is the number that the user gives to the point 0 of a permutation group.
    """

    name: str
    description: dict[str, Any] = field(repr=False)
    arithmetic: Group = field(repr=False, compare=False)
    labels: Sequence[str] | None = field(default=None, repr=False)
    first_point: int = field(default=1, repr=False)

    @classmethod
    def described(
        cls,
        name: str,
        description: dict[str, Any],
        labels: Sequence[str] | None = None,
        max_order: int = MAX_ORDER,
    ) -> FiniteGroup:
        """Make the group as the checker will read it."""
        try:
            return cls(name, description, read_group(Node(description, "group"), max_order), labels)
        except Rejection as error:
            named = {key: quote(labels[i]) if labels else i for key, i in cast(Any, error.witness).items()}
            where = ", ".join(f"{key} = {value}" for key, value in named.items())
            raise InputError(f"this table is not a group: {error}" + (where and f", at {where}")) from None

    @property
    def order(self) -> int:
        return self.arithmetic.order

    def __str__(self) -> str:
        return f"{self.name} (order {self.order:,})"


@dataclass(frozen=True)
class InfiniteGroup:
    """`parameter` is the dimension of a torus, which is 1 for the circle, or the prime p."""

    name: str
    kind: Literal["torus", "O2", "padic"]
    parameter: int = 1

    def __str__(self) -> str:
        return self.name


def cyclic(order: int) -> FiniteGroup:
    return FiniteGroup.described(f"C{order}", {"kind": "cyclic", "n": order})


def dihedral(sides: int) -> FiniteGroup:
    return FiniteGroup.described(f"D{sides}", {"kind": "dihedral", "n": sides})

"""The user's own ε_i, maps F_{q,m} or orders, in place of the paper's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from exactvc.checker.curves import Order
from exactvc.checker.errors import InputError
from exactvc.constructions.steps import Steps
from exactvc.exact.numbers import exact, to_sympy
from exactvc.orders.complete import complete_orders
from exactvc.orders.matchings import Subset, shrink


@dataclass(frozen=True)
class OwnSteps:
    """What is None stays the paper's. `m` is set where the steps fit one m alone.

    `eps` is ε_1..ε_m, or one value for every i. `formula` is a SymPy expression for ε_i in i, p, B and C.
    """

    m: int | None = None
    eps: Sequence[Any] | None = None
    formula: Any = None
    matching: Mapping[Subset, Subset] | None = None
    orders: Sequence[Order] | None = None

    def step_sizes(self, m: int, B: Any, C: Any) -> list[Any] | None:
        if self.formula is None:
            return None if self.eps is None else list(self.eps) * (m // len(self.eps))
        sizes = []
        for i in range(1, m + 1):
            known = to_sympy({"i": i, "p": m, "m": m, "B": B, "C": C})
            value = self.formula.subs(
                {x: known[x.name] for x in self.formula.free_symbols if x.name in known}
            )
            if not value.is_Rational:
                raise InputError(f"ε_{i} at m = {m} is {value}; give a rational function of i, p, B and C")
            sizes.append(exact(value))
        return sizes

    def shrink(self, subset: Subset, m: int) -> Subset:
        given = self.matching or {}
        return given[subset] if subset in given else shrink(subset, m)

    def complete_orders(self, m: int) -> list[Order]:
        return list(self.orders or complete_orders(m, self.shrink))

    def steps(self, m: int, B: Any, C: Any) -> Steps:
        return Steps.build(m, B, C, self.step_sizes(m, B, C), self.complete_orders(m))

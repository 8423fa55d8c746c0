"""The user's own ε_i, maps F_{q,m} or orders, in place of the paper's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.curves import Order
from exactvc.constructions.steps import Steps
from exactvc.exact.numbers import exact, is_symbolic, to_sympy
from exactvc.orders.complete import complete_orders
from exactvc.orders.matchings import Subset, shrink
from exactvc.readers.lists import read_list
from exactvc.readers.sources import is_file
from exactvc.readers.steps import MAX_M, read_matching, read_orders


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


def read_own(m: int | None, eps: Any, matching: Any, orders: Any) -> OwnSteps:
    """Read the steps that were given. Where `m` is None, the first of them that fits only one m sets it."""
    if matching is not None and orders is not None:
        raise InputError("the maps F serve only to make the orders, so give --matching or --orders, not both")
    own = OwnSteps()
    if is_symbolic(eps):
        own = replace(own, formula=eps)
    elif eps is not None:
        single = not is_file(eps) and not hasattr(eps, "__len__")
        sizes = [exact(eps)] if single else read_list(eps, "eps").values.fractions()
        if len(sizes) > 1 and (m := m or len(sizes)) != len(sizes):
            raise InputError(
                f"there are {len(sizes)} values of ε_i, and m is {m}; give m values, or one for all"
            )
        own = replace(own, eps=sizes)
    if matching is not None:
        pairs, m = read_matching(matching, m)
        own = replace(own, matching=pairs)
    if orders is not None:
        listed = read_orders(orders, m)
        own, m = replace(own, orders=listed), len(listed[0])
    within(m or 0, MAX_M, "m, with a step of your own,")
    return replace(own, m=m)

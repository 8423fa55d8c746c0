"""The paper's intermediate objects, one call each."""

from __future__ import annotations

from typing import Any

from exactvc.api.results import Displayed
from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.curves import Order
from exactvc.constructions.steps import Level, Steps
from exactvc.document import Block
from exactvc.exact.numbers import exact, whole
from exactvc.orders import complete, matchings

MAX_SUBSET_M = 20


def _fractions(value: Any) -> Any:
    if isinstance(value, Level):
        return Level(*map(exact, value))
    return type(value)(map(_fractions, value)) if isinstance(value, list | tuple) else exact(value)


class Construction(Displayed):
    """The values of Lemmas 3.15 to 3.17, computed in gmpy2 and handed over as fractions.

    SymPy takes a `Fraction` exactly, whereas it may turn a gmpy2 rational into a float without a word.

    `eps` is ε_1..ε_m; `u` is u_0..u_{2m+1}, each at e and g; `kappa` is each k^{2q,A}/A; `gap` is ε of (34).
    For l = 1..r: `orders` is o_l, `levels` is (m_l, M_l), `values` is each A_{l,k} of (37), and `c1` is the
    bias at which o_l stands.
    """

    _VALUES = ("B", "C", "eps", "u", "kappa", "gap", "levels", "values", "c1")

    def __init__(self, steps: Steps) -> None:
        self._steps, self.m, self.orders = steps, steps.m, steps.orders

    def __getattr__(self, name: str) -> Any:
        if name not in self._VALUES:
            raise AttributeError(name)
        return self.__dict__.setdefault(name, _fractions(getattr(self._steps, name)))

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._VALUES]

    def k(self, i: int, A: Any) -> Any:
        """Return k^{i,A} of Lemma 3.15, for i = 2, 4, …, 2m."""
        return _fractions(self._steps.k(i, A))

    def summary(self) -> list[Block]:
        return self._steps.summary()

    def _own_words(self) -> bool:
        return True


class Matching(matchings.Matching, Displayed):
    """`.pairs` maps each q-subset to its image, and `.graph` is the networkx graph."""

    def _own_words(self) -> bool:
        return True


def construction(m: int, B: Any = 1, C: Any = 2) -> Construction:
    """Return the values of Lemmas 3.15 to 3.17 for m inputs.

    >>> [str(eps) for eps in construction(3).eps]
    ['12', '21/2', '9']
    """
    return Construction(Steps.build(whole(m, "m"), B, C))


def matching(q: int, m: int) -> matchings.Matching:
    """Return F_{q,m} of Lemma 3.13.

    >>> matching(3, 5)({1, 4, 5})
    (1, 5)
    """
    within(whole(m, "m"), MAX_SUBSET_M, "m")
    if whole(q, "q") > m:
        raise InputError("F_{q,m} needs q ≤ m")
    return Matching.build(int(q), int(m))


def complete_orders(m: int) -> list[Order]:
    """Return the C(m, ⌊m/2⌋) orders of Lemma 3.14. Entry k is the rank of input k; 1 is lowest."""
    within(whole(m, "m"), MAX_SUBSET_M, "m")
    return complete.complete_orders(int(m))

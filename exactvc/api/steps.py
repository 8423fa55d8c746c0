"""The paper's intermediate objects, one call each."""

from __future__ import annotations

from typing import Any

from exactvc.api.results import Displayed
from exactvc.checker.curves import Order
from exactvc.checker.errors import InputError, within
from exactvc.constructions.steps import Steps
from exactvc.exact.numbers import whole
from exactvc.orders import complete, matchings

MAX_SUBSET_M = 20


class Construction(Steps, Displayed):
    """`.eps`, `.u`, `.k(i, A)`, `.gap`, `.levels`, `.values` and `.c1`, in gmpy2 rationals."""


class Matching(matchings.Matching, Displayed):
    """`.pairs` maps each q-subset to its image, and `.graph` is the networkx graph."""


def construction(m: int, B: Any = 1, C: Any = 2) -> Steps:
    """Return the values of Lemmas 3.15 to 3.17 for m inputs. `to_sympy` converts any of them.

    >>> [str(eps) for eps in construction(3).eps]
    ['12', '21/2', '9']
    """
    return Construction.build(whole(m, "m"), B, C)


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

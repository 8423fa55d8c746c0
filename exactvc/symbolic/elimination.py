"""Write a goal as a non-negative combination of products of hypotheses, by removing one variable at a time.

If a hypothesis h = a·v + b is linear in the last variable v, and the sign of a is known, then
|a|^d·goal = Σ g_k·h^k with each g_k free of v. It is enough to show each g_k ≥ 0. Failing that, pairs of
bounds on a variable are joined into hypotheses on the earlier ones, as Fourier and Motzkin do.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

from sympy import QQ, Symbol
from sympy.polys.rings import PolyRing

from exactvc.checker.algebra.polynomials import Inequality, Polynomial

Poly = Any  # an element of a SymPy ring
MAX_ATTEMPTS = 5000


@dataclass(frozen=True)
class Proof:
    """A value is `total` over the product of `multiplier`: polynomials in one symbol for each hypothesis.

    No coefficient in them is negative, and each factor of the multiplier is positive.
    """

    total: Poly
    multiplier: Counter[Poly]
    strict: bool

    def __add__(self, other: Proof) -> Proof:
        common = self.multiplier | other.multiplier
        total = sum(part.total * prod((common - part.multiplier).elements()) for part in (self, other))
        return Proof(total, common, self.strict or other.strict)

    def __mul__(self, other: Proof) -> Proof:
        return Proof(
            self.total * other.total, self.multiplier + other.multiplier, self.strict and other.strict
        )

    def __truediv__(self, positive: Proof) -> Proof:
        total = self.total * prod(positive.multiplier.elements())
        return Proof(total, self.multiplier + Counter([positive.total]), self.strict)


@dataclass(frozen=True)
class Known:
    poly: Poly
    proof: Proof


class Eliminator:
    """Proves goals from fixed hypotheses. `order` lists the variables, the last to be removed first."""

    def __init__(self, hypotheses: Sequence[Inequality], order: Sequence[str]) -> None:
        self.order = list(order)
        self.ring = PolyRing([Symbol(name) for name in self.order] or "_", QQ)
        self.symbols = PolyRing(f"h:{len(hypotheses) or 1}", QQ)
        self.bounds: list[list[Known]] = [[] for _ in self.order]
        self._tried: dict[tuple[Poly, bool], Proof | None] = {}
        self._joined = False
        for hypothesis, symbol in zip(hypotheses, self.symbols.gens, strict=False):
            self._add(Known(self.convert(hypothesis.polynomial), Proof(symbol, Counter(), hypothesis.strict)))

    def convert(self, polynomial: Polynomial) -> Poly:
        names = self.order or ["_"]
        return self.ring({tuple(map(monomial.count, names)): c for monomial, c in polynomial.terms})

    def prove(self, goal: Inequality) -> Proof | None:
        poly = self.convert(goal.polynomial)
        if (proof := self._prove(poly, goal.strict)) is None and not self._joined:
            self.join_bounds()
            proof = self._prove(poly, goal.strict)
        return proof

    def join_bounds(self) -> None:
        """From each lower and upper bound on a variable, add what follows for the earlier variables."""
        self._joined = True
        for level in reversed(range(len(self.order))):
            sides: dict[int, list[tuple[Known, Poly, Proof]]] = {1: [], -1: []}
            for known, sign, slope, positive in self._linear(level):
                sides[sign].append((known, slope, positive))
            for (low, a, a_proof), (high, b, b_proof) in product(sides[1], sides[-1]):
                joined = Known(b * low.poly + a * high.poly, b_proof * low.proof + a_proof * high.proof)
                if self._prove(joined.poly, joined.proof.strict) is None:
                    self._add(joined)

    def _add(self, known: Known) -> None:
        if not known.poly.is_ground:
            self.bounds[_last_variable(known.poly)].append(known)
            self._tried = {key: proof for key, proof in self._tried.items() if proof}

    def _linear(self, level: int) -> Iterator[tuple[Known, int, Poly, Proof]]:
        """Yield each h = ±a·v + b with its sign, with a, and with a proof that a is positive."""
        for known in self.bounds[level]:
            if known.poly.degree(level) == 1:
                for sign in (1, -1):
                    slope = sign * known.poly.coeff_wrt(level, 1)
                    if positive := self._prove(slope, strict=True):
                        yield known, sign, slope, positive
                        break

    def _prove(self, poly: Poly, strict: bool) -> Proof | None:
        if poly.is_ground:
            value = poly.coeff(1)
            return (
                Proof(self.symbols(value), Counter(), value > 0)
                if value > 0 or not (value or strict)
                else None
            )
        if (poly, strict) not in self._tried:
            if len(self._tried) > MAX_ATTEMPTS:
                return None
            level = _last_variable(poly)
            attempts = (self._expand(poly, strict, level, *bound) for bound in self._linear(level))
            proof = next(filter(None, attempts), None)
            self._tried[poly, strict] = proof
        return self._tried[poly, strict]

    def _expand(
        self, poly: Poly, strict: bool, level: int, known: Known, sign: int, slope: Poly, positive: Proof
    ) -> Proof | None:
        """Prove `poly` through its expansion in powers of one hypothesis."""
        degree = poly.degree(level)
        scaled = sign * (self.ring.gens[level] - known.poly.coeff_wrt(level, 0))  # a·v, with v standing for h
        expansion: Poly = sum(
            poly.coeff_wrt(level, k) * scaled**k * slope ** (degree - k) for k in range(degree + 1)
        )
        parts = [expansion.coeff_wrt(level, k) for k in range(degree + 1)]
        proofs = []
        for part in parts:
            if (proof := self._prove(part, strict=False)) is None:
                return None
            proofs.append(proof)
        if strict:
            for k in range(degree + 1 if known.proof.strict else 1):
                if proof := proofs[k] if proofs[k].strict else self._prove(parts[k], strict=True):
                    proofs[k] = proof
                    break
            else:
                return None
        total = proofs.pop()
        while proofs:
            total = total * known.proof + proofs.pop()
        for _ in range(degree):
            total /= positive
        return total


def _last_variable(poly: Poly) -> int:
    return max(level for level, degree in enumerate(poly.degrees()) if degree > 0)

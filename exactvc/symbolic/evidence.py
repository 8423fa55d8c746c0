"""From a statement's arguments to the evidence that the checker's `polynomial` rule reads."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import gcd, lcm, prod
from typing import Any

from exactvc.checker.algebra.arguments import Argument
from exactvc.checker.algebra.polynomials import Inequality
from exactvc.checker.errors import NoAnswer
from exactvc.exact.encoding import Json, rational
from exactvc.symbolic.elimination import Eliminator, Poly, Proof
from exactvc.symbolic.points import find_point


def find_evidence(arguments: Sequence[Argument], *hints: str) -> Json:
    """Prove each obligation, or raise `NoAnswer`.

    Variables are ordered as they first appear, but those that a hint names come last. Each hint is tried.
    """
    return {argument.name: _argue(argument, hints or [""]) for argument in arguments}


def _order(inequalities: Sequence[Inequality], hint: str) -> list[str]:
    names = dict.fromkeys(name for part in inequalities for name in part.polynomial.variables())
    last = [name for name in hint.split() if name in names]
    return [name for name in names if name not in last] + last


def _argue(argument: Argument, hints: Sequence[str]) -> Json:
    everything = [*argument.hypotheses, *(obligation.goal for obligation in argument.obligations.values())]

    @cache
    def eliminator(size: int, hint: str) -> Eliminator:
        return Eliminator(argument.hypotheses[:size], _order(everything, hint))

    proofs = {}
    for name, obligation in argument.obligations.items():
        attempts = (eliminator(len(obligation.hypotheses), hint).prove(obligation.goal) for hint in hints)
        if (proof := next(filter(None, attempts), None)) is None:
            raise NoAnswer(f"no certificate was found for “{name}” in “{argument.name}”")
        proofs[name] = _written(proof)
    if (point := find_point(argument.hypotheses, _order(argument.hypotheses, hints[0]))) is None:
        raise NoAnswer(f"no point was found that meets the hypotheses of “{argument.name}”")
    return {"point": {name: rational(point[name]) for name in sorted(point)}, "proofs": proofs}


def _written(proof: Proof) -> Json:
    """Write both sides in whole numbers, without the factor that all their terms share."""
    if not proof.total:
        return {"sum": []}
    sides: list[Poly] = [prod(proof.multiplier.elements(), start=proof.total.ring.one), proof.total]
    terms = [term for side in sides for term in side.items()]
    shared = [min(exponents) for exponents in zip(*(monomial for monomial, _ in terms), strict=True)]
    scale = lcm(*(int(c.denominator) for _, c in terms))
    divisor = gcd(*(int(c * scale) for _, c in terms))

    def listed(side: Poly) -> list[list[Any]]:
        rows = [
            ([h for h, k in enumerate(monomial) for _ in range(k - shared[h])], int(c * scale) // divisor)
            for monomial, c in side.items()
        ]
        return [[hex(c), *factors] for factors, c in sorted(rows)]

    multiplier, total = map(listed, sides)
    return {"sum": total} if multiplier == [["0x1"]] else {"multiplier": multiplier, "sum": total}

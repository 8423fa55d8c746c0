"""Polynomial obligations in non-linear real arithmetic.

A goal that is a linear combination of its hypotheses is left to the solver. For the others, cvc5 does not
find a proof unaided, so the query passes on the certificate's identity: the solver confirms that the
polynomials satisfy it, and that any reals which satisfy it carry the signs of the hypotheses to the goal.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from exactvc.certificate import Certificate
from exactvc.checker.algebra.arguments import Obligation
from exactvc.checker.algebra.polynomials import Inequality, Polynomial
from exactvc.checker.wording import plural
from exactvc.exporters.smtlib import apply, query, real
from exactvc.views.polynomials import arguments

_PLAN = """; stepi(h, g) says that the signs of the hypotheses h imply that of the goal g, and each
; step has its own variables. Where there is a linki, the polynomials satisfy that identity, and all reals
; that satisfy it satisfy stepi; so the polynomials satisfy stepi. A name such as log(n) is only a variable.
"""


def _polynomial(polynomial: Polynomial, step: int) -> str:
    products = (
        apply("*", [*[real(c)] * (c != 1), *(f"|{name}#{step}|" for name in monomial)])
        for monomial, c in polynomial.terms
    )
    return apply("+", products)


def _sign(inequality: Inequality, name: str) -> str:
    return f"({'>' if inequality.strict else '>='} {name} 0)"


def _combination(terms: Sequence[Sequence[Any]]) -> str:
    return apply("+", (apply("*", [real(int(c, 16)), *(f"h{i}" for i in factors)]) for c, *factors in terms))


def _step(i: int, obligation: Obligation, proof: dict[str, Any], out: list[str]) -> str:
    """Define one step, and return the term that confirms it."""
    parts = [*obligation.hypotheses, obligation.goal]
    names = [*(f"h{j}" for j in range(len(obligation.hypotheses))), "g"]
    formal = " ".join(f"({name} Real)" for name in names)
    actual = "".join(f"\n  {_polynomial(part.polynomial, i)}" for part in parts)
    *given, wanted = map(_sign, parts, names)
    out += (f"(declare-const |{name}#{i}| Real)\n" for name in obligation.variables)
    out.append(f"(define-fun step{i} ({formal}) Bool (=> {apply('and', given)} {wanted}))\n")
    if "multiplier" not in proof and all(len(term) <= 2 for term in proof["sum"]):
        return f"(step{i}{actual})"
    left = f"(* {_combination(proof['multiplier'])} g)" if "multiplier" in proof else "g"
    out.append(f"(define-fun link{i} ({formal}) Bool (= {left} {_combination(proof['sum'])}))\n")
    out += (f"(declare-const any{i}_{name} Real)\n" for name in names)
    free = " ".join(f"any{i}_{name}" for name in names)
    return f"(and (link{i}{actual})\n  (=> (link{i} {free}) (step{i} {free})))"


def polynomials(certificate: Certificate) -> tuple[Iterator[str], list[str]]:
    """Return the query for a certificate of the `polynomial` rule, and what its `unsat` confirms."""
    out, goals = [_PLAN], list[tuple[str, str]]()
    for argument in arguments(certificate):
        for name, obligation in argument.obligations.items():
            proof = certificate.evidence[argument.name]["proofs"][name]
            goals.append((f"{argument.name}: {name}", _step(len(goals), obligation, proof, out)))
    said = f"the hypotheses imply the goal in {plural(len(goals), 'polynomial step')}"
    return query("QF_NRA", out, goals), [said]

"""Lemma 3.15 for all parameters, with a user's own expression for ε_i."""

from __future__ import annotations

from functools import reduce
from typing import Any

import sympy

from exactvc.certificate import Certificate
from exactvc.checker.algebra.expressions import MAX_NODES, read_expression
from exactvc.checker.algebra.polynomials import Term
from exactvc.checker.algebra.rule import THEOREMS
from exactvc.checker.coding import Node
from exactvc.checker.errors import InputError, NoAnswer, within
from exactvc.checker.wording import quote
from exactvc.symbolic.evidence import find_evidence
from exactvc.symbolic.paper import INPUT_HINTS

STATEMENT = "own-step-size"
_NAMES = {"i": "i", "p": "p", "m": "p", "B": "B", "C": "C"}
_SAMPLE = {"i": 1, "p": 1, "B": 1, "C": 2}
Tree = Any  # an expression as a certificate writes it


def certify_step(expression: Any) -> Certificate | None:
    """Return a certificate of Lemma 3.15 with this ε_i, a rational expression in i, p (or m), B and C.

    It looks for proofs that ε_i ≥ 2C/B and ε_{i+1} ≤ ε_i. None means that none was found, which says nothing
    of whether the lemma holds. The certificate has yet to be checked.

    >>> B, C = sympy.symbols("B C")
    >>> certify_step(3 * C / B).check().facts["eps"]
    '3·C/B'
    >>> certify_step(sympy.Integer(9)) is None
    True
    """
    if not isinstance(expression, sympy.Expr):
        raise InputError(f"ε_i must be a SymPy expression in i, p, B and C; found {quote(expression)}")
    for size, _ in enumerate(sympy.preorder_traversal(expression)):
        within(size, MAX_NODES, "the size of the expression")
    parameters = {"eps": _tree(expression)}
    arguments = THEOREMS[STATEMENT](Node(parameters, "parameters")).arguments
    try:
        return Certificate(STATEMENT, parameters, find_evidence(arguments, *INPUT_HINTS))
    except NoAnswer:
        return None


def _tree(expression: Any) -> Tree:
    if expression.is_Symbol:
        if expression.name not in _NAMES:
            raise InputError(f"ε_i holds the symbol {quote(expression.name)}; use only i, p (or m), B and C")
        return _NAMES[expression.name]
    if expression.is_Integer:
        return hex(int(expression))
    if expression.is_Add:
        first, *rest = sorted(expression.args, key=_is_subtracted)
        return reduce(_add, rest, _tree(first))
    above: list[Tree] = []
    below: list[Tree] = []
    for factor in sympy.Mul.make_args(expression):
        base, exponent = factor.as_base_exp()
        if factor.is_Rational:
            above += [hex(factor.p)] * (factor.p != 1)
            below += [hex(factor.q)] * (factor.q != 1)
        elif exponent.is_Integer and (base.is_Symbol or base.is_Add):
            within(abs(int(exponent)), MAX_NODES, "an exponent in the expression")
            (above if exponent > 0 else below).extend([_tree(base)] * abs(int(exponent)))
        else:
            cure = "use +, −, ×, ÷, whole powers and sympy.Rational"
            raise InputError(f"ε_i holds {quote(factor)}, which is not rational in i, p, B and C; {cure}")
    return reduce(_divide, below, reduce(lambda a, b: ["*", a, b], above or ["0x1"]))


def _is_subtracted(term: Any) -> bool:
    return bool(term.as_coeff_Mul()[0].is_negative)


def _add(total: Tree, term: Any) -> Tree:
    return ["-", total, _tree(-term)] if _is_subtracted(term) else ["+", total, _tree(term)]


def _divide(top: Tree, bottom: Tree) -> Tree:
    """The checker asks each divisor to be positive, so turn round one that is negative at a sample point."""
    value = read_expression(Node(bottom), list(_SAMPLE)).at(*map(Term.of, _SAMPLE.values()))
    if value.numerator.at({}) >= 0:
        return ["/", top, bottom]
    return ["/", ["-", "0x0", top], ["-", "0x0", bottom]]

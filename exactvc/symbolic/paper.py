"""Certificates for all parameters. The goals come from the recurrences that the construction runs.

The checker has the paper's formulas for itself, so evidence derived from any other recurrence is rejected.
"""

from collections.abc import Callable, Sequence

from exactvc.certificate import Certificate
from exactvc.checker.algebra.arguments import Argument
from exactvc.checker.algebra.rule import THEOREMS
from exactvc.checker.coding import Node
from exactvc.checker.statements import vc_input_algebra as inputs
from exactvc.checker.statements import vc_level_algebra as levels
from exactvc.constructions import recurrences
from exactvc.symbolic.evidence import find_evidence

# For each family of arguments, the variables that are best seen as depending on those before them.
_SIZES = "eps(i) eps(q+1) eps(q) eps(q-1) eps(j+1) eps(j)"
INPUT_HINTS = (f"{_SIZES} x y", f"{_SIZES} y x")
LEVEL_HINTS = ("geom(m,j) geom(m,r) pow(m,j) pow(m,r) eps C spread floor a b D",)
BOUND_HINTS = ("s t", "log(16*log(n)) log(m+1) m")


def _input_formulas() -> inputs.Formulas:
    return inputs.Formulas(recurrences.step_size, recurrences.next_pair, recurrences.anchor)


def _level_formulas() -> levels.Formulas:
    return levels.Formulas(recurrences.level_gap, recurrences.level_value)


_FROM_RECURRENCES: dict[str, tuple[Callable[[], Sequence[Argument]], Sequence[str]]] = {
    "vc-3.15/lemma": (lambda: inputs.lemma(_input_formulas()), INPUT_HINTS),
    "vc-3.15/inequalities": (lambda: inputs.printed_steps(_input_formulas()), INPUT_HINTS),
    "vc-3.16/separation": (lambda: levels.separation(_level_formulas()), LEVEL_HINTS),
    "vc-3.17/recursion": (lambda: levels.recursion(_level_formulas()), LEVEL_HINTS),
}


def derive(statement: str, **parameters: object) -> Certificate:
    """Return a certificate, yet to be checked, for one of the paper's algebraic statements.

    >>> derive("vc-3.3-inequality/induction").check().scope
    'all integers m ≥ 30'
    """
    if statement in _FROM_RECURRENCES:
        arguments, hints = _FROM_RECURRENCES[statement]
        return Certificate(statement, parameters, find_evidence(arguments(), *hints))
    theorem = THEOREMS[statement](Node(parameters, "parameters"))
    return Certificate(statement, parameters, find_evidence(theorem.arguments, *BOUND_HINTS))

"""Certificates for all parameters. The goals come from the recurrences that the construction runs.

The checker has the paper's formulas for itself, so evidence derived from any other recurrence is rejected.
"""

from exactvc.certificate import Certificate
from exactvc.checker.algebra import THEOREMS
from exactvc.checker.coding import Node
from exactvc.checker.statements import vc_input_algebra as inputs
from exactvc.checker.statements import vc_level_algebra as levels
from exactvc.constructions import recurrences
from exactvc.symbolic.evidence import find_evidence

# For each family of arguments, the variables that are best seen as depending on those before them.
_SIZES = "eps(i) eps(q+1) eps(q) eps(q-1) eps(j+1) eps(j)"
INPUT_HINTS = (f"{_SIZES} x y", f"{_SIZES} y x")
_LEVEL_HINT = "geom(m,j) geom(m,r) pow(m,j) pow(m,r) eps C spread floor a b D"
_BOUND_HINTS = ("s t", "log(16*log(n)) log(m+1) m")


def _input_formulas() -> inputs.Formulas:
    return inputs.Formulas(recurrences.step_size, recurrences.next_pair, recurrences.anchor)


def _level_formulas() -> levels.Formulas:
    return levels.Formulas(recurrences.level_gap, recurrences.level_value)


def input_lemma() -> Certificate:
    """Lemma 3.15, by two inductions."""
    return Certificate("vc-3.15/lemma", {}, find_evidence(inputs.lemma(_input_formulas()), *INPUT_HINTS))


def input_inequalities() -> Certificate:
    """(26), (27), (33) and the other inequalities in the printed proof of Lemma 3.15."""
    evidence = find_evidence(inputs.printed_steps(_input_formulas()), *INPUT_HINTS)
    return Certificate("vc-3.15/inequalities", {}, evidence)


def level_recursion() -> Certificate:
    """The bounds (39) of Lemma 3.17."""
    evidence = find_evidence(levels.recursion(_level_formulas()), _LEVEL_HINT)
    return Certificate("vc-3.17/recursion", {}, evidence)


def level_separation() -> Certificate:
    """(43), and which terms are active."""
    evidence = find_evidence(levels.separation(_level_formulas()), _LEVEL_HINT)
    return Certificate("vc-3.16/separation", {}, evidence)


def as_stated(statement: str, **parameters: object) -> Certificate:
    """Prove a statement that involves no recurrence of the construction."""
    theorem = THEOREMS[statement](Node(parameters, "parameters"))
    return Certificate(statement, parameters, find_evidence(theorem.arguments, *_BOUND_HINTS))

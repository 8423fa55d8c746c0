"""Lemma 3.17 and (43) for all parameters, as facts about the recursion for m_l and M_l.

From m_0 = C and M_0 = 0, step l + 1 gives the input of rank a the value (37). Then m_{l+1} is the least of
these values, and M_{l+1} is the widest gap between two inputs' totals: an old gap D, with |D| ≤ M_l, plus the
difference of two new values.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..algebra.arguments import Argument, Fact, Induction, State, establish
from ..algebra.facts import geometric, geometric_closed_form, geometric_monotone, power
from ..algebra.polynomials import Inequality, Term, variables
from ..algebra.rule import Theorem, algebraic
from ..coding import Node
from ..verdicts import Finding

B, C, D, a, b, eps, m, r = variables("B C D a b eps m r")
GIVEN = (B > 0, C > B, m >= 1, r >= 1)


@dataclass(frozen=True)
class Formulas:
    """ε of (34) from (m, S_r, B, C), and the value (37) from (rank, m, m_l, M_l, ε)."""

    level_gap: Callable[[Term, Term, Term, Term], Term]
    level_value: Callable[[Term, Term, Term, Term, Term], Term]

    def value(self, rank: Term | int, level: State) -> Term:
        return self.level_value(Term.of(rank), m, level[0], level[1], eps)


PAPER = Formulas(
    lambda m, total, B, C: (C - B) / (2 * m * (1 + total)),
    lambda rank, m, floor, spread, eps: floor - (m - rank + 1) * (spread + eps),
)


def _small(gap: Term) -> Fact:
    conclusions = [gap > 0, 2 * m * (1 + geometric(m, r)) * gap <= C - B]
    return Fact("(34)", [*GIVEN, geometric(m, r) >= 1], conclusions)


def recursion(formulas: Formulas) -> list[Argument]:
    def about_eps(argument: Argument) -> None:
        argument.use(geometric_monotone(m, 0, r), _small(eps))

    def invariant(j: Term, level: State) -> dict[str, Inequality]:
        floor, spread = level
        return {
            "M >= 0": spread >= 0,
            "M is small": spread <= eps * (power(m, j) - 1),
            "m <= C": floor <= C,
            "m is high": floor >= C - eps * (geometric(m, j) - 1),
        }

    def step(argument: Argument, j: Term, level: State) -> State:
        about_eps(argument)
        argument.use(geometric_closed_form(m, j))
        argument.assume(a >= 1, a <= m, b >= 1, b <= m, level[1] >= D, -level[1] <= D)
        argument.show("rank 1 is least", formulas.value(1, level) <= formulas.value(a, level))
        spread = D + formulas.value(a, level) - formulas.value(b, level)
        argument.assume(spread >= 0)  # the widest gap is at least that between an input and itself
        return formulas.value(1, level), spread

    def conclusion(argument: Argument, j: Term, level: State) -> None:
        about_eps(argument)
        argument.use(geometric_closed_form(m, j), geometric_monotone(m, j, r))
        lowest = level[0] - m * (level[1] + eps)
        argument.derive("above the midpoint", lowest > (B + C) / 2)
        argument.show("(39), left", lowest > B)
        argument.show("(39), right", level[1] <= eps * (power(m, j) - 1))
        argument.assume(a >= 1, a <= m)
        argument.show("(37) > B", formulas.value(a, level) > B)
        argument.show("(37) < C", formulas.value(a, level) < C)

    levels = Induction(
        "levels", GIVEN, Term.of(0), r, "floor spread", lambda _: (C, Term.of(0)), step, invariant, conclusion
    )
    return [establish(_small(Term.of(formulas.level_gap(m, geometric(m, r), B, C)))), *levels.arguments()]


@algebraic("vc-3.17/recursion")
def recursion_bounds(parameters: Node) -> Theorem:
    parameters.fields()
    sentence = (
        "for l = 0..r, the recursion has M_l ≤ ε(m^l − 1) and m_l − m(M_l + ε) > (B + C)/2, "
        "and each value (37) lies strictly between B and C"
    )
    scope = "the recursion for m_l and M_l, for all m, r and real 0 < B < C"
    return Theorem(recursion(PAPER), Finding(sentence, scope, "all"))


def separation(formulas: Formulas) -> list[Argument]:
    level = floor, spread = variables("floor spread")
    ranks = Argument("(43)", eps > 0, a >= 1, b >= a + 1, m >= b, spread >= D, -spread <= D)
    ranks.show("the higher rank leads by eps", D + formulas.value(b, level) - formulas.value(a, level) >= eps)

    active = Argument("active terms", eps > 0, spread >= 0, a >= 1, m >= a)
    active.show("this step is on", formulas.value(a, level) >= formulas.value(1, level))
    active.show("the next step is off", formulas.value(a, level) <= floor - eps)
    active.assume(formulas.value(1, level) > B)
    active.show("values below B are off", floor - eps > B)

    closed = Argument("(34) in closed form", B > 0, C > B, m >= 2, r >= 1)
    closed.use(geometric_monotone(m, 0, r), geometric_closed_form(m, r))
    printed = (C - B) * (m - 1) / (2 * m * (m - 1 + power(m, r + 1) - 1))
    closed.show_equal("eps", Term.of(formulas.level_gap(m, geometric(m, r), B, C)), printed)
    return [ranks, active, closed]


@algebraic("vc-3.16/separation")
def separated(parameters: Node) -> Theorem:
    parameters.fields()
    sentence = (
        "at each step a higher rank leads a lower one by at least ε, which is (43) with i and j swapped; "
        "at −m_l + ε no later value and no value below B is active; and ε is (34) for m ≥ 2"
    )
    return Theorem(separation(PAPER), Finding(sentence, "all m, r and real 0 < B < C", "steps"))

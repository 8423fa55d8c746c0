"""Lemma 3.15 for all parameters, with the paper's ε_i or with another.

The pair (x_j, y_j) = (ũ_2j(k), ũ_2j+1(k)) obeys the recurrence of the u's, and (x_0, y_0) is k. So the lemma
asks for pairs that obey it, with x_q = A and all other entries below B. They are fixed at j = q − 1 by (29)
and (30), continued down to 0 by one induction, and up to p by another.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..algebra.arguments import Argument, Fact, Induction, State, establish
from ..algebra.expressions import read_expression
from ..algebra.polynomials import Inequality, Term, unknown, variables
from ..algebra.rule import Theorem, algebraic
from ..coding import Node
from ..verdicts import Finding

A, B, C, i, p, q = variables("A B C i p q")
GIVEN = (B > 0, A > B, C > A, q >= 1, p >= q)
SCOPE = "all real 0 < B < A < C and all p"
Sizes = Callable[[Term], Term]


@dataclass(frozen=True)
class Formulas:
    """The lemma's definitions: ε_i from (i, p, B, C); the recurrence; and the values (29), (30)."""

    step_size: Callable[[Term, Term, Term, Term], Term]
    next_pair: Callable[[Term, Term, Term], State] = lambda x, y, e: (e * x + y, x + e * y)
    anchor: Callable[[Term, Term], State] = lambda e, A: (2 * A / e, -A)

    def size(self, index: Term) -> Term:
        return Term.of(self.step_size(index, p, B, C))


PAPER = Formulas(lambda i, p, B, C: 4 * C / B + 1 + (p - i) * (B / C + 1))
eps: Sizes = partial(unknown, "eps")


def _range(first: Term, last: Term) -> list[Inequality]:
    return [B > 0, C > B, first >= 1, p >= last]


def large(k: Term, size: Sizes = eps) -> Fact:
    return Fact("eps is large", _range(k, k), [size(k) * B >= 2 * C])


def falling(k: Term, size: Sizes = eps) -> Fact:
    return Fact("eps does not rise", _range(k, k + 1), [size(k) >= size(k + 1)])


def _previous_pair(x: Term, y: Term, e: Term) -> State:
    """Return the pair of (32)."""
    return (e * x - y) / (e * e - 1), (e * y - x) / (e * e - 1)


def _cone(pair: State, e: Term) -> Inequality:
    """y ≤ −(e − 2/e)·x, which is an equality at j = q."""
    return (e * e - 2) * pair[0] + e * pair[1] <= 0


def lemma(formulas: Formulas) -> list[Argument]:
    """Of ε_i, the inductions use only the two facts that are established first."""

    def at_anchor(argument: Argument) -> State:
        argument.use(large(q))
        return formulas.anchor(eps(q), A)

    def down(argument: Argument, j: Term, pair: State) -> State:
        argument.use(large(j))
        x, y = _previous_pair(pair[0], pair[1], eps(j))
        for name, found, expected in zip("xy", formulas.next_pair(x, y, eps(j)), pair, strict=True):
            argument.show_equal(f"recurrence for {name}", found, expected)
        return x, y

    def up(argument: Argument, j: Term, pair: State) -> State:
        argument.use(large(j + 1), falling(j))
        argument.derive("cone at the next eps", _cone(pair, eps(j + 1)))
        return formulas.next_pair(pair[0], pair[1], eps(j + 1))

    def at_peak(argument: Argument) -> State:
        x, y = at_anchor(argument)
        return formulas.next_pair(x, y, eps(q))

    def below_b(argument: Argument, _: Term, pair: State) -> None:
        argument.show("x < B", pair[0] < B)
        argument.show("y < B", pair[1] < B)

    def bounded(_: Term, pair: State) -> dict[str, Inequality]:
        x, y = pair
        return {"x > -C": x > -C, "x < B": x < B, "y > -C": y > -C, "y < B": y < B}

    def sinking(j: Term, pair: State) -> dict[str, Inequality]:
        return {"x < B": pair[0] < B, "y < 0": pair[1] < 0, "cone": _cone(pair, eps(j))}

    def past_peak(argument: Argument) -> State:
        return up(argument, q, at_peak(argument))

    peak = Argument("peak", *GIVEN)
    x, y = at_peak(peak)
    peak.show_equal("x = A", x, A)
    peak.show("y < B", y < B)
    downward = Induction("down", GIVEN, q - 1, Term.of(0), "x y", at_anchor, down, bounded, below_b, -1)
    upward = Induction("up", [*GIVEN, p >= q + 1], q + 1, p, "x y", past_peak, up, sinking, below_b)
    sizes = [establish(fact(i, formulas.size)) for fact in (large, falling)]
    return [*sizes, *downward.arguments(), peak, *upward.arguments()]


_CONCLUSION = "for each q = 1..p some k has ũ_2q(k) = A, and ũ_l(k) < B for every other l = 0..2p+1"


@algebraic("vc-3.15/lemma")
def paper_lemma(parameters: Node) -> Theorem:
    parameters.fields()
    return Theorem(lemma(PAPER), Finding(f"with the paper's ε_i, {_CONCLUSION}", SCOPE, "all"))


@algebraic("own-step-size")
def own_lemma(parameters: Node) -> Theorem:
    expression = read_expression(parameters.fields("eps")[0], ("i", "p", "B", "C"))
    sentence = f"with your own ε_i = {expression.text}, {_CONCLUSION}"
    finding = Finding(sentence, SCOPE, "all", facts={"eps": expression.text})
    return Theorem(lemma(Formulas(expression.at)), finding)


def _fact_26(k: Term, size: Sizes = eps) -> Fact:
    return Fact("(26)", _range(k, k), [size(k) > 4 * C / B])


def _fact_27(k: Term, size: Sizes = eps) -> Fact:
    return Fact("(27)", _range(k, k + 1), [size(k + 1) < size(k) - B / C])


def printed_steps(formulas: Formulas) -> list[Argument]:
    """The printed proof's own inequalities, which are sharper than the lemma needs."""
    x, y = variables("x y")

    def show_small(argument: Argument, pair: State) -> None:
        for name, value in zip("xy", pair, strict=True):
            argument.show(f"{name} < B", value < B)
            argument.show(f"{name} > -B", value > -B)

    def show_negative(argument: Argument, pair: State) -> None:
        for name, value in zip("xy", pair, strict=True):
            argument.show(f"{name} < 0", value < 0)

    one = Argument("one index", *_range(i, i))
    one.use(_fact_26(i))
    one.show("(26), middle", 2 * C / B + Term.of(1) / 2 < 4 * C / B)
    one.show("(26), right", 2 * C / B + Term.of(1) / 2 > 2)
    one.show("(33)", eps(i) * C / (eps(i) ** 2 - 1) < B / 2)

    around = Argument("around the peak", *GIVEN)
    around.use(_fact_26(q))
    anchor_x, anchor_y = formulas.anchor(eps(q), A)
    around.show("(29) < B/2", anchor_x < B / 2)
    peak_x, peak_y = formulas.next_pair(anchor_x, anchor_y, eps(q))
    around.show("y < 0", peak_y < 0)

    before = Argument("first step down", *GIVEN, q >= 2)
    before.use(_fact_26(q), _fact_26(q - 1))
    show_small(before, _previous_pair(anchor_x, anchor_y, eps(q - 1)))

    down = Argument("later steps down", *_range(i, i), x < B, x > -B, y < B, y > -B)
    down.use(_fact_26(i))
    show_small(down, _previous_pair(x, y, eps(i)))

    after = Argument("first step up", *GIVEN, p >= q + 1)
    after.use(_fact_26(q + 1), _fact_27(q))
    show_negative(after, formulas.next_pair(peak_x, peak_y, eps(q + 1)))

    up = Argument("later steps up", *_range(i, i), x < 0, y < 0)
    up.use(_fact_26(i))
    show_negative(up, formulas.next_pair(x, y, eps(i)))
    sizes = [establish(fact(i, formulas.size)) for fact in (_fact_26, _fact_27)]
    return [*sizes, one, around, before, down, after, up]


@algebraic("vc-3.15/inequalities")
def paper_steps(parameters: Node) -> Theorem:
    parameters.fields()
    sentence = "(26), (27) and (33) hold; each step down gives |ũ| < B, and each step up gives ũ < 0"
    return Theorem(printed_steps(PAPER), Finding(sentence, SCOPE, "steps"))

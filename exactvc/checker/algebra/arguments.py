"""How a statement spells out its obligations: hypotheses, goals, facts that it uses, and inductions."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from .polynomials import Inequality, Term, variable, variables


@dataclass(frozen=True)
class Obligation:
    """For all real values of `variables`, the hypotheses imply the goal. None of them divides."""

    name: str
    hypotheses: tuple[Inequality, ...]
    goal: Inequality

    @property
    def variables(self) -> list[str]:
        return sorted(
            {name for part in (*self.hypotheses, self.goal) for name in part.polynomial.variables()}
        )


@dataclass(frozen=True)
class Fact:
    """One instance of something that holds for all values: the conditions imply the conclusions."""

    name: str
    conditions: Sequence[Inequality]
    conclusions: Sequence[Inequality]


class Argument:
    """A growing list of hypotheses, and the goals to be shown from those stated before each."""

    def __init__(self, name: str, *given: Inequality) -> None:
        self.name = name
        self.hypotheses: list[Inequality] = []
        self.obligations: dict[str, Obligation] = {}
        self.facts: list[str] = []
        self.assume(*given)

    def assume(self, *inequalities: Inequality) -> None:
        for inequality in inequalities:
            cleared = self._cleared(inequality)
            if cleared not in self.hypotheses:
                self.hypotheses.append(cleared)

    def show(self, name: str, goal: Inequality) -> None:
        if name in self.obligations:
            raise ValueError(f"{self.name} has two goals named {name}")
        cleared = self._cleared(goal)
        self.obligations[name] = Obligation(name, tuple(self.hypotheses), cleared)

    def show_equal(self, name: str, left: Term, right: Term | int) -> None:
        for sign, goal in zip((">=", "<="), left.equals(right), strict=True):
            self.show(f"{name} {sign}", goal)

    def derive(self, name: str, goal: Inequality) -> None:
        """Show a goal, and keep it as a hypothesis."""
        self.show(name, goal)
        self.assume(goal)

    def use(self, *facts: Fact) -> None:
        """Show each fact's conditions, and keep its conclusions as hypotheses."""
        for fact in facts:
            for condition in fact.conditions:
                self._side_condition(self._cleared(condition))
            self.assume(*fact.conclusions)
            self.facts.append(fact.name)

    def _cleared(self, inequality: Inequality) -> Inequality:
        for divisor in inequality.divisors:
            self._side_condition(Inequality(divisor, strict=True))
        return Inequality(inequality.polynomial, inequality.strict)

    def _side_condition(self, goal: Inequality) -> None:
        """Add a goal named by its own text, unless it is a hypothesis, a goal already, or a true constant."""
        evident = not goal.polynomial.variables() and goal.holds_at({})
        if not (evident or goal in self.hypotheses or str(goal) in self.obligations):
            self.show(str(goal), goal)


def establish(fact: Fact) -> Argument:
    """Prove a fact that is stated in free variables. Later arguments may use any instance of it."""
    argument = Argument(fact.name, *fact.conditions)
    for number, conclusion in enumerate(fact.conclusions, 1):
        argument.show(f"conclusion {number}", conclusion)
    return argument


State = Sequence[Term]


@dataclass(frozen=True)
class Induction:
    """The `induction` rule, for states s_j with the integer j running from `first` to `last`, or for ever.

    `start` gives s_first, and `step` gives s_{j+direction} from s_j. The rule shows that `invariant` holds
    of each state, and from it the goals of `conclusion`. `state` names the variables that stand for s_j.
    """

    name: str
    given: Sequence[Inequality]
    first: Term
    last: Term | None
    state: str
    start: Callable[[Argument], State]
    step: Callable[[Argument, Term, State], State]
    invariant: Callable[[Term, State], Mapping[str, Inequality]]
    conclusion: Callable[[Argument, Term, State], None]
    direction: int = 1

    def arguments(self) -> list[Argument]:
        """Return the base, the step and the conclusion."""
        j, state = variable("j"), variables(self.state)
        base = Argument(f"{self.name}: base", *self.given)
        self._show_invariant(base, self.first, self.start(base))
        used = {name for obligation in base.obligations.values() for name in obligation.variables}
        if used & {"j", *self.state.split()}:
            raise ValueError(f"the index and the state of {self.name} must be fresh variables")

        step = self._supposing("step", j, state, j + self.direction)
        self._show_invariant(step, j + self.direction, self.step(step, j, state))

        conclusion = self._supposing("conclusion", j, state, j)
        self.conclusion(conclusion, j, state)
        return [base, step, conclusion]

    def _supposing(self, part: str, j: Term, state: State, furthest: Term) -> Argument:
        argument = Argument(f"{self.name}: {part}", *self.given, (j - self.first) * self.direction >= 0)
        if self.last is not None:
            argument.assume((self.last - furthest) * self.direction >= 0)
        argument.assume(*self.invariant(j, state).values())
        return argument

    def _show_invariant(self, argument: Argument, j: Term, state: State) -> None:
        for name, goal in self.invariant(j, state).items():
            argument.show(name, goal)

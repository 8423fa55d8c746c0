"""The algebra of 3.1 to 3.4 and 3.7, for all parameters. Here n = |G|, and m is the VC dimension."""

from __future__ import annotations

from ..algebra.arguments import Argument, Induction, State
from ..algebra.facts import (
    binomial_below_power,
    central,
    log,
    log_monotone,
    log_of_power_of_two,
    log_of_product,
    log_reflects_order,
    power,
    power_positive,
)
from ..algebra.polynomials import Inequality, Term, variables
from ..algebra.rule import Theorem, algebraic
from ..coding import Node
from ..errors import require
from ..vc.logarithms import compare
from ..verdicts import Finding
from .vc_one_point import never_alone

M, m, n = variables("M m n")
L = log(n)
THEOREM_3_1 = m - 3 * log(m + 1) <= L
MAX_ORDER = 10**1000


@algebraic("vc-3.2/steps")
def lines(parameters: Node) -> Theorem:
    parameters.fields()
    a, b, c, s, t = variables("a b c s t")
    once = Argument("two lines swap once", b > a, c >= b, s * a + t >= 0, s * b + t < 0)
    once.show("they stay swapped", s * c + t < 0)
    total = Argument("the count", m >= 1)
    total.show_equal("first order and swaps", (m + 1) + m * (m - 1) / 2, m * (m + 1) / 2 + 1)
    sentence = "two lines swap at most once; m + 1 labellings and one for each pair make m(m+1)/2 + 1"
    return Theorem([once, total], Finding(sentence, "all m", "steps"))


@algebraic("vc-3.1/inequality")
def inequality_11(parameters: Node) -> Theorem:
    parameters.fields()
    pieces, each = m * n + 1, m * (m + 1) / 2
    argument = Argument("(11)", m >= 1, n >= 1, power(2, m) <= 2 + pieces * (each - 1))
    argument.show("the printed product", power(2, m) <= pieces * each)
    argument.use(power_positive(2, m), log_monotone(power(2, m), n * (m + 1) ** 3))
    argument.use(log_of_power_of_two(m), log_of_product(n, m + 1, m + 1, m + 1))
    argument.show("(4)", THEOREM_3_1)
    sentence = "2^m ≤ 2 + (mn + 1)(m(m+1)/2 − 1) implies m − 3·log₂(m + 1) ≤ log₂n"
    return Theorem([argument], Finding(sentence, "all m, n ≥ 1", "steps"))


@algebraic("vc-3.3-inequality/induction")
def sixth_power(parameters: Node) -> Theorem:
    parameters.fields()

    def invariant(j: Term, _: State) -> dict[str, Inequality]:
        return {"sixth power": (j + 1) ** 6 <= power(2, j)}

    def conclusion(argument: Argument, j: Term, _: State) -> None:
        argument.use(log_monotone((j + 1) ** 6, power(2, j)))
        argument.use(log_of_power_of_two(j), log_of_product(*[j + 1] * 6))
        argument.show("logarithms", 6 * log(j + 1) <= j)

    from_30 = Induction(
        "from 30", [], Term.of(30), None, "", lambda _: (), lambda *_: (), invariant, conclusion
    )
    return Theorem(from_30.arguments(), Finding("6·log₂(m + 1) ≤ m", "all integers m ≥ 30", "all"))


@algebraic("vc-3.3/corollary")
def twice_the_logarithm(parameters: Node) -> Theorem:
    parameters.fields()
    argument = Argument("m above 30", m >= 30, THEOREM_3_1, 6 * log(m + 1) <= m)
    argument.show("m <= 2 log n", m <= 2 * L)
    assumes = ("vc-3.1", "vc-3.3-inequality")
    finding = Finding("the VC dimension is at most max(30, 2·log₂n)", "finite groups", "all", assumes)
    return Theorem([argument], finding)


@algebraic("vc-3.4/corollary")
@algebraic("vc-intro-upper/from-16")
def nine_log_log(parameters: Node) -> Theorem:
    parameters.fields()

    def case(name: str, *given: Inequality) -> Argument:
        argument = Argument(name, n >= 16, m >= 0, *given)
        argument.use(log_of_power_of_two(4), log_monotone(16, n))
        argument.derive("log n >= 4", L >= 4)
        argument.use(log_monotone(m + 1, 16 * L), log_of_product(16, L))
        argument.use(log_of_power_of_two(2), log_monotone(4, L))
        argument.assume(THEOREM_3_1)
        argument.show("the bound", m <= L + 9 * log(L))
        return argument

    sentence = "the VC dimension is at most log₂n + 9·log₂log₂n"
    finding = Finding(sentence, "finite groups of order n ≥ 16", "all", ("vc-3.1", "vc-3.3"))
    return Theorem([case("m <= 30", m <= 30), case("m <= 2 log n", m <= 2 * L)], finding)


def _lower_bound(name: str, factor: int, shift: int) -> Argument:
    """With x = log₂n − 2·log₂log₂n and M = ⌊x⌋ − shift, show factor·M·C(M, ⌊M/2⌋) ≤ n and M > x − shift − 1.

    The bound says nothing where it is at most 0: that is so if M ≤ 0, and is checked here for n = 2 and 3.
    """
    for small in (2, 3):
        require(compare(small, -2, shift + 1) <= 0, "logarithms", "the bound is positive", n=small)
    x = L - 2 * log(L)
    argument = Argument(name, n >= 4, M >= 1, M + shift <= x, x < M + shift + 1)
    argument.show("M is above the bound", x - shift - 1 < M)
    argument.use(log_of_power_of_two(2), log_monotone(4, n))
    argument.derive("log n >= 2", L >= 2)
    argument.use(log_of_power_of_two(1), log_monotone(2, L))
    argument.derive("M <= log n", M <= L)
    scale = power(2, M + shift)
    argument.use(power_positive(2, M), log_of_power_of_two(M + shift), log_of_product(scale, L, L))
    argument.use(log_reflects_order(scale * L * L, n), binomial_below_power(M))
    argument.show("the group is large enough", factor * M * central(M) <= n)
    return argument


_FREE = "finite groups of order n > 1 in which the origin has a trivial stabiliser"
_REACHED = "some kernel has VC dimension at least log₂n − 2·log₂log₂n − 4"


@algebraic("vc-3.7/corollary")
def both_lower_bounds(parameters: Node) -> Theorem:
    parameters.fields()
    sentence = f"{_REACHED}, and at least 3 more than that if an element has order two"
    arguments = [_lower_bound("by 3.5", 2, 0), _lower_bound("by 3.6", 9, 3)]
    return Theorem(arguments, Finding(sentence, _FREE, "all", ("vc-3.5", "vc-3.6")))


@algebraic("vc-intro-lower/free-action")
def general_lower_bound(parameters: Node) -> Theorem:
    parameters.fields()
    return Theorem([_lower_bound("by 3.6", 9, 3)], Finding(_REACHED, _FREE, "all", ("vc-3.6",)))


@algebraic("vc-intro-lower/one-point", "false")
def one_point(parameters: Node) -> Theorem:
    """On one point, each f*K is a constant. Of two such constants u ≤ v, u is never labelled + alone."""
    order = parameters.fields("n")[0].integer(2, MAX_ORDER)
    require(compare(order, -2, 5) > 0, "counterexample", "the bound is at most 1 here", n=order)
    sentence = (
        f"if a group of order {order:,} acts on one point, no kernel shatters two inputs, "
        "yet log₂n − 2·log₂log₂n − 4 exceeds 1"
    )
    return Theorem(never_alone(order), Finding(sentence))

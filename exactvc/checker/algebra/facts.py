"""The closed list of what an argument may take for granted about logarithms, powers and binomials.

`log` is to base 2. The exponent of `geometric` and the argument of `central` stand for integers.
"""

from math import prod

from .arguments import Fact
from .polynomials import Polynomial, Term, unknown

KNOWN = (
    "log-monotone",
    "log-reflects-order",
    "log-of-product",
    "log-of-power-of-two",
    "power-positive",
    "geometric-closed-form",
    "geometric-monotone",
    "binomial-below-power",
)


def _split(exponent: Term | int) -> tuple[Term | None, int]:
    """Write an exponent as k + c, where the constant c is not negative and k is None if it is 0."""
    polynomial = Term.of(exponent).whole()
    constant = max(0, dict(polynomial.terms).get((), 0))
    rest = polynomial + Polynomial.constant(-constant)
    return Term(rest) if rest.terms else None, constant


def log(a: Term | int) -> Term:
    return unknown("log", a)


def power(base: Term | int, exponent: Term | int) -> Term:
    """Return b^k for b > 0, by b^0 = 1 and b^(k+1) = b·b^k."""
    rest, constant = _split(exponent)
    return Term.of(base) ** constant * (1 if rest is None else unknown("pow", base, rest))


def geometric(base: Term, exponent: Term | int) -> Term:
    """Return S_k = 1 + b + … + b^k for k ≥ 0, by S_0 = 1 and S_(k+1) = 1 + b·S_k."""
    rest, constant = _split(exponent)
    total = Term.of(1) if rest is None else unknown("geom", base, rest)
    for _ in range(constant):
        total = 1 + base * total
    return total


def central(k: Term) -> Term:
    """Return the binomial coefficient C(k, ⌊k/2⌋)."""
    return unknown("binom", k)


def log_monotone(a: Term | int, b: Term) -> Fact:
    return Fact("log-monotone", [Term.of(a) > 0, b >= a], [log(b) >= log(a)])


def log_reflects_order(a: Term, b: Term) -> Fact:
    return Fact("log-reflects-order", [a > 0, b > 0, log(b) >= log(a)], [b >= a])


def log_of_product(*factors: Term | int) -> Fact:
    conditions = [Term.of(factor) > 0 for factor in factors]
    return Fact("log-of-product", conditions, log(prod(factors)).equals(sum(map(log, factors))))


def log_of_power_of_two(k: Term | int) -> Fact:
    return Fact("log-of-power-of-two", [], log(power(2, k)).equals(k))


def power_positive(base: Term | int, k: Term) -> Fact:
    return Fact("power-positive", [Term.of(base) > 0], [power(base, k) > 0])


def geometric_closed_form(base: Term, k: Term) -> Fact:
    closed_form = ((base - 1) * geometric(base, k)).equals(power(base, k + 1) - 1)
    return Fact("geometric-closed-form", [base > 0, k >= 0], closed_form)


def geometric_monotone(base: Term, k: Term | int, last: Term) -> Fact:
    conditions = [base > 0, Term.of(k) >= 0, last >= k]
    return Fact("geometric-monotone", conditions, [geometric(base, last) >= geometric(base, k)])


def binomial_below_power(k: Term) -> Fact:
    return Fact("binomial-below-power", [k >= 0], [central(k) <= power(2, k)])

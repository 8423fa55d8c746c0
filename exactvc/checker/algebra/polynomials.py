"""Polynomials with integer coefficients in named real variables, their quotients, and inequalities."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Any, NoReturn

from ..errors import within

MAX_MONOMIALS = 500
Monomial = tuple[str, ...]  # variables in ascending order, each as often as its exponent


@dataclass(frozen=True)
class Polynomial:
    """Monomials in ascending order, each with a coefficient other than 0."""

    terms: tuple[tuple[Monomial, int], ...]

    @classmethod
    def collect(cls, terms: Iterable[tuple[Monomial, int]]) -> Polynomial:
        totals: dict[Monomial, int] = {}
        for monomial, coefficient in terms:
            totals[monomial] = totals.get(monomial, 0) + coefficient
        kept = sorted(term for term in totals.items() if term[1])
        within(len(kept), MAX_MONOMIALS, "the number of terms in a polynomial")
        return cls(tuple(kept))

    @classmethod
    def constant(cls, value: int) -> Polynomial:
        return cls.collect([((), value)])

    def __add__(self, other: Polynomial) -> Polynomial:
        return self.collect(self.terms + other.terms)

    def __neg__(self) -> Polynomial:
        return self.collect((monomial, -coefficient) for monomial, coefficient in self.terms)

    def __mul__(self, other: Polynomial) -> Polynomial:
        return self.collect((tuple(sorted(s + t)), a * b) for s, a in self.terms for t, b in other.terms)

    def variables(self) -> list[str]:
        return sorted({name for monomial, _ in self.terms for name in monomial})

    def at(self, point: Mapping[str, Fraction]) -> Fraction:
        return Fraction(sum(c * prod(point[name] for name in monomial) for monomial, c in self.terms))

    def __str__(self) -> str:
        """Write the terms with a plus sign first, the constant last within each sign."""
        text = ""
        for monomial, c in sorted(self.terms, key=lambda term: (term[1] < 0, not term[0])):
            powers = []
            for name in sorted(set(monomial)):
                powers.append(name if monomial.count(name) == 1 else f"{name}^{monomial.count(name)}")
            text += "+-"[c < 0] + "*".join(powers if powers and abs(c) == 1 else [str(abs(c)), *powers])
        return text.removeprefix("+") or "0"


ONE = Polynomial.constant(1)


@dataclass(frozen=True)
class Term:
    """A quotient that remembers all it was divided by. Its denominator is a product of those `divisors`."""

    numerator: Polynomial
    denominator: Polynomial = ONE
    divisors: tuple[Polynomial, ...] = ()

    @classmethod
    def of(cls, value: Any) -> Term:
        """Take a term, or an exact rational of any library."""
        if isinstance(value, Term):
            return value
        return cls(Polynomial.constant(int(value.numerator)), Polynomial.constant(int(value.denominator)))

    def _joined(self, other: Term, top: Polynomial, bottom: Polynomial, *more: Polynomial) -> Term:
        return Term(top, bottom, tuple(dict.fromkeys([*self.divisors, *other.divisors, *more])))

    def __add__(self, value: Any) -> Term:
        other = Term.of(value)
        if self.denominator == other.denominator:
            return self._joined(other, self.numerator + other.numerator, self.denominator)
        top = self.numerator * other.denominator + other.numerator * self.denominator
        return self._joined(other, top, self.denominator * other.denominator)

    def __mul__(self, value: Any) -> Term:
        other = Term.of(value)
        return self._joined(other, self.numerator * other.numerator, self.denominator * other.denominator)

    def __truediv__(self, value: Any) -> Term:
        other = Term.of(value)
        top, bottom = self.numerator * other.denominator, self.denominator * other.numerator
        return self._joined(other, top, bottom, other.numerator)

    def __pow__(self, exponent: int) -> Term:
        base = self if exponent >= 0 else 1 / self
        return prod([base] * abs(exponent), start=Term(ONE, ONE, self.divisors))

    def __neg__(self) -> Term:
        return self * -1

    def __sub__(self, value: Any) -> Term:
        return self + -Term.of(value)

    def __rsub__(self, value: Any) -> Term:
        return -self + Term.of(value)

    def __rtruediv__(self, value: Any) -> Term:
        return Term.of(value) / self

    __radd__, __rmul__ = __add__, __mul__

    def __gt__(self, value: Any) -> Inequality:
        difference = self - value
        return Inequality(difference.numerator, True, difference.divisors)

    def __ge__(self, value: Any) -> Inequality:
        difference = self - value
        return Inequality(difference.numerator, False, difference.divisors)

    def __lt__(self, value: Any) -> Inequality:
        return Term.of(value) > self

    def __le__(self, value: Any) -> Inequality:
        return Term.of(value) >= self

    def equals(self, value: Any) -> tuple[Inequality, Inequality]:
        return self >= value, self <= value

    def whole(self) -> Polynomial:
        """Return the polynomial that this term is, where a statement may not divide."""
        if self.denominator != ONE or self.divisors:
            raise ValueError(f"({self.numerator})/({self.denominator}) is not a polynomial")
        return self.numerator


@dataclass(frozen=True)
class Inequality:
    """`polynomial` > 0, or ≥ 0. It means what was written once each of `divisors` is shown to be positive."""

    polynomial: Polynomial
    strict: bool
    divisors: tuple[Polynomial, ...] = ()

    def holds_at(self, point: Mapping[str, Fraction]) -> bool:
        value = self.polynomial.at(point)
        return value > 0 if self.strict else value >= 0

    def __bool__(self) -> NoReturn:
        raise TypeError("an inequality between terms is neither true nor false")  # `a < b < c` would drop one

    def __str__(self) -> str:
        return f"{self.polynomial} {'>' if self.strict else '>='} 0"


def variable(name: str) -> Term:
    return Term(Polynomial((((name,), 1),)))


def variables(names: str) -> list[Term]:
    return [variable(name) for name in names.split()]


def unknown(function: str, *arguments: Term | int) -> Term:
    """Return a variable for the value of a function. Nothing is known of it but the facts that are used."""
    return variable(f"{function}({','.join(str(Term.of(argument).whole()) for argument in arguments)})")

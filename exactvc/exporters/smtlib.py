"""The frame of an SMT-LIB 2 export: one query, which denies the conjunction of some goals."""

from collections.abc import Iterable, Iterator, Sequence

from gmpy2 import mpq


def real(top: int, bottom: int = 1) -> str:
    """Write a rational in lowest terms.

    >>> real(-3, 6), real(4)
    ('(- (/ 1 2))', '4')
    """
    value = mpq(abs(top), bottom)
    text = str(value) if value.denominator == 1 else f"(/ {value.numerator} {value.denominator})"
    return f"(- {text})" if top < 0 else text


def apply(operator: str, terms: Iterable[str]) -> str:
    """Apply `+`, `*`, `and` or `or` to any number of terms: the standard asks for two or more."""
    terms = list(terms)
    if len(terms) > 1:
        return f"({operator} {' '.join(terms)})"
    return terms[0] if terms else {"+": "0", "*": "1", "and": "true", "or": "false"}[operator]


def define(name: str, term: str, sort: str = "Real") -> str:
    return f"(define-fun {name} () {sort} {term})\n"


def query(logic: str, definitions: Iterable[str], goals: Sequence[tuple[str, str]]) -> Iterator[str]:
    """Each goal is a sentence and a term, which is to hold for all values of the declared constants."""
    yield "; Written by exactvc. The answer unsat confirms that\n"
    yield from (f";   goal{i}: {sentence}\n" for i, (sentence, _) in enumerate(goals))
    yield f"(set-info :smt-lib-version 2.6)\n(set-logic {logic})\n"
    yield from definitions
    yield from (define(f"goal{i}", term, "Bool") for i, (_, term) in enumerate(goals))
    yield f"(assert (not {apply('and', (f'goal{i}' for i in range(len(goals))))}))\n(check-sat)\n"

"""What the statements about the second paper share: lists of small cases, and the hypotheses on them."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

from ..coding import Node
from ..errors import Rejection, require, within
from ..finite.descriptions import read_group
from ..finite.groups import Group
from ..spans.rule import Span, check_span
from ..wording import decimal, plural

T = TypeVar("T")
MAX_CASES = 256
MAX_ORDER = 32
MAX_WIDTH = 4


def check_cases(parameters: Node, evidence: Node, check: Callable[[Node, Node], T]) -> list[T]:
    """Both sides hold a list of `cases`. Return what `check` returns for each pair."""
    stated = parameters.fields("cases")[0].items()
    within(len(stated), MAX_CASES, "the number of cases")
    results = []
    for case, pair in enumerate(zip(stated, evidence.fields("cases")[0].items(len(stated)), strict=True)):
        try:
            results.append(check(*pair))
        except Rejection as error:
            raise Rejection(error.rule, str(error), **{"case": case, **error.witness}) from None
    return results


def exponent(group: Group) -> int:
    """Return the least e with xᵉ = 1 throughout an abelian group."""
    generators = list(group.generators())
    return next(
        e for e in range(1, group.order + 1) if {group.power(g, e) for g in generators} <= {group.identity}
    )


def listed(parameters: Node, evidence: Node) -> Span:
    """Verify a span between small abelian groups from the list of every map, so that it assumes nothing."""
    for name in ("group", "codomain"):
        if (described := parameters.peek("neurons").peek(name)).present:
            require(read_group(described, MAX_ORDER).is_abelian(), "hypothesis", f"the {name} is not abelian")
    parameters.peek("neurons").peek("width").integer(1, MAX_WIDTH)
    span = check_span(parameters, evidence)
    require(not span.assumes, "assumes", "this case must be checked by listing every map")
    return span


def listed_scalar(parameters: Node, evidence: Node) -> Span:
    span = listed(parameters, evidence)
    require(span.size == 1, "hypothesis", "the activation must have one real value at each element")
    return span


def is_constant(span: Span) -> bool:
    return all(len(set(column)) == 1 for column in span.columns(span.activation.numerators))


def tuple_text(values: Iterable[Fraction | int]) -> str:
    return f"({', '.join(map(decimal, values))})"


def range_text(spans: Sequence[Span]) -> str:
    """Say which instances these are."""
    groups = {span.group.name for span in spans}
    most = max(span.group.order for span in spans)
    return f"{plural(len(spans), 'case')} on {plural(len(groups), 'abelian group')} of order up to {most}"

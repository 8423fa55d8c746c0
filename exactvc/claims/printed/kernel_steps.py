"""Lemmas 3.15 to 3.20 as printed, with B = 1 and C = 2. Each builder finds a smallest case that fails."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import pairwise, permutations, product
from typing import Any

from exactvc.certificate import Certificate
from exactvc.checker.coding import Function
from exactvc.checker.deciding.sweep import sweep
from exactvc.checker.errors import NoAnswer
from exactvc.checker.finite.curves import Curves, Order, orders_at
from exactvc.checker.finite.network import Network
from exactvc.checker.vc.counting import paper_order
from exactvc.claims.evidence.kernel import instance
from exactvc.claims.settings import Settings
from exactvc.constructions.paper import Placement, place
from exactvc.constructions.steps import Steps
from exactvc.exact import encoding
from exactvc.exact.vectors import to_vector
from exactvc.groups.named import cyclic

_SEARCHED = range(1, 7)


def _attempt(name: str, m: int, **evidence: Any) -> Certificate:
    return Certificate(name, {"m": m, "B": "0x1", "C": "0x2"}, evidence)


def _first(attempts: Iterator[Certificate]) -> Certificate:
    """Return the first attempt in which the checker sees the fault."""
    for attempt in attempts:
        if attempt.check().passed:
            return attempt
    raise NoAnswer("the printed step did not fail on any case that was tried")


def _single_orders() -> Iterator[tuple[int, Order]]:
    return ((m, order) for m in range(1, 5) for order in permutations(range(1, m + 1)))


def downward_step(_: Settings) -> Certificate:
    A = Fraction(3, 2)
    cases = ((p, q, t) for p in _SEARCHED for q in range(1, p + 1) for t in range(1, q - 2))
    return _first(
        _attempt(
            "vc-3.15/downward-step",
            p,
            q=q,
            t=t,
            A=encoding.rational(A),
            k=encoding.vector(Steps.build(p, orders=[tuple(range(1, p + 1))]).k(2 * q, A)),
        )
        for p, q, t in cases
    )


def any_map(claim: str) -> Callable[[Settings], Certificate]:
    def build(_: Settings) -> Certificate:
        maps = ((m, list(ranks)) for m in _SEARCHED for ranks in product(range(1, m + 1), repeat=m))
        return _first(Certificate(f"{claim}/any-map", {"m": m}, {"map": ranks}) for m, ranks in maps)

    return build


def measure(_: Settings) -> Certificate:
    """Give mass to e and g alone, which is all that the lemma asks, and put H_1 elsewhere."""
    return _first(
        Certificate(
            "vc-3.16/measure",
            {"m": 2},
            {
                "group": cyclic(2 * g).description,
                "g": g,
                "points": [1, 2],
                "mass": [0, g],
                "orders": [[1, 2]],
            },
        )
        for g in range(2, 9)
    )


def gap_formula(_: Settings) -> Certificate:
    return _first(Certificate("vc-3.16/gap-formula", {}, {"m": m, "r": 1}) for m in _SEARCHED)


def printed_slots(order: Order) -> encoding.Json:
    """Build the kernel of (37) and (38), where slot i serves input o(i): the repaired kernel of o⁻¹."""
    inverse = tuple(order.index(rank) + 1 for rank in range(1, len(order) + 1))
    placed = place(Steps.build(len(order), orders=[inverse]))
    return {**instance(placed, points=placed.points), "orders": [list(order)]}


def inverse_order(_: Settings) -> Certificate:
    return _first(_attempt("vc-3.16/inverse-order", m, **printed_slots(o)) for m, o in _single_orders())


def sign(_: Settings) -> Certificate:
    return _first(_attempt("vc-3.16/sign", m, **printed_slots(o), i=1, j=m) for m, o in _single_orders())


def _stray_biases(placed: Placement) -> Iterator[Fraction]:
    """Yield each c < B where the sums over the points h show an order that the whole sums never do."""
    network = Network(placed.group.arithmetic, placed.bare_kernel, placed.inputs())
    on_points = [
        Function({h: v.numerators[h] for h in placed.points}, v.denominator) for v in network.values()
    ]
    curves, whole = Curves(on_points, len(placed.points)), sweep(network.curves()).orders()
    events = [(time, 1) for time in curves.times] + (sweep(curves).crossings or [])
    ends = sorted(
        {min(Fraction(time, divisor * curves.denominator), Fraction(1)) for time, divisor in events}
    )
    middles = [(a + b) / 2 for a, b in pairwise(ends)]
    for c, order in zip(middles, orders_at(curves, to_vector(middles)), strict=True):
        if order not in whole:
            yield c


def wide_range(_: Settings) -> Certificate:
    placed = (place(Steps.build(m, orders=[order])) for m, order in _single_orders())
    return _first(
        _attempt("vc-3.16/range", p.steps.m, **instance(p, points=p.points, c=encoding.rational(c)))
        for p in placed
        for c in _stray_biases(p)
    )


def other_element(_: Settings) -> Certificate:
    """Use the bare kernel with g = 1 on a cyclic group of even order."""
    placed = (place(Steps.build(m, orders=[order]), cyclic(10 * m), 1) for m, order in _single_orders())
    return _first(
        _attempt("vc-3.19/other-element", p.steps.m, **instance(p, p.bare_kernel, points=p.points))
        for p in placed
    )


def only_involutions(_: Settings) -> Certificate:
    groups = ({"kind": "product", "factors": [cyclic(2).description] * k} for k in _SEARCHED)
    return _first(Certificate("vc-3.6/only-involutions", {}, {"group": group}) for group in groups)


def guards(_: Settings) -> Certificate:
    """Add the guard values of Lemma 3.20 although g is an involution."""
    placed = (place(Steps.build(m), cyclic(paper_order(m, False))) for m in (2, 4))
    return _first(
        _attempt("vc-3.6/guards", p.steps.m, **instance(p, p.with_guards(), points=p.points)) for p in placed
    )

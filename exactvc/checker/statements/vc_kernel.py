"""Lemmas 3.15 to 3.21 and Theorems 3.5 and 3.6 on instances. Each rule tests its own lemma's conclusion."""

from bisect import bisect_right
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise
from math import comb, lcm

from ..cases import each_case
from ..coding import Node, Vector
from ..errors import Rejection, require
from ..finite.network import read_network
from ..vc.paper import Instance, Setup, each_setup
from ..verdicts import Finding, statement
from ..wording import decimal
from .shattering import require_shattered


def _selectors(setup: Setup, case: Node) -> None:
    """With k^{2q,A} = A·κ_q, the bound A·ũ_l(κ_q) < B holds for all A in (B, C) exactly if C·ũ_l(κ_q) ≤ B."""
    listed, kappas = case.fields("u", "kappa")
    for index, (entry, due) in enumerate(zip(listed.items(len(setup.u)), setup.u, strict=True)):
        require(
            tuple(entry.vector(2).fractions()) == due, "definition", f"u_{index} is not the lemma's", l=index
        )
    for q, entry in enumerate(kappas.items(setup.m), 1):
        for index, ratio in enumerate(setup.pairings(entry.vector(2).fractions())):
            if ratio != 1 if index == 2 * q else index and setup.C * ratio > setup.B:
                fault = "not A" if index == 2 * q else "which reaches B for some A < C"
                message = f"ũ_{index}(k^{{{2 * q},A}}) = {decimal(ratio)}·A, {fault}"
                raise Rejection("conclusion", message, i=2 * q, l=index, value=decimal(ratio))


@statement("vc-3.15/instances")
def selectors(parameters: Node, evidence: Node) -> Finding:
    scope, _ = each_setup(parameters, evidence, _selectors)
    sentence = "with p = m and for every A in (B, C), each k^{i,A} gives u_i the value A, "
    return Finding(sentence + "and each other u_l with l ≥ 1 less than B", scope)


def _step_sizes(setup: Setup, case: Node) -> None:
    case.fields()
    for i, eps in enumerate(setup.eps, 1):
        bound = 4 * setup.C / setup.B
        require(eps > bound, "(26)", f"(26) fails: ε_{i} = {decimal(eps)} ≤ 4C/B = {decimal(bound)}", i=i)
    for i, (eps, following) in enumerate(pairwise(setup.eps), 1):
        bound = eps - setup.B / setup.C
        message = f"(27) fails: ε_{i + 1} = {decimal(following)} ≥ ε_{i} − B/C = {decimal(bound)}"
        require(following < bound, "(27)", message, i=i)


@statement("step-sizes")
def step_sizes(parameters: Node, evidence: Node) -> Finding:
    scope, _ = each_setup(parameters, evidence, _step_sizes)
    return Finding("the ε_i meet (26) and (27), which the proof of Lemma 3.15 uses", scope)


def _on_groups(name: str, sentence: str) -> Callable[[Callable[[Setup, Node], Instance]], None]:
    """Define a statement whose case for each m is a list of instances."""

    def define(check: Callable[[Setup, Node], Instance]) -> None:
        def described(setup: Setup, case: Node) -> list[tuple[str, int]]:
            return [(i.group.name, len(i.orders)) for i in (check(setup, entry) for entry in case.items())]

        @statement(name)
        def rule(parameters: Node, evidence: Node) -> Finding:
            scope, found = each_setup(parameters, evidence, described)
            groups = ", ".join(f"{group} (r = {r})" for case in found for group, r in case)
            return Finding(f"{sentence}, on {groups}", scope)

    return define


@_on_groups("vc-3.16/instances", "the sums over the points h show each of the r orders at some c < −B")
def restricted_orders(setup: Setup, node: Node) -> Instance:
    instance, (points, listed) = Instance.read(setup, node, "points", "c1")
    c1 = listed.vector(len(instance.orders))
    require(Fraction(max(c1.numerators), c1.denominator) < -setup.B, "conclusion", "a bias is not below −B")
    instance.require_orders(c1, instance.read_points(points))
    return instance


@_on_groups("vc-3.17/instances", "m_l and M_l, found from (35) and (36), meet (39) for every l ≤ r")
def level_bounds(setup: Setup, node: Node) -> Instance:
    instance, (points, floors, spreads) = Instance.read(setup, node, "points", "m_l", "M_l")
    m, gap, r = setup.m, instance.gap, len(instance.orders)
    claimed = zip(floors.vector(r).fractions(), spreads.vector(r).fractions(), strict=True)
    for step, (level, given) in enumerate(
        zip(instance.levels(instance.read_points(points)), claimed, strict=True), 1
    ):
        floor, spread = level
        for holds, fault in (
            (level == given, "the listed m_l and M_l are not those of (35) and (36)"),
            (floor - m * (spread + gap) > setup.B, "B < m_l − m(M_l + ε) fails"),
            (spread <= gap * (m**step - 1), "M_l ≤ ε(m^l − 1) fails"),
        ):
            if not holds:
                raise Rejection("conclusion", fault, l=step, m_l=decimal(floor), M_l=decimal(spread))
    return instance


def _clear_intervals(instance: Instance, points: list[int], over: list[int] | None) -> None:
    """No value lies in (m_l − ε, m_l), so the curves are lines there. The order is o_l at both ends."""
    floors, gap = [floor for floor, _ in instance.levels(points)], instance.gap
    curves = instance.curves(over, -instance.setup.B)
    scale = lcm(curves.denominator, gap.denominator)
    width, starts = int(gap * scale), [-floor.numerator * (scale // floor.denominator) for floor in floors]
    times = [time * (scale // curves.denominator) for time in curves.times]
    for step, start in enumerate(starts, 1):
        inside = bisect_right(times, start + width - 1) - bisect_right(times, start)
        require(not inside, "conclusion", "a value lies between m_l − ε and m_l", l=step)
    for shift in (0, width):
        instance.require_orders(Vector([start + shift for start in starts], scale), over)


@_on_groups("vc-3.18/instances", "no value at the points h lies in (m_l − ε, m_l), and o_l stands there")
def restricted_intervals(setup: Setup, node: Node) -> Instance:
    instance, (listed,) = Instance.read(setup, node, "points")
    points = instance.read_points(listed)
    _clear_intervals(instance, points, points)
    return instance


def _require_size(instance: Instance, factor: int) -> None:
    """Require the hypotheses of Lemma 3.19, with `factor` 2, or of Lemma 3.20, with `factor` 9."""
    require(instance.paired == (factor == 2), "hypothesis", f"g² {'≠' if factor == 2 else '='} e")
    large = instance.group.order >= factor * len(instance.orders) * instance.setup.m
    require(large, "hypothesis", f"the group has fewer than {factor}rm elements")


def _whole_orders(setup: Setup, node: Node, factor: int) -> Instance:
    instance, (c1,) = Instance.read(setup, node, "c1")
    _require_size(instance, factor)
    instance.require_orders(c1.vector(len(instance.orders)))
    return instance


@_on_groups("vc-3.19/instances", "with g of order two, the sums over the group show each of the r orders")
def orders_with_an_involution(setup: Setup, node: Node) -> Instance:
    return _whole_orders(setup, node, 2)


@_on_groups("vc-3.20/instances", "with g² ≠ e, the sums over the group show each of the r orders")
def orders_in_general(setup: Setup, node: Node) -> Instance:
    return _whole_orders(setup, node, 9)


@_on_groups("vc-3.21/instances", "no value on the whole group lies in (m_l − ε, m_l), and o_l stands there")
def whole_intervals(setup: Setup, node: Node) -> Instance:
    instance, (listed,) = Instance.read(setup, node, "points")
    _require_size(instance, 9)
    _clear_intervals(instance, instance.read_points(listed, guarded=True), None)
    return instance


def _lower_bound(parameters: Node, evidence: Node, factor: int) -> Finding:
    def check(m: int, node: Node) -> str:
        described, biases = node.fields("network", "biases")
        network = read_network(described)
        order = network.group.order
        require(len(network.inputs) == m, "instance", "the network does not have m inputs")
        require(
            order >= factor * m * comb(m, m // 2), "hypothesis", "the group is smaller than the theorem's"
        )
        # By Cauchy's theorem, a group has an element of order two exactly when its order is even.
        require(factor == 9 or order % 2 == 0, "hypothesis", "the group has no element of order two")
        require_shattered(network, biases)
        return network.group.name

    sizes = parameters.fields("m")[0]
    scope, found = each_case(sizes, evidence, lambda m, case: [check(m, node) for node in case.items()])
    groups = ", ".join(name for names in found for name in names)
    return Finding(f"a kernel shatters m inputs on {groups}, each of order ≥ {factor}m·C(m,⌊m/2⌋)", scope)


@statement("vc-3.5/instances")
def lower_bound_with_an_involution(parameters: Node, evidence: Node) -> Finding:
    return _lower_bound(parameters, evidence, 2)


@statement("vc-3.6/instances")
def lower_bound_in_general(parameters: Node, evidence: Node) -> Finding:
    return _lower_bound(parameters, evidence, 9)

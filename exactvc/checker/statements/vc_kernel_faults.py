"""Where section 3.2.2 fails as printed. A witness counts only where the step applies, and is false."""

from fractions import Fraction

from ..cases import MAX_M
from ..coding import Node, Vector
from ..deciding.sweep import sweep
from ..errors import require, within
from ..finite.biases import first_missing
from ..finite.curves import orders_at
from ..finite.descriptions import read_group
from ..vc.orders import read_orders, require_complete, spell_order, spell_set
from ..vc.paper import Instance, read_setup
from ..verdicts import Finding, statement
from ..wording import decimal

MAX_ORDER = 4096


def _shows(condition: bool, message: str) -> None:
    require(condition, "counterexample", message)


def _instance(parameters: Node, evidence: Node, *more: str) -> tuple[Instance, list[Node]]:
    instance, rest = Instance.read(read_setup(parameters), evidence, *more)
    within(instance.group.order, MAX_ORDER, "the order of a counterexample's group")
    return instance, rest


def _heights(instance: Instance, points: list[int], c: Fraction) -> list[Fraction]:
    _, heights, denominator = next(instance.curves(points).heights(Vector([c.numerator], c.denominator)))
    return [Fraction(height, denominator) for height in heights]


def _first_level(instance: Instance, points: list[int], served: list[int]) -> None:
    """Require the one level at which slot i gives input served[i] the value C − (m−i+1)ε, and no other B."""
    setup = instance.setup
    _shows(len(instance.orders) == 1, "this counterexample has one order")
    for k, v in enumerate(instance.values(points), 1):
        for slot, value in enumerate(v.vector(setup.m).fractions()):
            due = setup.C - (setup.m - slot) * instance.gap
            _shows(
                value == due if served[slot] == k else value < setup.B, "the kernel is not the construction's"
            )


def _inverse(order: tuple[int, ...]) -> list[int]:
    return [order.index(rank) + 1 for rank in range(1, len(order) + 1)]


@statement("vc-3.15/downward-step", "proof-fails")
def downward_step(parameters: Node, evidence: Node) -> Finding:
    setup = read_setup(parameters)
    index, level, size, vector = evidence.fields("q", "t", "A", "k")
    q, A = index.integer(1, setup.m), size.rational()
    t, u = level.integer(1, q - 3), setup.pairings(vector.vector(2).fractions())
    _shows(setup.B < A < setup.C, "A is not between B and C")
    _shows((u[2 * q - 2], u[2 * q - 1]) == (2 * A / setup.eps[q - 1], -A), "k does not solve (29) and (30)")
    eps = setup.eps[t - 1]
    bound = (eps * abs(u[2 * t + 2]) + abs(u[2 * t + 3])) / (eps**2 - 1)
    _shows(abs(u[2 * t]) > bound, "the printed bound holds here")
    return Finding(
        f"for p = {setup.m}, k^{{{2 * q},{decimal(A)}}} and t = {t}, |ũ_2t| = {decimal(abs(u[2 * t]))} "
        f"exceeds the printed bound {decimal(bound)}"
    )


@statement("vc-3.16/any-map", "false")
@statement("vc-3.19/any-map", "false")
@statement("vc-3.20/any-map", "false")
def any_map(parameters: Node, evidence: Node) -> Finding:
    m = parameters.fields("m")[0].integer(1, MAX_M)
    ranks = evidence.fields("map")[0].integers(1, m, m)
    _shows(1 not in ranks, "this map gives some input the rank 1")
    return Finding(
        f"the map {spell_order(ranks)} is allowed, but no kernel shows it: the lowest curve has rank 1"
    )


@statement("vc-3.16/measure", "false")
def measure_misses_the_points(parameters: Node, evidence: Node) -> Finding:
    m = parameters.fields("m")[0].integer(2, MAX_M)
    described, element, listed, massive, wanted = evidence.fields("group", "g", "points", "mass", "orders")
    group = read_group(described, MAX_ORDER)
    g, points = element.integer(0, group.order - 1), listed.integers(0, group.order - 1, m)
    mass, order = set(massive.integers(0, group.order - 1)), read_orders(wanted, m)[0]
    wanted.items(1)
    behind = [group.multiply(group.inverse(g), h) for h in points]
    _shows(len({*points, *behind}) == 2 * m, "the points h and g⁻¹h are not all distinct")
    _shows({group.identity, g} <= mass, "the measure does not have mass 1 at e and g")
    # (u*K)(h) = u(e)·K(h)·μ(h) + u(g)·K(g⁻¹h)·μ(g⁻¹h), whatever the kernel.
    _shows(mass.isdisjoint([*points, *behind]), "the measure has mass at some h or g⁻¹h")
    return Finding(
        f"on {group} with g = {g} and mass on {spell_set(sorted(mass))} alone, every convolution vanishes on "
        f"H_1 = {spell_set(points)}, so no kernel shows the order {spell_order(order)}"
    )


@statement("vc-3.16/gap-formula", "proof-fails")
def gap_divides_by_zero(parameters: Node, evidence: Node) -> Finding:
    parameters.fields()
    m, r = (node.integer(1, MAX_M) for node in evidence.fields("m", "r"))
    _shows(m - 1 + m ** (r + 1) - 1 == 0, "(34) is defined here")
    return Finding(f"at m = {m} and r = {r}, the denominator of (34) is zero")


@statement("vc-3.16/inverse-order", "proof-fails")
def slots_serve_the_wrong_inputs(parameters: Node, evidence: Node) -> Finding:
    instance, (listed,) = _instance(parameters, evidence, "points")
    points, order = instance.read_points(listed), instance.orders[0]
    _first_level(instance, points, list(order))
    heights = _heights(instance, points, instance.gap - instance.levels(points)[0][0])
    found = tuple(sorted(heights).index(height) + 1 for height in heights)
    _shows(found != order, "the curves stand in the order that was asked for")
    return Finding(
        f"asked for {spell_order(order)} on {instance.group}, the printed kernel gives the heights "
        f"({', '.join(map(decimal, heights))}), whose order is {spell_order(found)}"
    )


@statement("vc-3.16/range", "proof-fails")
def range_is_too_wide(parameters: Node, evidence: Node) -> Finding:
    instance, (listed, bias) = _instance(parameters, evidence, "points", "c")
    points, c = instance.read_points(listed), bias.rational()
    _first_level(instance, points, _inverse(instance.orders[0]))
    _shows(instance.paired and c < instance.setup.B, "g is no involution, or c is not below B")
    (found,) = orders_at(instance.curves(points), Vector([c.numerator], c.denominator))
    _shows(found not in sweep(instance.curves()).orders(), "the sums over the group show this order too")
    return Finding(
        f"for the order {spell_order(instance.orders[0])} on {instance.group}, at c = {decimal(c)} < B the "
        f"sums over H_1 stand in the order {spell_order(found)}, which the sums over the group never do"
    )


@statement("vc-3.16/sign", "proof-fails")
def difference_has_the_wrong_sign(parameters: Node, evidence: Node) -> Finding:
    instance, (listed, first, second) = _instance(parameters, evidence, "points", "i", "j")
    points, order, m = instance.read_points(listed), instance.orders[0], instance.setup.m
    _first_level(instance, points, list(order))
    i = first.integer(1, m)
    j = second.integer(1, m)
    heights = _heights(instance, points, instance.gap - instance.levels(points)[0][0])
    difference = heights[order[i - 1] - 1] - heights[order[j - 1] - 1]
    _shows(i < j and difference < instance.gap, "(43) holds here, or does not apply")
    return Finding(
        f"at m = {m}, l = 1, i = {i} and j = {j}, the difference in (43) is {decimal(difference)}, where "
        f"at least ε = {decimal(instance.gap)} is claimed"
    )


@statement("vc-3.19/other-element", "remark")
def element_must_be_the_involution(parameters: Node, evidence: Node) -> Finding:
    instance, (listed,) = _instance(parameters, evidence, "points")
    points, order = instance.read_points(listed), instance.orders[0]
    _first_level(instance, points, _inverse(order))
    _shows(instance.group.order % 2 == 0 and not instance.paired, "the order is odd, or g is an involution")
    _shows(order not in sweep(instance.curves()).orders(), "the sums over the group show the order")
    return Finding(
        f"on {instance.group} with g = {instance.g}, which is no involution, the kernel of Lemma 3.16 never "
        f"shows the order {spell_order(order)} that it was built for"
    )


@statement("vc-3.6/only-involutions", "proof-fails")
def no_element_for_the_lemma(parameters: Node, evidence: Node) -> Finding:
    parameters.fields()
    group = read_group(evidence.fields("group")[0], MAX_ORDER)
    _shows(group.order >= 9, "the theorem says nothing of so small a group")
    _shows(all(group.multiply(g, g) == group.identity for g in range(group.order)), "some g has g² ≠ e")
    return Finding(
        f"{group} meets the theorem's hypotheses for m = 1, and has no g with g² ≠ e for Lemma 3.20"
    )


@statement("vc-3.6/guards", "proof-fails")
def guards_overwrite_the_kernel(parameters: Node, evidence: Node) -> Finding:
    instance, (listed,) = _instance(parameters, evidence, "points")
    points, group, m = instance.read_points(listed), instance.group, instance.setup.m
    _shows(
        instance.paired and group.order >= 9 * len(points), "g is no involution, or the group is too small"
    )
    require_complete(instance.orders, m)
    shifts = (instance.g, group.power(instance.g, -2))
    guards = {instance.kernel.numerators.get(group.multiply(shift, h), 0) for shift in shifts for h in points}
    _shows(len(guards) == 1 and min(guards) < 0, "the kernel does not hold the guard values of Lemma 3.20")
    missing = first_missing(sweep(instance.curves()).labellings(), m)
    _shows(missing is not None, "the network shatters")
    return Finding(
        f"on {group} with the involution g = {instance.g} and m = {m}, the guard values of Lemma 3.20 cover "
        f"the whole kernel, and no biases give {missing}"
    )

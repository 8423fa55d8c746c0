"""This project's bounds on finite groups: invertible kernels, the level bound, and walks."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction

from ..algebra.arguments import Argument
from ..algebra.polynomials import variables
from ..algebra.rule import Theorem, algebraic
from ..cases import each_case
from ..coding import Function, Node
from ..deciding.sweep import sweep
from ..errors import require, within
from ..finite.network import Network, read_network
from ..vc.counting import grid_length
from ..vc.walks import read_walk, require_covering
from ..verdicts import Finding, statement
from ..wording import plural
from .shattering import require_shattered


def _network(node: Node, m: int) -> Network:
    network = read_network(node)
    require(len(network.inputs) == m, "inputs", "the number of inputs is not m", found=len(network.inputs))
    return network


def _exact(function: Function) -> dict[int, Fraction]:
    return {x: Fraction(value, function.denominator) for x, value in function.numerators.items() if value}


@statement("sharp-kernel/instances")
def invertible_kernel(parameters: Node, evidence: Node) -> Finding:
    def check(m: int, case: Node) -> None:
        first, second, inverse, biases = case.fields("first", "second", "inverse", "biases")
        one, other = _network(first, m), _network(second, m)
        require(first.peek("group").value == second.peek("group").value, "kernel", "the two groups differ")
        require(other.origin is None, "kernel", "the second network's inputs are not functions on the group")
        group = other.group
        (unit,) = Network(group, other.kernel, [inverse.function(group.order)]).values()
        require(
            _exact(unit) == {group.identity: 1}, "kernel", "the inverse convolved with the kernel is not 1_e"
        )
        for k, (v, w) in enumerate(zip(one.values(), other.values(), strict=True)):
            require(_exact(v) == _exact(w), "kernel", "the two networks differ in f*K", input=k)
        require_shattered(one, biases)
        require_shattered(other, biases)

    scope, _ = each_case(parameters.fields("m")[0], evidence, check)
    return Finding(
        "an invertible kernel gives the same f*K as another kernel, and shatters as it does", scope
    )


@statement("sharp-levels/instances")
def levels(parameters: Node, evidence: Node) -> Finding:
    def check(m: int, case: Node) -> list[int]:
        listed, slack = case.items(), []
        within(len(listed), 16, "the number of networks in a case")
        for node in listed:
            network = _network(node, m)
            reached = Counter(labelling.count("+") for labelling in sweep(network.curves()).labellings())
            for k in range(1, m):
                slack.append(k * (network.group.order - 1) + 1 - reached[k])
                require(
                    slack[-1] >= 0, "levels", "too many labellings have k plus signs", k=k, count=reached[k]
                )
        return slack

    scope, found = each_case(parameters.fields("m")[0], evidence, check)
    slack = [gap for case in found for gap in case]
    sentence = (
        f"at most k(n − 1) + 1 labellings have k plus signs, in {plural(len(slack), 'count')} "
        f"over the given networks, with equality in {slack.count(0):,}"
    )
    return Finding(sentence, scope)


@algebraic("sharp-levels/steps")
def level_steps(parameters: Node) -> Theorem:
    """a(c) and b(c) are the sums of the curves in A and in B, which are on top at c and at d."""
    parameters.fields()
    a_c, a_d, b_c, b_d, c, d, s, t, k, n, v, y = variables("a_c a_d b_c b_d c d s t k n v y")
    tangent = Argument("a term that is on at c, and is y at d", v + c > 0, y >= 0, y >= v + d)
    tangent.show("lies above its tangent", y >= (v + c) + (d - c))
    slopes = Argument("two sets of one size", a_d >= a_c + s * (d - c), b_c >= b_d + t * (c - d))
    slopes.assume(a_c > b_c, b_d > a_d)
    slopes.show("their slopes differ", (t - s) * (d - c) > 0)
    count = Argument("the count", k >= 1, n >= 1)
    count.show_equal("slopes from k to kn", k * n - k + 1, k * (n - 1) + 1)
    sentence = "two convex sums that are each on top somewhere have different slopes at those places"
    return Theorem([tangent, slopes, count], Finding(sentence, "all m, k and n", "steps"))


@statement("sharp-walk/instances")
def walks(parameters: Node, evidence: Node) -> Finding:
    def check(m: int, case: Node) -> int:
        steps, described, biases = case.fields("walk", "network", "biases")
        walk, network = read_walk(steps, m), _network(described, m)
        require_covering(walk, m)
        order, identity = network.group.order, network.group.identity
        require(order == len(walk), "walk", "the group has not one element for each step", order=order)
        require(_exact(network.kernel) == {identity: 1}, "walk", "the kernel is not 1_e")
        require_shattered(network, biases)
        return order

    scope, orders = each_case(parameters.fields("m")[0], evidence, check)
    sentence = f"each walk covers, and 1_e shatters on a group of its length: {', '.join(map(str, orders))}"
    return Finding(sentence, scope)


@algebraic("sharp-walk/steps")
def walk_steps(parameters: Node) -> Theorem:
    """The curves leave step q at c1 = 2mq + j − i. Element t holds a rise r, and an input has position p."""
    parameters.fields()
    m, n, q, t, i, j, r, h, p = variables("m n q t i j r h p")
    given = m >= 1, i >= 0, i <= m, j >= 0, j <= m
    c1, cut = 2 * m * q + j - i, m - i - Fraction(1, 2)
    before = Argument("elements up to q", *given, t <= q, r >= 1 - m)
    before.show("are on", r - 2 * m * (t - 1) + c1 > 0)
    after = Argument("elements past q + 1", *given, t >= q + 2, r <= m - 1)
    after.show("are off", r - 2 * m * (t - 1) + c1 < 0)
    spare = Argument("elements outside the walk", *given, q <= n - 1)
    spare.show("are off", c1 - 2 * m * n <= 0)
    total = Argument("the sum", m >= 1)
    so_far = h + t * c1 - m * t * (t - 1)
    total.show_equal("telescopes", so_far + r - 2 * m * t + c1, h + r + (t + 1) * c1 - m * (t + 1) * t)
    arguments = [before, after, spare, total]
    for name, length, height in (("step q", i, m - 1 - p), ("step q + 1", j, m - 1 - p + j - i)):
        arguments += [
            Argument(f"in the prefix of {name}", p <= length - 1),
            Argument(f"past that of {name}", p >= length),
        ]
        arguments[-2].show("is above the cut", height >= cut + Fraction(1, 2))
        arguments[-1].show("is below the cut", height <= cut - Fraction(1, 2))
    sentence = "only one step of a walk switches on at a time, and the cut takes exactly the two prefixes"
    return Theorem(arguments, Finding(sentence, "all m and all walks", "steps"))


@statement("sharp-lengths/instances")
def lengths(parameters: Node, evidence: Node) -> Finding:
    def check(m: int, case: Node) -> None:
        short, long = case.fields("grid", "doubled")
        grid, doubled = read_walk(short, m), read_walk(long, m + 1)
        require(len(grid) <= grid_length(m), "walk", "the grid walk is too long", length=len(grid))
        require(len(doubled) <= 2 * len(grid), "walk", "the doubled walk is too long", length=len(doubled))
        require_covering(grid, m)
        require_covering(doubled, m + 1)

    scope, _ = each_case(parameters.fields("m")[0], evidence, check)
    return Finding("a walk of the grid's length covers m inputs, and one twice as long covers m + 1", scope)

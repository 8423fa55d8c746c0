"""Instances of the bounds 3.1 to 3.4 and 3.7, and the witnesses against their printed forms."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations, pairwise

from ..cases import MAX_M, each_case
from ..coding import Node
from ..deciding.sweep import sweep
from ..errors import require, within
from ..finite.biases import check_biases, read_biases
from ..finite.network import Network, read_network
from ..vc.counting import paper_order, paper_upper
from ..vc.logarithms import compare
from ..verdicts import Finding, statement
from ..wording import decimal, plural, shorten
from .shattering import require_shattered

MAX_SMALL_ORDER = 128
MAX_SMALL_BITS = 256
MAX_ORDER_BITS = 1024
MAX_ORDERS = 64
Line = tuple[Fraction, Fraction]  # a slope and an offset


def read_small_network(node: Node, m: int | None = None) -> Network:
    """Read a network that is small enough to be examined in full, with m inputs if m is given."""
    network = read_network(node)
    within(network.group.order, MAX_SMALL_ORDER, "the order of the group")
    within(len(network.inputs), MAX_M, "the number of inputs")
    for f in (network.kernel, *network.inputs):
        largest = max(map(abs, [f.denominator, *f.numerators.values()]))
        within(largest.bit_length(), MAX_SMALL_BITS, "the size of a value in bits")
    require(network.pool == "sum", "instance", "the paper's network pools by a sum")
    require(m in (None, len(network.inputs)), "instance", "the network has another number of inputs")
    return network


def _values(network: Network) -> list[list[Fraction]]:
    return [v.vector(network.group.order).fractions() for v in network.values()]


def _read_points(node: Node, count: int) -> list[Fraction]:
    points = [entry.rational() for entry in node.items(count)]
    largest = max(max(abs(point.numerator), point.denominator) for point in points)
    within(largest.bit_length(), MAX_SMALL_BITS, "the size of a bias in bits")
    if any(a >= b for a, b in pairwise(points)):
        node.refuse("values in ascending order")
    return points


def _lines(network: Network, low: Fraction, high: Fraction) -> list[Line]:
    """Return the curves on [low, high], which must hold no breakpoint −v(g)."""
    lines = []
    for k, values in enumerate(_values(network)):
        unbroken = not any(low <= -value <= high for value in values)
        require(unbroken, "instance", f"curve {k} has a breakpoint on the piece", input=k)
        active = [value for value in values if value + low > 0]
        lines.append((Fraction(len(active)), Fraction(sum(active))))
    return lines


def _crossings(lines: list[Line], low: Fraction, high: Fraction) -> dict[Fraction, set[int]]:
    """Return each point of [low, high] where two different lines meet, with the lines that meet there."""
    found: dict[Fraction, set[int]] = {}
    for (j, (s, a)), (k, (t, b)) in combinations(enumerate(lines), 2):
        if s != t and low <= (point := (b - a) / (s - t)) <= high:
            found.setdefault(point, set()).update((j, k))
    return found


@statement("vc-3.2/instances")
def labellings_on_a_piece(parameters: Node, evidence: Node) -> Finding:
    def check(m: int, case: Node) -> int:
        described, piece, claimed = case.fields("network", "piece", "labellings")
        low, high = _read_points(piece, 2)
        lines = _lines(read_small_network(described, m), low, high)
        cuts = sorted({low, high, *_crossings(lines, low, high)})
        reached = {(True,) * m}
        for c in cuts + [(a + b) / 2 for a, b in pairwise(cuts)]:
            heights = [slope * c + offset for slope, offset in lines]
            reached.update(tuple(height > threshold for height in heights) for threshold in heights)
        found = len(reached)
        require(found == claimed.integer(0, 2**m), "instance", f"{found} labellings are reached", found=found)
        require(found <= m * (m + 1) // 2 + 1, "instance", f"{found} labellings are too many", found=found)
        return m * (m + 1) // 2 + 1 - found

    scope, spare = each_case(parameters.fields("m")[0], evidence, check)
    amount = "at most" if any(spare) else "exactly"
    return Finding(f"each given piece has {amount} m(m+1)/2 + 1 labellings", f"one piece each for {scope}")


@statement("vc-3.2/one-more", "false")
def one_more_labelling(parameters: Node, evidence: Node) -> Finding:
    network = read_small_network(parameters)
    m = len(network.inputs)
    biases = read_biases(evidence.fields("biases")[0], m)
    found, bound = len(set(biases.labels)), m * (m + 1) // 2
    require(found > bound, "counterexample", f"{found} labellings are within the bound of {bound}")
    _lines(network, min(biases.c1.fractions()), biases.highest())
    check_biases(network.curves(), biases)
    return Finding(f"{plural(m, 'input')} have {found} labellings on one piece; the printed bound is {bound}")


@statement("vc-3.2/crossings", "proof-fails")
def lines_are_not_pairs(parameters: Node, evidence: Node) -> Finding:
    network = read_small_network(parameters)
    low, high = _read_points(evidence.fields("piece")[0], 2)
    m = len(network.inputs)
    total = sum(map(len, _crossings(_lines(network, low, high), low, high).values()))
    pairs = m * (m - 1) // 2
    require(total > pairs, "counterexample", f"Σl_j = {total} is within the bound of {pairs}")
    return Finding(f"{m} lines on one piece have Σl_j = {total}, and m(m−1)/2 = {pairs}")


@statement("vc-3.1/instances")
def labellings_in_all(parameters: Node, evidence: Node) -> Finding:
    def check(m: int, case: Node) -> None:
        described, claimed = case.fields("network", "labellings")
        network = read_small_network(described, m)
        found = len(sweep(network.curves()).labellings())
        require(found == claimed.integer(0, 2**m), "instance", f"{found} labellings are reached", found=found)
        bound = 2 + (m * network.group.order + 1) * (m * (m + 1) // 2 - 1)
        require(found <= bound, "instance", f"{found} labellings are too many", found=found)

    scope, _ = each_case(parameters.fields("m")[0], evidence, check)
    sentence = "each given network reaches at most 2 + (mn + 1)(m(m+1)/2 − 1) labellings"
    return Finding(sentence, f"one network each for {scope}")


@statement("vc-3.1/bent", "proof-fails")
def constant_but_bent(parameters: Node, evidence: Node) -> Finding:
    """F of (5) jumps only where a value other than 0 switches on."""
    [values] = _values(read_small_network(parameters, 1))
    a, b, c = points = _read_points(evidence.fields("c1")[0], 3)
    jumps = any(value and a <= -value < c for value in values)
    require(not jumps, "counterexample", "F is not constant between these biases")
    x, y, z = heights = [sum(max(value + point, Fraction(0)) for value in values) for point in points]
    require((y - x) * (c - b) != (z - y) * (b - a), "counterexample", "γ is affine at these biases")
    where, what = (", ".join(map(decimal, numbers)) for numbers in (points, heights))
    return Finding(f"F is constant over c = {where}, and γ takes the values {what}, which are not on a line")


@statement("vc-intro-upper/small-group", "false")
def shattered_past_the_bound(parameters: Node, evidence: Node) -> Finding:
    network = read_small_network(parameters)
    m, n = require_shattered(network, evidence.fields("biases")[0]), network.group.order
    require(n > 1 and compare(n, 9, m) < 0, "counterexample", "the bound allows this many inputs", m=m, n=n)
    return Finding(f"{network} shatters {plural(m, 'input')}, and log₂n + 9·log₂log₂n is below {m}")


def _read_order(node: Node, least: int) -> int:
    n = node.number()
    within(n.bit_length(), MAX_ORDER_BITS, f"{node.place}: the size in bits")
    require(n >= least, "instance", f"the bound is stated for n ≥ {least}", n=decimal(n))
    return n


def _no_even_number(name: str, shift: int, hypothesis: Callable[[int], bool]) -> None:
    @statement(name, "proof-fails")
    def rule(parameters: Node, evidence: Node) -> Finding:
        n = _read_order(parameters.fields("n")[0], 2)
        require(hypothesis(n), "counterexample", "the printed proof sets this n aside as trivial")
        odd = evidence.fields("above")[0].integer(1, MAX_ORDER_BITS)
        between = odd % 2 == 1 and compare(n, -2, odd + shift) > 0 > compare(n, -2, odd + shift + 1)
        require(between, "counterexample", "the value is not between an odd number and the next")
        y = "log₂n − 2·log₂log₂n" + (f" − {shift}" if shift else "")
        sentence = f"at n = {decimal(n)}, y = {y} has {odd} < y < {odd + 1}, so no m has 2m ≤ y ≤ 2m + 1"
        return Finding(shorten(sentence))


_no_even_number("vc-3.7/choice-of-m", 0, lambda n: n >= 256)
_no_even_number("vc-3.7/general-choice-of-m", 3, lambda n: compare(n, -2, 5) >= 0)


def _table(
    name: str, least: int, what: str, exact: Callable[[int, int], bool], follows: Callable[[int, int], bool]
) -> None:
    """Define a table of `what` at listed orders n. Each entry is `exact`, and `follows` from a theorem."""

    @statement(name, "remark")
    def rule(parameters: Node, evidence: Node) -> Finding:
        listed = parameters.fields("n")[0].items()
        within(len(listed), MAX_ORDERS, "the number of orders")
        orders = [_read_order(entry, least) for entry in listed]
        entries = evidence.fields("values")[0].integers(0, 3 * MAX_ORDER_BITS, len(orders))
        for n, k in zip(orders, entries, strict=True):
            require(exact(n, k), "logarithms", f"{what} is not {k}", n=decimal(n))
            require(follows(n, k), "instance", "the bound does not follow from the theorem", n=decimal(n))
        where, values = (", ".join(map(decimal, numbers)) for numbers in (orders, entries))
        sentence = f"at n = {shorten(where)}, {what} is {values}, and the bound follows from the theorem"
        return Finding(sentence, "these orders", facts={"values": entries})


def _above_3_1(n: int, k: int) -> bool:
    return paper_upper(n) <= k


_table(
    "vc-3.3/values",
    1,
    "⌊max(30, 2·log₂n)⌋",
    lambda n, k: k == max(30, (n * n).bit_length() - 1),
    _above_3_1,
)
_table(
    "vc-3.4/values",
    16,
    "⌊log₂n + 9·log₂log₂n⌋",
    lambda n, k: compare(n, 9, k) >= 0 > compare(n, 9, k + 1),
    _above_3_1,
)
_table(
    "vc-3.7/values",
    2,
    "⌈log₂n − 2·log₂log₂n⌉",
    lambda n, k: compare(n, -2, k - 1) > 0 >= compare(n, -2, k),
    lambda n, k: max(paper_order(max(0, k - 1), True), paper_order(max(0, k - 4), False)) <= n,
)

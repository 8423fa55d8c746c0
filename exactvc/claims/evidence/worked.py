"""The small cases that `explain` shows for the VC paper's statements on finite groups."""

from fractions import Fraction

from exactvc.checker.coding import Node
from exactvc.checker.finite.biases import read_biases
from exactvc.checker.finite.network import Network, read_network
from exactvc.checker.vc.counting import last, paper_order, paper_upper
from exactvc.checker.vc.orders import spell_order
from exactvc.claims.evidence import bounds
from exactvc.claims.printed.bound_steps import pair_biases
from exactvc.constructions.paper import place
from exactvc.constructions.steps import Steps
from exactvc.document import Block, Table, Text
from exactvc.exact import encoding
from exactvc.exact.vectors import to_vector
from exactvc.groups.named import cyclic
from exactvc.orders.complete import complete_orders
from exactvc.orders.matchings import spell

_KERNEL, _INPUT = (1, -1, 0, 2), (3, 1, 0, 0)


def _example(*shifts: int) -> Network:
    """Return one input on C4, moved by each of `shifts`."""
    moved = [_INPUT[-shift:] + _INPUT[:-shift] for shift in shifts]
    return read_network(Node({**bounds.with_values(moved), "kernel": encoding.vector(_KERNEL)}))


def _values(network: Network) -> list[list[Fraction]]:
    return [v.vector(network.group.order).fractions() for v in network.values()]


def convolution() -> list[Block]:
    rows = list(zip(range(4), _INPUT, _KERNEL, *_values(_example(0)), strict=True))
    return [
        Text("On C4, where (f*K)(x) is 3·K(x) + K(x − 1):"),
        Table(["x", "f(x)", "K(x)", "(f*K)(x)"], rows),
    ]


def classifier() -> list[Block]:
    network = _example(0)
    biases = [(-6, 0), (-4, -3), (-4, -2), (0, -10), (3, -20)]
    heights = {k: Fraction(h[0], d) for k, h, d in network.curves().heights(to_vector(c for c, _ in biases))}
    rows = [(c1, c2, heights[k], "+" if heights[k] + c2 > 0 else "−") for k, (c1, c2) in enumerate(biases)]
    values = ", ".join(map(str, _values(network)[0]))
    return [
        Text(f"On C4, for an input with f*K = ({values}). A total of exactly 0 is labelled −."),
        Table(["c1", "c2", "Σ ReLU(f*K + c1)", "label"], rows),
    ]


def translates() -> list[Block]:
    rows = [(shift, *values) for shift, values in enumerate(_values(_example(0, 1, 2, 3)))]
    return [
        Text("On C4, moving the input moves the values of f*K, and the sum over x cannot tell:"),
        Table(["moved by", *(f"x = {x}" for x in range(4))], rows),
    ]


def shattered_pair() -> list[Block]:
    rows = list(read_biases(Node(pair_biases()["biases"]), 2).rows())
    return [
        Text("On C2, two inputs with f*K = (1, −3) and (0, 0) get all four labellings, with 0 < c1 < 3:"),
        Table(["labelling", "c1", "c2"], rows),
    ]


def inputs_allowed() -> list[Block]:
    rows = [
        (n, paper_upper(n), bounds.twice_log(n), bounds.nine_log_log(n) if n >= 16 else "–")
        for n in bounds.ORDERS[:-1]
    ]
    return [Text("The most inputs that each bound allows:"), Table(["n", "3.1", "3.3", "3.4"], rows)]


def sixth_powers() -> list[Block]:
    rows = [(m, (m + 1) ** 6, 2**m) for m in (29, 30, 31)]
    return [
        Text("The inequality says (m + 1)⁶ ≤ 2^m, and 29 is too small:"),
        Table(["m", "(m + 1)⁶", "2^m"], rows),
    ]


def elements_needed(paired: bool) -> list[Block]:
    sizes = range(1, 11)
    return [Table(["m", *map(str, sizes)], [["elements needed", *(paper_order(m, paired) for m in sizes)]])]


def _row(n: int) -> list[int]:
    by_3_5, by_3_6 = last(lambda m: paper_order(m, True) <= n), last(lambda m: paper_order(m, False) <= n)
    ceiling = bounds.ceiling_of_x(n)
    return [n, by_3_5, max(0, ceiling - 1), by_3_6, max(0, ceiling - 4)]


def inputs_reached() -> list[Block]:
    header = ["n", "3.5", "3.7 with an involution", "3.6", "3.7 in general"]
    return [Text("The inputs that each result gives:"), Table(header, list(map(_row, bounds.ORDERS[:-1])))]


def curve_heights() -> list[Block]:
    steps = Steps.build(3)
    rows = [
        (c1, *(total * steps.unit + step * c1 for total in stage.totals), spell_order(order))
        for step, (c1, stage, order) in enumerate(zip(steps.c1, steps.stages(), steps.orders, strict=True), 1)
    ]
    return [
        Text("The paper's network for m = 3, at three biases:"),
        Table(["c", "ν_1", "ν_2", "ν_3", "order"], rows),
    ]


def lowest_sets(m: int) -> list[Block]:
    rows = [
        (
            spell_order(o),
            *(spell(tuple(k for k, rank in enumerate(o, 1) if rank <= size)) for size in range(1, m)),
        )
        for o in complete_orders(m)
    ]
    header = ["order", *(f"lowest {size}" for size in range(1, m))]
    return [
        Text(f"The {len(rows)} orders for m = {m}, with the sets that each separates:"),
        Table(header, rows),
    ]


def input_values() -> list[Block]:
    return [Text("For p = 3, B = 1 and C = 2, with k^{2q,A} = (k₁, k₂):"), Steps.build(3).input_table()]


def level_values() -> list[Block]:
    steps = Steps.build(3)
    return [Text(f"For m = 3, B = 1 and C = 2, where ε = {steps.gap}:"), steps.level_table()]


def kernel_values(m: int, paired: bool) -> list[Block]:
    placed = place(Steps.build(m), cyclic(paper_order(m, paired)))
    values = placed.kernel().vector(placed.group.order).fractions()
    title = Text(f"The kernel for m = {m} on {placed.group}, with g = {placed.g}:")
    return [title, Table(["x", "K(x)"], list(enumerate(values)))]

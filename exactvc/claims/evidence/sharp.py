"""The certificates and worked examples of the claims about finite groups that are this project's own."""

from __future__ import annotations

from dataclasses import replace
from math import comb

from exactvc.certificate import Certificate
from exactvc.checker.algebra.rule import THEOREMS
from exactvc.checker.coding import Function, Node
from exactvc.checker.finite.network import Network
from exactvc.checker.vc.counting import grid_length, level_floor, paper_order
from exactvc.claims.evidence.cases import instances
from exactvc.claims.settings import Settings
from exactvc.constructions.given import on_one_tap
from exactvc.constructions.shattering import Shattering
from exactvc.constructions.span import Span
from exactvc.constructions.walk import walk_biases, walk_values
from exactvc.document import Block, Table, Text
from exactvc.exact import encoding
from exactvc.groups.named import FiniteGroup, cyclic, dihedral
from exactvc.orders.walks import doubled, grid_walk, shortest_walk, spelled, walk_length


def _walked(m: int, group: FiniteGroup) -> Shattering:
    kernel = Function({group.arithmetic.identity: 1})
    return Shattering(group, kernel, *on_one_tap(Span(group.arithmetic, kernel), shortest_walk(m)))


def _transferred(m: int) -> tuple[Shattering, Shattering, Function]:
    """Move a walk to the kernel (2 + s)*(3 + t), where the reflections s and t do not commute."""
    sides = max(3, (walk_length(m) + 1) // 2)
    group = dihedral(sides)
    first, s, t = _walked(m, group), sides, sides + 1

    def convolved(f: Function, kernel: Function) -> Function:
        return next(Network(group.arithmetic, kernel, [f]).values())

    kernel = convolved(Function({0: 2, s: 1}), Function({0: 3, t: 1}))
    inverse = convolved(Function({0: 3, t: -1}, 8), Function({0: 2, s: -1}, 3))
    return first, replace(first, kernel=kernel, inputs=[convolved(f, inverse) for f in first.inputs]), inverse


def kernel_instances(settings: Settings) -> Certificate:
    def case(m: int) -> encoding.Json:
        first, second, inverse = _transferred(m)
        return {
            "first": first.network(),
            "second": second.network(),
            "inverse": encoding.function(inverse, first.group.order),
            "biases": encoding.biases(first.biases),
        }

    return instances("sharp-kernel", settings.sizes(), case)


def level_instances(settings: Settings) -> Certificate:
    def case(m: int) -> list[encoding.Json]:
        """Take the shortest walk, its first half, which crowds a smaller group, and a kernel that mixes."""
        whole = _walked(m, cyclic(walk_length(m)))
        n = (whole.group.order + 1) // 2
        inputs = [Function({x: f.numerators[x] for x in range(n)}) for f in whole.inputs]
        half = replace(whole, group=cyclic(n), inputs=inputs)
        mixed = replace(half, kernel=Function({x: (-2) ** x for x in range(min(n, 3))}))
        return [made.network() for made in (whole, half, mixed)]

    return instances("sharp-levels", settings.sizes(), case)


def walk_instances(settings: Settings) -> Certificate:
    def case(m: int) -> encoding.Json:
        made = _walked(m, cyclic(walk_length(m)))
        return {
            "walk": spelled(shortest_walk(m)),
            "network": made.network(),
            "biases": encoding.biases(made.biases),
        }

    return instances("sharp-walk", settings.sizes(), case)


def length_instances(settings: Settings) -> Certificate:
    def case(m: int) -> encoding.Json:
        walk = grid_walk(m)
        return {"grid": spelled(walk), "doubled": spelled(doubled(walk))}

    return instances("sharp-lengths", settings.sizes(), case)


def level_steps(_: Settings) -> Certificate:
    """The step about two sets is the plain sum of its four hypotheses."""
    from exactvc.symbolic.evidence import find_evidence

    tangent, slopes, count = THEOREMS["sharp-levels/steps"](Node({})).arguments
    point = {"a_c": 1, "a_d": 2, "b_c": 0, "b_d": 3, "c": 0, "d": 1, "s": 1, "t": 3}
    summed = {
        "point": {name: hex(value) for name, value in point.items()},
        "proofs": {"their slopes differ": {"sum": [["0x1", hypothesis] for hypothesis in range(4)]}},
    }
    return Certificate("sharp-levels/steps", {}, find_evidence([tangent, count]) | {slopes.name: summed})


def walk_steps(_: Settings) -> Certificate:
    from exactvc.symbolic.evidence import find_evidence

    return Certificate(
        "sharp-walk/steps", {}, find_evidence(THEOREMS["sharp-walk/steps"](Node({})).arguments)
    )


def worked_kernel() -> list[Block]:
    first, second, inverse = _transferred(2)
    named = [("K", second.kernel), ("J", inverse)]
    named += [(f"v_{k}", v) for k, v in enumerate(first.inputs)] + [
        (f"f_{k} = v_{k}*J", f) for k, f in enumerate(second.inputs)
    ]
    n = first.group.order
    return [
        Text(f"On {first.group}, J*K = 1_e. So f_k*K = v_k, and K shatters the f_k as 1_e shatters the v_k."),
        Table(["element", *map(str, range(n))], [(name, *f.vector(n).fractions()) for name, f in named]),
    ]


def worked_levels() -> list[Block]:
    m = 8
    n = level_floor(m)
    rows = [(k, comb(m, k), k * (n - 2) + 1, k * (n - 1) + 1) for k in range(1, m)]
    return [
        Text(f"To shatter {m} inputs, each level must hold all its labellings. That takes {n} elements."),
        Table(["k", "labellings", f"room at n = {n - 1}", f"room at n = {n}"], rows),
    ]


def worked_walk() -> list[Block]:
    walk = shortest_walk(3)
    columns = zip(spelled(walk), zip(*walk_values(walk), strict=True), strict=True)
    return [
        Text("Three inputs on three elements. A step lists the inputs from the highest curve down."),
        Table(["l", "step", "v_0", "v_1", "v_2"], [(x, step, *v) for x, (step, v) in enumerate(columns, 1)]),
        Table(["labelling", "c1", "c2"], sorted(walk_biases(walk).rows())),
    ]


def worked_lengths() -> list[Block]:
    rows = [
        (m, level_floor(m), walk_length(m), grid_length(m), paper_order(m, True)) for m in range(4, 25, 4)
    ]
    return [Table(["m", "level bound", "shortest known", "grid", "Theorem 3.5"], rows)]

"""Shattered sets on the circle, tori, O(2) and the p-adic integers."""

from __future__ import annotations

from dataclasses import replace

from exactvc.certificate import Certificate
from exactvc.checker.coding import Function
from exactvc.checker.errors import within
from exactvc.checker.finite.descriptions import MAX_ORDER
from exactvc.checker.infinite.compact import MAX_DIMENSION
from exactvc.checker.infinite.step_functions import StepFunction
from exactvc.checker.vc.counting import paper_order
from exactvc.checker.wording import plural
from exactvc.constructions import circle
from exactvc.constructions.paper import place
from exactvc.constructions.shattering import Built, Shattering
from exactvc.constructions.steps import Steps
from exactvc.exact import encoding
from exactvc.exact.step_functions import encode
from exactvc.groups.named import InfiniteGroup, cyclic
from exactvc.orders.walks import shortest_walk, walk_length

MAX_CIRCLE_PAPER = 12
MAX_CIRCLE_WALK = 20


def description(group: InfiniteGroup) -> encoding.Json:
    """Return the group as a certificate writes it."""
    if group.kind == "O2":
        return {"kind": "O2"}
    if group.kind == "torus":
        within(group.parameter, MAX_DIMENSION, "the dimension of the torus")
        return {"kind": "torus", "dimension": group.parameter}
    within(group.parameter, MAX_ORDER, "the prime p")
    return {"kind": "padic", "p": group.parameter}


def compact_shattering(m: int, group: InfiniteGroup, steps: Steps | None) -> Built:
    """Shatter m inputs on `group`: by the paper's route if its `steps` are given, and otherwise by a walk."""
    described = description(group)
    network, biases, note = (_on_residues if group.kind == "padic" else _on_the_circle)(m, group, steps)
    certificate = Certificate("shattered-infinite", {"group": described, **network}, {"biases": biases})
    return Built(certificate, "walk" if steps is None else "paper", str(group), [note])


def _on_the_circle(
    m: int, group: InfiniteGroup, steps: Steps | None
) -> tuple[encoding.Json, encoding.Json, str]:
    if steps is None:
        within(m, MAX_CIRCLE_WALK, f"m for a walk on {group}")
        found = circle.by_a_walk(shortest_walk(m))
        note = (
            f"A walk of {plural(walk_length(m), 'step')}, with the kernel 1 on [0, 1/2) that serves every m."
        )
    else:
        within(m, MAX_CIRCLE_PAPER, f"m for the paper's route on {group}", "use --method walk")
        found = circle.by_the_paper(steps)
        note = (
            f"The route of Theorem 3.22: the kernel of Lemma 3.19 spread over {len(found.kernel):,} cells, "
            "and two narrow bumps for each input."
        )
    inputs, biases = found.inputs, found.biases
    if group.kind == "O2":  # the rotations have mass 1/2, and the reflections stay off since each c1 ≤ 0
        inputs, biases = list(map(_doubled, inputs)), circle.averaged(biases, 2)
    return (
        {"kernel": encode(found.kernel), "inputs": list(map(encode, inputs))},
        encoding.biases(biases),
        note,
    )


def _doubled(f: StepFunction) -> StepFunction:
    return replace(f, values=replace(f.values, numerators=[2 * value for value in f.values.numerators]))


def _on_residues(
    m: int, group: InfiniteGroup, steps: Steps | None
) -> tuple[encoding.Json, encoding.Json, str]:
    """Shatter on the first quotient Z/pⁿ with room, and multiply the inputs by pⁿ, since the mass is 1."""
    p, level = group.parameter, 1
    needed = walk_length(m) if steps is None else paper_order(m, p == 2, len(steps.orders))
    while p**level < needed:
        level += 1
    size = p**level
    if steps is None:
        from exactvc.constructions.walk import walk_biases, walk_values

        walk = shortest_walk(m)
        shift = 2 * m * len(walk)
        inputs = [Function(dict(enumerate(values))) for values in walk_values(walk, shift)]
        found = Shattering(cyclic(size), Function({0: 1}), inputs, walk_biases(walk, shift))
        way = f"A walk of {plural(len(walk), 'step')}"
    else:
        found, way = place(steps, cyclic(size)).shattering(), "The paper's construction"
    inputs = [Function({x: y * size for x, y in f.numerators.items()}, f.denominator) for f in found.inputs]
    written = replace(found, inputs=inputs).network()
    network = {"level": level, "kernel": written["kernel"], "inputs": written["inputs"]}
    note = f"{way} on Z/{p}^{level}, pulled back to the {p}-adic integers."
    return network, encoding.biases(circle.averaged(found.biases, size)), note


def infinite_ground(group: InfiniteGroup) -> tuple[str, tuple[str, ...]]:
    """Return why no finite bound holds on `group`, and the ids of the claims that this rests on."""
    claims: tuple[str, ...]
    if group.kind == "padic":
        reason, claims = "For each m, some kernel shatters m inputs (Theorem 3.22)", ("vc-3.22",)
    else:
        where = {"O2": " of the rotations", "torus": " of the first coordinate" * (group.parameter > 1)}
        reason = f"The one kernel that is 1 on [0, 1/2){where[group.kind]} shatters m inputs for every m"
        reduced = group.kind == "O2" or group.parameter > 1
        claims = ("sharp-circle", f"{group.kind}-reduction") if reduced else ("sharp-circle",)
    return (
        f"{reason}. For all m this is a theorem with a written proof, and is not machine-checked; "
        f"`exactvc shatter -m M --group {group}` certifies one m at a time.",
        claims,
    )

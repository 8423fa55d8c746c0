"""Covering walks: lists of orders of 0..m-1 in which each subset is a prefix of one step joined to a prefix
of the next. A covering walk of n steps shatters m inputs on any group of n elements or more."""

import json
from functools import cache
from importlib.resources import files
from typing import Literal

from exactvc.checker.coding import Node
from exactvc.checker.vc.counting import grid_length, last
from exactvc.checker.vc.walks import DIGITS, Walk, read_walk, require_covering
from exactvc.checker.wording import plural

MAX_WALKED = 23  # the most inputs that are built: each one more doubles the time and the memory
Step = tuple[int, ...]
Kind = Literal["stored", "doubled", "grid"]


@cache
def _records() -> dict[int, list[str]]:
    records = json.loads(files(__package__).joinpath("records.json").read_text(encoding="utf-8"))
    return {int(m): record["steps"] for m, record in records.items()}


def spelled(walk: Walk) -> list[str]:
    """Write each step as a string of base-36 digits."""
    return ["".join([DIGITS[k] for k in step]) for step in walk]


@cache
def stored_walk(m: int) -> tuple[Step, ...]:
    """Return the shortest walk that a search has found, once the checker has seen that it covers."""
    walk = read_walk(Node(_records()[m], f"the stored walk for {m} inputs"), m)
    require_covering(walk, m)
    return tuple(walk)


def doubled(walk: Walk) -> list[Step]:
    """Return a walk on one more input: `walk` with that input last, and then again with it first.

    >>> doubled([(0,)])
    [(0, 1), (1, 0)]
    """
    new = len(walk[0])
    return [(*step, new) for step in walk] + [(new, *step) for step in walk]


def grid_walk(m: int) -> list[Step]:
    """Halve the inputs, and make each order of a complete set on one half a neighbour of each on the other.

    That is an Euler trail of a complete bipartite graph, once all but two odd vertices are joined in pairs.
    """
    import networkx

    from exactvc.orders.complete import complete_orders

    if m == 1:
        return [(0,)]
    halves = range(m // 2), range(m // 2, m)
    left, right = (
        [(*(k for _, k in sorted(zip(ranks, own, strict=True), reverse=True)), *other) for ranks in orders]
        for own, other in (halves, halves[::-1])
        for orders in [complete_orders(len(own))]
    )
    graph = networkx.MultiGraph((a, b) for a in left for b in right)
    odd = [step for step, degree in graph.degree if degree % 2]
    graph.add_edges_from(zip(odd[2::2], odd[3::2], strict=True))
    start = (odd or left)[0]
    return [start] + [edge[1] for edge in networkx.eulerian_path(graph, start)]


def nearest_record(m: int) -> int:
    """Return the number of inputs of the stored walk from which a stored or doubled walk for m starts."""
    return min(m, max(_records()))


def _lengths(m: int) -> dict[Kind, int]:
    base = nearest_record(m)
    return {"stored" if base == m else "doubled": len(_records()[base]) << (m - base), "grid": grid_length(m)}


def walk_kind(m: int) -> Kind:
    """Say how `shortest_walk(m)` is made."""
    lengths = _lengths(m)
    return min(lengths, key=lengths.__getitem__)


def walk_length(m: int) -> int:
    """Return the number of steps of `shortest_walk(m)`, for any m ≥ 1, without building it.

    >>> walk_length(8)
    20
    """
    return min(_lengths(m).values())


def describe_walk(m: int) -> str:
    steps, base = plural(walk_length(m), "step"), nearest_record(m)
    return {
        "stored": f"the stored walk of {steps}",
        "doubled": f"a walk of {steps}, doubled from the stored one for {base} inputs",
        "grid": f"the grid walk for {m} inputs",
    }[walk_kind(m)]


def most_inputs(steps: int) -> int:
    """Return the greatest m whose shortest known walk has at most this many steps."""
    return last(lambda m: walk_length(m) <= steps)


def shortest_walk(m: int) -> list[Step]:
    """Return the shortest covering walk known: a stored one, doubled if need be, or else the grid walk."""
    if walk_kind(m) == "grid":
        return grid_walk(m)
    walk = list(stored_walk(nearest_record(m)))
    while len(walk[0]) < m:
        walk = doubled(walk)
    return walk

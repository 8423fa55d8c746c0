"""Walks: lists of orders of the inputs 0..m-1. A `shattered` certificate never mentions one."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from ..coding import Node
from ..deciding.sweep import spell
from ..errors import Rejection, require, within

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
MAX_WALK_INPUTS = 20
Walk = Sequence[Sequence[int]]


def read_walk(node: Node, m: int) -> list[tuple[int, ...]]:
    """Read steps such as "201", which list the inputs from the highest curve down, in base 36."""
    within(m, MAX_WALK_INPUTS, "the number of inputs of a walk")
    words = node.words(DIGITS)
    if not words:
        node.refuse("at least one step")
    for place, word in enumerate(words):
        require(
            "".join(sorted(word)) == DIGITS[:m], "walk", "a step does not list each input once", step=place
        )
    return [tuple(map(DIGITS.index, word)) for word in words]


def require_covering(walk: Walk, m: int) -> None:
    """Require each set of inputs to be a prefix of one step, together with a prefix of the next, if any."""
    prefixes = ([0, *accumulate(1 << k for k in step)] for step in [*walk, ()])
    covered: set[int] = set()
    for here, following in pairwise(prefixes):
        covered.update([a | b for a in here for b in following])
    if len(covered) != 1 << m:
        missing = spell(next(plus for plus in range(1 << m) if plus not in covered), m)
        raise Rejection("walk", f"no two neighbouring steps give the labelling {missing}", labelling=missing)

"""The evidence for the claims on infinite groups, gathered from single shattered sets."""

from __future__ import annotations

from collections.abc import Sequence

from exactvc.certificate import Certificate
from exactvc.claims.settings import Settings
from exactvc.constructions import circle
from exactvc.constructions.compact import compact_shattering, description
from exactvc.constructions.steps import Steps
from exactvc.document import Block, Table, Text
from exactvc.exact.encoding import Json
from exactvc.groups.named import InfiniteGroup

CIRCLE, O2 = InfiniteGroup("SO2", "torus"), InfiniteGroup("O2", "O2")
ONE_OF_EACH = [CIRCLE, InfiniteGroup("T2", "torus", 2), O2, InfiniteGroup("padic:3", "padic", 3)]
MOST_BY_THE_PAPER = 10


def kernel_for_each_m(settings: Settings) -> Certificate:
    sizes = [m for m in settings.construction_sizes() if m <= MOST_BY_THE_PAPER]
    if not sizes:  # the user's own steps fit only a larger m
        return kernel_for_each_m(Settings(settings.up_to, settings.B, settings.C))
    built = [
        [compact_shattering(m, group, settings.steps(m)).certificate for group in ONE_OF_EACH] for m in sizes
    ]
    cases = [[{"network": one.parameters, **one.evidence} for one in row] for row in built]
    parameters = {"groups": list(map(description, ONE_OF_EACH)), "m": sizes}
    return Certificate("vc-3.22/instances", parameters, {"cases": cases})


def _walks(sizes: Sequence[int], groups: Sequence[InfiniteGroup]) -> tuple[Json, Json]:
    """Return the kernel that all walks share, and the inputs and biases for each m and each group."""
    built = [[compact_shattering(m, group, None).certificate for group in groups] for m in sizes]
    cases = [[{"inputs": one.parameters["inputs"], **one.evidence} for one in row] for row in built]
    return built[0][0].parameters["kernel"], {"cases": cases}


def half_circle(settings: Settings) -> Certificate:
    return Certificate(
        "sharp-circle/instances", {"m": settings.sizes()}, _walks(settings.sizes(), [CIRCLE])[1]
    )


def one_kernel(settings: Settings) -> Certificate:
    groups = [CIRCLE, O2]
    kernel, evidence = _walks(settings.sizes(), groups)
    parameters = {"groups": list(map(description, groups)), "kernel": kernel, "m": settings.sizes()}
    return Certificate("vc-abstract/one-kernel", parameters, evidence)


def _worked(found: circle.CircleShattering, title: str) -> list[Block]:
    pieces = [(k, *piece) for k, f in enumerate(found.inputs) for piece in f.pieces() if piece[2]]
    return [
        Text(title),
        Table(["from", "to", "kernel"], list(found.kernel.pieces())),
        Table(["input", "from", "to", "value"], pieces),
        Table(["labels", "c1", "c2"], list(found.biases.rows())),
    ]


def worked_bumps() -> list[Block]:
    title = "Two inputs on the circle, with B = 1, C = 2 and g = 1/2. Each is 0 away from its two bumps."
    return _worked(circle.by_the_paper(Steps.build(2)), title)


def worked_walk() -> list[Block]:
    title = "Two inputs from a walk of two steps. Each is 0 away from the ramps of f*K."
    return _worked(circle.by_a_walk([(0, 1), (1, 0)]), title)

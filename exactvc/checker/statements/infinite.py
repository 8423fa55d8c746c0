"""Shattering on infinite compact groups: Theorem 3.22, and one kernel that serves for several m."""

from ..cases import each_case
from ..coding import Node, Vector
from ..errors import require, within
from ..finite.biases import check_biases, read_biases, require_all_labellings
from ..infinite.compact import (
    CIRCLE,
    CompactGroup,
    CompactNetwork,
    StepNetwork,
    read_compact_group,
    read_compact_network,
)
from ..infinite.integrals import Integrals, check_integrals
from ..infinite.step_functions import StepFunction, read_step_function
from ..verdicts import Finding, statement
from ..wording import plural

HALF_CIRCLE = StepFunction(Vector([0, 1], 2), Vector([1, 0]))
MAX_GROUPS = 8


def require_shattered(network: CompactNetwork, biases: Node) -> int:
    """Require biases for every labelling of the inputs, and return the number of inputs."""
    m = len(network.inputs)
    pairs = read_biases(biases, m)
    require_all_labellings(pairs, m)
    curves = network.curves(up_to=pairs.highest())
    if isinstance(curves, Integrals):
        check_integrals(curves, pairs)
    else:
        check_biases(curves, pairs)
    return m


@statement("shattered-infinite")
def shattered(parameters: Node, evidence: Node) -> Finding:
    network = read_compact_network(parameters)
    m = require_shattered(network, evidence.fields("biases")[0])
    sentence = f"all {2**m:,} labellings of {plural(m, 'input')} are reached by the given kernel on "
    sentence += f"{network.group} ({network.reduced()})"
    return Finding(sentence, assumes=network.group.reduction, facts={"m": m, "group": str(network.group)})


def _read_groups(node: Node) -> list[CompactGroup]:
    within(len(node.items()), MAX_GROUPS, "the number of groups")
    groups = list(map(read_compact_group, node.items()))
    if len(set(groups)) != len(groups):
        node.refuse("no repeated group")
    return groups


def _finding(sentence: str, sizes: str, groups: list[CompactGroup]) -> Finding:
    scope = f"{sizes} on {', '.join(map(str, groups))}"
    reductions = sorted({name for group in groups for name in group.reduction})
    return Finding(f"{sentence}, for {scope}", scope, assumes=tuple(reductions))


@statement("vc-3.22/instances")
def kernel_for_each_m(parameters: Node, evidence: Node) -> Finding:
    listed, sizes = parameters.fields("groups", "m")
    groups = _read_groups(listed)

    def check(m: int, case: Node) -> None:
        for group, entry in zip(groups, case.items(len(groups)), strict=True):
            described, biases = entry.fields("network", "biases")
            network = read_compact_network(described)
            require(network.group == group, "instance", f"the case for {group} is on {network.group}")
            require(len(network.inputs) == m, "instance", f"the case has {len(network.inputs)} inputs")
            require_shattered(network, biases)

    sentence = "with the group acting on itself, a bounded kernel shatters m inputs"
    return _finding(sentence, each_case(sizes, evidence, check)[0], groups)


def _one_kernel(kernel: StepFunction, groups: list[CompactGroup], sizes: Node, evidence: Node) -> str:
    def check(m: int, case: Node) -> None:
        for group, entry in zip(groups, case.items(len(groups)), strict=True):
            inputs, biases = entry.fields("inputs", "biases")
            require_shattered(
                StepNetwork(group, kernel, list(map(read_step_function, inputs.items(m)))), biases
            )

    return each_case(sizes, evidence, check)[0]


@statement("sharp-circle/instances")
def half_circle(parameters: Node, evidence: Node) -> Finding:
    sizes = _one_kernel(HALF_CIRCLE, [CIRCLE], parameters.fields("m")[0], evidence)
    return _finding("the one kernel that is 1 on [0, 1/2) and 0 elsewhere shatters m inputs", sizes, [CIRCLE])


@statement("vc-abstract/one-kernel")
def one_kernel(parameters: Node, evidence: Node) -> Finding:
    listed, kernel, sizes = parameters.fields("groups", "kernel", "m")
    groups = _read_groups(listed)
    if any(group.kind == "padic" for group in groups):
        listed.refuse("tori and O2 only")
    scope = _one_kernel(read_step_function(kernel), groups, sizes, evidence)
    return _finding(
        "one step function, the same for each m, is a kernel that shatters m inputs", scope, groups
    )

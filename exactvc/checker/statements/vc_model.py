"""Section 2 on finite groups: the Haar measure, equivariant layers, and the invariance of the classifier."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from math import prod

from ..coding import Function, Node
from ..errors import Rejection, require, within
from ..finite.convolution import convolve
from ..finite.descriptions import read_group
from ..finite.groups import Acting, Group
from ..finite.network import Network
from ..verdicts import Finding, statement
from ..wording import decimal
from .vc_bound_instances import MAX_SMALL_BITS, MAX_SMALL_ORDER, read_small_network

MAX_CASES = 16
MAX_LAYERS = 16


def _each(listed: Node, evidence: Node, check: Callable[[Node, Node], str]) -> str:
    """Check each listed object against its case, and join the names that `check` returns."""
    entries = listed.items()
    within(len(entries), MAX_CASES, "the number of cases")
    names = []
    for k, (entry, case) in enumerate(
        zip(entries, evidence.fields("cases")[0].items(len(entries)), strict=True)
    ):
        try:
            names.append(check(entry, case))
        except Rejection as error:
            raise Rejection(error.rule, f"in case {k}, {error}", case=k, **error.witness) from None
    return ", ".join(names)


@statement("vc-2.6/finite")
def haar_measure(parameters: Node, evidence: Node) -> Finding:
    """If some g carries x to e, then every invariant measure gives x the same mass as e."""

    def check(described: Node, case: Node) -> str:
        group = read_group(described, MAX_SMALL_ORDER)
        n = group.order
        measure, carriers = case.fields("measure", "carriers")
        mass = measure.vector(n).numerators
        require(min(mass) > 0, "instance", "a point has no positive mass")
        for g in group.generators():
            require([mass[y] for y in group.row(g)] == mass, "instance", "the measure is not invariant", g=g)
        for x, g in enumerate(carriers.integers(0, n - 1, n)):
            require(group.multiply(g, x) == group.identity, "instance", "g does not carry x to e", g=g, x=x)
        return group.name

    scope = _each(parameters.fields("groups")[0], evidence, check)
    return Finding("the given measure is left-invariant, and every other such is a multiple of it", scope)


@statement("vc-2.10/layers")
def layers_are_convolutions(parameters: Node, evidence: Node) -> Finding:
    """A matrix T is equivariant when T[gx][gy] = T[x][y]. The n orbits of pairs (x, y) have n pairs each.

    The table numbers the pairs by 0..n−1. It must be constant on each orbit, use every number, and agree with
    (1_y*K)(x) = K(table[x][y]), which a kernel with n different values shows for all kernels.
    """

    def check(described: Node, case: Node) -> str:
        group = read_group(described, MAX_SMALL_ORDER)
        n = group.order
        table = [row.integers(0, n - 1, n) for row in case.fields("weights")[0].items(n)]
        require(len(set(table[0])) == n, "instance", "two orbits share a weight")
        for g in group.generators():
            moved = group.row(g)
            tied = [[table[x][y] for y in moved] for x in moved] == table
            require(tied, "instance", "the weights are not constant on an orbit", g=g)
        kernel = Function({h: h + 1 for h in range(n)})
        for y, image in enumerate(convolve(group, [Function({y: 1}) for y in range(n)], kernel)):
            agrees = image.vector(n).numerators == [row[y] + 1 for row in table]
            require(agrees, "instance", "the weights are not those of a convolution", y=y)
        return group.name

    scope = _each(parameters.fields("groups")[0], evidence, check)
    return Finding(
        "a linear map on the functions on G is equivariant exactly when it is a convolution", scope
    )


@statement("vc-2.10/rescaled", "false")
def equivariant_without_convolutions(parameters: Node, evidence: Node) -> Finding:
    """ReLU commutes with a positive diagonal layer. A diagonal convolution is a multiple of the identity."""
    group = read_group(parameters.fields("group")[0], MAX_SMALL_ORDER)
    listed = evidence.fields("diagonals")[0].items()
    within(len(listed), MAX_LAYERS, "the number of layers")
    layers = [layer.numbers(group.order) for layer in listed]
    within(max(map(max, layers)).bit_length(), MAX_SMALL_BITS, "the size of a weight in bits")
    require(min(map(min, layers)) > 0, "counterexample", "a weight is not positive")
    products = {prod(weights) for weights in zip(*layers, strict=True)}
    require(len(products) == 1, "counterexample", "the network is not equivariant")
    require(all(len(set(layer)) > 1 for layer in layers), "counterexample", "a layer is a convolution")
    network = "∘".join(f"ReLU∘diag({', '.join(map(decimal, layer))})" for layer in reversed(layers))
    return Finding(f"{network} is equivariant under {group}, and none of its layers is a convolution")


def _translate(network: Network, g: int, f: Function) -> Function:
    """Return x ↦ f(g⁻¹·x)."""
    group: Group = network.group
    move = group.act if network.origin is not None and isinstance(group, Acting) else group.multiply
    return Function({move(g, x): value for x, value in f.numerators.items()}, f.denominator)


@statement("vc-invariance/instances")
def invariance(parameters: Node, evidence: Node) -> Finding:
    """The curve of an input, and so its label at any biases, depends only on the sorted values of f*K."""

    def check(described: Node, case: Node) -> str:
        network = read_small_network(described, 1)
        n = network.group.order
        claimed = case.fields("values")[0].vector(n).fractions()
        orbit = replace(network, inputs=[_translate(network, g, network.inputs[0]) for g in range(n)])
        for g, v in enumerate(orbit.values()):
            same = sorted(v.vector(n).fractions()) == claimed
            require(same, "instance", "a translate of the input has other values of f*K", g=g)
        return network.group.name + ("" if network.origin is None else " on its points")

    scope = _each(parameters.fields("networks")[0], evidence, check)
    sentence = "every translate of each given input has the same curve, so the same label at all biases"
    return Finding(sentence, f"one kernel and one input each on {scope}")

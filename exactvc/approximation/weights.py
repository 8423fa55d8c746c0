"""The network of a checked `span` certificate, as exact weights and as an object."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import gcd
from typing import Any

from exactvc.approximation.bases import basis_elements, map_generators
from exactvc.approximation.gaussians import Scalar
from exactvc.approximation.networks import GroupNetwork, Homomorphism, Neuron
from exactvc.approximation.values import exact_values, listed_values
from exactvc.checker.coding import Node, Vector
from exactvc.checker.finite.groups import Group
from exactvc.checker.spans.abelian import Coordinates, linear, linear_form, read_coordinates, totient
from exactvc.checker.spans.rule import Span
from exactvc.groups.named import FiniteGroup

Entry = dict[str, Any]


@dataclass(frozen=True)
class Weights:
    """Each entry is a neuron `{weight, map, bias}`, or else a block `{weights, map, character, offset}`.

    A map is a dict from generators of G to their images, and a character one from generators of H to Z/e.
    """

    entries: list[Entry]
    in_blocks: bool
    network: GroupNetwork


def read_weights(span: Span, evidence: Any, group: FiniteGroup, codomain: FiniteGroup) -> Weights:
    """Decode the evidence from which the checker made `span`, which must have a target."""
    written = evidence["network"]
    if in_blocks := "sources" in written:
        entries, target = list(read_blocks(span, evidence)), _codomain(span, evidence)
        count = sum(_count(block["weights"], span.codomain.order) for block in entries)
    else:
        generators = map_generators(span.group, evidence)
        entries = [_neuron(span, own, generators, written["denominator"]) for own in written["neurons"]]
        count = len(entries)

    def neurons() -> Iterator[Neuron]:
        for entry in entries:
            if in_blocks:
                yield from _expand(entry, span.group, span.codomain, target)
            else:
                yield Neuron(
                    entry["weight"], Homomorphism(span.group, span.codomain, entry["map"]), entry["bias"]
                )

    psi, best = listed_values(span, span.activation), listed_values(span, span.best) if span.best else None
    return Weights(entries, in_blocks, GroupNetwork(group, codomain, psi, count, neurons, best))


def _neuron(span: Span, written: Entry, generators: Sequence[int], denominator: str) -> Entry:
    weight = Vector(Node(written["weight"]).numbers(), Node(denominator).positive())
    return {
        "weight": exact_values(weight, 1, span.gaussian)[0],
        "map": dict(zip(generators, written["map"], strict=True)),
        "bias": written.get("bias", span.codomain.identity),
    }


def _codomain(span: Span, evidence: Any) -> Coordinates:
    stated = "basis" if span.codomain is span.group else "codomain_basis"
    return read_coordinates(span.codomain, Node(evidence["fourier"]).peek(stated))


def read_blocks(span: Span, evidence: Any) -> Iterator[Entry]:
    """Yield the blocks of a network that is written in blocks."""
    generators, target = map_generators(span.group, evidence), _codomain(span, evidence)
    for source in evidence["network"]["sources"]:
        _, form = linear_form(source["character"], target.moduli)
        character = dict(zip(basis_elements(target), form, strict=True))
        for block in source["blocks"]:
            yield {
                "weights": exact_values(Node(block["weights"]).vector(), 1, span.gaussian),
                "map": dict(zip(generators, block["map"], strict=True)),
                "character": character,
                "offset": source["offset"],
            }


def _count(weights: Sequence[Scalar], order: int) -> int:
    return totient(len(weights)) * sum(map(bool, weights)) * order // len(weights)


def unit_lifts(e: int, order: int) -> Iterator[int]:
    """Yield, for each unit modulo e, its least positive lift that is coprime to `order`."""
    for unit in range(1, e + 1):
        if gcd(unit, e) == 1:
            while gcd(unit, order) != 1:
                unit += e
            yield unit


def _expand(block: Entry, group: Group, codomain: Group, target: Coordinates) -> Iterator[Neuron]:
    """Yield the neurons of a block whose weights are not zero. `checker.spans.blocks` defines them."""
    weights, e = block["weights"], len(block["weights"])
    chi = linear(block["character"].values(), target.moduli, e)
    for unit in unit_lifts(e, codomain.order):
        layer = Homomorphism(group, codomain, {g: codomain.power(h, unit) for g, h in block["map"].items()})
        inverse = pow(unit, -1, e)
        for bias, value in zip(target.elements, chi, strict=True):
            if weight := weights[(block["offset"] - value) * inverse % e]:
                yield Neuron(weight, layer, bias)

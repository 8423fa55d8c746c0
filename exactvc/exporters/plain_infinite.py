"""A shattered set on an infinite group as plain JSON data, with exact values in decimal."""

from fractions import Fraction
from typing import Any

from exactvc.certificate import Certificate
from exactvc.checker.coding import Function, Node
from exactvc.checker.finite.biases import read_biases
from exactvc.checker.infinite.compact import ResidueNetwork, read_compact_network
from exactvc.checker.infinite.step_functions import StepFunction
from exactvc.checker.wording import decimal


def plain(certificate: Certificate) -> dict[str, Any]:
    """Return the group, the kernel, the inputs and the biases of a `shattered-infinite` certificate."""
    network = read_compact_network(Node(certificate.parameters, "parameters"))
    biases = read_biases(Node(certificate.evidence, "evidence").peek("biases"), len(network.inputs))
    data = {
        "group": certificate.parameters["group"],
        "measure": "Haar, of mass 1",
        "functions": network.reduced(),
    }
    if isinstance(network, ResidueNetwork):
        data["modulus"] = network.modulus
    return {
        **data,
        "kernel": _listed(network.kernel),
        "inputs": list(map(_listed, network.inputs)),
        "biases": [
            {"labels": labels, "c1": decimal(c1), "c2": decimal(c2)} for labels, c1, c2 in biases.rows()
        ],
    }


def _listed(f: StepFunction | Function) -> list[dict[str, Any]]:
    """List each piece of a step function, or each residue at which a function is not zero."""
    if isinstance(f, StepFunction):
        return [{"start": decimal(a), "end": decimal(b), "value": decimal(y)} for a, b, y in f.pieces()]
    values = sorted(f.numerators.items())
    return [{"residue": x, "value": decimal(Fraction(y, f.denominator))} for x, y in values if y]

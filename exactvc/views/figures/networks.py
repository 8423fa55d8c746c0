"""The network and the biases among a certificate's fields, on a finite or an infinite group."""

from __future__ import annotations

from typing import Any

from exactvc.checker.coding import Node
from exactvc.checker.finite.biases import Biases, read_biases
from exactvc.checker.finite.network import Classifier, Features, read_classifier
from exactvc.checker.infinite.compact import CIRCLE, CompactNetwork, StepNetwork, read_compact_network
from exactvc.checker.infinite.step_functions import read_step_function
from exactvc.checker.statements.infinite import HALF_CIRCLE
from exactvc.checker.wording import plural

AnyNetwork = Classifier | CompactNetwork
_PARAMETERS = ("group", "origin", "pool", "level", "kernel", "inputs", "size", "features")


def read_any_network(fields: dict[str, Any]) -> AnyNetwork:
    """Read the network of a certificate that has passed. If it lists no inputs, the kernel stands in."""
    given = {key: fields[key] for key in _PARAMETERS if key in fields}
    if "features" in given:
        return read_classifier(Node(given))
    if "kernel" not in given:
        return StepNetwork(CIRCLE, HALF_CIRCLE, list(map(read_step_function, Node(given["inputs"]).items())))
    given.setdefault("inputs", [given["kernel"]])
    if "group" not in given:
        given["group"] = fields["groups"][0]
    infinite = given["group"]["kind"] in ("torus", "O2", "padic")
    return read_compact_network(Node(given)) if infinite else read_classifier(Node(given))


def read_listed(fields: dict[str, Any], m: int) -> dict[str, Biases]:
    """Return the blocks of biases that are present: `biases`, `target` and `at`."""
    blocks = {
        "biases": fields.get("biases"),
        "target": fields.get("target", {}).get("biases"),
        "at": fields.get("at"),
    }
    return {name: read_biases(Node(block), m) for name, block in blocks.items() if block is not None}


def share(count: int, m: int) -> str:
    return f"all {count:,} labellings" if count == 2**m else f"{count:,} of the {2**m:,} labellings"


def where(network: AnyNetwork) -> str:
    if isinstance(network, Features):
        return f"with {plural(network.size, 'pre-activation')} each"
    return f"on {getattr(network, 'group', '')}"

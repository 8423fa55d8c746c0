"""Shattering on a finite group, straight from Definition 2.12."""

from ..coding import Node
from ..finite.biases import check_biases, read_biases, require_all_labellings
from ..finite.network import Network, read_network
from ..verdicts import Finding, statement
from ..wording import plural


def require_shattered(network: Network, biases: Node) -> int:
    """Require biases for every labelling of the inputs, and return the number of inputs."""
    m = len(network.inputs)
    pairs = read_biases(biases, m)
    require_all_labellings(pairs, m)
    check_biases(network.curves(up_to=pairs.highest()), pairs)
    return m


@statement("shattered")
def shattered(parameters: Node, evidence: Node) -> Finding:
    network = read_network(parameters)
    m = require_shattered(network, evidence.fields("biases")[0])
    sentence = f"all {2**m:,} labellings of {plural(m, 'input')} are reached by {network}"
    return Finding(sentence, facts={"m": m, "order": network.group.order})

"""What a certificate of shattering on an infinite group holds, in words and short tables."""

from fractions import Fraction
from itertools import islice

from exactvc.certificate import Certificate
from exactvc.checker.coding import Function, Node
from exactvc.checker.finite.biases import read_biases
from exactvc.checker.infinite.compact import CIRCLE, CompactNetwork, ResidueNetwork, read_compact_network
from exactvc.checker.infinite.step_functions import StepFunction
from exactvc.checker.wording import plural
from exactvc.document import Block, Formula, Heading, Table, Text

SHOWN = 8
SHOWN_INPUTS = 3


def describe(certificate: Certificate) -> list[Block]:
    """Describe a `shattered-infinite` certificate. This gives no verdict on it."""
    network = read_compact_network(Node(certificate.parameters, "parameters"))
    m = len(network.inputs)
    biases = read_biases(Node(certificate.evidence, "evidence").peek("biases"), m)
    blocks: list[Block] = [
        Heading(f"{plural(m, 'input')} on {network.group}"),
        Text(
            "An input f has the label + when ν(c1) + c2 > 0, and − otherwise. The Haar measure μ has mass 1."
        ),
        Formula(r"\nu(c) = \int_G \max(0, (f * K)(x) + c)\, d\mu(x)", "ν(c) = ∫ max(0, (f*K)(x) + c) dμ(x)"),
        Text(_reduction(network)),
        *_function("The kernel", network.kernel),
    ]
    for k in range(min(m, SHOWN_INPUTS)):
        blocks += _function(f"Input {k}", network.inputs[k])
    rows = list(islice(biases.rows(), SHOWN))
    blocks += [
        Heading(f"Biases: {_count(len(biases.labels), 'labelling')}"),
        Table(["labels", "c1", "c2"], rows),
    ]
    return [
        *blocks,
        Text("`exactvc export CERT --to plain -o FILE` writes every input and every value in full."),
    ]


def _reduction(network: CompactNetwork) -> str:
    if isinstance(network, ResidueNetwork):
        return (
            f"The kernel and the inputs depend only on x mod {network.modulus:,}, and are 0 at each residue "
            "that is not listed. The residue classes have equal mass, so both integrals are means over the "
            "residues."
        )
    exact = "Each f*K is piecewise linear, so its integral is a sum of trapezoids and triangles."
    if network.group.kind == "O2":
        return (
            "The kernel and the inputs are step functions of a rotation's angle, in turns, and 0 on the "
            "reflections. The rotations have mass 1/2, so f*K is half the convolution on the circle there, "
            f"and 0 on the reflections. {exact}"
        )
    if network.group == CIRCLE:
        return f"The kernel and the inputs are step functions on R/Z. {exact}"
    return (
        "The kernel and the inputs are step functions of the first coordinate. The other coordinates "
        f"integrate to 1, which leaves the integrals on the circle. {exact}"
    )


def _count(count: int, noun: str) -> str:
    return plural(count, noun) + (f", the first {SHOWN} shown" if count > SHOWN else "")


def _function(name: str, f: StepFunction | Function) -> list[Block]:
    if isinstance(f, StepFunction):
        pieces = list(islice(f.pieces(), SHOWN))
        return [Heading(f"{name}: {_count(len(f), 'piece')}"), Table(["from", "to", "value"], pieces)]
    values = sorted(entry for entry in f.numerators.items() if entry[1])
    rows = [(x, Fraction(y, f.denominator)) for x, y in values[:SHOWN]]
    return [Heading(f"{name}: {_count(len(values), 'residue')}"), Table(["residue", "value"], rows)]

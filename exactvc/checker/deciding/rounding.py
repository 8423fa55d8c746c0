"""What is left of a labelling when each pre-activation of input k may be off by e_k.

The curve of input k then lies between ν_k(c − e_k) and ν_k(c + e_k), and can be either. So biases survive
exactly when, on those 2m curves, they give the labelling twice over.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import accumulate, compress, pairwise

from ..coding import Node, Vector
from ..errors import Rejection
from ..finite.biases import Biases, check_biases
from ..finite.curves import Curves
from ..finite.network import Classifier, Network
from .sweep import Sweep, sweep


def read_relative_error(node: Node) -> Fraction:
    error = node.rational() if node.present else Fraction(0)
    if not 0 <= error <= 1 or error.denominator.bit_length() > 256:
        node.refuse("a rational from 0 to 1, with a denominator below 2^256")
    return error


def errors_of(network: Classifier, inputs: Fraction, kernel: Fraction) -> list[Fraction]:
    """Bound each e_k, if input k is off by inputs·max|f_k| at each point, and the kernel by kernel·‖K‖₁."""
    gain = inputs + kernel + inputs * kernel
    if isinstance(network, Network):
        gain *= Fraction(sum(map(abs, network.kernel.numerators.values())), network.kernel.denominator)
    return [gain * max(map(abs, f.numerators.values()), default=0) / f.denominator for f in network.inputs]


def envelopes(curves: Curves, errors: Sequence[Fraction], inputs: Sequence[int]) -> Curves:
    """Return the lowest curve of each of `inputs`, and then the highest."""
    return curves.shifted([(k, sign * errors[k]) for sign in (-1, 1) for k in inputs])


def surviving(bounds: Curves) -> Sweep:
    """Sweep envelopes for the sets that hold both curves of an input or neither."""
    m = bounds.m // 2
    lower = (1 << m) - 1
    return sweep(bounds, lambda plus: plus >> m == plus & lower)


def first_lost(bounds: Curves, biases: Biases, fragile: Collection[str] = ()) -> str | None:
    """Return a labelling, other than those that are `fragile`, whose listed biases do not survive."""
    kept = [labels not in fragile for labels in biases.labels]
    counts = [sum(kept[start:end]) for start, end in pairwise([0, *accumulate(biases.counts)])]
    c2 = Vector(list(compress(biases.c2.numerators, kept)), biases.c2.denominator)
    twice = [labels * 2 for labels in compress(biases.labels, kept)]
    try:
        check_biases(bounds, Biases(biases.c1, counts, c2, twice))
    except Rejection as error:
        return str(error.witness["labelling"])[: bounds.m // 2]
    return None

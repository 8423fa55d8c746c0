"""Biases for the labellings that a sweep found, each in the middle of its widest gap."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, lcm

from exactvc.checker.coding import Vector
from exactvc.checker.deciding.sweep import Sweep, spell, sweep
from exactvc.checker.finite.biases import Biases
from exactvc.checker.finite.curves import Curves

_EXACT_BITS = 1024
# The height of a gap, that of the curve below it, and its c1: numerators over the divisor that comes last,
# times the denominator that `gap_biases` is given.
Gap = tuple[int, int, int, int]


def reached_biases(curves: Curves) -> Biases:
    """Return biases for every labelling that the curves reach.

    >>> from exactvc.checker.coding import Function
    >>> sorted(reached_biases(Curves([Function({0: 2}), Function({0: 1})], 1)).labels)
    ['++', '+-', '--']
    """
    return gap_biases(widest_gaps(sweep(curves)) | constant_gaps(curves), curves, curves.denominator)


def widest_gaps(swept: Sweep) -> dict[int, Gap]:
    return {plus: entry[1:] for plus, entry in swept.widest.items()}


def constant_gaps(curves: Curves, m: int | None = None) -> dict[int, Gap]:
    """Where every curve is still zero, c2 = ±1 gives the two constant labellings of m inputs."""
    c1 = -ceil(Fraction(-curves.times[0], curves.denominator)) * curves.denominator
    gap = 2 * curves.denominator * curves.mass
    return {2 ** (m or curves.m) - 1: (gap, -gap, c1, 1), 0: (gap, 0, c1, 1)}


def gap_biases(gaps: Mapping[int, Gap], curves: Curves, denominator: int) -> Biases:
    """Put the threshold −c2 in the middle of each set's gap.

    If the divisors have too long a common multiple, the biases are rounded to a grid so fine that each keeps
    all but 2⁻⁶⁴ of its margin: a gap is at least 1/size, and no slope exceeds `size`.
    """
    scale = 1
    for divisor in {gap[3] for gap in gaps.values()}:
        scale = lcm(scale, divisor)
        if scale.bit_length() > _EXACT_BITS:
            scale = 1 << (66 + 2 * curves.size.bit_length())
            break
    runs: dict[int, list[tuple[int, int]]] = {}
    for plus, (gap, below, time, divisor) in gaps.items():
        runs.setdefault(time * scale // divisor, []).append((plus, -(2 * below + gap) * scale // divisor))
    c1 = sorted(runs)
    rows = [row for c in c1 for row in runs[c]]
    return Biases(
        Vector(c1, scale * denominator),
        [len(runs[c]) for c in c1],
        Vector([c2 for _, c2 in rows], 2 * scale * denominator * curves.mass),
        [spell(plus, curves.m) for plus, _ in rows],
    )

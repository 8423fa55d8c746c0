"""Shattering on the circle, O(2) and the p-adic integers."""

from collections import defaultdict
from fractions import Fraction
from itertools import pairwise

from harness import Job, case, command

import exactvc


def with_fractions(network, rows):
    """Only check, in `Fraction` arithmetic: convolve by the jumps, and sum each ν afresh for each c1."""

    def jumps(f):
        pieces = list(f.pieces())
        return [(a, y - before[2]) for (a, _, y), before in zip(pieces, [pieces[-1], *pieces], strict=False)]

    lines, kernel_jumps = [], jumps(network.kernel)
    for f in network.inputs:
        bends = defaultdict(Fraction, {0: Fraction(0), 1: Fraction(0)})
        for a, s in jumps(f):
            for b, t in kernel_jumps:
                bends[(a + b) % 1] += s * t
        # The slope and the value at 0 follow from the period and the mean.
        slope, value, line = -sum(bend * (1 - x) for x, bend in bends.items()), 0, []
        for x, end in pairwise(sorted(bends)):
            slope += bends[x]
            line.append((end - x, value, value := value + slope * (end - x)))
        lift = f.integral() * network.kernel.integral() - sum(n * (y + z) / 2 for n, y, z in line)
        lines.append([(n, min(y, z) + lift, max(y, z) + lift) for n, y, z in line])

    def height(line, c):
        on = ((n, low + c, high + c) for n, low, high in line if high > -c)
        return sum(n * ((y + z) / 2 if y >= 0 else z * z / (2 * (z - y))) for n, y, z in on)

    heights = {c1: [height(line, c1) for line in lines] for c1 in {row[1] for row in rows}}
    if any(labels != "".join("+" if h > -c2 else "-" for h in heights[c1]) for labels, c1, c2 in rows):
        raise RuntimeError("the peer found another labelling")


@case("shatter SO2 paper m=8, Python", 8, "paper")
@case("shatter SO2 walk m=10, Python", 10, "walk")
def beside_fractions(m, method):
    from exactvc.checker.coding import Node
    from exactvc.checker.finite.biases import read_biases
    from exactvc.checker.infinite.compact import read_compact_network

    certificate = exactvc.shatter(m, "SO2", method).certificate
    network = read_compact_network(Node(certificate.parameters))
    rows = list(read_biases(Node(certificate.evidence["biases"]), m).rows())
    return Job(
        lambda: exactvc.shatter(m, "SO2", method), lambda: with_fractions(network, rows), "Fraction", ratio=2
    )


@case("shatter SO2 walk m=20, file and check, CLI", 20, "SO2", "walk", None, slow=True)
@case("shatter SO2 paper m=12, file and check, CLI", 12, "SO2", "paper", None, slow=True)
@case("shatter padic:3 paper m=10, file and check, CLI", 10, "padic:3", "paper", None)
@case("shatter O2 walk m=16, file and check, CLI", 16, "O2", "walk", None)
@case("shatter SO2 walk m=12, file and check, CLI", 12, "SO2", "walk", 10)
@case("shatter SO2 paper m=8, file and check, CLI", 8, "SO2", "paper", 10)
def through_a_file(m, group, method, seconds):
    build = command("shatter", "-m", m, "--group", group, "--method", method, "-o", "infinite.json")
    check = command("check", "infinite.json")
    return Job(lambda: (build(), check())[0], seconds=seconds)

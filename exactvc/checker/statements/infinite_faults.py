"""Where the proof of Theorem 3.22 fails as printed. The witnesses are on the circle."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from ..coding import Function, Node, Vector
from ..errors import require
from ..finite.biases import read_biases
from ..finite.curves import Evaluable
from ..finite.groups import Cyclic
from ..finite.network import Network
from ..infinite.circle import convolve_steps
from ..infinite.integrals import Integrals
from ..infinite.step_functions import from_cells, read_step_function
from ..verdicts import Finding, statement
from ..wording import decimal
from .shattering import require_shattered
from .vc_kernel_faults import guards_overwrite_the_kernel

MAX_CELLS = 1000
MAX_INPUTS = 4


@statement("vc-3.22/guards", "proof-fails")
def guards(parameters: Node, evidence: Node) -> Finding:
    """A cyclic group of order N is the multiples of 1/N on the circle, and its involution is 1/2."""
    evidence.peek("group").peek("kind").choice(["cyclic"])
    found = guards_overwrite_the_kernel(parameters, evidence)
    return Finding(f"with g = 1/2, the finite network on the circle fails: {found.sentence}")


@dataclass(frozen=True)
class Setting:
    """The finite network from which the proof starts, on the multiples of 1/cells. `inside` is its set H."""

    cells: int
    g: int
    kernel: Function
    pairs: list[Vector]
    inside: set[int]
    c1: Vector

    def network(self, second: int) -> Network:
        """Return the network whose inputs are a·1_0 + b·1_second."""
        inputs = [
            Function(dict(zip((0, second), u.numerators, strict=True)), u.denominator) for u in self.pairs
        ]
        return Network(Cyclic(self.cells), self.kernel, inputs)


def _read_setting(node: Node, biases: Node) -> Setting:
    """Require a kernel with the layout and the guard values of Lemma 3.20, which shatters the inputs."""
    size, shift, listed, values, coefficients = node.fields("cells", "g", "points", "kernel", "coefficients")
    cells = size.integer(2, MAX_CELLS)
    g, points, kernel = shift.integer(1, cells - 1), listed.integers(0, cells - 1), values.function(cells)
    pairs = [pair.vector(2) for pair in coefficients.items()]
    if not points or not 2 <= len(pairs) <= MAX_INPUTS:
        node.refuse(f"some points, and the coefficients of 2 to {MAX_INPUTS} inputs")
    entries = [x for pair in pairs for x in pair.fractions()]
    require(min(entries) > 0, "instance", "a coefficient of an input is not positive")

    def shifted(*powers: int) -> set[int]:
        return {(h + j * g) % cells for h in points for j in powers}

    require(
        len(shifted(-2, -1, 0, 1, 2)) == 5 * len(points), "instance", "the points h + jg are not distinct"
    )
    K = kernel.vector(cells).numerators
    guard = -max(abs(K[x]) for x in shifted(-1, 0)) * max(entries) / min(entries)
    blocks = shifted(-2, -1, 0, 1)
    require(all(K[x] == guard for x in shifted(-2, 1)), "instance", "a guard value is not −max|K|·S/s")
    require(
        all(x in blocks for x, y in enumerate(K) if y), "instance", "the kernel is not 0 away from its points"
    )
    setting = Setting(cells, g, kernel, pairs, blocks | {0, g}, read_biases(biases, len(pairs)).c1)
    require_shattered(setting.network(g), biases)
    return setting


def _require_zero(curves: Evaluable, c1: Vector, how: str) -> None:
    for position, heights, _ in curves.heights(c1):
        require(not any(heights), "instance", f"{how}, a curve is not 0", bias=position)


@statement("vc-3.22/bump-side", "proof-fails")
def bump_side(parameters: Node, evidence: Node) -> Finding:
    described, listed = parameters.fields("setting", "inputs")
    setting = _read_setting(described, evidence.fields("biases")[0])
    cells, inputs = setting.cells, list(map(read_step_function, listed.items(len(setting.pairs))))
    mirrored = 1 - Fraction(setting.g, cells)
    for k, (f, pair) in enumerate(zip(inputs, setting.pairs, strict=True)):
        found = {end: (end - start, y * (end - start)) for start, end, y in f.pieces() if y}
        width = max((width for width, _ in found.values()), default=Fraction(1))
        a, b = pair.fractions()
        printed = width * cells <= 1 and found == {1: (width, a), mirrored: (width, b)}
        require(printed, "instance", "an input is not two narrow bumps that end at 0 and at −g", input=k)
    lines = convolve_steps(inputs, from_cells(setting.kernel.vector(cells)))
    _require_zero(Integrals.of(lines), setting.c1, "with these bumps")
    _require_zero(setting.network(cells - setting.g).curves(), setting.c1, "in the limit of narrow bumps")
    return Finding(
        f"on the circle with g = {decimal(1 - mirrored)}, the finite kernel shatters {len(inputs)} inputs, "
        "but with the second bump at −g every curve is 0 at each of its biases c1, for the given width and "
        "in the limit"
    )


@statement("vc-3.22/l1-error", "proof-fails")
def l1_error(parameters: Node, evidence: Node) -> Finding:
    setting = _read_setting(parameters.fields("setting")[0], evidence.fields("biases")[0])
    network = setting.network(setting.g)
    delta = min(
        Fraction(abs(s - t), 4 * denominator * setting.cells)
        for _, heights, denominator in network.curves().heights(setting.c1)
        for s, t in combinations(heights, 2)
    )
    require(delta > 0, "instance", "two curves are tied at one of the biases")
    error = max(
        Fraction(sum(abs(y) for x, y in v.numerators.items() if x not in setting.inside), v.denominator)
        for v in network.values()
    )
    error /= setting.cells
    require(error > delta, "instance", "the error stays within δ", error=decimal(error), delta=decimal(delta))
    return Finding(
        f"on the circle with g = {decimal(Fraction(setting.g, setting.cells))} and the second bump at g, "
        f"the L¹ error in (48) tends to {decimal(error)} as the bumps narrow, where the proof needs δ = "
        f"{decimal(delta)}",
        facts={"error": error, "delta": delta},
    )

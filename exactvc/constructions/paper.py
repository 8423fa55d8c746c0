"""Lemmas 3.19 and 3.20: the paper's kernel placed on a finite group, and the biases that shatter."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from gmpy2 import mpz

from exactvc.checker.coding import MAX_FILE_BYTES, MAX_HEX_DIGITS, Function, Vector
from exactvc.checker.deciding.sweep import spell
from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.biases import Biases
from exactvc.checker.progress import track
from exactvc.checker.vc.counting import paper_order
from exactvc.constructions.shattering import Shattering
from exactvc.constructions.steps import Steps
from exactvc.exact.vectors import to_function, to_vector
from exactvc.groups.elements import involution
from exactvc.groups.named import FiniteGroup, cyclic


@dataclass(frozen=True)
class Placement:
    """The points h_{l,i} in `points`, with l slowest; the inputs live on e and g."""

    steps: Steps
    group: FiniteGroup
    g: int
    points: list[int]

    @property
    def guarded(self) -> bool:
        """Whether g² ≠ e, so that Lemma 3.20 applies and each point needs its two guard values."""
        return self.group.arithmetic.multiply(self.g, self.g) != self.group.arithmetic.identity

    def inputs(self) -> list[Function]:
        """Return u_2, u_4, …, u_2m."""
        return [to_function({self.group.arithmetic.identity: a, self.g: b}) for a, b in self.steps.u[2::2]]

    @cached_property
    def bare_kernel(self) -> Function:
        """The kernel of Lemma 3.16: (K(h), K(g⁻¹h)) = A_{l,k}·κ_k at h = h_{l,o_l(k)}."""
        steps, group = self.steps, self.group.arithmetic
        kappa, back = to_vector(x for pair in steps.kappa for x in pair), group.inverse(self.g)
        denominator = int(steps.unit.denominator) * kappa.denominator
        digits = denominator.bit_length() // 4
        within(digits, MAX_HEX_DIGITS // 2, "the length of the kernel's numbers", "use simpler B, C and ε_i")
        size = digits * len(self.points) * (4 if self.guarded else 2)
        within(size, MAX_FILE_BYTES * 3 // 4, "the size of the kernel in bytes", "use --method walk")
        values = {}
        stages = track(zip(steps.orders, steps.stages(), strict=True), "building", len(steps.orders))
        for step, (order, stage) in enumerate(stages):
            for k, (rank, value) in enumerate(zip(order, stage.values, strict=True)):
                h = self.points[step * steps.m + rank - 1]
                values[h] = int(value * kappa.numerators[2 * k])
                values[group.multiply(back, h)] = int(value * kappa.numerators[2 * k + 1])
        return Function(values, denominator)

    def with_guards(self) -> Function:
        """Return the kernel of Lemma 3.20, which is −max|K|·S/s at each gh and g⁻²h."""
        group, bare = self.group.arithmetic, self.bare_kernel
        coefficients = [abs(x) for pair in self.steps.u[2::2] for x in pair if x]
        ratio = max(coefficients) / min(coefficients)
        top, bottom = int(ratio.numerator), int(ratio.denominator)
        guard = -max(map(abs, bare.numerators.values())) * top
        values = {x: value * bottom for x, value in bare.numerators.items()}
        for shift in (self.g, group.power(self.g, -2)):
            values.update((group.multiply(shift, h), guard) for h in self.points)
        return Function(values, bare.denominator * bottom)

    def kernel(self) -> Function:
        return self.with_guards() if self.guarded else self.bare_kernel

    def shattering(self) -> Shattering:
        return Shattering(self.group, self.kernel(), self.inputs(), paper_biases(self.steps))


def place(steps: Steps, group: FiniteGroup | None = None, g: int | None = None) -> Placement:
    """Choose the points greedily, by index. By default g is an involution, if the group has one."""
    m, r = steps.m, len(steps.orders)
    group = group or cyclic(paper_order(m, True, r))
    arithmetic, e = group.arithmetic, group.arithmetic.identity
    if g is not None and (g == e or g not in range(group.order)):
        raise InputError(f"g must be the index of an element of {group} other than the identity")
    paired = group.order % 2 == 0 if g is None else arithmetic.multiply(g, g) == e
    require_room(group, m, paired, r)
    if g is None:
        g = involution(arithmetic) if paired else None
        g = int(e == 0) if g is None else g
    shifts = {arithmetic.power(g, j) for j in range(-4, 5)} - {e}
    points: list[int] = []
    taken: set[int] = set()
    for h in range(group.order):
        if h not in taken:
            points.append(h)
            if len(points) == r * m:
                break
            taken.update(arithmetic.multiply(shift, h) for shift in shifts)
    return Placement(steps, group, g, points)


def require_room(group: FiniteGroup, m: int, paired: bool, r: int | None = None) -> None:
    needed = paper_order(m, paired, r)
    if group.order < needed:
        kind = "" if paired else f" when g² ≠ e ({paper_order(m, True, r):,} with g of order two)"
        raise InputError(
            f"{group} is too small: for m = {m} the paper's construction needs {needed:,} elements{kind}; "
            f"use a group such as C{paper_order(m, True, r)}, a smaller m, or --method walk"
        )


def paper_biases(steps: Steps) -> Biases:
    """Return, for each labelling that some order separates, c1 = −(m_l − ε/2) and a c2 inside the gap.

    There each ν_k is Σ_{p≤l} A_{p,k} + l·c1, and the curves are at least ε apart.
    """
    m, gap = steps.m, mpz(steps.gap / steps.unit)
    c1s, counts, c2s, labels = [], [], [], []
    seen: set[int] = set()
    for step, (order, stage) in enumerate(zip(steps.orders, steps.stages(), strict=True), 1):
        c1 = gap // 2 - stage.floor
        descending = sorted(range(m), key=order.__getitem__, reverse=True)
        # Just above the highest curve all labels are −; just below a curve, it and those above it are +.
        cuts = [(0, stage.totals[descending[0]] + gap // 4)]
        for k in descending:
            cuts.append((cuts[-1][0] | 1 << k, stage.totals[k] - gap // 4))
        if fresh := [(plus, height) for plus, height in cuts if plus not in seen]:
            seen.update(plus for plus, _ in fresh)
            c1s.append(int(c1))
            counts.append(len(fresh))
            c2s += [int(-height - step * c1) for _, height in fresh]
            labels += [spell(plus, m) for plus, _ in fresh]
    denominator = int(steps.unit.denominator)
    return Biases(Vector(c1s, denominator), counts, Vector(c2s, denominator), labels)

"""`approximate_padic`: networks on the p-adic integers, through their finite quotients."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from numbers import Integral
from typing import Any

from exactvc.api.results import Result, certified, python_only, verdict_text
from exactvc.approximation.networks import GroupNetwork
from exactvc.approximation.padic import lifted, norm_certificate, norm_weights, table_certificate
from exactvc.approximation.spans import read_layers
from exactvc.approximation.weights import read_weights
from exactvc.certificate import Certificate
from exactvc.checker import InputError, Verdict
from exactvc.checker.coding import Node, Vector
from exactvc.checker.errors import Rejection, within
from exactvc.checker.infinite.compact import read_compact_group
from exactvc.checker.nn.padic import level_of
from exactvc.checker.spans.neurons import MAX_ENTRIES
from exactvc.document import Block, Heading, Text
from exactvc.exact.arrays import Array
from exactvc.exact.numbers import whole
from exactvc.groups.named import cyclic
from exactvc.readers.lists import read_list, reading_notes


@dataclass(frozen=True)
class PadicApproximation(Result):
    """`dimension` is that of the span, and None where it is infinite. Call the result on a whole number.

    With a target, the network of |x|_p is Σ weights[c]·|x − c|_p, and that of a table is `network`, on
    Z/p^level. `squared_error` is taken under the Haar measure of mass 1.
    """

    p: int
    level: int
    layers: str
    dense: bool
    dimension: int | None
    squared_error: Fraction | None
    weights: list[Fraction] | None
    assumes: list[str]
    notes: list[str]
    verdict: Verdict
    certificate: Certificate = python_only()
    network: GroupNetwork | None = python_only()

    def __call__(self, x: int) -> Any:
        if not isinstance(x, Integral):
            raise InputError("the argument must be a whole number")
        if self.network is not None:
            return self.network(int(x) % self.p**self.level)
        if self.weights is None:
            raise InputError("there is no network to evaluate; give a target")
        return sum(weight * _norm(int(x) - c, self.p) for c, weight in enumerate(self.weights))

    def summary(self) -> list[Block]:
        title = (
            f"{self.layers} networks on the {self.p}-adic integers: {'dense' if self.dense else 'not dense'}"
        )
        return [Heading(title), *map(Text, self.notes), verdict_text(self.verdict)]


def _norm(x: int, p: int) -> Fraction:
    power = 1
    while x and x % (power * p) == 0:
        power *= p
    return Fraction(1 if x else 0, power)


def approximate_padic(
    p: int,
    activation: Any = "norm",
    layers: str = "end+bias",
    target: Any = None,
    *,
    level: int | None = None,
) -> PadicApproximation:
    """Decide whether `activation` is universal on the p-adic integers, and fit a network to `target`.

    The activation is "norm", for |x|_p, or like the target a table of pᵏ values for x modulo pᵏ. The work is
    done modulo p^level. For |x|_p, a higher level spends more neurons on a smaller error.

    >>> table, norm = approximate_padic(2, [1, 1, 0, 0]), approximate_padic(2, target=[1, 0], level=3)
    >>> print(table.dense, table.dimension, norm.dense, norm.squared_error)
    False 4 True 5/57344
    """
    p, layers = _read_prime(p), read_layers(layers)
    by_norm = isinstance(activation, str) and activation.strip().lower() == "norm"
    psi = None if by_norm else read_list(activation, "activation")
    goal = None if target is None else read_list(target, "target")
    tables = [table for table in (psi, goal) if table]
    least = max((_level(table, p) for table in tables), default=1)
    level = least if level is None else whole(level, "the level", least if tables else 0)
    within(level, MAX_ENTRIES.bit_length(), "the level")
    within(size := p**level, MAX_ENTRIES, "the number of classes, p to the level,")
    weights = network = None
    if psi:
        certificate = table_certificate(p, level, psi.values, layers, goal.values if goal else None)
    elif layers in ("end+bias", "hom+bias"):
        wanted = lifted(goal.values, size) if goal else Vector([1] + [0] * (size - 1))
        certificate = norm_certificate(p, level, wanted, solved := norm_weights(p, level, wanted))
        weights = solved.fractions() if goal else None
    else:
        raise InputError("|x|_p is covered for end+bias layers only; give a table for the others")
    verdict = certified(certificate)
    if psi and goal:
        quotient = cyclic(size)
        network = read_weights(verdict.facts["span"], certificate.evidence, quotient, quotient).network
    return PadicApproximation(
        p=p,
        level=level,
        layers=layers,
        dense=verdict.facts["dense"],
        dimension=verdict.facts["span"].dimension if psi else None,
        squared_error=verdict.facts["squared_error"] if goal else None,
        weights=weights,
        assumes=list(verdict.assumes),
        notes=reading_notes(tables),
        verdict=verdict,
        certificate=certificate,
        network=network,
    )


def _read_prime(p: Any) -> int:
    within(p := whole(p, "p", 2), MAX_ENTRIES, "p")
    try:
        return read_compact_group(Node({"kind": "padic", "p": p})).parameter
    except Rejection as error:
        raise InputError(str(error)) from None


def _level(table: Array, p: int) -> int:
    level = level_of(table.shape[0], p)
    if level is None:
        raise InputError(
            f"{table.place}: expected a table whose length is a power of {p}, not {table.shape[0]:,}"
        )
    return level

"""`approximate`: whether an activation is universal on a finite group, and the best weights for a target."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from exactvc.api.results import Result, certified, python_only, verdict_text
from exactvc.approximation.networks import GroupNetwork
from exactvc.approximation.spans import read_groups, read_layers, span_certificate
from exactvc.approximation.values import Value, listed_values, read_values
from exactvc.approximation.weights import Entry, read_weights
from exactvc.certificate import Certificate
from exactvc.checker import Verdict
from exactvc.checker.wording import decimal, plural
from exactvc.document import Block, Heading, Table, Text

MAX_SHOWN = 32


@dataclass(frozen=True)
class Approximation(Result):
    """Dimensions are over the scalars, and `ambient` is that of all functions on the group.

    `annihilator` and `fitted` hold one value for each element. `weights` lists neurons, or blocks of them if
    `in_blocks`. The fields from `squared_error` to `neurons`, and `network`, are None without a target.
    """

    group: str
    order: int
    codomain: str
    layers: str
    dense: bool
    dimension: int
    ambient: int
    annihilator: list[Value] | None
    assumes: list[str]
    notes: list[str]
    verdict: Verdict
    certificate: Certificate = python_only()
    labels: list[str] | None = python_only()
    squared_error: Fraction | None = None
    fitted: list[Value] | None = None
    weights: list[Entry] | None = None
    in_blocks: bool | None = None
    neurons: int | None = None
    network: GroupNetwork | None = python_only(default=None)

    def summary(self) -> list[Block]:
        where = self.group + (f" into {self.codomain}" if self.layers.startswith("hom") else "")
        answer = f"{'dense' if self.dense else 'not dense'}, dimension {self.dimension:,} of {self.ambient:,}"
        blocks: list[Block] = [
            Heading(f"{self.layers} networks on {where}: {answer}"),
            *map(Text, self.notes),
        ]
        if self.squared_error is not None and self.neurons is not None:
            size = plural(self.neurons, "neuron")
            blocks.append(Text(f"Least squared error: {decimal(self.squared_error)}, with {size}."))
        return [*blocks, *self._values(), *self._weights(), verdict_text(self.verdict)]

    def _values(self) -> list[Block]:
        span = self.verdict.facts["span"]
        if self.order > MAX_SHOWN:
            hidden = [name for name in ("annihilator", "fitted") if getattr(self, name)]
            return [Text(f"--json gives the values at each element: {', '.join(hidden)}.")] if hidden else []
        target = span.target and listed_values(span, span.target)
        columns = {"target": target, "best network": self.fitted, "annihilator": self.annihilator}
        shown = {name: list(map(_cell, column)) for name, column in columns.items() if column}
        rows = zip(self.labels or range(self.order), *shown.values(), strict=True)
        return [Table(["element", *shown], list(rows))] if shown else []

    def _weights(self) -> list[Block]:
        if not self.weights:
            return []
        if self.in_blocks or len(self.weights) > MAX_SHOWN:
            form = f", in {plural(len(self.weights), 'block')}" if self.in_blocks else ""
            return [Text(f"--json and the certificate give the weights{form}.")]
        rows = [
            (", ".join(f"{x} ↦ {y}" for x, y in own["map"].items()) or "trivial", own["bias"], own["weight"])
            for own in self.weights
        ]
        if self.layers.endswith("+bias"):
            return [Table(["map", "bias", "weight"], rows)]
        return [Table(["map", "weight"], [row[::2] for row in rows])]


def _cell(value: Value) -> Any:
    if not isinstance(value, list):
        return value
    return "(" + ", ".join(decimal(v) if isinstance(v, Fraction) else str(v) for v in value) + ")"


def approximate(
    group: Any,
    activation: Any,
    layers: str | None = None,
    codomain: Any = None,
    target: Any = None,
    *,
    listing: bool = False,
) -> Approximation:
    """Find what the networks Σ α·ψ(φ(x) + b) span, and the one nearest to `target`; the checker certifies it.

    `layers` is `end+bias` by default, or `hom+bias` if a codomain is given. `listing` lists every map even
    where the Fourier criterion applies, so that the verdict assumes nothing.

    >>> found = approximate("C4", activation=[1, 0, 1, 0], target=[1, 2, 3, 4])
    >>> print(found.dense, found.dimension, found.squared_error, *found.annihilator)
    False 2 4 1 0 -1 0
    """
    layers = read_layers(("end+bias" if codomain is None else "hom+bias") if layers is None else layers)
    source, other = read_groups(group, codomain, layers)
    psi = read_values(activation, other, "activation")
    goal = None if target is None else read_values(target, source, "target")
    certificate = span_certificate(source, psi, layers, other, goal, listing=listing)
    verdict = certified(certificate)
    span, fit = verdict.facts["span"], {}
    if goal:
        weights = read_weights(span, certificate.evidence, source, other)
        fit = {
            "squared_error": span.squared_error,
            "fitted": weights.network.values(),
            "weights": weights.entries,
            "in_blocks": weights.in_blocks,
            "neurons": weights.network.count,
            "network": weights.network,
        }
    return Approximation(
        group=str(source),
        order=span.group.order,
        codomain=str(other),
        layers=span.layers,
        dense=span.dense,
        dimension=span.dimension,
        ambient=span.ambient,
        annihilator=span.annihilator and listed_values(span, span.annihilator),
        assumes=list(verdict.assumes),
        notes=[*psi.notes, *(goal.notes if goal else ())],
        verdict=verdict,
        certificate=certificate,
        labels=list(source.labels) if source.labels else None,
        **fit,
    )

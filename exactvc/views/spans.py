"""What a `span` certificate holds: the activation, an annihilator, and the best network for a target."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from exactvc.approximation.bases import map_generators
from exactvc.certificate import Certificate
from exactvc.checker.coding import Node, Vector
from exactvc.checker.spans.rule import Span
from exactvc.checker.wording import plural
from exactvc.document import Block, Formula, Heading, Table, Text
from exactvc.views.labellings import MAX_COLUMNS, cut_short, value_table


def neurons(certificate: Certificate) -> list[dict[str, Any]]:
    """Return each neuron that is written out, with its weight as one fraction or two."""
    network = certificate.evidence.get("network", {})
    if "neurons" not in network:
        return []
    denominator = Node(network["denominator"]).positive()
    return [
        {**neuron, "weight": [Fraction(top, denominator) for top in Node(neuron["weight"]).numbers()]}
        for neuron in network["neurons"]
    ]


def column_names(span: Span, name: str) -> list[str]:
    """Name each column of a function: its components, and their real and imaginary parts."""
    components = [name] if span.width == 1 else [f"{name} [{i}]" for i in range(span.width)]
    return [part for component in components for part in _parts(span, component)]


def _parts(span: Span, name: str) -> list[str]:
    return [f"Re {name}", f"Im {name}"] if span.gaussian else [name]


def _values(span: Span, functions: dict[str, Vector], size: int, limit: int) -> Iterator[Block]:
    columns = {}
    for name, vector in functions.items():
        names = column_names(span, name)
        for title, column in list(zip(names, span.columns(vector.numerators), strict=True))[:MAX_COLUMNS]:
            columns[title] = Vector(column, vector.denominator).function()
    yield from value_table("element", columns, size, limit)
    yield from cut_short(len(columns), span.size * len(functions), "columns")


def describe_span(certificate: Certificate, span: Span, limit: int) -> Iterator[Block]:
    bias = (r" \cdot b_i", "·b_i") if span.biased else ("", "")
    yield Text(f"With layers φ of the kind {span.layers}, a network is")
    yield Formula(rf"F(x) = \sum_i \alpha_i \psi(\varphi_i(x){bias[0]})", f"F(x) = Σ α_i ψ(φ_i(x){bias[1]})")
    yield Heading(f"The activation on {span.codomain}")
    yield from _values(span, {"ψ": span.activation}, span.codomain.order, limit)
    if span.annihilator is not None:
        yield Heading("A measure that annihilates every network")
        yield from _values(span, {"μ": span.annihilator}, span.group.order, limit)
    if span.target is None or span.best is None:
        return
    yield Heading("The target and its best network")
    yield from _values(span, {"target": span.target, "network": span.best}, span.group.order, limit)
    if sources := certificate.evidence["network"].get("sources"):
        count = plural(sum(len(source["blocks"]) for source in sources), "block")
        yield Text(f"The neurons are written in {count}, which export --to plain lists.")
        return
    listed = neurons(certificate)
    rows = [
        [", ".join(map(str, neuron["map"])), *[neuron.get("bias", span.codomain.identity)] * span.biased]
        + neuron["weight"]
        for neuron in listed[:limit]
    ]
    generators = ", ".join(map(str, map_generators(span.group, certificate.evidence)))
    yield Heading("The neurons")
    yield Table([f"φ({generators})", *["b"] * span.biased, *_parts(span, "α")], rows)
    yield from cut_short(len(rows), len(listed), "neurons")

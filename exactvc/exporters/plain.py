"""A certificate as plain JSON: decimal fractions in lowest terms, dense rows, and nothing to decode."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from gmpy2 import mpq

from exactvc.approximation.bases import map_generators
from exactvc.certificate import Certificate
from exactvc.checker import Verdict
from exactvc.checker.algebra.rule import THEOREMS
from exactvc.checker.coding import Function, Node
from exactvc.checker.errors import within
from exactvc.checker.finite.groups import Group
from exactvc.checker.finite.network import Network, read_classifier
from exactvc.checker.progress import track
from exactvc.checker.spans.rule import Span
from exactvc.groups.elements import named_table
from exactvc.views.fields import decoded
from exactvc.views.labellings import STATEMENTS
from exactvc.views.polynomials import arguments
from exactvc.views.spans import neurons

MAX_TABLE = 2048
MAX_VALUES = 5 * 10**7
MAX_BYTES = 2 * 10**9
_CHUNK = 4096
_CURE = "the certificate itself stores them compactly"
_RULE = "input k is + exactly when the {pool} over x of max(0, {value} + c1), plus c2, is above 0"
_CONVOLVED = "v[k][x] = sum over h of inputs[k][x * h^-1] * kernel[h]; "


@dataclass(frozen=True)
class _Row:
    """A function that is written out in full, piece by piece."""

    function: Function
    size: int

    def pieces(self) -> Iterator[str]:
        values, denominator = self.function.numerators, self.function.denominator
        starts = range(0, self.size, _CHUNK)
        for start in track(starts, "writing", len(starts)):
            places = range(start, min(start + _CHUNK, self.size))
            words = [str(mpq(values[x], denominator)) if x in values else "0" for x in places]
            yield (', "' if start else '["') + '", "'.join(words) + '"'
        yield "]"


@dataclass(frozen=True)
class _Table:
    group: Group

    def pieces(self) -> Iterator[str]:
        for a, row in enumerate(named_table(self.group, list(map(str, range(self.group.order))))):
            yield f"{',' if a else '['}\n  [{', '.join(row)}]"
        yield "\n ]"


def fields(certificate: Certificate, verdict: Verdict) -> dict[str, Any]:
    """Return the fields of the export of a certificate that has passed, for `pieces` and `expanded`."""
    if certificate.statement in STATEMENTS:
        return _labellings(certificate)
    if certificate.statement == "shattered-infinite":
        from exactvc.exporters.plain_infinite import plain

        return plain(certificate)
    if certificate.statement == "span":
        return _span(certificate, verdict.facts["span"])
    found = {"parameters": decoded(certificate.parameters), "evidence": decoded(certificate.evidence)}
    for argument in arguments(certificate) if certificate.statement in THEOREMS else ():
        goals = {name: str(step.goal) for name, step in argument.obligations.items()}
        found["evidence"][argument.name] |= {
            "hypotheses": list(map(str, argument.hypotheses)),
            "goals": goals,
        }
    return found


def _labellings(certificate: Certificate) -> dict[str, Any]:
    classifier = read_classifier(Node(certificate.parameters, "parameters"))
    size, pool = classifier.size, classifier.pool
    within(size * (len(classifier.inputs) + 1), MAX_VALUES, "the number of values in dense rows", _CURE)
    if not isinstance(classifier, Network):
        features = [_Row(f, size) for f in classifier.inputs]
        rule = _RULE.format(pool=pool, value="features[k][x]")
        return {"rule": rule, "pool": pool, "features": features, **decoded(certificate.evidence)}
    group, inputs = classifier.group, classifier.lifted()
    bits = sum(
        value.bit_length() + f.denominator.bit_length()
        for f in [classifier.kernel, *inputs]
        for value in f.numerators.values()
    )
    within(bits * 3 // 10, MAX_BYTES, "the number of digits to write", _CURE)
    return {
        "rule": _CONVOLVED + _RULE.format(pool=pool, value="v[k][x]"),
        "pool": pool,
        "kernel": _Row(classifier.kernel, size),
        "inputs": [_Row(f, size) for f in inputs],
        **decoded(certificate.evidence),
        **_group(group, certificate.parameters["group"]),
    }


def _group(group: Group, description: Any) -> dict[str, Any]:
    arithmetic = {"table": _Table(group)} if group.order <= MAX_TABLE else {"description": description}
    return {"group": group.name, "order": group.order, "identity": group.identity, **arithmetic}


def _network(certificate: Certificate, span: Span) -> dict[str, Any]:
    if "sources" not in certificate.evidence.get("network", {}):
        return {"neurons": neurons(certificate)}
    from exactvc.approximation.weights import read_blocks

    blocks = []
    for block in read_blocks(span, certificate.evidence):
        weights = [[Fraction(w.real), Fraction(w.imag)][: span.parts] for w in block["weights"]]
        character = list(map(list, block["character"].items()))
        blocks.append({**block, "weights": weights, "map": [*block["map"].values()], "character": character})
    return {"neurons": None, "blocks": blocks}


def _span(certificate: Certificate, span: Span) -> dict[str, Any]:
    family = certificate.parameters["neurons"]
    functions = {name: getattr(span, name) for name in ("activation", "annihilator", "target", "best")}
    return {
        **{name: getattr(span, name) for name in ("layers", "gaussian", "width", "dense", "dimension")},
        **{name: vector and vector.fractions() for name, vector in functions.items()},
        "squared_error": span.squared_error,
        "generators": map_generators(span.group, certificate.evidence),
        **_network(certificate, span),
        **_group(span.group, family["group"]),
        "codomain": _group(span.codomain, family["codomain"]) if "codomain" in family else None,
    }


def expanded(value: Any) -> Any:
    """Return a field as lists, dicts and fractions."""
    if isinstance(value, _Row):
        return value.function.vector(value.size).fractions()
    if isinstance(value, _Table):
        return list(map(list, named_table(value.group, list(range(value.group.order)))))
    if isinstance(value, dict):
        return {key: expanded(entry) for key, entry in value.items()}
    return list(map(expanded, value)) if isinstance(value, list) else value


def _decimal(value: Fraction) -> str:
    return str(mpq(value.numerator, value.denominator))


def pieces(value: Any, indent: str = "") -> Iterator[str]:
    """Yield JSON, with a line for each field and for each row."""
    inner = indent + " "
    nested = (dict, list, _Row, _Table)
    if isinstance(value, _Row | _Table):
        yield from value.pieces()
    elif isinstance(value, dict) and any(isinstance(entry, nested) for entry in value.values()):
        for place, (key, entry) in enumerate(value.items()):
            yield f"{',' if place else '{'}\n{inner}{json.dumps(key)}: "
            yield from pieces(entry, inner)
        yield f"\n{indent}}}" + "\n" * (not indent)
    elif isinstance(value, list) and value and isinstance(value[0], nested):
        for place, entry in enumerate(value):
            yield f"{',' if place else '['}\n{inner}"
            yield from pieces(entry, inner)
        yield f"\n{indent}]"
    else:
        yield json.dumps(value, default=_decimal)

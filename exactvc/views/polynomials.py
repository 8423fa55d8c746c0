"""What a certificate of the `polynomial` rule holds: hypotheses, goals, and the identity that links them."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from exactvc.certificate import Certificate
from exactvc.checker.algebra.arguments import Argument
from exactvc.checker.algebra.rule import THEOREMS
from exactvc.checker.coding import Node
from exactvc.checker.wording import decimal
from exactvc.document import Block, Heading, Table, Text
from exactvc.views.labellings import cut_short

_TERMS = 6


def arguments(certificate: Certificate) -> Sequence[Argument]:
    """Return what the certificate's statement asks to be shown."""
    return THEOREMS[certificate.statement](Node(certificate.parameters, "parameters")).arguments


def _spaced(text: object) -> str:
    signs = {"*": "·", ">=": "≥", "<=": "≤", "+": " + ", "-": " − "}
    return " ".join(re.sub(r"[<>]=|[*+-]", lambda sign: signs[sign[0]], str(text)).split())


def _sum(terms: Sequence[Sequence[Any]]) -> str:
    products = [
        "·".join([*[decimal(int(c, 16))] * (c != "0x1" or not factors), *(f"h_{i}" for i in factors)])
        for c, *factors in terms[:_TERMS]
    ]
    return " + ".join([*products, *[f"… ({len(terms):,} terms)"] * (len(terms) > _TERMS)]) or "0"


def _identity(proof: dict[str, Any]) -> str:
    left = f"({_sum(proof['multiplier'])})·g" if "multiplier" in proof else "g"
    return f"{left} = {_sum(proof['sum'])}"


def describe_arguments(certificate: Certificate, limit: int) -> Iterator[Block]:
    yield Text(
        "Each goal's polynomial g is linked to those of the hypotheses by an identity that fixes its sign."
    )
    listed = arguments(certificate)
    for argument in islice(listed, limit):
        proofs = certificate.evidence[argument.name]["proofs"]
        yield Heading(argument.name)
        if argument.hypotheses:
            yield Table(
                ["name", "hypothesis"], [(f"h_{i}", _spaced(h)) for i, h in enumerate(argument.hypotheses)]
            )
        rows = [
            ("a sign" if name == str(step.goal) else name, _spaced(step.goal), _identity(proofs[name]))
            for name, step in argument.obligations.items()
        ]
        yield Table(["step", "goal", "identity"], rows)
    yield from cut_short(limit, len(listed), "arguments")

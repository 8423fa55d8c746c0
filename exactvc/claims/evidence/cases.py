"""Certificates that hold a list of cases."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from exactvc.certificate import Certificate


def instances(claim: str, sizes: Sequence[int], case: Callable[[int], Any], **more: Any) -> Certificate:
    """Return `<claim>/instances`, with one case for each m in `sizes`."""
    return Certificate(f"{claim}/instances", {"m": list(sizes), **more}, {"cases": list(map(case, sizes))})


def joined(statement: str, cases: Iterable[tuple[Any, Any]]) -> Certificate:
    """Return a certificate whose cases are these pairs of parameters and evidence."""
    parameters, evidence = zip(*cases, strict=True)
    return Certificate(statement, {"cases": list(parameters)}, {"cases": list(evidence)})


def together(statement: str, certificates: Iterable[Certificate]) -> Certificate:
    return joined(statement, [(one.parameters, one.evidence) for one in certificates])

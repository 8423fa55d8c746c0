"""Which figures a certificate has. Nothing is drawn here, so a request can be refused before any work."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from exactvc.certificate import Certificate
from exactvc.checker import InputError
from exactvc.checker.errors import within
from exactvc.checker.verdicts import STATEMENTS, open_document
from exactvc.checker.wording import listing
from exactvc.views.figures import MAX_CURVES, MAX_LATTICE_M, drawer

if TYPE_CHECKING:
    from exactvc.views.figures import Draw

_MOST_INPUTS = {"curves": MAX_CURVES, "plane": MAX_CURVES, "chains": MAX_LATTICE_M, "matching": MAX_LATTICE_M}
_ROLES = {"false": "counterexample", "proof-fails": "a step of its proof fails"}
_NESTED = ("network", "shattering", "second")
_USUAL_M = 4
_QUOTIENT = " This is a finite quotient; on the p-adic integers themselves the networks are not dense."


@dataclass(frozen=True)
class Subject:
    """`figures` has the default first. They may be drawn only once `certificate`, if any, has passed."""

    name: str
    figures: Mapping[str, Draw]
    m: int | None = None
    certificate: Certificate | None = None
    prefix: str = ""
    kinds: Sequence[str] = ()

    def choose(self, kind: str | None) -> tuple[str, Draw]:
        if not self.figures:
            raise InputError(
                f"a {self.name} certificate holds nothing to draw; plot one from shatter, decide or "
                "approximate, or the id of a claim, such as 3.12"
            )
        kind = kind or next(iter(self.figures))
        if kind not in self.figures:
            raise InputError(f"{self.name} has no {kind} figure; choose one of {', '.join(self.figures)}")
        if self.m is not None and kind in _MOST_INPUTS:
            cure = "use fewer inputs" + (", or --kind kernel" if "kernel" in self.figures else "")
            within(self.m, _MOST_INPUTS[kind], f"the number of inputs for the {kind} figure", cure)
        return kind, self.figures[kind]


def certificate_subject(certificate: Certificate, m: int | None) -> Subject:
    """List the figures of a certificate that is not checked yet. Of several cases, `m` picks one."""
    name, _, _ = open_document(certificate.document())
    parameters, evidence, size = _case(certificate, m)
    fields = {**parameters, **evidence}
    for key in _NESTED if name not in ("span", "padic-span") else ():
        fields.update(_mapping(fields.get(key)))
    inputs = fields.get("inputs", fields.get("features"))
    size = len(inputs) if isinstance(inputs, list) else size
    if m is not None and m != size:
        has = "no inputs to count" if size is None else f"m = {size}"
        raise InputError(f"this certificate has {has}; leave out -m")
    figures = _approximation(name, parameters, evidence) or _shattering(name, fields, size)
    claim, part, _ = name.partition("/")
    role = _ROLES.get(STATEMENTS[name][0])
    return Subject(
        name, figures, size, certificate, f"{claim} ({role}): " if role else f"{claim}: " * bool(part)
    )


def _mapping(value: Any) -> dict[str, Any]:
    """Return an object, or the first object of a list. The checker refuses what is malformed."""
    first = value[0] if isinstance(value, list) and value else value
    return first if isinstance(first, dict) else {}


def _case(certificate: Certificate, m: int | None) -> tuple[dict[str, Any], dict[str, Any], int | None]:
    """Return the parameters and the evidence of one case, and its m."""
    parameters, evidence = _mapping(certificate.parameters), _mapping(certificate.evidence)
    sizes, cases = parameters.get("m"), evidence.get("cases")
    if "cases" in parameters:
        return _mapping(parameters["cases"]), _mapping(cases), None
    if not (isinstance(sizes, list) and isinstance(cases, list) and 0 < len(sizes) == len(cases)):
        return parameters, evidence, sizes if isinstance(sizes, int) else None
    if not all(isinstance(size, int) for size in sizes):
        return parameters, evidence, None
    size = m or min(sizes, key=lambda size: abs(size - _USUAL_M))
    if size not in sizes:
        raise InputError(f"this certificate has cases for m = {listing(sizes)}; choose one of them")
    return parameters, _mapping(cases[sizes.index(size)]), size


def _approximation(name: str, parameters: dict[str, Any], evidence: dict[str, Any]) -> dict[str, Draw]:
    if name in ("span", "padic-span"):
        fitted = "target" in _mapping(parameters.get("quotient", parameters))
        kinds = ["target", "activation"] if fitted else ["activation"]
        return {
            kind: drawer(f"approximation.{kind}", _QUOTIENT * (name != "span"), fact="span") for kind in kinds
        }
    if name == "padic-norm":
        return {"target": drawer("approximation.padic_norm", parameters, evidence)}
    if name == "circle-density":
        return {"activation": drawer("approximation.circle", parameters, fact="dense")}
    if name == "relu-fit":
        return {"target": drawer("interval.interval", evidence, fact="fit")}
    if "sup_error" in parameters:
        return {"target": drawer("interval.case", parameters, evidence)}
    stated = _mapping(parameters.get("span", parameters))
    if "neurons" in stated:
        proof = evidence.get("span", evidence.get("listed", evidence))
        return {"activation": drawer("approximation.case", stated, proof)}
    return {}


def _shattering(name: str, fields: dict[str, Any], m: int | None) -> dict[str, Draw]:
    figures = {}
    network = name == "sharp-circle/instances" or "features" in fields or {"kernel", "inputs"} <= set(fields)
    if network and (m != 1 or {"biases", "target", "at"} & set(fields)):  # one curve less its mean is flat
        figures = {kind: drawer(f"{kind}.{kind}", fields) for kind in ("curves", "plane")}
        if "biases" in fields:
            figures["chains"] = drawer("lattice.reached", fields)
    if "kernel" in fields or name == "sharp-circle/instances":
        figures["kernel"] = drawer("kernel.kernel", fields)
    if name in ("vc-3.12/instances", "vc-3.13/instances"):
        figures["matching"] = drawer("lattice.listed_maps", fields, m)
    if name in ("vc-3.14/instances", "complete-orders"):
        figures["chains"] = drawer("lattice.orders", fields.get("orders"))
    return figures

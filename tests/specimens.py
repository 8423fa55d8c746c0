"""One small true certificate of each statement, and of each route through a statement."""

import json
from fractions import Fraction
from functools import cache
from pathlib import Path

import numpy as np
import pytest

import exactvc
from exactvc import Certificate
from exactvc.approximation import synthesis
from exactvc.approximation.spans import span_certificate
from exactvc.checker import InputError, verify
from exactvc.exact.encoding import bias_rows, vector

PROOFS = Path(__file__).parents[1] / "proofs"
SAVED = {file.stem.replace("_", "/"): file for file in sorted(PROOFS.glob("*.json"))}


def cyclic(n):
    return {"kind": "cyclic", "n": n}


def plain(*rows):
    """The network whose f*K are these rows."""
    n = len(rows[0])
    return {"group": cyclic(n), "kernel": vector([1] + [0] * (n - 1)), "inputs": list(map(vector, rows))}


def certificate(statement, parameters, evidence):
    return Certificate(statement, parameters, evidence).document()


def outcome(document):
    """Return "pass", "malformed", or the rule that the certificate breaks and the checker's sentence."""
    try:
        verdict = verify(document)
    except InputError:
        return "malformed"
    return "pass" if verdict.passed else f"{verdict.rule}: {verdict.sentence}"


def _on(group, **more):
    """One input, whose f*K is 0, shattered on any group."""
    zero = {"denominator": "0x1", "support": [0], "numerators": ["0x0"]}
    network = {"group": group, "kernel": zero, "inputs": [zero], **more}
    return Certificate("shattered", network, {"biases": bias_rows([("+", 0, 1), ("-", 0, 0)])})


def _span(route, group="C4"):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(synthesis, "MAX_PLAIN", 0 if route == "blocks" else 64)
        return span_certificate(
            group, [1, 0, 1, 0], "end+bias", None, [1, 2, 3, 5], listing=route == "listing"
        )


def _decided():
    rows = np.float32([[4, -4], [1, 1], [3, -1]])
    return exactvc.decide(features=rows, labels="++-", at=(0, 1), largest=True).certificate


def _labelled():
    full = _decided()
    questions = {name: full.evidence[name] for name in ("target", "at")}
    return Certificate("labelled", full.parameters, {**questions, "rounding": {"inputs": "0x1/0x40"}})


MADE = {
    "points": lambda: _on({"kind": "symmetric", "n": 3}, origin=0, pool="mean"),
    "table": lambda: _on({"kind": "table", "rows": [[1, 0], [0, 1]]}),
    "generated": lambda: _on({"kind": "permutations", "degree": 3, "generators": [[1, 2, 0]]}),
    "product": lambda: _on({"kind": "product", "factors": [cyclic(2), cyclic(3)]}),
    "circle": lambda: exactvc.shatter(2, "SO2").certificate,
    "padic": lambda: exactvc.shatter(2, "padic:3").certificate,
    "reached": _decided,
    "labelled": _labelled,
    "listing": lambda: _span("listing"),
    "fourier": lambda: _span("fourier"),
    "blocks": lambda: _span("blocks"),
    "basis": lambda: _span("fourier", "D2"),
    "no bias": lambda: span_certificate("C3", [3, 0, 6], "end", listing=True),
    "relu-fit": lambda: exactvc.approximate_interval([0, 1, 0, -1], pieces=2).certificate,
    "circle-density": lambda: exactvc.approximate_circle([1, 0], breaks=[0, Fraction(1, 3)]).certificate,
    "padic-span": lambda: exactvc.approximate_padic(2, [1, 0], target=[1, 2, 3, 4]).certificate,
    "padic-norm": lambda: exactvc.approximate_padic(3, target=[1, 0, 2]).certificate,
    "complete-orders": lambda: Certificate("complete-orders", {"m": 2}, {"orders": [[1, 2], [2, 1]]}),
    "step-sizes": lambda: Certificate(
        "step-sizes", {"m": [2], "B": "0x1", "C": "0x2", "eps": [vector([10, 9])]}, {"cases": [{}]}
    ),
}
NAMES = [*SAVED, *MADE]


@cache
def _text(name, case):
    if name in MADE:
        return json.dumps(MADE[name]().document())
    document = json.loads(SAVED[name].read_bytes())
    parameters, evidence = document["parameters"], document["evidence"]
    if "cases" in evidence:
        key = next(key for key in ("cases", "m", "groups", "networks") if key in parameters)
        k = min(case, len(parameters[key]) - 1)
        parameters[key], evidence["cases"] = [parameters[key][k]], [evidence["cases"][k]]
    return json.dumps(document)


def specimen(name, case=1):
    """Return a fresh copy. Of a list of cases, only this one is kept: by default the one for m = 2."""
    return json.loads(_text(name, case))


def _holder(document, path):
    *steps, last = [int(step) if step.lstrip("-").isdigit() else step for step in path.split(".")]
    for step in steps:
        document = document[step]
    return document, last


def edited(name, changes, case=1):
    """Return a specimen with a new value, or a function of the old one, at each path such as "e.cases.0"."""
    document = specimen(name, case)
    sides = {"p": document["parameters"], "e": document["evidence"]}
    for path, value in changes.items():
        holder, key = _holder(sides, path)
        holder[key] = value(holder[key]) if callable(value) else value
    return certificate(document["statement"], sides["p"], sides["e"])

"""The figure that fits each claim and definition, and the small case that it is drawn from."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import exactvc
from exactvc.api.steps import Construction
from exactvc.certificate import Certificate
from exactvc.checker import InputError
from exactvc.checker.errors import within
from exactvc.checker.vc.counting import paper_order
from exactvc.claims.catalogue import claims, definitions, full_id, source
from exactvc.claims.settings import Settings
from exactvc.constructions.steps import Steps
from exactvc.orders.matchings import Matching
from exactvc.views.figures import MAX_CLAIM_M, drawer
from exactvc.views.figures.contents import Subject, certificate_subject

_DEFAULTS = {
    "curves": "vc-abstract vc-3.8 vc-3.2 vc-3.5 vc-3.6 vc-3.10 vc-3.16 vc-3.18 vc-3.21 vc-3.22 "
    "sharp-circle sharp-kernel sharp-walk",
    "plane": "vc-2.12 vc-dimension vc-shattering",
    "kernel": "vc-2.8 vc-3.15 vc-3.19 vc-3.20",
    "chains": "vc-3.9 vc-3.11 vc-3.14",
    "matching": "vc-3.12 vc-3.13",
    "staircase": "vc-3.17",
    "bounds": "vc-intro-lower vc-intro-upper vc-3.1 vc-3.3 vc-3.3-inequality vc-3.4 vc-3.7 "
    "sharp-lengths sharp-levels",
}
_DEFAULT_M = {"chains": 4, "matching": 5, "staircase": 4, "bounds": 16}
_GUARDED = ("vc-3.6", "vc-3.20", "vc-3.21")
_ON_THE_CIRCLE = ("vc-abstract", "vc-3.22", "sharp-circle")
_FITS = ("nn-network", "nn-layers", "nn-span", "nn-scalar")


def claim_subject(text: Any, m: int | None, kind: str | None, page: bool) -> Subject:
    """Build a small case of the claim or definition. For a `page`, it is a shattered set."""
    name = full_id(text, {**definitions(), **claims()})
    if source(name) == "nn":
        if m is not None or page:
            raise InputError(
                f"{name} shatters no inputs, so it has no -m and no .html page; try -o {name}.png"
            )
        found = _approximation(name)
        return replace(found, name=name, prefix=found.prefix or f"{name}: ")
    default = next((fitting for fitting, names in _DEFAULTS.items() if name in names.split()), None)
    if default is None:
        raise _no_figure(name)
    kind = "curves" if page else kind or default
    if kind not in _DEFAULTS:
        raise InputError(f"{name} has no {kind} figure; choose one of {', '.join(_DEFAULTS)}")
    m = m or _DEFAULT_M.get(kind, 3)
    within(m, MAX_CLAIM_M[kind], f"m for the {kind} figure")
    kinds = list(dict.fromkeys([default, *_DEFAULTS]))
    found = _shattering(name, m, kind)
    return Subject(name, {kind: found.figures[kind]}, m, found.certificate, f"{name}: ", kinds)


def step_subject(step: Matching | Construction, m: int | None) -> Subject:
    """Take what `exactvc.matching` or `exactvc.construction` returned."""
    if m not in (None, step.m):
        raise InputError(f"this step has m = {step.m}; leave out m")
    kind = "matching" if isinstance(step, Matching) else "staircase"
    within(step.m, MAX_CLAIM_M[kind], f"m for the {kind} figure")
    if isinstance(step, Matching):
        return Subject("matching", {kind: drawer("lattice.matching", {step.q: step.pairs}, step.m)}, step.m)
    steps = Steps.build(step.m, step.B, step.C)
    return Subject("construction", {kind: drawer("staircase.staircase", steps)}, step.m)


def _no_figure(name: str) -> InputError:
    return InputError(
        f"{name} has no figure; these have: 3.5 (curves), 2.12 (plane), 3.19 (kernel), 3.14 (chains), "
        "3.12 (matching), 3.17 (staircase), 3.1 (bounds), nn-relu (target), nn-7 (activation)"
    )


def _shattering(name: str, m: int, kind: str) -> Subject:
    if kind == "matching":
        sizes = range(1, m + 1) if name == "vc-3.13" else [m // 2 + 1]
        draw = drawer("lattice.matching", {q: Matching.build(q, m).pairs for q in sizes}, m)
    elif kind == "chains":
        draw = drawer("lattice.orders", exactvc.complete_orders(m))
    elif kind == "staircase":
        draw = drawer("staircase.staircase", Steps.build(m))
    elif kind == "bounds":
        return Subject(name, {kind: drawer("bounds.bounds", m)}, m)
    else:
        group = f"C{paper_order(m, False) | 1}" if name in _GUARDED else None
        method = "paper" if source(name) == "vc" and name != "vc-abstract" else "walk"
        built = exactvc.shatter(m, "SO2" if name in _ON_THE_CIRCLE else group, method)
        return certificate_subject(built.certificate, m)
    return Subject(name, {kind: draw}, m)


def _approximation(name: str) -> Subject:
    """Draw a counterexample if the claim has one, and otherwise a case of its evidence."""
    if name in _FITS:
        fit = exactvc.approximate("C8", activation=[1, 1, 0, 0] * 2, target=[0, 1, 4, 6, 5, 2, 1, 3])
        return certificate_subject(fit.certificate, None)
    if name == "nn-discriminatory":
        return certificate_subject(exactvc.approximate("C4", activation=[1, 0, 1, 0]).certificate, None)
    if name == "nn-circle":
        return certificate_subject(exactvc.approximate_circle([1, 0], breaks=[0, "1/3"]).certificate, None)
    if name == "nn-padic":
        return certificate_subject(exactvc.approximate_padic(2, target=[1, 0], level=3).certificate, None)
    if name == "nn-relu":
        return certificate_subject(exactvc.approximate_interval([0, 0, 1], pieces=3).certificate, None)
    claim = claims().get(name)
    builders = [*(e.witness for e in claim.errata if e.kind == "false"), *claim.evidence] if claim else []
    for build in filter(None, builders):
        certificate: Certificate | None = build(Settings())
        if certificate is not None and (found := certificate_subject(certificate, None)).figures:
            return found
    raise _no_figure(name)

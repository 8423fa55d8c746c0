"""The evidence of `reached` and `labelled`, read off the checker's study of the network."""

from __future__ import annotations

from fractions import Fraction

from exactvc.checker.deciding.rounding import errors_of
from exactvc.checker.deciding.study import Study
from exactvc.checker.deciding.sweep import plus_set, spell
from exactvc.exact import encoding
from exactvc.exact.encoding import Json
from exactvc.exact.vectors import to_vector
from exactvc.network.labellings import Gap, constant_gaps, gap_biases, widest_gaps
from exactvc.network.refutations import encode, refute, refute_one

Rounding = tuple[Fraction, Fraction]


def evidence_for(
    study: Study,
    listed: bool,
    rounding: Rounding | None,
    target: str | None,
    at: tuple[Fraction, Fraction] | None,
) -> Json:
    """Return the blocks that were asked for. `listed` asks for all the labellings that are reached."""
    curves, evidence = study.curves(), {}
    gaps: dict[int, Gap] = {}
    fragile: list[str] = []
    if listed or target:
        gaps = widest_gaps(study.swept() if listed else study.approaching(plus_set(target or "")))
    denominator = curves.denominator
    if rounding:
        denominator = study.envelopes(*rounding).denominator
        gaps, fragile = _under_rounding(study, gaps, rounding, listed)
    gaps |= constant_gaps(study.envelopes(*rounding) if rounding else curves, study.m)
    if listed:
        evidence["biases"] = encoding.biases(gap_biases(gaps, curves, denominator))
        if len(gaps) < 2**study.m:
            evidence["missing"] = encode(refute_one(curves, gaps))
    if rounding:
        evidence["rounding"] = {
            "inputs": encoding.rational(rounding[0]),
            **({"kernel": encoding.rational(rounding[1])} if rounding[1] else {}),
            **({"fragile": fragile} if listed else {}),
        }
    if target:
        wanted = plus_set(target)
        nearest = min(gaps, key=lambda plus: (plus ^ wanted).bit_count())
        biases = encoding.biases(gap_biases({nearest: gaps[nearest]}, curves, denominator))
        refutation = {} if nearest == wanted else {"refutation": encode(refute(curves, target))}
        evidence["target"] = {"labels": target, "biases": biases, **refutation}
    if at:
        [(_, heights, unit)] = curves.heights(to_vector(at[:1]))
        labels = "".join("+" if height > -at[1] * unit else "-" for height in heights)
        evidence["at"] = encoding.bias_rows([(labels, *at)])
    return evidence


def _under_rounding(
    study: Study, gaps: dict[int, Gap], rounding: Rounding, listed: bool
) -> tuple[dict[int, Gap], list[str]]:
    """Return the gaps over the envelopes' denominator, and the labellings that no biases make safe.

    No curve moves by more than size·e_k, so a gap of three times that is safe where it is. For each narrower
    one, the widest gap between the envelopes is taken, if there is one.
    """
    curves, m = study.curves(), study.m
    scale = study.envelopes(*rounding).denominator // curves.denominator
    safe = int(3 * curves.size * max(errors_of(study.network, *rounding)) * curves.denominator) + 1
    scaled, fragile = {}, []
    for plus, (gap, below, time, divisor) in gaps.items():
        scaled[plus] = gap * scale, below * scale, time * scale, divisor
        if listed and gap < safe * divisor:
            if widest := study.surviving(*rounding).widest.get(plus << m | plus):
                scaled[plus] = widest[1:]
            else:
                fragile.append(spell(plus, m))
    return scaled, sorted(fragile)

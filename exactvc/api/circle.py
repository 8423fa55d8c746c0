"""`approximate_circle`: is a step function a universal activation on the circle?"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from exactvc.api.results import Result, certified, python_only, verdict_text
from exactvc.certificate import Certificate
from exactvc.checker import InputError, Verdict
from exactvc.checker.coding import Vector
from exactvc.checker.errors import within
from exactvc.checker.infinite.step_functions import StepFunction, from_cells
from exactvc.checker.statements.nn_circle import has_first_harmonic
from exactvc.checker.wording import plural
from exactvc.document import Block, Heading, Text
from exactvc.exact.arrays import Array
from exactvc.exact.step_functions import encode
from exactvc.readers.arrays import read_vector
from exactvc.readers.lists import read_list, reading_notes

MAX_ARCS = 2**21


@dataclass(frozen=True)
class CircleDensity(Result):
    """`annihilator` names a measure against which every neuron integrates to zero, and is None if dense."""

    dense: bool
    arcs: int
    annihilator: str | None
    assumes: list[str]
    notes: list[str]
    verdict: Verdict
    certificate: Certificate = python_only()

    def summary(self) -> list[Block]:
        answer = "universal" if self.dense else "not universal"
        title = f"A step function of {plural(self.arcs, 'arc')} on the circle: {answer}"
        return [Heading(title), *map(Text, self.notes), verdict_text(self.verdict)]


def approximate_circle(activation: Any, breaks: Any = None) -> CircleDensity:
    """Decide whether the neurons ψ(kx + b), for whole k, are dense in L² of the circle R/Z.

    `activation` gives ψ's value on each arc. The arcs are equal, unless `breaks` gives the start of each as a
    fraction of a turn; the last arc runs round to the first break.

    >>> approximate_circle([1, 0, 1, 0]).dense, approximate_circle([1, 0], breaks=[0, "1/3"]).dense
    (False, True)
    """
    arrays = [read_list(activation, "activation")]
    (arcs,), values = arrays[0].shape, arrays[0].values
    within(arcs, MAX_ARCS, "the number of arcs")
    if breaks is not None:
        arrays.append(read_vector(breaks, arcs, "breaks"))
    psi = from_cells(values) if breaks is None else _on_breaks(arrays[1], values)
    parameters = {"activation": encode(psi), "dense": has_first_harmonic(psi)}
    certificate = Certificate("circle-density", parameters, {})
    verdict = certified(certificate)
    dense, notes = verdict.facts["dense"], reading_notes(arrays)
    annihilator = None if dense else "cos(2πx)dx"
    return CircleDensity(dense, arcs, annihilator, list(verdict.assumes), notes, verdict, certificate)


def _on_breaks(breaks: Array, values: Vector) -> StepFunction:
    starts, turn = breaks.values.numerators, breaks.values.denominator
    if starts[0] < 0 or any(a >= b for a, b in pairwise([*starts, turn])):
        raise InputError(
            f"{breaks.place}: expected fractions of a turn that rise strictly, from 0 and below 1"
        )
    if not starts[0]:
        return StepFunction(breaks.values, values)
    wrapped = Vector([values.numerators[-1], *values.numerators], values.denominator)
    return StepFunction(Vector([0, *starts], turn), wrapped)

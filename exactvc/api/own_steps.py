"""The user's own step in the paper's construction, judged three ways: step, lemma and network."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from exactvc.certificate import Certificate
from exactvc.checker import InputError, LimitError, NoAnswer, Verdict
from exactvc.checker.finite.network import Network
from exactvc.checker.wording import plural
from exactvc.claims.evidence import kernel as kernel_cases
from exactvc.claims.evidence import orders as order_cases
from exactvc.claims.settings import Settings
from exactvc.constructions.own_steps import OwnSteps
from exactvc.constructions.paper import Placement, place
from exactvc.document import Block, Heading, Table

Outcome = tuple[bool | None, str]


@dataclass(frozen=True)
class OwnReport:
    """Three answers, each with the checker's reason. None means that the question could not be put.

    For a SymPy expression, `for_all_parameters` is True if Lemma 3.15 was certified for it, and never False.
    """

    step_holds: bool | None
    lemma_holds: bool | None
    shatters: bool | None
    step: str
    lemma: str
    network: str
    for_all_parameters: bool | None = None
    all_parameters: str = ""

    @property
    def unanswered(self) -> bool:
        return bool(self.all_parameters) and not self.for_all_parameters

    def summary(self) -> list[Block]:
        rows = [
            ("the proof's step holds", self.step_holds, self.step),
            ("the lemma's conclusion holds", self.lemma_holds, self.lemma),
            ("the network shatters", self.shatters, self.network),
        ]
        if self.all_parameters:
            rows.append(("for all parameters", self.for_all_parameters, self.all_parameters))
        answers = {True: "yes", False: "no", None: "no answer"}
        table = Table(["question", "answer", "because"], [(q, answers[a], why) for q, a, why in rows])
        return [Heading("With your own step"), table]


def _together(verdicts: Iterable[Verdict]) -> Outcome:
    """Return the first failure, or else all that passed."""
    sentences = []
    try:
        for verdict in verdicts:
            if not verdict.passed:
                return False, verdict.sentence
            sentences.append(verdict.sentence)
    except LimitError:
        raise
    except (NoAnswer, InputError) as error:
        return None, str(error)
    return True, "; ".join(sentences)


def shattering_or_refutation(placed: Placement) -> tuple[bool, Certificate, Verdict]:
    """Decide whether the network shatters. If the paper's biases fail, all other biases are considered."""
    shattering = placed.shattering()
    certificate = shattering.certificate()
    verdict = certificate.check()
    if verdict.passed:
        return True, certificate, verdict
    from exactvc.api.decide import decide
    from exactvc.network.labellings import reached_biases

    network = Network(placed.group.arithmetic, shattering.kernel, shattering.inputs)
    certificate = replace(shattering, biases=reached_biases(network.curves())).certificate()
    if not certificate.check().passed:
        n = placed.group.order
        kernel, *inputs = (f.vector(n).fractions() for f in [shattering.kernel, *shattering.inputs])
        certificate = decide(placed.group, kernel=kernel, inputs=inputs).certificate
    return certificate.statement == "shattered", certificate, certificate.check()


def _network(settings: Settings) -> Outcome:
    sizes = settings.construction_sizes()
    try:
        for m in sizes:
            shatters, _, verdict = shattering_or_refutation(place(settings.steps(m)))
            if not (shatters and verdict.passed):
                return (False if verdict.passed else None), verdict.sentence
    except LimitError:
        raise
    except (NoAnswer, InputError) as error:
        return None, str(error)
    return True, verdict.sentence + (
        f"; likewise for {plural(len(sizes) - 1, 'smaller m')}" * (len(sizes) > 1)
    )


def _complete(settings: Settings) -> Certificate:
    (m,) = settings.construction_sizes()
    return Certificate("complete-orders", {"m": m}, order_cases.few_orders(settings).evidence["cases"][0])


def judge_own(settings: Settings, own: OwnSteps, network: Outcome | None = None) -> OwnReport:
    """Put the three questions. `network` is the answer to the last, if the caller has it."""
    questions = []
    if own.eps or own.formula is not None:
        questions.append((kernel_cases.step_sizes, kernel_cases.selectors))
    if own.matching or own.orders:
        questions.append((order_cases.all_maps if own.matching else _complete, order_cases.few_orders))
    step, lemma = (
        _together(build(settings).check() for build in builders) for builders in zip(*questions, strict=True)
    )
    network = network or _network(settings)
    report = OwnReport(step[0], lemma[0], network[0], step[1], lemma[1], network[1])
    if own.formula is None:
        return report
    from exactvc.symbolic.own_step import certify_step

    certificate = certify_step(own.formula)
    if certificate is not None and (verdict := certificate.check()).passed:
        return replace(
            report, for_all_parameters=True, all_parameters=f"{verdict.sentence} ({verdict.scope})"
        )
    return replace(
        report, all_parameters="no certificate was found, which does not show that the lemma fails"
    )

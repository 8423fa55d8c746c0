"""What `bounds` returns: an interval for the VC dimension, and the ground of each end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from exactvc.api.results import Result, certified, python_only, verdict_text
from exactvc.certificate import Certificate
from exactvc.checker import NoAnswer, Verdict
from exactvc.document import Block, Heading, Table, Text

CLASSIFIERS = (
    "one fixed kernel, one channel and two free biases: f ↦ sign(Σ ReLU(f*K + c1) + c2). "
    "This is no upper bound for trained kernels."
)
Count = int | Literal["infinite"]
Ground = Literal["certificate", "theorem"]


@dataclass(frozen=True)
class Bounds(Result):
    """`lower` ≤ VC dimension ≤ `upper`, for the given kernel or else for the best one.

    A bound's ground is a certificate, on which `verdict` is the checker's, or the theorems in `assumes`.
    `order` is None for an infinite group, and `rank` is that of the given kernel's convolution.
    """

    order: int | None
    lower: Count
    upper: Count
    lower_ground: Ground
    upper_ground: Ground
    paper_lower: Count
    paper_upper: Count
    assumes: list[str]
    subject: str
    notes: list[str]
    rank: int | None = None
    verdict: Verdict | None = None
    classifiers: str = CLASSIFIERS
    builder: Callable[[], Certificate] | None = python_only(default=None)

    @cached_property
    def certificate(self) -> Certificate | None:
        """The lower bound's certificate, built and checked now if need be; None if that is not feasible."""
        if self.builder is None:
            return None
        certificate = self.builder()
        if self.verdict is None:
            judged(certificate, self.lower)
        return certificate

    def summary(self) -> list[Block]:
        exact = self.lower == self.upper
        answer = f"exactly {self.lower}" if exact else f"from {self.lower} to {self.upper}"
        lemma = "3.22" if self.order is None else "3.6" if self.order % 2 else "3.5"
        rows = [
            ("lower", self.lower, self.lower_ground, self.paper_lower, f"Theorem {lemma}"),
            ("upper", self.upper, self.upper_ground, self.paper_upper, "Theorem 3.1" if self.order else ""),
        ]
        return [
            Heading(f"VC dimension of {self.subject}: {answer if self.order else 'infinite'}"),
            Table(["bound", "here", "ground", "paper", "from"], rows),
            Text(self.classifiers, "Class"),
            *map(Text, self.notes),
            Text(", ".join(self.assumes), "Assumes"),
            *([verdict_text(self.verdict)] if self.verdict else []),
        ]


def judged(certificate: Certificate, m: Count) -> Verdict:
    """Return the verdict on a certificate that was built for m inputs."""
    verdict = certified(certificate)
    if verdict.facts["m"] != m:
        raise NoAnswer(
            f"the kernel is too ill-conditioned to build {m} inputs; `exactvc shatter` builds fewer"
        )
    return verdict

"""Statements, and the one place where a certificate becomes a verdict."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from .allowance import allowance
from .coding import Node, load
from .errors import InputError, Rejection
from .wording import quote

FORMAT = 1

Strength = Literal["instances", "steps", "all"]
# What a statement `claim/part` does for its claim: it certifies it, shows it false as printed, shows that a
# step of its printed proof fails, or is only a remark beside it.
Role = Literal["support", "false", "proof-fails", "remark"]


@dataclass(frozen=True)
class Finding:
    """What a statement's rule established, in words made from the verified data."""

    sentence: str
    scope: str = "this instance"
    strength: Strength = "instances"
    assumes: tuple[str, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)


Rule = Callable[[Node, Node], Finding]
STATEMENTS: dict[str, tuple[Role, Rule]] = {}


def statement(name: str, role: Role = "support") -> Callable[[Rule], Rule]:
    """Define what `name` means: a rule that reads parameters and evidence, and rejects unless it holds."""

    def register(rule: Rule) -> Rule:
        if name in STATEMENTS:
            raise ValueError(f"the statement {name} is defined twice")
        STATEMENTS[name] = role, rule
        return rule

    return register


@dataclass(frozen=True)
class Verdict:
    """A pass has a scope, a strength and facts; a failure has the rule that broke and a witness."""

    statement: str
    passed: bool
    sentence: str
    role: Role = "support"
    scope: str | None = None
    strength: Strength | None = None
    assumes: tuple[str, ...] = ()
    rule: str | None = None
    witness: Mapping[str, object] | None = None
    by: Literal["checker", "coq"] = "checker"
    facts: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)


def open_document(document: Any) -> tuple[str, Node, Node]:
    """Return a certificate's statement, parameters and evidence."""
    root = Node(document)
    if root.peek("exactvc").integer(1, 10**6) != FORMAT:
        raise InputError(f"this checker reads certificates of format {FORMAT}; use a later release")
    _, name, parameters, evidence = root.fields("exactvc", "statement", "parameters", "evidence")
    if not isinstance(name.value, str) or name.value not in STATEMENTS:
        raise InputError(f"unknown statement {quote(name.value)}")
    return name.value, Node(parameters.value, "parameters"), Node(evidence.value, "evidence")


def verify(document: Any) -> Verdict:
    """Judge a parsed certificate. A malformed one raises `InputError`."""
    name, parameters, evidence = open_document(document)
    role, rule = STATEMENTS[name]
    try:
        with allowance(document):
            found = rule(parameters, evidence)
    except Rejection as error:
        return Verdict(name, False, str(error), role, rule=error.rule, witness=error.witness)
    if name.partition("/")[0] in found.assumes:
        return Verdict(name, False, "the statement assumes itself", role, rule="assumes", witness={})
    return Verdict(
        name, True, found.sentence, role, found.scope, found.strength, found.assumes, facts=found.facts
    )


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put `place` in front of the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{place}: {error}") from None


def verify_path(path: Path) -> Iterator[tuple[Path, Verdict]]:
    """Judge a file, or each `.json` file of a folder."""
    files = sorted(p for p in path.iterdir() if p.suffix.lower() == ".json") if path.is_dir() else [path]
    if not files:
        raise InputError(f"{path}: this folder holds no .json certificate")
    for file in files:
        with naming(file):
            verdict = verify(load(file))
        yield file, verdict

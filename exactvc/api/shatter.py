"""`shatter`: m inputs that the network labels in every way, with a checked certificate."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from exactvc.api.results import Result, Uncertified, python_only, verdict_text
from exactvc.certificate import Certificate
from exactvc.checker import InputError, NoAnswer, Verdict
from exactvc.checker.errors import within
from exactvc.checker.finite.biases import MAX_SHATTERED
from exactvc.checker.vc.counting import paper_order
from exactvc.checker.wording import plural
from exactvc.constructions.paper import Placement, place, require_room
from exactvc.constructions.shattering import Built
from exactvc.constructions.steps import Steps, read_bounds
from exactvc.document import Block, Heading, Text
from exactvc.exact.numbers import whole
from exactvc.groups.named import FiniteGroup, InfiniteGroup
from exactvc.readers.groups import any_group

if TYPE_CHECKING:
    from exactvc.api.own_steps import OwnReport

METHODS = ("auto", "paper", "walk")
MAX_AUTO_PAPER = 12


@dataclass(frozen=True)
class Shattered(Result):
    """`m` counts the inputs in the certificate, and `order` is None for an infinite group.

    With a kernel of the user's, which has this `rank`, `m` may fall short of `asked`; then `passed` is false.
    """

    m: int
    asked: int
    rank: int | None
    order: int | None
    group: str
    method: str
    passed: bool
    notes: list[str]
    verdict: Verdict
    certificate: Certificate = python_only()
    own_step: OwnReport | None = None

    @classmethod
    def judge(cls, m: int, built: Built) -> Shattered:
        verdict = built.certificate.check()
        order, found = verdict.facts.get("order"), verdict.facts.get("m", m)
        notes, passed = list(built.notes), verdict.passed and found == m
        return cls(
            found, m, built.rank, order, built.group, built.method, passed, notes, verdict, built.certificate
        )

    @property
    def exit_code(self) -> int:
        return 0 if self.passed else 3 if self.verdict.passed and self.m < self.asked else 1

    def summary(self) -> list[Block]:
        title = f"{plural(self.m, 'input')} on {self.group}, method: {self.method}"
        if self.own_step:
            return [Heading(title), *map(Text, self.notes), *self.own_step.summary()]
        blocks: list[Block] = [Heading(title), *map(Text, self.notes), verdict_text(self.verdict)]
        if self.m < self.asked:
            shortfall = f"{self.asked} inputs were asked for, and the best effort found {self.m}"
            blocks.append(Text(f"{shortfall}; `exactvc bounds` gives the most there can be", "no answer"))
        return blocks


def shatter(
    m: int,
    group: Any = None,
    method: str = "auto",
    kernel: Any = None,
    *,
    filter: Any = None,
    B: Any = 1,
    C: Any = 2,
    g: int | None = None,
    eps: Any = None,
    matching: Any = None,
    orders: Any = None,
) -> Shattered:
    """Build m inputs that the network shatters on `group`, and have the checker certify them.

    `B`, `C` and the element `g` belong to the paper's construction, and `eps`, `matching` and `orders`
    replace its steps.

    >>> shatter(4, group="D24", method="paper").passed
    True
    """
    m = whole(m, "m")
    within(m, MAX_SHATTERED, "m")
    read_bounds(B, C)
    where = None if group is None else any_group(group)
    given = kernel is not None or filter is not None
    if any(step is not None for step in (eps, matching, orders)):
        if given or isinstance(where, InfiniteGroup) or str(method).lower() not in ("auto", "paper"):
            raise InputError(
                "your own step replaces one of the paper's: use a finite group, no kernel, no walk"
            )
        return _with_own_steps(m, where, g, B, C, (eps, matching, orders))
    method = _choose(str(method).lower(), m, where, given)
    if isinstance(where, InfiniteGroup):
        from exactvc.constructions.compact import compact_shattering

        if g is not None:
            raise InputError(f"g is an index into a finite group, and {where} is infinite; leave it out")
        steps = Steps.build(m, B, C) if method == "paper" else None
        return Shattered.judge(m, compact_shattering(m, where, steps))
    if method == "paper":
        if where is not None and g is None:
            require_room(where, m, where.order % 2 == 0)
        placed = place(Steps.build(m, B, C), where, g)
        built = Built(placed.shattering().certificate(), "paper", str(placed.group), [_note(placed)])
        del placed  # its kernel can take a gigabyte, which the checker now needs
    else:
        from exactvc.constructions.layers import by_a_walk

        built = by_a_walk(m, where, kernel, filter)
    return Shattered.judge(m, built)


def _choose(method: str, m: int, group: FiniteGroup | InfiniteGroup | None, given_kernel: bool) -> str:
    if method not in METHODS:
        raise InputError(f"the method must be one of {', '.join(METHODS)}")
    if given_kernel and method == "paper":
        raise InputError("the paper's method builds its own kernel; use --method walk with yours")
    if given_kernel and isinstance(group, InfiniteGroup):
        raise InputError(f"a kernel of your own needs a finite group, and {group} is infinite")
    if method != "auto":
        return method
    if m > MAX_AUTO_PAPER or given_kernel:
        return "walk"
    roomy = not isinstance(group, FiniteGroup) or group.order >= paper_order(m, group.order % 2 == 0)
    return "paper" if roomy else "walk"


def _note(placed: Placement) -> str:
    lemma = "3.20, with guard values" if placed.guarded else "3.19"
    return (
        f"The paper's construction (Lemma {lemma}): {plural(len(placed.steps.orders), 'order')}, "
        f"and inputs that live on the identity and on element {placed.g}."
    )


def _with_own_steps(
    m: int, group: FiniteGroup | None, g: int | None, B: Any, C: Any, given: Any
) -> Shattered:
    from exactvc.api.own_steps import judge_own, shattering_or_refutation
    from exactvc.claims.settings import Settings
    from exactvc.constructions.own_steps import read_own

    own = read_own(m, *given)
    settings = Settings(m, *read_bounds(B, C), own)
    try:
        placed = place(settings.steps(m), group, g)
    except NoAnswer as error:
        raise Uncertified(f"your step builds no network: {error}") from None
    shatters, certificate, verdict = shattering_or_refutation(placed)
    report = judge_own(settings, own, (shatters if verdict.passed else None, verdict.sentence))
    return Shattered(
        m=m,
        asked=m,
        rank=None,
        order=placed.group.order,
        group=str(placed.group),
        method="paper",
        passed=shatters and verdict.passed,
        notes=[_note(placed)],
        verdict=verdict,
        certificate=certificate,
        own_step=report,
    )

"""`bounds`: how many inputs a fixed kernel can shatter, beside the paper's bounds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING, Any

from exactvc.api.dimensions import Bounds, Count, judged
from exactvc.api.results import certified
from exactvc.certificate import Certificate
from exactvc.checker import InputError, LimitError, Verdict
from exactvc.checker.errors import within
from exactvc.checker.finite.convolution import MAX_VALUES
from exactvc.checker.finite.groups import Cyclic, ImageGroup
from exactvc.checker.vc.counting import level_upper, paper_lower, paper_upper
from exactvc.checker.wording import plural
from exactvc.exact.numbers import whole
from exactvc.groups.named import FiniteGroup, InfiniteGroup, cyclic
from exactvc.network.given import most_on_points, read_origin
from exactvc.orders.walks import (
    MAX_WALKED,
    describe_walk,
    most_inputs,
    nearest_record,
    stored_walk,
    walk_kind,
)
from exactvc.readers.groups import any_group

if TYPE_CHECKING:
    from exactvc.constructions.layers import Layer

MAX_ORDER = 10**1000
QUICK, QUICK_WITH_KERNEL = 16, 14  # the most inputs that are built unasked
_QUICK_TERMS = 2 * 10**6
_DENSE_TAPS, _QUICK_STEPS = 1000, 15 * 10**7


def bounds(
    order: int | None = None,
    group: Any = None,
    kernel: Any = None,
    *,
    filter: Any = None,
    on: str | None = None,
    origin: Any = None,
    build: bool = False,
) -> Bounds:
    """Bound the VC dimension for an order, for a group, or for a group with a kernel.

    A large lower bound rests on a theorem, unless `build` asks for its certificate.

    >>> found = bounds(order=1024)
    >>> found.lower, found.upper, found.paper_lower, found.paper_upper
    (14, 15, 7, 23)
    """
    given = kernel is not None or filter is not None
    if (order is None) == (group is None):
        raise InputError("give --order or --group" + ("" if order is None else ", not both"))
    where = None if group is None else any_group(group, MAX_ORDER)
    if not isinstance(where, FiniteGroup) and (given or on is not None or origin is not None):
        raise InputError("--kernel, --filter, --on and --origin need a finite group; name one with --group")
    if isinstance(where, InfiniteGroup):
        return _infinite(where, build)
    n = whole(order, "--order") if where is None else where.order
    within(n, MAX_ORDER, "the order")
    start = None if where is None else read_origin(where, on, origin)
    if where is not None and given:
        from exactvc.constructions.layers import Layer

        return _of_a_kernel(Layer.read(where, kernel, filter, start), build)
    if where is not None and start is not None:
        shifts_alone = isinstance(where.arithmetic, ImageGroup) and where.arithmetic.degree == n
        if not shifts_alone:
            return _on_points(where, start, build)
    order_text = f"{n:,}" if n < 10**21 else f"about {Decimal(n):.3e}"
    subject = f"the best kernel on {where or f'any group of order {order_text}'}"
    return _of_an_order(n, subject, partial(_plain, where, n, start), build, QUICK)


def _plain(group: FiniteGroup | None, n: int, origin: int | None, m: int) -> Certificate:
    from exactvc.constructions.layers import Layer

    return Layer.plain(group or cyclic(n), origin).build(m).certificate


def _upper(n: int, forms: int, subject: str, notes: list[str]) -> Bounds:
    """Start an answer, from the number of different values that f*K can hold."""
    upper = level_upper(forms)
    return Bounds(
        n, 1, upper, "theorem", "theorem", paper_lower(n), paper_upper(n), ["sharp-levels"], subject, notes
    )


def _with_certificate(start: Bounds, certificate: Certificate, verdict: Verdict) -> Bounds:
    return replace(
        start,
        lower=verdict.facts["m"],
        lower_ground="certificate",
        verdict=verdict,
        builder=lambda: certificate,
    )


def _of_an_order(n: int, subject: str, make: Callable[[int], Certificate], build: bool, quick: int) -> Bounds:
    """Answer where the inputs can make f*K any function at all."""
    m = most_inputs(n)
    start = _upper(n, n, subject, [f"The lower bound comes from {describe_walk(m)}."])
    if build and m > MAX_WALKED:
        raise LimitError(
            f"the lower bound, {m}, is past the {MAX_WALKED} inputs that can be built; "
            "leave out -o, or save fewer with `exactvc shatter -m M -o`"
        )
    if build or m <= quick:
        certificate = make(m)
        return _with_certificate(start, certificate, judged(certificate, m))
    if walk_kind(m) != "grid":
        stored_walk(nearest_record(m))
    unbuilt = f"Past {quick} inputs the lower bound rests on the theorem, and was not built."
    return replace(
        start,
        lower=m,
        assumes=[*start.assumes, "sharp-walk", *(["sharp-lengths"] if walk_kind(m) != "stored" else [])],
        notes=[*start.notes, unbuilt + (" -o builds it." if m <= MAX_WALKED else "")],
        builder=partial(make, m) if m <= MAX_WALKED else None,
    )


def _of_a_kernel(layer: Layer, build: bool) -> Bounds:
    n, subject = layer.group.order, f"the given kernel on {layer.group}"
    if layer.invertible:
        found = _of_an_order(n, subject, lambda m: layer.build(m).certificate, build, QUICK_WITH_KERNEL)
        assumes = found.assumes + ([] if found.verdict else ["sharp-kernel"])
        return replace(found, rank=n, assumes=assumes, notes=[*layer.notes, *found.notes])
    if layer.span.origin is not None and most_on_points(layer.group) < QUICK:
        return _too_large(replace(_upper(n, n, subject, layer.notes), rank=layer.rank), layer.group, build)
    forms = layer.span.distinct_forms()
    notes = [
        *layer.notes,
        "The paper's lower bound is for a kernel of its own, and need not hold for this one.",
    ]
    if forms < n:
        notes.append(f"Each f*K takes at most {plural(forms, 'value')}; the level bound is for that number.")
    start = replace(_upper(n, forms, subject, notes), rank=layer.rank)
    if not build and _is_slow_to_check(layer):
        unbuilt = "A dense kernel on a group this large is slow to check, so no inputs were built; -o tries."
        return replace(start, notes=[*notes, f"{unbuilt} One input is shattered by c2 alone."])
    affordable = min(most_inputs(max(_QUICK_TERMS // max(1, len(layer.span.taps)), 8)), MAX_VALUES // n)
    return _best_effort(start, layer, min(QUICK_WITH_KERNEL, affordable, level_upper(forms)))


def _is_slow_to_check(layer: Layer) -> bool:
    """Off cyclic groups, a dense convolution takes a step for each element and each value of an input."""
    span = layer.span
    dense = len(span.taps) > _DENSE_TAPS and not isinstance(span.group, Cyclic)
    return dense and span.group.order * span.dimension > _QUICK_STEPS


def _on_points(group: FiniteGroup, origin: int, build: bool) -> Bounds:
    from exactvc.constructions.layers import Layer

    note = (
        "The inputs live on points, and the action is not free: the upper bound holds, but the order "
        "alone gives no lower bound. `--on elements` takes functions on the group."
    )
    start = _upper(group.order, group.order, f"the best kernel on {group}, acting on points", [note])
    if most_on_points(group) < QUICK:
        return _too_large(start, group, build)
    return _best_effort(start, Layer.plain(group, origin), QUICK)


def _too_large(start: Bounds, group: FiniteGroup, build: bool) -> Bounds:
    if build:
        raise LimitError(f"{group} is too large for a certificate with inputs on its points; leave out -o")
    trivial = "The group is too large to check inputs on its points. One input is shattered by c2 alone."
    return replace(start, notes=[*start.notes, trivial])


def _best_effort(start: Bounds, layer: Layer, m: int) -> Bounds:
    certificate = layer.build(m).certificate
    found = _with_certificate(start, certificate, certified(certificate))
    if found.lower != m or found.lower == found.upper:
        return found
    return replace(
        found, notes=[*found.notes, f"No more than {m} inputs were tried; `exactvc shatter` tries more."]
    )


def _infinite(group: InfiniteGroup, build: bool) -> Bounds:
    from exactvc.constructions.compact import infinite_ground

    reason, assumes = infinite_ground(group)
    if build:
        raise InputError(
            f"no one certificate shows an infinite bound; use `exactvc shatter -m M --group {group} -o`"
        )
    big: Count = "infinite"
    subject = f"the best kernels on {group}"
    return Bounds(None, big, big, "theorem", "theorem", big, big, list(assumes), subject, [reason])

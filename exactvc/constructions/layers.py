"""A layer, with the kernel 1_e or the user's own, and the inputs that a walk shatters on it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from exactvc.checker.coding import Function
from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.groups import ImageGroup
from exactvc.checker.vc.counting import level_floor
from exactvc.checker.wording import plural
from exactvc.constructions.given import with_kernel
from exactvc.constructions.shattering import Built
from exactvc.constructions.span import Span
from exactvc.groups.named import FiniteGroup, cyclic
from exactvc.network.given import most_on_points
from exactvc.orders.walks import MAX_WALKED, describe_walk, most_inputs, walk_length


@dataclass(frozen=True)
class Layer:
    """A group, a kernel and the place of the inputs. `rank` is None if it is too costly to find exactly."""

    group: FiniteGroup
    span: Span
    rank: int | None
    notes: list[str]

    @classmethod
    def plain(cls, group: FiniteGroup, origin: int | None) -> Layer:
        """Take the kernel 1_e."""
        span = Span(group.arithmetic, Function({group.arithmetic.identity: 1}), origin)
        return cls(group, span, group.order if origin is None else len(span.orbit), [])

    @classmethod
    def read(cls, group: FiniteGroup, kernel: Any, filter: Any, origin: int | None) -> Layer:
        from exactvc.constructions.rank import rank
        from exactvc.network.kernels import read_kernel

        array = read_kernel(group, kernel, filter)
        span = Span(group.arithmetic, array.values.function(), origin)
        found = rank(span)
        floats = ["The kernel's floats were taken at their exact binary values."] if array.precision else []
        return cls(group, span, found, [*array.notes, *floats, _rank_note(span, found)])

    @property
    def invertible(self) -> bool:
        return self.rank == self.group.order

    def build(self, m: int) -> Built:
        """Build m inputs, or as many as are found."""
        made = with_kernel(self.group, self.span, m, self.rank)
        return Built(made.certificate(), "walk", str(self.group), self.notes, self.rank)


def _rank_note(span: Span, rank: int | None) -> str:
    n = span.group.order
    if rank is None:
        return "The group is too large for the rank of this kernel's convolution to be found exactly."
    if rank == n:
        return f"The kernel's convolution is invertible: it has rank {n:,}."
    if span.free:
        return f"The kernel's convolution is singular: it has rank {rank:,}, not {n:,}."
    return (
        f"The action is not free. On inputs of {plural(span.dimension, 'value')} the kernel's convolution "
        f"is singular: it has rank {rank:,}, not {n:,}."
    )


def _require_room(m: int, group: FiniteGroup) -> None:
    needed, floor, fits = walk_length(m), level_floor(m), most_inputs(group.order)
    if group.order < needed:
        reason = (
            f"no kernel shatters {m} inputs on fewer than {floor:,} elements (the level bound)"
            if group.order < floor
            else f"no walk so short is known, but `exactvc search -m {m} --order {group.order}` looks for one"
        )
        raise InputError(
            f"{group} is too small for {m} inputs: {reason}; "
            f"use a group of order {needed:,} or more, or -m {fits}"
        )


def by_a_walk(m: int, group: FiniteGroup | None, kernel: Any, filter: Any) -> Built:
    """Build m inputs, or with a singular kernel perhaps fewer. On an image group, prefer images."""
    within(m, MAX_WALKED, "m", "`exactvc bounds` gives the theorem's answer for any size")
    given = kernel is not None or filter is not None
    if group is None:
        if filter is not None:
            raise InputError("--filter needs --group, with an image group such as p4m:8")
        group = cyclic(_length(kernel) if given else walk_length(m))
    _require_room(m, group)
    images = group.arithmetic if isinstance(group.arithmetic, ImageGroup) else None
    notes = [] if given else [f"The kernel is 1_e, and the inputs follow {describe_walk(m)}."]
    if images and (given or (walk_length(m) <= images.degree and m <= most_on_points(group))):
        origin = 0
        notes.append(f"The inputs are {images.side} × {images.side} images.")
    else:
        origin = None
        if images:
            notes.append("The inputs are functions on the group's elements; they are not images.")
    layer = Layer.read(group, kernel, filter, origin) if given else Layer.plain(group, origin)
    built = layer.build(m)
    return replace(built, notes=[*notes, *built.notes], rank=built.rank if given else None)


def _length(kernel: Any) -> int:
    from exactvc.readers.arrays import line_fit, read_array

    return len(read_array(kernel, "kernel", line_fit).values.numerators)

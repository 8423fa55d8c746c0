"""The user's kernel: one value for each element, or a small image filter."""

from dataclasses import replace
from math import prod
from typing import Any

from exactvc.checker.coding import Function
from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.groups import ImageGroup
from exactvc.exact.arrays import MAX_ENTRIES, Array, extent
from exactvc.groups.named import FiniteGroup
from exactvc.readers.arrays import read_array, read_vector, square_fit


def read_kernel(group: FiniteGroup, kernel: Any, filter: Any) -> Array:
    """Return the kernel as one value for each element, from exactly one of `kernel` and `filter`."""
    if (kernel is None) == (filter is None):
        raise InputError("give --kernel or --filter" + ("" if kernel is None else ", not both"))
    if kernel is not None:
        images = isinstance(group.arithmetic, ImageGroup)
        return read_vector(kernel, group.order, "kernel", "for an image filter, use --filter" * images)
    if not isinstance(group.arithmetic, ImageGroup):
        raise InputError(f"--filter needs an image group such as p4m:8, not {group.name}; or use --kernel")
    within(group.order, MAX_ENTRIES, "the order of a filter's group")
    return _lifting_kernel(group.arithmetic, read_array(filter, "filter", square_fit))


def _lifting_kernel(group: ImageGroup, psi: Array) -> Array:
    """Put ψ(d) on the shift by −d, so that (f*K)(t, R) = Σ_d f(t + R·d) ψ(d), the lifting correlation.

    The offset d is counted from the entry in row ⌊height/2⌋ and column ⌊width/2⌋.
    """
    *outer, height, width = (1, 1, *psi.shape)
    if prod(outer) != 1:
        raise InputError(
            f"{psi.place}: expected one filter with one channel, and found {extent(psi.shape)}; "
            "pick one, or pass the layer's output as --features"
        )
    side = group.side
    if max(height, width) > side:
        raise InputError(f"{psi.place}: a {height} × {width} filter does not fit in a {side} × {side} image")
    shifts = [
        (height // 2 - i) % side * side + (width // 2 - j) % side for i in range(height) for j in range(width)
    ]
    kernel = Function(dict(zip(shifts, psi.values.numerators, strict=True)), psi.values.denominator)
    return replace(psi, shape=(group.order,), values=kernel.vector(group.order), row_names=None)

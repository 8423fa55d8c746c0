"""The span of a kernel's translates: the functions v = f*K that the classifier can be shown."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from exactvc.checker.coding import Function, Vector
from exactvc.checker.finite.groups import Acting, Cyclic, Dihedral, Group, ImageGroup, Product
from exactvc.checker.finite.network import Network

Indices = NDArray[np.int64]
Exact = NDArray[Any]  # machine words where no sum can overflow, and otherwise Python's integers


@dataclass(frozen=True)
class Span:
    """An input has a value at each of `dimension` places: elements or, given an `origin`, points.

    Up to the kernel's denominator, (f*K)(x) = Σ_y taps[y]·f(x·y). This is the *form* at x.
    """

    group: Group
    kernel: Function
    origin: int | None = None

    @property
    def _acting(self) -> Acting | None:
        return self.group if self.origin is not None and isinstance(self.group, Acting) else None

    @property
    def dimension(self) -> int:
        return self._acting.degree if self._acting else self.group.order

    @property
    def free(self) -> bool:
        """Whether each function on the group is an input, as it is for images under shifts alone."""
        return not self._acting or (isinstance(self.group, ImageGroup) and self.dimension == self.group.order)

    @cached_property
    def taps(self) -> dict[int, int]:
        weights = self.kernel.numerators
        places = _inverses(self.group, np.array(list(weights), dtype=np.int64))
        if self._acting:
            places = self.move(places, self.origin)
        taps: dict[int, int] = {}
        for place, weight in zip(places.tolist(), weights.values(), strict=True):
            taps[place] = taps.get(place, 0) + weight
        return {place: weight for place, weight in taps.items() if weight}

    @cached_property
    def norm(self) -> int:
        """The sum of the taps' absolute values."""
        return sum(map(abs, self.taps.values()))

    @cached_property
    def peak(self) -> int:
        """The largest of them."""
        return max(map(abs, self.taps.values()))

    @cached_property
    def support(self) -> Indices:
        return np.array(list(self.taps), dtype=np.int64)

    @cached_property
    def weights(self) -> Exact:
        return np.array(
            list(self.taps.values()), np.int64 if self.norm * self.group.order < 2**62 else object
        )

    def move(self, elements: Any, places: Any) -> Indices:
        """Return x·y, for arrays that broadcast."""
        if isinstance(self._acting, ImageGroup) and isinstance(elements, int):
            return np.asarray(self._acting.act(elements, places))  # it branches on the element alone
        if self._acting:
            return _each(self._acting.act, elements, places)
        return _products(self.group, elements, places)

    @cached_property
    def orbit(self) -> Sequence[int]:
        """The places that the network reads."""
        if not self._acting or isinstance(self.group, ImageGroup):
            return range(self.dimension)
        return sorted(set(self._acting.images(self.origin or 0)))

    def values(self, f: Sequence[int]) -> list[int]:
        """Return the form at each element, applied to the input `f`."""
        (v,) = Network(self.group, self.kernel, [Vector(list(f)).function()], self.origin).values()
        return v.vector(self.group.order).numerators

    def generic(self, seed: int, patch: int) -> list[int]:
        """Return an input on the first `patch` places, random enough to tell the forms there apart."""
        draw, bits = Random(seed).getrandbits, 2 * self.group.order.bit_length() + 24
        return [draw(bits) for _ in range(patch)] + [0] * (self.dimension - patch)

    def distinct_forms(self) -> int:
        """Return the number of different forms: the index of the subgroup that fixes the taps."""
        group, taps = self.group, self.taps
        move = self._acting.act if self._acting else group.multiply
        probes = Random(0).sample(list(taps), len(taps))  # so that a near miss is soon seen
        generators: list[int] = []
        fixing = {group.identity}
        for s in range(group.order):
            if s not in fixing and all(taps.get(move(s, y)) == taps[y] for y in probes):
                generators.append(s)
                frontier = set(fixing)
                while frontier:
                    frontier = {group.multiply(x, g) for x in frontier for g in generators} - fixing
                    fixing |= frontier
        return group.order // len(fixing)

    @cached_property
    def cosets(self) -> int:
        """The index of the abelian subgroup that `layouts` uses."""
        return prod(size for size, periodic in _axes(self.group) if not periodic)

    def layouts(self) -> tuple[Indices, Indices]:
        """Arrange the elements, and the places, so that an abelian subgroup shifts all axes but the first."""
        axes = _axes(self.group)
        order = sorted(range(len(axes)), key=lambda axis: axes[axis][1])
        elements = np.arange(self.group.order).reshape([size for size, _ in axes]).transpose(order)
        elements = elements.reshape([self.cosets, *(size for size, periodic in axes if periodic)])
        if not self._acting:
            return elements, elements
        return elements, np.arange(self.dimension).reshape([-1, *elements.shape[1:]])

    def first_forms(self) -> Exact:
        """Return the form at the start of each row of the layout. The others are shifts of these."""
        elements, _ = self.layouts()
        forms = np.zeros((self.cosets, self.dimension), self.weights.dtype)
        for form, x in zip(forms, elements.reshape(self.cosets, -1)[:, 0].tolist(), strict=True):
            form[self.move(x, self.support)] = self.weights
        return forms


def _axes(group: Group) -> list[tuple[int, bool]]:
    """Split an index into digits, and say of each whether multiplying from the left can shift it alone."""
    axes = [(group.order, isinstance(group, Cyclic))]
    if isinstance(group, Product):
        axes = [axis for factor in group.factors for axis in _axes(factor)]
    elif isinstance(group, Dihedral):
        axes = [(2, False), (group.sides, True)]
    elif isinstance(group, ImageGroup):
        axes = [(group.order // group.degree, False), (group.side, True), (group.side, True)]
    return [axis for axis in axes if axis[0] > 1]


def _each(function: Any, *arrays: Any) -> Indices:
    return np.asarray(np.frompyfunc(function, len(arrays), 1)(*arrays), dtype=np.int64)


def _by_factors(operation: Any, group: Product, *arrays: Any) -> Indices:
    result: Any = 0
    for factor, *digits in zip(group.factors, *map(group.split, arrays), strict=True):
        result = result * factor.order + operation(factor, *digits)
    return np.asarray(result)


def _products(group: Group, a: Any, b: Any) -> Indices:
    if isinstance(group, Product):
        return _by_factors(_products, group, a, b)
    return np.asarray(group.multiply(a, b)) if isinstance(group, Cyclic) else _each(group.multiply, a, b)


def _inverses(group: Group, a: Indices) -> Indices:
    if isinstance(group, Product):
        return _by_factors(_inverses, group, a)
    if isinstance(group, Cyclic):
        return -a % group.order
    distinct, where = np.unique(a, return_inverse=True)
    return _each(group.inverse, distinct)[where]

"""Group networks x ↦ Σ α·ψ(φ(x)·b) as objects that evaluate exactly."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from exactvc.approximation.gaussians import Scalar
from exactvc.approximation.spans import read_groups
from exactvc.approximation.values import Value, read_scalar, read_values
from exactvc.checker.errors import InputError
from exactvc.checker.finite.groups import Group
from exactvc.checker.verdicts import naming
from exactvc.exact.numbers import whole
from exactvc.groups.named import FiniteGroup


def _element(value: Any, group: Group, name: str) -> int:
    if (index := whole(value, name, 0)) >= group.order:
        raise InputError(f"{name} must be an element, numbered from 0 to {group.order - 1}")
    return index


@dataclass(frozen=True)
class Homomorphism:
    """The map with these `images` of generators. Elements are numbered as `exactvc group` lists them."""

    group: Group = field(repr=False, compare=False)
    codomain: Group = field(repr=False, compare=False)
    images: Mapping[int, int]

    @cached_property
    def values(self) -> list[int]:
        """φ at each element. Raises `InputError` unless the images determine a homomorphism."""
        known, used = {self.group.identity: self.codomain.identity}, []
        for generator, image in self.images.items():
            if generator not in known:
                used.append((generator, image))
                self._close(known, used)
            if known[generator] != image:
                raise InputError(f"the map is not a homomorphism: see its value at {generator}")
        if len(known) < self.group.order:
            raise InputError("the elements whose images are given do not generate the group")
        return [known[x] for x in range(self.group.order)]

    def _close(self, known: dict[int, int], generators: Sequence[tuple[int, int]]) -> None:
        queue = list(known)
        for x in queue:
            for s, image in generators:
                product, value = self.group.multiply(x, s), self.codomain.multiply(known[x], image)
                if product not in known:
                    queue.append(product)
                if known.setdefault(product, value) != value:
                    raise InputError(f"the map is not a homomorphism: φ({x}·{s}) differs from φ({x})·φ({s})")

    def __call__(self, x: int) -> int:
        return self.values[_element(x, self.group, "the argument")]


@dataclass(frozen=True)
class Neuron:
    """x ↦ weight·ψ(map(x)·bias)."""

    weight: Scalar
    map: Homomorphism
    bias: int


@dataclass(frozen=True, eq=False)
class GroupNetwork:
    """`neurons()` yields the `count` neurons one at a time, since a large network is never held in memory."""

    group: FiniteGroup
    codomain: FiniteGroup
    activation: list[Value] = field(repr=False)
    count: int
    neurons: Callable[[], Iterator[Neuron]] = field(repr=False)
    checked_values: list[Value] | None = field(default=None, repr=False)

    def __call__(self, x: int) -> Value:
        x = _element(x, self.group.arithmetic, "the argument")
        return self.checked_values[x] if self.checked_values else self._sum([x])[0]

    def values(self, *, by_neuron: bool = False) -> list[Value]:
        """Return the value at each element. `by_neuron` adds up the neurons even if the values are known."""
        if self.checked_values and not by_neuron:
            return list(self.checked_values)
        return self._sum(range(self.group.order))

    def _sum(self, elements: Sequence[int]) -> list[Value]:
        multiply = self.codomain.arithmetic.multiply
        rows = [value if isinstance(value, list) else [value] for value in self.activation]
        totals: list[list[Any]] = [[Fraction(0)] * len(rows[0]) for _ in elements]
        for neuron in self.neurons():
            for x, total in zip(elements, totals, strict=True):
                for s, value in enumerate(rows[multiply(neuron.map.values[x], neuron.bias)]):
                    total[s] += neuron.weight * value
        return [total if len(total) > 1 else total[0] for total in totals]


def group_network(group: Any, activation: Any, neurons: Iterable[Any], codomain: Any = None) -> GroupNetwork:
    """Make a network from neurons `(weight, map)` or `(weight, map, bias)`, or dicts with those keys.

    A map is a dict from generators to their images, a list of the images of all elements, or a function.

    >>> network = group_network("C4", [1, 0, 0, 0], [("1/2", {1: 2}), ("i", lambda x: x, 1)])
    >>> print(*network.values())
    1/2 0 1/2 i
    """
    source, other = read_groups(group, codomain, "hom")
    psi, listed = read_values(activation, other, "activation").listed(), []
    for place, neuron in enumerate(neurons):
        with naming(f"neurons[{place}]"):
            listed.append(_read_neuron(neuron, source.arithmetic, other.arithmetic))
    return GroupNetwork(source, other, psi, len(listed), listed.__iter__)


def _read_neuron(neuron: Any, group: Group, codomain: Group) -> Neuron:
    match neuron:
        case (
            Neuron(weight, layer, bias)
            | (weight, layer, bias)
            | {"weight": weight, "map": layer, "bias": bias}
        ):
            pass
        case (weight, layer) | {"weight": weight, "map": layer}:
            bias = codomain.identity
        case _:
            raise InputError("expected (weight, map) or (weight, map, bias)")
    return Neuron(
        read_scalar(weight), _read_map(layer, group, codomain), _element(bias, codomain, "the bias")
    )


def _read_map(layer: Any, group: Group, codomain: Group) -> Homomorphism:
    if isinstance(layer, Homomorphism):
        layer = layer.images
    elif callable(layer):
        layer = {x: layer(x) for x in range(group.order)}
    elif not isinstance(layer, Mapping):
        if not hasattr(layer, "__len__") or len(layer) != group.order:
            raise InputError(f"a map is a dict of generators' images, or a list of {group.order:,} images")
        layer = dict(enumerate(layer))
    images = {}
    for x, image in layer.items():
        key = int(x) if isinstance(x, str) and x.isdecimal() else x  # JSON writes keys as text
        images[_element(key, group, "a generator")] = _element(image, codomain, "an image")
    found = Homomorphism(group, codomain, images)
    _ = found.values
    return found

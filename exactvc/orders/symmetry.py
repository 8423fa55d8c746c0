"""Groups of relabellings of the inputs, which shrink the search for a walk.

Relabelling both steps of a pair relabels the subsets that the pair covers. So if a short *base* walk covers
one subset in each orbit of a group G, its images under G cover every subset. Let the base have L steps and
run on into its own image under a shift of order n. Its images then close up into |G|/n cycles of nL steps,
and writing out each cycle with its first step repeated gives a walk of |G|L + |G|/n steps.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import gcd

import numpy as np
from numpy.typing import NDArray

__all__ = ["Permutation", "Symmetry", "compose", "orbit_numbers", "orbits_by_size", "powers", "symmetries"]

Permutation = tuple[int, ...]


def compose(outer: Permutation, inner: Sequence[int]) -> Permutation:
    """The entries of `inner`, relabelled by `outer`."""
    return tuple(outer[entry] for entry in inner)


def powers(generator: Permutation) -> tuple[Permutation, ...]:
    """The cyclic group of `generator`, from the identity on."""
    found = [tuple(range(len(generator)))]
    while (following := compose(generator, found[-1])) != found[0]:
        found.append(following)
    return tuple(found)


@dataclass(frozen=True)
class Symmetry:
    """A group of relabellings. Each is, in exactly one way, a power of `shift` and then one of `cosets`."""

    shift: Permutation
    cosets: tuple[Permutation, ...]

    @property
    def order(self) -> int:
        """The number of relabellings."""
        return len(powers(self.shift)) * len(self.cosets)

    def base_length(self, length: int) -> int:
        """The most steps that a base may have if its lift is to have at most `length`."""
        return length if self.order == 1 else (length - len(self.cosets)) // self.order

    def lift(self, base: Sequence[Permutation]) -> list[Permutation]:
        """The walk through every image of `base`. Under the trivial group it is the base, left open."""
        if self.order == 1:
            return list(base)
        cycle = [compose(shift, step) for shift in powers(self.shift) for step in base] + [base[0]]
        return [compose(coset, step) for coset in self.cosets for step in cycle]


def _on_blocks(m: int, block: Sequence[int]) -> Permutation:
    """The permutation `block` on each whole block of inputs. The inputs left over stay fixed."""
    n = len(block)
    return tuple(x - x % n + block[x % n] if x < m - m % n else x for x in range(m))


def _modular_groups(m: int, n: int) -> Iterator[Symmetry]:
    """The maps x -> ax + b modulo n, with a in each cyclic group of units in turn. The shift is x + 1."""
    shift = _on_blocks(m, [(x + 1) % n for x in range(n)])
    scales = (_on_blocks(m, [a * x % n for x in range(n)]) for a in range(1, n) if gcd(a, n) == 1)
    for cosets in dict.fromkeys(tuple(sorted(powers(scale))) for scale in scales):
        yield Symmetry(shift, cosets)


def _field_group(m: int) -> Symmetry:
    """The maps x -> ax + b on the field of 16 elements, F_2[t]/(t^4 + t + 1). The shift is tx."""
    shift = _on_blocks(m, [2 * x ^ (0b10011 if x >= 8 else 0) for x in range(16)])
    return Symmetry(shift, tuple(_on_blocks(m, [x ^ b for x in range(16)]) for b in range(16)))


@cache
def symmetries(m: int) -> tuple[Symmetry, ...]:
    """The trivial group, then affine groups on blocks that leave at most three inputs over.

    A group that fixes more inputs has many short orbits, and each of those costs as much as a full one.
    A seed picks its group by position, so the stored records depend on this list.
    """
    identity = tuple(range(m))
    modular = [group for n in range(2, m + 1) if m % n <= 3 for group in _modular_groups(m, n)]
    field = [_field_group(m)] if 16 <= m <= 19 else []
    return (Symmetry(identity, (identity,)), *modular, *field)


def _cycle_lengths(permutation: Permutation) -> tuple[int, ...]:
    unseen = dict(enumerate(permutation))
    lengths = []
    while unseen:
        length, (_, point) = 1, unseen.popitem()
        while point in unseen:
            length, point = length + 1, unseen.pop(point)
        lengths.append(length)
    return tuple(sorted(lengths))


def orbits_by_size(symmetry: Symmetry) -> list[int]:
    """The orbit count for each size of subset, by Burnside's lemma: a fixed set is a union of cycles."""
    elements = (compose(coset, shift) for shift in powers(symmetry.shift) for coset in symmetry.cosets)
    total = np.zeros(len(symmetry.shift) + 1, dtype=np.int64)
    for lengths, count in Counter(map(_cycle_lengths, elements)).items():
        fixed = np.zeros_like(total)
        fixed[0] = count
        for length in lengths:
            fixed[length:] = fixed[length:] + fixed[:-length]
        total += fixed
    return [int(fixed_sets) // symmetry.order for fixed_sets in total]


def _images(relabelling: Permutation) -> NDArray[np.int32]:
    """The image of each subset. Subsets are bit masks."""
    images = np.zeros(1, dtype=np.int32)
    for target in relabelling:
        images = np.concatenate([images, images | 1 << target])
    return images


@lru_cache(maxsize=8)
def orbit_numbers(symmetry: Symmetry) -> NDArray[np.int32]:
    """For each subset, as a bit mask, the number of its orbit."""
    subsets = np.arange(1 << len(symmetry.shift), dtype=np.int32)
    least = subsets
    for coset in symmetry.cosets:
        least = np.minimum(least, _images(coset))
    shifted = _images(symmetry.shift)
    for _ in powers(symmetry.shift)[1:]:
        least = np.minimum(least, least[shifted])
    return (np.cumsum(least == subsets, dtype=np.int32) - 1)[least]

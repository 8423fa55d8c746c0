"""Definition 2.8 under counting measure: (f*K)(x) = Σ_h f(x·h⁻¹) K(h), in integers.

Sparse arguments are multiplied out term by term. Dense ones are packed into big integers, with each value in
a slot so wide that no sum can spill into the next.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ..allowance import spend
from ..coding import Function
from ..errors import within
from .groups import Cyclic, Group, Product
from .permutations import Permutations

MAX_WORK = 10**11  # the costs below are rough nanoseconds
MAX_VALUES = 5 * 10**7
MAX_WORDS = 2 * 10**9  # of 30 bits, in one convolved input


class Slots:
    """`count` integers of absolute value at most `bound`, as the digits of one integer."""

    def __init__(self, count: int, bound: int) -> None:
        self.count = count
        self.width = bound.bit_length() // 8 + 1
        self._half = 1 << (8 * self.width - 1)
        self.bias = self.join(self.digits([0]) * count)

    def digits(self, values: Iterable[int]) -> list[bytes]:
        return [(value + self._half).to_bytes(self.width, "little") for value in values]

    @staticmethod
    def join(digits: Iterable[bytes]) -> int:
        return int.from_bytes(b"".join(digits), "little")

    def pack(self, values: Iterable[int]) -> int:
        """Pack exactly `count` values."""
        return self.join(self.digits(values)) - self.bias

    def unpack(self, packed: int) -> list[int]:
        width, half, read = self.width, self._half, int.from_bytes
        data = (packed + self.bias).to_bytes(width * self.count, "little")
        return [read(data[i : i + width], "little") - half for i in range(0, len(data), width)]

    def wrap(self, packed: int) -> int:
        """Add the slots past `count` onto the first ones, as cyclic convolution does."""
        high = (packed + self.bias) >> (8 * self.width * self.count)
        return packed - (high << (8 * self.width * self.count)) + high


def _largest(function: Function) -> int:
    return max(1, max(map(abs, function.numerators.values()), default=0))


def product_cost(group: Group) -> int:
    """Estimate the work of one product of elements, or of moving one point."""
    if isinstance(group, Product):
        return sum(map(product_cost, group.factors))
    return 20 * group.degree * group.order.bit_length() if isinstance(group, Permutations) else 300


def convolve(group: Group, inputs: Sequence[Function], kernel: Function) -> Iterator[Function]:
    """Yield f*K for each input f, by the cheapest of three methods that give the same result."""
    n, m = group.order, len(inputs)
    support = sum(len(f.numerators) for f in inputs)
    terms = support * len(kernel.numerators)
    within(min(terms, m * n), MAX_VALUES, "the number of convolved values")
    f_bound, k_bound = max(map(_largest, inputs)), _largest(kernel)
    f_words, k_words = f_bound.bit_length() // 30 + 1, k_bound.bit_length() // 30 + 1
    words = n * (f_words + k_words)
    points = set(chain.from_iterable(f.numerators for f in inputs))
    products = len(points) * len(kernel.numerators)
    within(min(products, n) * (f_words + k_words), MAX_WORDS, "the size of a convolved input, in words,")
    sparse = terms * (150 + f_words * k_words + k_words + f_words) + products * product_cost(group)
    if products > MAX_VALUES:
        sparse = max(sparse, 2 * MAX_WORK)
    cyclic = isinstance(group, Cyclic)
    # A product of two big integers triples in cost each time that their length doubles.
    dense = 300 * m * n + (2 * m * 3 ** words.bit_length() if cyclic else (5 * n + support * f_words) * words)
    dense += 0 if cyclic else n * n.bit_length() * product_cost(group)
    within(min(sparse, dense), MAX_WORK, "the estimated work of the convolution")
    spend(min(sparse, dense) + min(terms, m * n) * (200 + 30 * (f_words + k_words)))
    if sparse <= dense:
        results = _term_by_term(group, inputs, kernel, points)
    else:
        slots = Slots(n, n * f_bound * k_bound)
        values = kernel.vector(n).numerators
        packed = _one_product(inputs, values, slots) if cyclic else _translates(group, inputs, values, slots)
        results = (dict(enumerate(slots.unpack(total))) for total in packed)
    for f, result in zip(inputs, results, strict=True):
        yield Function(result, f.denominator * kernel.denominator)


def _term_by_term(
    group: Group, inputs: Sequence[Function], kernel: Function, points: set[int]
) -> Iterator[dict[int, int]]:
    rows = {a: [group.multiply(a, h) for h in kernel.numerators] for a in points}
    weights = list(kernel.numerators.values())
    for f in inputs:
        places = chain.from_iterable(map(rows.__getitem__, f.numerators))
        terms = (a * b for a in f.numerators.values() for b in weights)
        result: dict[int, int] = {}
        for x, term in zip(places, terms, strict=True):
            result[x] = result[x] + term if x in result else term
        yield result


def _one_product(inputs: Sequence[Function], kernel: list[int], slots: Slots) -> Iterable[int]:
    packed = slots.pack(kernel)
    return (slots.wrap(slots.pack(f.vector(slots.count).numerators) * packed) for f in inputs)


def _translates(group: Group, inputs: Sequence[Function], kernel: list[int], slots: Slots) -> Iterable[int]:
    """Use f*K = Σ_h f(h)·(x ↦ K(h⁻¹x))."""
    totals = [0] * len(inputs)
    support = sorted(set(chain.from_iterable(f.numerators for f in inputs)))
    for h, digits in group.translates(slots.digits(kernel), support):
        translate = slots.join(digits) - slots.bias
        for k, f in enumerate(inputs):
            if h in f.numerators:
                totals[k] += f.numerators[h] * translate
    return totals

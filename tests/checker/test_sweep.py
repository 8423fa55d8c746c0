import random
from fractions import Fraction
from itertools import combinations

import naive
import pytest

from exactvc.checker import LimitError
from exactvc.checker.coding import Vector
from exactvc.checker.deciding import subsets
from exactvc.checker.deciding import sweep as sweeping
from exactvc.checker.deciding.subsets import shattered_subset
from exactvc.checker.deciding.sweep import plus_set, spell, sweep
from exactvc.checker.finite.curves import Curves
from exactvc.exact.vectors import to_vector
from exactvc.network import labellings
from exactvc.network.labellings import reached_biases


def curves_of(rows, **options):
    return Curves([to_vector(row).function() for row in rows], len(rows[0]), **options)


def instances(count, seed, most=(5, 5)):
    """Small ranges make ties, repeats and curves that touch without crossing."""
    chance = random.Random(seed)
    for _ in range(count):
        m, n, span = chance.randint(1, most[0]), chance.randint(1, most[1]), chance.choice([1, 2, 4, 30])
        yield [
            [Fraction(chance.randint(-span, span), d) for _ in range(n)]
            for d in chance.choices([1, 1, 2, 3], k=m)
        ]


def test_margins_and_orders_agree_with_brute_force():
    for rows in instances(250, 1):
        swept, expected = sweep(curves_of(rows)), naive.margins(rows)
        assert swept.labellings() == set(expected)
        assert swept.margins() == {word: margin for word, margin in expected.items() if margin}
        heights = [[naive.nu(v, c1) for v in rows] for c1 in naive.telling_biases(rows)]
        assert swept.orders() == {tuple(1 + sum(b < a for b in row) for a in row) for row in heights}


def test_heights_agree_with_the_definition_when_cut_off_or_shifted():
    chance = random.Random(2)
    for rows in instances(100, 2):
        c1 = Vector([chance.randint(-12, 12) for _ in range(4)], chance.randint(1, 4))
        cut = curves_of(rows, mass=3, up_to=max(c1.fractions()))
        for position, heights, unit in cut.heights(c1):
            expected = [Fraction(naive.nu(v, c1.fractions()[position]), 3) for v in rows]
            assert [Fraction(height, unit) for height in heights] == expected
        copies = [(chance.randrange(len(rows)), Fraction(chance.randint(-5, 5), 7)) for _ in range(3)]
        for position, heights, unit in curves_of(rows).shifted(copies).heights(c1):
            expected = [naive.nu(rows[k], c1.fractions()[position] + shift) for k, shift in copies]
            assert [Fraction(height, unit) for height in heights] == expected


def test_curves_that_were_cut_off_cannot_be_misused():
    cut = curves_of([[1, 2]], up_to=Fraction(0))
    for misuse in (lambda: sweep(cut), lambda: list(cut.heights(Vector([1]))), lambda: cut.shifted([])):
        with pytest.raises(ValueError, match="curves"):
            misuse()


@pytest.mark.parametrize(("bits", "share"), [(1024, 1), (0, 1 - Fraction(1, 2**64))])
def test_biases_attain_their_margins(bits, share, monkeypatch):
    monkeypatch.setattr(labellings, "_EXACT_BITS", bits)
    for rows in instances(60, 3, (4, 8)):
        curves = curves_of(rows)
        margins = sweep(curves).margins()
        for word, c1, c2 in reached_biases(curves).rows():
            assert naive.labels(rows, c1, c2) == word
            assert min(abs(naive.nu(v, c1) + c2) for v in rows) >= share * margins.get(word, 1)


def test_a_set_is_spelled_in_input_order():
    assert (spell(0b001, 3), plus_set("+--")) == ("+--", 1)


@pytest.mark.parametrize("limit", ["MAX_LABELLINGS", "MAX_CROSSINGS"])
def test_the_sweep_stops_at_its_limits(limit, monkeypatch):
    monkeypatch.setattr(sweeping, limit, 5)
    chance = random.Random(4)
    with pytest.raises(LimitError, match="fewer inputs"):
        sweep(curves_of([[chance.randint(-99, 99) for _ in range(30)] for _ in range(8)]))


def test_subsets_agree_with_brute_force():
    chance = random.Random(5)
    for _ in range(60):
        m = chance.randint(1, 9)
        odds = [chance.choice([0.1, 0.3, 0.5]) for _ in range(m)]
        sets = {
            sum((chance.random() < p) << k for k, p in enumerate(odds))
            for _ in range(3 ** chance.randint(0, 7))
        }

        def shattered(subset, sets=sets):
            mask = sum(1 << k for k in subset)
            return len({plus & mask for plus in sets}) == 2 ** len(subset)

        for size in range(1, m + 2):
            found = shattered_subset(sets, m, size)
            if found is None:
                assert not any(map(shattered, combinations(range(m), size)))
            else:
                assert len(set(found)) == size and shattered(found)


def test_one_planted_subset_is_found_with_no_labelling_to_spare():
    chance = random.Random(6)
    for _ in range(10):
        subset = sorted(chance.sample(range(14), 9))
        spread = [sum((pattern >> i & 1) << k for i, k in enumerate(subset)) for pattern in range(512)]
        mask = spread[-1]
        sets = {plus | (chance.getrandbits(14) & ~mask) for plus in spread}
        assert sorted(shattered_subset(sets, 14, 9)) == subset
        assert shattered_subset(sets - {min(sets)}, 14, 9) is None


def test_the_subsets_stop_at_their_limit(monkeypatch):
    monkeypatch.setattr(subsets, "MAX_WORK", 10)
    with pytest.raises(LimitError):
        shattered_subset(range(64), 6, 3)

"""Many small witnesses, true and false. The checker must pass just those that a naive reading passes."""

import random
from fractions import Fraction
from itertools import combinations, pairwise, permutations, product
from math import comb, log2

import naive
import pytest
from specimens import certificate, cyclic, outcome, plain

from exactvc.checker import verify
from exactvc.checker.wording import decimal
from exactvc.exact.encoding import rational, vector

BOUNDS = {"B": "0x1", "C": "0x2"}


def agree(cases):
    """Each case is a certificate and whether it is true. Both kinds must occur."""
    seen = set()
    for document, true in cases:
        assert (outcome(document) == "pass") == true, document
        seen.add(true)
    assert seen == {True, False}


def random_pieces(count):
    chance = random.Random(0)
    for _ in range(count):
        low = Fraction(chance.randint(-2, 12), 2)
        high = low + Fraction(chance.randint(1, 6), 2)
        meeting = chance.choice([low, high, low + Fraction(1, 2), low - Fraction(1, 2), high + 1])
        rows = []
        for slope in chance.choices([1, 2, 3], k=chance.randint(2, 4)):
            height = chance.choice([60, 60, 60, 61])
            rows.append([Fraction(height, slope) - meeting] * slope + [-99] * (3 - slope))
        if chance.random() < 0.2:
            chance.choice(rows)[chance.randrange(3)] = -chance.choice([low, high])
        unbroken = not any(low <= -value <= high for row in rows for value in row)
        grid = [low + Fraction(k, 24) for k in range(int(24 * (high - low)) + 1)] if unbroken else []
        yield rows, [rational(low), rational(high)], [[naive.nu(row, c) for row in rows] for c in grid]


@pytest.fixture(scope="module")
def pieces():
    """Networks, each with an interval and, if that holds no breakpoint, the heights on a fine grid of it."""
    return list(random_pieces(150))


def test_the_labellings_on_a_piece(pieces):
    for rows, piece, heights in pieces:
        m = len(rows)
        count = 1 + len({tuple(h > cut for h in here) for here in heights for cut in here})
        for claimed in {count - 1, count, min(count + 1, 2**m)}:
            case = {"network": plain(*rows), "piece": piece, "labellings": claimed}
            verdict = verify(certificate("vc-3.2/instances", {"m": [m]}, {"cases": [case]}))
            assert verdict.passed == (bool(heights) and claimed == count), case
            assert bool(heights) or "breakpoint" in verdict.sentence
            assert not verdict.passed or ("exactly" in verdict.sentence) == (count == comb(m + 1, 2) + 1)


def test_the_crossings_on_a_piece(pieces):
    def total(heights):
        lines = list(zip(*heights, strict=True))
        pairs = [(j, k) for j, k in permutations(range(len(lines)), 2) if lines[j] != lines[k]]
        return sum(len({j for j, k in pairs if here[j] == here[k]}) for here in heights)

    agree(
        (certificate("vc-3.2/crossings", plain(*rows), {"piece": piece}), total(heights) > comb(len(rows), 2))
        for rows, piece, heights in pieces
    )


def test_a_curve_that_bends_where_f_is_constant():
    def bends(row, a, b, c):
        constant = len({sum(value for value in row if value + t > 0) for t in (a, b, c)}) == 1
        constant &= not any(value and a <= -value < c for value in row)
        low, middle, high = (naive.nu(row, t) for t in (a, b, c))
        return constant and Fraction(middle - low, b - a) != Fraction(high - middle, c - b)

    agree(
        (certificate("vc-3.1/bent", plain(row), {"c1": list(map(hex, c1))}), bends(row, *c1))
        for row in ([0, 0], [0, 2], [-2, 0], [5, 5], [5, 0])
        for c1 in combinations(range(-3, 4), 3)
    )


@pytest.mark.parametrize(
    ("name", "shift", "least"), [("choice-of-m", 0, 256), ("general-choice-of-m", 3, 4781)]
)
def test_an_order_for_which_no_m_can_be_chosen(name, shift, least):
    orders = [2, 3, 100, 255, 256, 721, 722, 1898, 4780, 4781, 11685, 11686, 30000, 2**16, 10**5, 10**6]
    agree(
        (
            certificate(f"vc-3.7/{name}", {"n": hex(n)}, {"above": k}),
            n >= least and k % 2 == 1 and k < log2(n) - 2 * log2(log2(n)) - shift < k + 1,
        )
        for n, k in product(orders, range(1, 10))
    )


@pytest.mark.parametrize("q", [2, 3])
def test_the_sets_on_which_the_printed_recursion_is_undefined(q):
    def undefined(members):
        j = max(a for a in members if a + 1 not in members)
        return min(members) <= q and any(2 * q - 1 < a < j for a in members)

    agree(
        (certificate("vc-3.12/undefined", {"q": q}, {"set": list(members)}), undefined(members))
        for members in combinations(range(1, 2 * q + 2), q + 1)
    )


def test_the_binomials_of_the_third_case():
    agree(
        (certificate("vc-3.13/binomials", {}, {"m": m, "q": q}), 2 * q - 2 >= m > q)
        for m, q in product(range(4, 10), range(1, 10))
    )


@pytest.mark.parametrize("m", [2, 3, 4])
def test_the_ranks_that_the_printed_offsets_give(m):
    def printed(members, ranks):
        i = m - len(members)
        inside = sorted(rank for a, rank in enumerate(ranks, 1) if a in members)
        outside = sorted(rank for a, rank in enumerate(ranks, 1) if a not in members)
        return 0 < 2 * i <= m and (inside, outside) == ([*range(1, m - i + 1)], [*range(i, 2 * i)])

    agree(
        (
            certificate("vc-3.14/shared-rank", {"m": m}, {"set": members, "ranks": [*ranks]}),
            printed(members, ranks),
        )
        for members in [[*range(1, size + 1)] for size in range(m + 1)]
        for ranks in product(range(1, m + 1), repeat=m)
    )


def step_sizes(m):
    return [9 + Fraction(3, 2) * (m - i) for i in range(1, m + 1)]


def inputs(m):
    """u_0..u_{2m+1} of Lemma 3.15, for B = 1 and C = 2."""
    u = [[1, 0], [0, 1]]
    for eps in step_sizes(m):
        u += [[s * x + t * y for x, y in zip(*u[-2:], strict=True)] for s, t in ((eps, 1), (1, eps))]
    return u


def solved(rows, values):
    (a, b), (c, d), (x, y) = *rows, values
    return [Fraction(d * x - b * y) / (a * d - b * c), Fraction(a * y - c * x) / (a * d - b * c)]


def test_the_selectors_of_lemma_3_15():
    def offer(*values):
        case = {"u": list(map(vector, inputs(1))), "kappa": [vector(solved(inputs(1)[2:], values))]}
        return certificate("vc-3.15/instances", {"m": [1], **BOUNDS}, {"cases": [case]})

    agree((offer(a, Fraction(b, 100)), a == 1 and b <= 50) for a, b in product(range(3), (0, 50, 51)))


def test_the_step_sizes():
    agree(
        (
            certificate("step-sizes", {"m": [len(eps)], **BOUNDS, "eps": [vector(eps)]}, {"cases": [{}]}),
            min(eps) > 8 and all(a - b > Fraction(1, 2) for a, b in pairwise(eps)),
        )
        for m in (1, 2, 3)
        for eps in product([8, 9, Fraction(19, 2), 10, 11], repeat=m)
    )


@pytest.mark.parametrize(("q", "t"), [(4, 1), (5, 1), (5, 2)])
def test_the_downward_step(q, t):
    u, eps = inputs(5), step_sizes(5)
    for A, scale in product([1, Fraction(3, 2), 2], [1, 2]):
        k = solved(u[2 * q - 2 : 2 * q], [scale * 2 * A / eps[q - 1], -scale * A])
        size = [abs(a * k[0] + b * k[1]) for a, b in u]
        bound = (eps[t - 1] * size[2 * t + 2] + size[2 * t + 3]) / (eps[t - 1] ** 2 - 1)
        evidence = {"q": q, "t": t, "A": rational(A), "k": vector(k)}
        verdict = verify(certificate("vc-3.15/downward-step", {"m": 5, **BOUNDS}, evidence))
        assert verdict.passed == (1 < A < 2 and scale == 1 and size[2 * t] > bound)
        assert not verdict.passed or verdict.sentence.endswith(
            f"{decimal(size[2 * t])} exceeds the printed bound {decimal(bound)}"
        )


def instance(slots, orders, g=None):
    """Two inputs on a cyclic group, with the values slots[i] at point i. By default g has order two."""
    count, columns = (
        len(slots),
        list(zip(*(solved(inputs(2)[2::2], values) for values in slots), strict=True)),
    )
    points, n = list(range(count)), 2 * count if g is None else 3 * count
    kernel = {**vector(columns[0] + columns[1]), "support": points + [(h - (g or count)) % n for h in points]}
    return {"group": cyclic(n), "g": g or count, "orders": orders, "kernel": kernel, "points": points}


FIRST_LEVEL = [[Fraction(15, 8), 0], [0, Fraction(31, 16)]]


def first_level(name, slots=FIRST_LEVEL, orders=([1, 2],), g=None, **more):
    return outcome(
        certificate(f"vc-{name}", {"m": 2, **BOUNDS}, {**instance(slots, list(orders), g), **more})
    )


@pytest.mark.parametrize(("slot", "k"), list(product(range(2), repeat=2)))
@pytest.mark.parametrize(
    ("name", "more"),
    [
        ("3.16/sign", {"i": 1, "j": 2}),
        ("3.16/inverse-order", {}),
        ("3.16/range", {"c": "0x0"}),
        ("3.19/other-element", {}),
    ],
)
def test_each_value_of_the_first_level_is_the_constructions(name, more, slot, k):
    slots = [list(values) for values in FIRST_LEVEL]
    slots[slot][k] = 1
    assert "not the construction's" in first_level(name, slots, **more)


def test_the_construction_itself_where_it_shows_no_fault():
    assert first_level("3.16/sign", i=1, j=2) == "pass"
    assert "has one order" in first_level("3.16/sign", FIRST_LEVEL * 2, [[1, 2]] * 2, i=1, j=2)
    assert "that was asked for" in first_level("3.16/inverse-order")
    assert "no involution" in first_level("3.16/range", g=2, c="0x0")
    assert "g is an involution" in first_level("3.19/other-element")
    assert "show the order" in first_level("3.19/other-element", g=2)


def two_levels(count):
    """Yield values at four points, with m_l of (35) for l = 1, 2 if they are defined and not too low."""
    chance, gap = random.Random(0), Fraction(1, 32)
    for _ in range(count):
        top = chance.choice([Fraction(3, 2), 1 + 5 * gap])
        near = [[top - gap * Fraction(k, 2) for k in ks] for ks in ([-2, -1, 0, 0], [0, 1, 2, 4, 6, 8, 9])]
        slots = [[chance.choice([0, 1, *near[i // 2]]) for _ in range(2)] for i in range(4)]
        slots = [chance.choice([values] * 9 + [[0, 0]]) for values in slots]
        floors = [min((v for values in slots[:end] for v in values if v > 1), default=0) for end in (2, 4)]
        yield slots, floors if min(floors) - gap >= 1 else None, gap


def test_the_levels_of_lemma_3_17():
    def cases():
        for slots, floors, gap in two_levels(300):
            tops = [
                [naive.nu(v, gap - floor) for v in zip(*slots[:end], strict=True)]
                for end, floor in zip((2, 4), floors or [1, 1], strict=True)
            ]
            spreads = [abs(a - b) for a, b in tops]
            case = {**instance(slots, [[1, 2]] * 2), "m_l": vector(floors or [1, 1]), "M_l": vector(spreads)}
            document = certificate("vc-3.17/instances", {"m": [2], **BOUNDS}, {"cases": [[case]]})
            assert outcome(document).startswith("levels") == (floors is None)
            assert "the listed" not in outcome(document)
            small = spreads[0] <= gap and spreads[1] <= 3 * gap
            yield (
                document,
                bool(floors)
                and small
                and all(f - 2 * (s + gap) > 1 for f, s in zip(floors, spreads, strict=True)),
            )

    agree(cases())


def test_the_intervals_of_remark_3_18():
    def order(slots, c):
        a, b = (naive.nu(v, c) for v in zip(*slots, strict=True))
        return [1 + (a > b), 1 + (b > a)]

    def cases():
        for slots, floors, gap in two_levels(400):
            ends = [[order(slots, shift - floor) for floor in floors or [1, 1]] for shift in (0, gap)]
            clear = floors and not any(f - gap < v < f for f in floors for values in slots for v in values)
            for orders in [orders for orders in ends if [1, 1] not in orders]:
                evidence = {"cases": [[instance(slots, orders)]]}
                yield (
                    certificate("vc-3.18/instances", {"m": [2], **BOUNDS}, evidence),
                    bool(clear) and ends[0] == ends[1],
                )

    agree(cases())

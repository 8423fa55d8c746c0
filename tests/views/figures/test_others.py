from fractions import Fraction
from math import log10

import pytest

import exactvc
from exactvc.views.figures import bounds, canvas
from exactvc.views.figures.scales import Scale, apart, number


def joined(axes, collection):
    """Return the pairs of names that the lines of a collection join."""

    def name(point):
        return min(
            axes.texts, key=lambda t: sum(abs(a - b) for a, b in zip(t.get_position(), point, strict=True))
        )

    return [(name(line[0]).get_text(), name(line[-1]).get_text()) for line in collection.get_segments()]


def spelled(subset):
    return "{" + ",".join(map(str, subset)) + "}"


@pytest.mark.parametrize(("q", "m"), [(3, 5), (4, 6)])
def test_the_thick_lines_are_the_map(q, m):
    (axes,) = exactvc.plot("3.12", m=m).figure.axes
    pairs = exactvc.matching(q, m).pairs
    assert joined(axes, axes.collections[-1]) == [(spelled(a), spelled(b)) for a, b in pairs.items()]


def test_each_chain_lists_the_lowest_inputs_of_its_order():
    (axes,) = exactvc.plot("3.14", m=4).figure.axes
    for order, chain in zip(exactvc.complete_orders(4), axes.collections[1:7], strict=True):
        lowest = [spelled(k + 1 for k in range(4) if order[k] <= size) for size in range(1, 5)]
        assert [larger for _, larger in joined(axes, chain)] == lowest


def test_the_lattice_crosses_out_just_the_labellings_that_are_not_reached():
    decided = exactvc.decide(features=[[3, 0], [2, 2], [1, 1]])
    names = [
        t.get_text().replace("−", "-") for t in exactvc.plot(decided, kind="chains").figure.axes[0].texts
    ]
    assert len(names) == 8 and sorted(n for n in names if "✗" not in n) == sorted(decided.labellings)


def test_the_staircase_shows_falls_that_no_double_holds():
    falls = exactvc.plot("3.17", m=11).figure.axes[1].patches[0].get_data().values
    first = 2 - exactvc.construction(11).levels[0].m
    assert falls[0] == pytest.approx(log10(int(first.numerator)) - log10(int(first.denominator)))
    assert falls[0] < -400 and list(falls) == sorted(set(falls))


@pytest.mark.parametrize("n", [2, 48, 2**20])
def test_the_bounds_drawn_are_those_of_the_bounds_command(n):
    found, drawn = exactvc.bounds(order=n), [bounds.bound(name, n) for name in bounds.THRESHOLDS]
    assert drawn[:4] == [found.paper_upper, found.upper, found.lower, found.paper_lower]
    if n == 2**20:
        assert [line.get_ydata()[-1] for line in exactvc.plot("3.1", m=20).figure.axes[0].lines] == drawn


def test_the_kernel_is_drawn_value_for_value():
    decided = exactvc.decide("C4", kernel=[1, "-1/2", 0, 2], inputs=[[1, 0, 0, 0]])
    assert list(exactvc.plot(decided, kind="kernel").figure.axes[0].lines[0].get_ydata()) == [1, -0.5, 0, 2]


def test_a_target_stands_beside_its_best_network():
    fit = exactvc.approximate("C4", activation=[1, 0, 1, 0], target=[1, 2, 3, 4])
    values, errors = exactvc.plot(fit).figure.axes
    assert [list(line.get_ydata()) for line in values.lines[:2]] == [[1, 2, 3, 4], [2, 3, 2, 3]]
    assert list(errors.lines[0].get_ydata()) == [-1, -1, 1, 1]


def test_a_quotient_does_not_pass_for_the_p_adic_integers():
    assert (
        "themselves the networks are not dense" in exactvc.plot(exactvc.approximate_padic(2, [1, 0])).caption
    )


def test_the_error_on_an_interval_is_exact_though_the_target_is_huge():
    values, errors = exactvc.plot(exactvc.approximate_interval([10**400, 0, 1], pieces=2)).figure.axes
    assert "10⁴⁰⁰" in values.get_ylabel() and min(errors.lines[1].get_ydata()) == -1 / 16


def test_scales_keep_sign_and_order_at_any_size():
    values = [-(10**9000), -1, 0, 1, 10**400, 10**9000]
    heights = Scale.of(values, 10**5000).heights(values, 10**5000)
    assert heights == sorted(set(heights)) and heights[2] == 0
    assert Scale.of([3, -6], 10**900).heights([3, -6], 10**900) == [3, -6]


def test_a_rounded_number_is_marked_and_close_numbers_are_told_apart():
    assert (number(Fraction(-31, 16)), number(Fraction(10**20 + 1, 10**20))) == ("−31/16", "≈1")
    assert len(set(apart([Fraction(k, 7**900) - 2 for k in (1, 2, 50)]))) == 3


def test_text_in_a_title_stays_text():
    hostile = r"$\input{x}$ <script> $\frac$"
    drawing = canvas.Drawing(canvas.panels(7, [1])[0], hostile, hostile + "\x1b")
    assert canvas.finish(drawing, "") == hostile
    svg = canvas.rendered(drawing.figure, "svg").decode()  # as mathtext it would not parse
    assert "<script>" not in svg and "\x1b" not in svg

"""The figures are read back as a student reads them: which curves run above which box."""

import random
from fractions import Fraction
from math import isnan

import pytest
from matplotlib.path import Path

import exactvc
from exactvc.views.figures import curves, events
from exactvc.views.figures.events import Column
from exactvc.views.figures.plane import regions
from exactvc.views.figures.score import Row, Score


def boxes(axes):
    found = [text for text in axes.texts if text.get_bbox_patch()]
    return [(t.get_text().split("\n")[0].replace("−", "-").rstrip("★◆"), *t.get_position()) for t in found]


def height_at(line, x):
    return next(y for place, y in zip(*line.get_data(), strict=True) if place >= x)


def read_off(figure, sign=1):
    """Require each box to name the curves above it, or with sign −1 the lines below it."""
    seen = []
    for axes in figure.axes:
        for labels, x, y in boxes(axes):
            assert "".join("-+"[bool(sign * (height_at(line, x) - y) > 0)] for line in axes.lines) == labels
            seen.append(labels)
    return seen


def features(seed, m, n, top):
    draw = random.Random(seed)
    return [[draw.randint(-top, top) for _ in range(n)] for _ in range(m)]


@pytest.mark.parametrize(
    ("m", "group", "method"),
    [
        (1, None, "paper"),
        (2, None, "walk"),
        (3, "C81", "paper"),
        (7, None, "paper"),  # the first values of c1 are all the same double
        (5, "S3", "walk"),
        (6, "SO2", "paper"),
        (3, "O2", "walk"),
        (3, "padic:3", "paper"),
    ],
)
def test_each_labelling_has_a_box_between_the_right_curves(m, group, method):
    shattered = exactvc.shatter(m, group, method)
    for kind, sign in (("curves", 1), ("plane", -1)):
        assert len(set(read_off(exactvc.plot(shattered, kind=kind).figure, sign))) == 2**m


@pytest.mark.parametrize(("seed", "n", "top"), [(0, 3, 2), (1, 6, 3), (2, 40, 30), (3, 80, 10**400)])
def test_the_regions_are_the_labellings_that_the_checker_finds(seed, n, top):
    decided = exactvc.decide(features=features(seed, 5, n, top))
    certificate = decided.certificate
    score = Score.read(certificate.parameters)  # with no biases to help it
    row = Row(None, list(range(len(score.columns))), score.columns)
    assert {labels for labels, _ in regions(row, 2)} == set(decided.labellings)
    assert sorted(read_off(exactvc.plot(decided).figure)) == sorted(decided.labellings)


def test_a_box_of_the_plane_lies_on_the_colour_of_its_labelling_alone():
    colours = {}
    for axes in exactvc.plot(exactvc.shatter(4), kind="plane").figure.axes:
        (pieces,) = axes.collections
        for labels, x, y in boxes(axes):
            inside = [Path(path.vertices).contains_point((x, y)) for path in pieces.get_paths()]
            assert sum(inside) == 1
            colours[labels] = tuple(pieces.get_facecolor()[inside.index(True)])
    assert len(set(colours.values())) == 16


def test_the_trend_is_subtracted_before_any_float():
    huge = 10**5000
    low, middle, high = curves.deviations(Column.of([huge - 1, huge, huge + 1]))
    assert (low, middle) == (-high, 0) and high == pytest.approx(0.5**0.5)


def test_the_written_biases_give_their_labellings():
    values = [[3, 0], [2, 2], [4, -3]]
    (axes,) = exactvc.plot(exactvc.decide(features=values)).figure.axes
    firsts = {tick.get_position()[0]: tick.get_text() for tick in axes.get_xticklabels()}
    written = [text for text in axes.texts if text.get_bbox_patch()]
    assert len(written) > 4
    for text in written:
        labels, c2 = text.get_text().replace("−", "-").split("\nc₂=")
        c1 = Fraction(firsts[text.get_position()[0]].replace("−", "-"))
        assert "".join("-+"[sum(max(0, x + c1) for x in v) + Fraction(c2) > 0] for v in values) == labels


def test_a_target_that_is_not_reached_is_not_shown_as_reached():
    plotted = exactvc.plot(exactvc.decide(features=[[1], [2]], labels=[1, -1], at=(0, "-3/2")))
    assert "nearest labelling to +−, which is not reached" in plotted.caption
    assert "3 of the 4" in plotted.title and "+-" not in read_off(plotted.figure)
    assert any(
        text.get_text().startswith("−+") and "◆" in text.get_text() for text in plotted.figure.axes[0].texts
    )


def test_a_figure_that_leaves_labellings_out_says_so():
    plotted = exactvc.plot(exactvc.shatter(13))
    assert plotted.title.startswith("The start of") and "Only the 96 labellings" in plotted.caption
    assert len(read_off(plotted.figure)) == 96


def test_lines_break_where_crossings_are_left_out(monkeypatch):
    monkeypatch.setattr(events, "MAX_COLUMNS", 20)
    plotted = exactvc.plot(exactvc.shatter(5), kind="plane")
    assert "break off" in plotted.caption and len(set(read_off(plotted.figure, -1))) == 32
    assert any(isnan(x) for x in plotted.figure.axes[0].lines[0].get_xdata())


@pytest.mark.parametrize("limit", ["MAX_HEIGHTS", "MAX_CROSSINGS"])
def test_too_much_work_is_refused(monkeypatch, limit):
    monkeypatch.setattr(events, limit, 2)
    with pytest.raises(exactvc.LimitError):
        exactvc.plot(exactvc.shatter(4))

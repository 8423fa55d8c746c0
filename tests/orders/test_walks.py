from itertools import pairwise
from pathlib import Path

import pytest

from exactvc.checker import Rejection
from exactvc.checker.vc.counting import grid_length, level_floor, level_upper, paper_order
from exactvc.checker.vc.walks import require_covering
from exactvc.orders import walks
from exactvc.orders.walks import doubled, grid_walk, most_inputs, shortest_walk, walk_kind, walk_length


@pytest.mark.parametrize("m", range(2, 14))
def test_the_grid_walk_covers_in_its_stated_length(m):
    walk = grid_walk(m)
    require_covering(walk, m)
    assert len(walk) == grid_length(m)


def test_grid_lengths():
    assert [grid_length(m) for m in (4, 6, 7, 13, 15, 20, 24)] == [5, 12, 21, 710, 2485, 63505, 853777]


def test_doubling_covers_one_more_input():
    require_covering(doubled(doubled(shortest_walk(7))), 9)


@pytest.mark.parametrize("m", [1, 8, 13, 19])
def test_the_length_is_known_without_building(m):
    walk = shortest_walk(m)
    assert len(walk) == walk_length(m)
    assert {tuple(sorted(step)) for step in walk} == {tuple(range(m))}


def test_lengths_rise_and_lie_between_the_floor_and_the_grid():
    sizes = range(1, 400)
    assert all(level_floor(m) <= walk_length(m) <= grid_length(m) for m in sizes)
    assert all(a < b for a, b in pairwise(map(walk_length, sizes)))
    assert [walk_kind(m) for m in (18, 19, 100)] == ["stored", "doubled", "grid"]


def test_the_gap_is_at_most_one_up_to_3000_and_two_up_to_800000():
    """The lower bound never falls as n grows, so the gap is widest where the upper bound has just risen."""
    rises = [n for n in map(level_floor, range(1, 30)) if n <= 800_000]
    assert max(level_upper(n) - most_inputs(n) for n in rises if n <= 3000) == 1
    assert max(level_upper(n) - most_inputs(n) for n in rises) == 2


@pytest.mark.parametrize("steps", [["012"], ["012", "120", "200"]])
def test_a_spoilt_record_is_not_used(monkeypatch, steps):
    monkeypatch.setattr(walks, "_records", lambda: {3: steps})
    with pytest.raises(Rejection):
        walks.stored_walk.__wrapped__(3)


def test_the_published_table_is_the_current_one():
    page = (Path(__file__).parents[2] / "docs" / "sharp-bounds.md").read_text(encoding="utf-8")
    for m in range(2, 21):
        row = m, level_floor(m), walk_length(m), grid_length(m), paper_order(m, True)
        assert f"| {' | '.join(f'{entry:,}' for entry in row)} |" in page

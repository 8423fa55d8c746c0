import re
from dataclasses import replace
from itertools import combinations

import pytest

import exactvc
from exactvc.api.summaries.report import write_report_page
from exactvc.claims import catalogue
from exactvc.views import layers, report
from exactvc.views.typesetting import Typesetter

STAND = "main theorems of Petersen and Sepliarskaia stand"


@pytest.fixture
def page(tmp_path):
    def text(run):
        write_report_page(run, tmp_path / "report.html")
        return (tmp_path / "report.html").read_text(encoding="utf-8")

    return text


def main_theorems(run, **changes):
    """Keep the main theorems of a run, without their premises, and change the first."""
    first, *others = (replace(run[name], uses=[]) for name in report.MAIN_THEOREMS)
    return replace(run, claims=[replace(first, **changes), *others])


def test_the_page_shows_each_claim_and_each_use(default_run, page):
    text = page(default_run)
    claims = default_run.claims
    assert set(re.findall(r'id="([^"]+)" data-verdict="(\w+)"', text)) == {(c.id, c.verdict) for c in claims}
    assert set(re.findall(r'class="node (\w+)[^"]*" data-id="([^"]+)"', text)) == {
        (c.verdict, c.id) for c in claims
    }
    assert set(re.findall('data-from="([^"]+)" data-to="([^"]+)"', text)) == {
        (premise, c.id) for c in claims for premise in c.uses
    }
    ids = re.findall(' id="([^"]+)"', text)
    assert len(ids) == len(set(ids))
    for target in re.findall('(?:href|src)="([^"]*)"', text):
        assert target.startswith("data:") or target[1:] in ids
    totals = re.findall(r">(\d+)</td>", text.partition("In all")[2].partition("</tr>")[0])
    assert list(map(int, totals)) == [
        default_run.counts[v] for v in ("pass", "repaired", "refuted", "unchecked")
    ]
    assert STAND in text and "did not verify:" not in text


@pytest.mark.parametrize("verdict", ["fail", "refuted", "unchecked"])
def test_the_theorems_are_said_to_stand_only_if_the_run_shows_it(default_run, page, verdict):
    text = page(main_theorems(default_run, verdict=verdict))
    assert STAND not in text
    assert ("1 claim did not verify" in text) == (verdict == "fail")


def test_a_few_claims_make_no_statement_about_the_rest(run, tmp_path):
    assert run("prove", "3.13", "--html", "a.html").code == 0
    exactvc.prove("3.13", html="b.html")
    text = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert text == (tmp_path / "b.html").read_text(encoding="utf-8")
    assert STAND not in text and "covers only vc-3.13" in text


def test_a_run_with_an_own_step_is_not_taken_for_the_papers(default_run, page):
    own = exactvc.prove("3.14", orders=[[1, 2], [2, 1]]).own_step
    text = page(replace(main_theorems(default_run), own_step=replace(own, step="<script>x_1")))
    assert STAND not in text and "replaces a step" in text and "&lt;script&gt;x_1" in text


def test_a_failure_is_reported_as_text(page, monkeypatch):
    def broken(settings):
        raise ValueError(r"</details><script>\input{x}")

    claim = replace(catalogue.claims()["vc-3.12"], instances=[broken], worked=broken)
    monkeypatch.setitem(catalogue.claims(), claim.id, claim)
    text = page(exactvc.prove("3.13"))
    assert "2 claims did not verify" in text and r"&lt;/details&gt;&lt;script&gt;\input{x}" in text
    assert text.count("<script>") == 1 and 'class="node pass' not in text


def test_large_certificates_are_left_out_with_a_way_to_get_them(page, monkeypatch):
    monkeypatch.setattr(report, "MAX_EMBEDDED", 100)
    text = page(exactvc.prove("3.12"))
    assert "data:application/zip" not in text and "--out certificates" in text


def test_boxes_stay_apart_and_right_of_their_premises():
    uses = {name: claim.uses for name, claim in catalogue.claims().items()}
    drawings = layers.drawings(uses)
    assert sorted(name for drawing in drawings for name in drawing.boxes) == sorted(uses)
    for drawing in drawings:
        for (x, y), (other_x, other_y) in combinations(drawing.boxes.values(), 2):
            assert abs(x - other_x) > layers.WIDTH or abs(y - other_y) > layers.HEIGHT
        for x, y in drawing.boxes.values():
            assert 0 <= x <= drawing.width - layers.WIDTH and 0 <= y <= drawing.height - layers.HEIGHT
        assert all(drawing.boxes[premise][0] < drawing.boxes[user][0] for premise, user in drawing.edges)


def test_formulas_share_their_glyphs():
    typesetter = Typesetter()
    first, second = typesetter.formula("x < x"), typesetter.formula(r"\frac{x}{2}")
    assert first.count("<use") == 3 and 'aria-label="x &lt; x"' in first
    assert second.count("<use") == 2 and second.count("<path") == 1
    assert typesetter.definitions().count("<path") == 3

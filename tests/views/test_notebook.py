import re
from fractions import Fraction
from html import unescape

import pytest

import exactvc
from exactvc.document import Formula, Heading, Table, Text
from exactvc.views.notebook import render


def read(html):
    return unescape(re.sub("<[^>]*>", "", html)).replace("\xa0", " ").strip()


@pytest.mark.parametrize("text", ["<script>x</script>", r"\input{x}", "$a$ $$b$$", r"\(x\)", "x_1^2", "pass"])
def test_a_users_text_stays_text(text):
    for block in (Heading(text), Text(text), Table([text], []), Table([""], [[text]])):
        html = render([block])
        assert read(html) == text
        assert not re.search(r"<(script|sub|sup|b)\b", html)
        for run in re.split("<[^>]*>", html):
            assert run in ("$", "\\") or not {"$", "\\"} & set(run)


def test_a_formula_is_left_to_mathjax():
    assert render([Formula(r"a<\nu")]) == r"<p>$$a&lt;\nu$$</p>"


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Fraction(-31, 16), "−31/16"),
        (-7, "−7"),
        (10**5000 + 1, "10000000…00000001 [5,001 digits]"),
        (Fraction(-1, 3 * 10**400), "−1/30000000…00000000 [401 digits] ≈ −3.33333 × 10−401"),
    ],
    ids=["fraction", "integer", "long integer", "long fraction"],
)
def test_numbers_in_tables(value, text):
    assert read(render([Table([""], [[value]])])) == text


def test_results_are_typeset_only_where_the_words_are_ours(tmp_path):
    assert "m<sub>l</sub>" in exactvc.construction(2)._repr_html_()
    assert "F<sub>2,3</sub>" in exactvc.matching(2, 3)._repr_html_()
    exactvc.shatter(2).certificate.save(tmp_path / "x_1.json")
    assert "x_1.json" in exactvc.check(tmp_path / "x_1.json")._repr_html_()


def test_a_refuted_claim_shows_its_formula_and_no_pass(default_run):
    html = default_run["nn-7"]._repr_html_()
    assert "✗ refuted" in html and "✓" not in html and html.count("$$") == 2

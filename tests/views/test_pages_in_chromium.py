"""Both pages and the notebook output in a real browser. No test may log an error or ask for another file."""

import os
import random
import shutil
import subprocess
import sys
from fractions import Fraction
from itertools import product

import pytest
from naive import bias_rows, convolve, labels, table_of, values

import exactvc
from exactvc.checker.coding import Node, Vector
from exactvc.checker.finite.groups import Cyclic
from exactvc.checker.infinite.compact import read_compact_network
from exactvc.views import explorer

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
NAMES = ["<script>alert(1)</script>", "</script><img src=x>", r"\input{x} $a_1$"]
READ = """() => ({labels: byId("labels").dataset.labels, doubles: byId("doubles").dataset.labels,
                  c1: byId("c1").value, c2: byId("c2").value})"""
CLICK_EACH = f"""[...document.querySelectorAll("#labellings button:not(.unreachable)")]
    .map((button) => (button.click(), {{asked: button.dataset.labels, ...({READ})()}}))"""
SLIDE_EVERYWHERE = f"""() => {{
    const found = [];
    const slide = (id, value) => Object.assign(byId(id), {{value}}).dispatchEvent(new Event("input"));
    for (let stop = 0; stop <= byId("stop").max; stop++) {{
        slide("stop", stop);
        for (let gap = 0; gap <= m; gap++) slide("gap", gap), found.push(({READ})());
    }}
    return found;
}}"""


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs playwright")
    if (program := shutil.which("chromium")) is None:
        pytest.skip("needs chromium")
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with playwright.sync_playwright() as driver:
        chromium = driver.chromium.launch(
            executable_path=program, chromium_sandbox=not as_root, args=["--disable-background-networking"]
        )
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Open a file offline, and fail the test on any message, dialog or other request."""
    trouble, contexts = [], []

    def open_page(path, fragment="", **options):
        contexts.append(browser.new_context(offline=True, **options))
        page, address = contexts[-1].new_page(), path.as_uri()
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(str(error)))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(address) or trouble.append(request.url))
        page.goto(address + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not trouble


@pytest.fixture
def explore(visit, tmp_path):
    def open_explorer(result, **options):
        exactvc.plot(result, tmp_path / "explorer.html")
        return visit(tmp_path / "explorer.html", **options)

    return open_explorer


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    return exactvc.prove(html=path), path


def convolved(result):
    parameters, table = result.certificate.parameters, table_of(Cyclic(result.order))
    kernel = values(parameters["kernel"], result.order)
    return [convolve(table, values(f, result.order), kernel) for f in parameters["inputs"]]


def biases(shown):
    return Fraction(shown["c1"]), Fraction(shown["c2"])


def every(m):
    return set(map("".join, product("+-", repeat=m)))


def type_biases(page, c1, c2):
    page.fill("#c1", str(c1))
    page.fill("#c2", str(c2))
    page.keyboard.press("Enter")
    return page.evaluate(READ)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_labels_equal_the_checkers_at_six_inputs_where_doubles_fail(explore):
    result = exactvc.shatter(6, method="paper")
    exact = convolved(result)
    listed = {word: (c1, c2) for word, c1, c2 in bias_rows(result.certificate.evidence["biases"])}
    page = explore(result)
    clicked = page.evaluate(CLICK_EACH)
    assert {shown["labels"]: biases(shown) for shown in clicked} == listed
    assert all(shown["labels"] == shown["asked"] for shown in clicked)
    assert page.inner_text("#found") == "64 of 64 found ✓"

    rounded = [list(map(float, v)) for v in exact]
    assert any(labels(rounded, float(c1), float(c2)) != word for word, (c1, c2) in listed.items())
    assert any(shown["doubles"] != shown["labels"] for shown in clicked)

    slid = page.evaluate(SLIDE_EVERYWHERE)
    assert {shown["labels"] for shown in slid} == every(6)
    assert all(shown["labels"] == labels(exact, *biases(shown)) for shown in slid[::5])


def test_every_labelling_is_found_by_dragging_and_by_keyboard_on_a_phone(explore):
    page = explore(exactvc.shatter(3, method="paper"), **PHONE)
    assert fits(page)
    box = page.locator("#ranked").bounding_box()
    page.mouse.move(box["x"] + 46, box["y"] + 5)
    page.mouse.down()
    for down, across in product((0.05, 0.3, 0.55, 0.85), (0.15, 0.5, 0.85)):
        page.mouse.move(box["x"] + across * box["width"], box["y"] + down * box["height"])
    page.mouse.up()
    assert page.inner_text("#found") == "8 of 8 found ✓"

    page.click("#again")
    assert page.locator(".ticked").count() == 1
    page.focus("#ranked")
    for key in "Up Up Down Right Right Down Left Left Down".split():  # noqa: SIM905
        page.keyboard.press(f"Arrow{key}")
    assert page.locator(".ticked").count() == 8

    page.focus("#labellings button")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert page.evaluate(READ)["labels"] == "+--"
    page.tap("[data-step='0 1']")
    assert page.evaluate(READ)["labels"].count("+") == 2


def test_a_network_that_does_not_shatter(explore, tmp_path):
    rows = [[3, -1, 0], [1, 1, Fraction(1, 2)], [-2, 0, 0]]
    lines = [",".join([name, *map(str, row)]) for name, row in zip(NAMES, rows, strict=True)]
    (tmp_path / "rows.csv").write_text("\n".join(["name,a,b,c", *lines]))
    result = exactvc.decide(features=tmp_path / "rows.csv", pool="mean")
    page = explore(result, **PHONE)
    assert [name.strip()[2:] for name in page.locator("#inputs td:first-child").all_text_contents()] == NAMES
    assert page.locator("img").count() == 0 and fits(page)

    assert {shown["labels"] for shown in page.evaluate(SLIDE_EVERYWHERE)} == set(result.labellings)
    crossed = page.eval_on_selector_all(".unreachable", "all => all.map((b) => b.dataset.labels)")
    assert set(crossed) == every(3) - set(result.labellings) != set()
    page.click(".unreachable")
    assert "No biases give" in page.inner_text("#message")
    assert page.locator(".unreachable.ticked").count() == 0

    assert type_biases(page, 0, -1)["labels"] == "---"  # the first score is exactly 0
    assert type_biases(page, "1e-400", "-1")["labels"] == "+--"
    for text in ("1/0", "", "one", "1e99999"):
        assert type_biases(page, text, 5)["labels"] == "+--"
        assert "Write c₁ as" in page.inner_text("#message")
    for x, y in ((60, 280), (200, 150), (300, 40)):
        page.click("#scaled", position={"x": x, "y": y})
        c1, c2 = biases(shown := page.evaluate(READ))
        assert shown["labels"] == labels(rows, c1, 3 * c2)


@pytest.mark.parametrize(("group", "method"), [("SO2", "paper"), ("O2", "walk"), ("padic:3", "paper")])
def test_curves_on_infinite_groups_equal_the_checkers(explore, group, method):
    result = exactvc.shatter(3, group, method)
    page = explore(result)
    assert all(shown["labels"] == shown["asked"] for shown in page.evaluate(CLICK_EACH))
    assert {shown["labels"] for shown in page.evaluate(SLIDE_EVERYWHERE)} == every(3)

    firsts = sorted(values(result.certificate.evidence["biases"]["c1"]))
    rng = random.Random(1)
    tops = [int((rng.choice(firsts) + Fraction(rng.randint(-99, 99), 10**e)) * 10**6) for e in range(6)]
    curves = read_compact_network(Node(result.certificate.parameters)).curves()
    for position, heights, denominator in curves.heights(Vector(tops, 10**6)):
        found = page.evaluate(
            "c => curves.map((f) => spell(f.bounds(parse(c), true)[0]))", f"{tops[position]}/1000000"
        )
        assert list(map(Fraction, found)) == [Fraction(height, denominator) for height in heights]


def test_rounded_bounds_never_decide_a_close_label(explore):
    result = exactvc.shatter(5, "SO2", "paper")
    page = explore(result)
    assert all(shown["labels"] == shown["asked"] for shown in page.evaluate(CLICK_EACH))
    c1 = max(values(result.certificate.evidence["biases"]["c1"]))
    assert page.evaluate("c => compare(...curves[0].bounds(parse(c)))", str(c1)) == -1

    curves = read_compact_network(Node(result.certificate.parameters)).curves()
    [(_, heights, denominator)] = curves.heights(Vector([c1.numerator], c1.denominator))
    level = Fraction(heights[0], denominator)
    assert type_biases(page, c1, -level)["labels"][0] == "-"
    assert type_biases(page, c1, Fraction(1, 10**500) - level)["labels"][0] == "+"


def test_curves_that_are_cut_off_give_no_label_past_the_cut(explore, monkeypatch):
    monkeypatch.setattr(explorer, "_WHOLE", 0)
    page = explore(exactvc.shatter(3, method="paper"))
    clicked = page.evaluate(CLICK_EACH)
    assert all(shown["labels"] == shown["asked"] for shown in clicked)
    assert type_biases(page, 100, -(10**9))["labels"] == clicked[-1]["labels"] == "+++"
    assert "only up to the last stop" in page.inner_text("#message")


def test_notebook_output_keeps_names_as_text(visit, tmp_path):
    table = [[NAMES[(a + b) % 3] for b in range(3)] for a in range(3)]
    lines = [["*", *NAMES], *([name, *row] for name, row in zip(NAMES, table, strict=True))]
    (source := tmp_path / "<script>.csv").write_text("\n".join(map(",".join, lines)))
    results = [exactvc.group(source), exactvc.approximate(source, activation=[1, 0, 0], target=[1, 2, 3])]
    output = "".join(result._repr_html_() for result in [*results, exactvc.shatter(2, source)])
    (tmp_path / "output.html").write_text(f"<!DOCTYPE html><meta charset=utf-8>{output}", encoding="utf-8")
    page = visit(tmp_path / "output.html")
    assert set(NAMES) <= set(page.locator("td").all_text_contents())
    assert page.locator("script, img, sub").count() == 0


def test_report_opens_claims_and_hands_over_evidence_that_checks(visit, report, tmp_path):
    run, path = report
    page = visit(path, "#vc-3.16")
    assert page.locator("#vc-3\\.16 .formula svg").is_visible()
    assert not page.locator("#nn-7 .statement").is_visible()
    page.click(".node[data-id='nn-7']")
    page.wait_for_selector("#nn-7[open]")
    text = page.inner_text("#nn-7")
    assert "This statement is false" in text and run["nn-7"].errata[0].repair in text

    fills = page.eval_on_selector_all(
        ".node", "all => all.map((a) => [a.dataset.id, getComputedStyle(a.querySelector('rect')).fill])"
    )
    looks = {(run[name].verdict, run[name].strength, fill) for name, fill in fills}
    assert len({look[:2] for look in looks}) == len({look[2] for look in looks}) == len(looks)

    with page.expect_download() as download:
        page.click("#archive")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    for line in page.inner_text("#recheck ~ pre").splitlines():
        done = subprocess.run(
            [sys.executable, *line.split()[1:]], cwd=tmp_path, capture_output=True, check=True
        )
    assert done.stdout.count(b"\n") == sum(len(claim.certificates) for claim in run.claims)


def test_report_works_on_a_phone_without_scripts_and_prints_every_claim(visit, report):
    page = visit(report[1], "#vc-3.17", java_script_enabled=False, **PHONE)
    assert page.locator("#vc-3\\.17 .formula svg").is_visible()
    assert not page.locator("#nn-7 .statement").is_visible()
    page.evaluate(
        "document.querySelectorAll('details').forEach((claim) => (claim.open = claim.id != 'nn-7'))"
    )
    assert fits(page)
    page.emulate_media(media="print")
    assert page.locator("#nn-7 .statement").is_visible()

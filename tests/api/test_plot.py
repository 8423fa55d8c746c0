import json
import subprocess
import sys
from dataclasses import replace

import matplotlib
import pytest

import exactvc
from exactvc.api.plot_claims import claim_subject
from exactvc.claims.catalogue import claims, definitions
from exactvc.claims.settings import Settings


@pytest.mark.parametrize(("form", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("PDF", b"%PDF")])
def test_the_bytes_do_not_depend_on_the_time_or_on_the_users_settings(tmp_path, monkeypatch, form, start):
    first, second = tmp_path / f"a.{form}", tmp_path / f"b.{form}"
    exactvc.plot("3.5", first, m=2)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1")
    with matplotlib.rc_context({"text.usetex": True, "font.size": 30, "savefig.bbox": "tight"}):
        exactvc.plot("3.5", second, m=2)
        assert matplotlib.rcParams["font.size"] == 30
    assert first.read_bytes() == second.read_bytes() and first.read_bytes().startswith(start)


def test_no_pyplot_and_no_matplotlib_before_a_refusal():
    script = """if True:
        import sys, exactvc
        try:
            exactvc.plot("3.12", m=99)
        except exactvc.LimitError:
            print("matplotlib" in sys.modules)
        exactvc.plot("3.12")._repr_png_()
        print("matplotlib.pyplot" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "False"]


def test_a_result_shows_its_image_in_jupyter():
    plotted = exactvc.plot("3.12", m=3)
    assert plotted._repr_png_().startswith(b"\x89PNG") and plotted._repr_html_() is None


def test_each_id_has_a_figure_or_names_those_that_do():
    defaults = {}
    for name in [*definitions(), *claims()]:
        try:
            defaults[name] = claim_subject(name, None, None, False).choose(None)[0]
        except exactvc.InputError as error:
            assert "has no figure; these have: 3.5" in str(error)
    named = ["vc-3.5", "vc-2.12", "vc-3.19", "vc-3.14", "vc-3.12", "vc-3.17", "vc-3.1", "nn-relu", "nn-7"]
    assert tuple(defaults[name] for name in named) == exactvc.views.figures.KINDS


@pytest.mark.parametrize(
    "name",
    ["vc-3.13", "vc-3.14", "vc-3.20", "vc-abstract", "sharp-circle", "sharp-kernel", "nn-span", "nn-relu"],
)
def test_the_certificates_of_a_claim_are_drawn(name):
    claim, titles = claims()[name], []
    for certificate in filter(None, [build(Settings(3)) for build in (*claim.evidence, *claim.instances)]):
        try:
            titles.append(exactvc.plot(certificate).title)
        except exactvc.InputError as error:
            assert "holds nothing to draw" in str(error)
    assert titles and all(title.startswith(f"{name}: ") for title in titles)


@pytest.mark.parametrize("name", ["nn-circle", "nn-padic", "nn-5", "3.22"])
def test_other_kinds_of_certificate_are_drawn_with_their_verdict(name):
    plotted = exactvc.plot(name, kind="kernel" if name == "3.22" else None)
    assert plotted.verdict.passed and plotted.figure.axes


def test_the_steps_of_the_paper_are_subjects_too():
    assert "F(2, 5)" in exactvc.plot(exactvc.matching(2, 5)).title
    assert "B = 3, C = 7" in exactvc.plot(exactvc.construction(3, B=3, C=7)).caption
    for subject, m in ((exactvc.matching(2, 5), 4), (exactvc.matching(1, 10), None)):
        with pytest.raises(exactvc.InputError):
            exactvc.plot(subject, m=m)


def test_a_refuted_claim_is_drawn_as_a_counterexample():
    assert exactvc.plot("nn-7").title.startswith("nn-7 (counterexample): ")


def test_the_command_writes_the_file_and_prints_its_fields(run, tmp_path):
    run("shatter", "-m", 2, "-o", "c.json")
    done = run("plot", "c.json", "--kind", "Plane", "-o", "p.svg", "--json")
    fields = json.loads(done.out)
    assert (done.code, fields["kind"], fields["m"], fields["output"]) == (0, "plane", 2, "p.svg")
    assert fields["verdict"]["passed"] and (tmp_path / "p.svg").stat().st_size


@pytest.mark.parametrize("subject", ["3.12", "c.json"])
def test_html_is_the_explorer(run, tmp_path, subject):
    run("shatter", "-m", 2, "-o", "c.json")
    fields = json.loads(run("plot", subject, "-m", 2, "-o", "e.html", "--json").out)
    assert (fields["kind"], fields["m"]) == ("explorer", 2) and "<script" in (tmp_path / "e.html").read_text()


@pytest.mark.parametrize("output", ["f.png", "f.html"])
def test_a_wrong_certificate_is_not_drawn(run, tmp_path, output):
    certificate = exactvc.shatter(2).certificate
    inputs = certificate.parameters["inputs"][::-1]
    replace(certificate, parameters={**certificate.parameters, "inputs": inputs}).save("c.json")
    done = run("plot", "c.json", "-o", output)
    assert done.code == 1 and "rejected" in done.err and not (tmp_path / output).exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("3.12 -o f.gif", ".png, .svg or .pdf"),
        ("3.12 -o nowhere/f.png", "does not exist"),
        ("3.12", "--output"),
        ("3.99 -o f.png", "no claim has the id"),
        ("2.6 -o f.png", "has no figure"),
        ("3.12 -m 0 -o f.png", "m"),
        ("3.12 -m 10 -o f.png", "past the limit of 9"),
        ("3.5 -m 1000000 -o f.png", "past the limit of 10"),
        ("3.12 --kind pie -o f.png", "not a kind of figure"),
        ("3.12 --kind target -o f.png", "has no target figure"),
        ("3.12 --kind matching -o f.html", "as .png"),
        ("nn-7 -m 3 -o f.png", "no -m"),
        ("nn-7 -o f.html", "no .html"),
        ("c.json -m 3 -o f.png", "c.json: this certificate has m = 2"),
        ("c.json --kind staircase -o f.png", "choose one of curves, plane"),
        ("wide.json -o f.png", "past the limit of 24"),
        ("empty.json -o f.png", "empty.json"),
        ("absent.json -o f.png", "cannot be read"),
        ("./c.svg -o c.svg", "would replace the certificate"),
    ],
)
def test_refusals(run, tmp_path, arguments, message):
    certificate = exactvc.shatter(2).certificate
    for name in ("c.json", "c.svg"):
        certificate.save(name)
    replace(certificate, parameters={**certificate.parameters, "inputs": [0] * 25}).save("wide.json")
    replace(certificate, parameters=[], evidence=3).save("empty.json")
    done = run("plot", *arguments.split())
    assert done.code == 2 and message in done.err and done.err.count("\n") == 1
    assert not list(tmp_path.glob("f.*"))

"""Certificates on infinite groups as plain data and in words."""

import json
from fractions import Fraction as F
from itertools import pairwise

import naive
import pytest

import exactvc
from exactvc.exporters.plain_infinite import plain
from exactvc.views import terminal
from exactvc.views.infinite import describe


def curve(f, kernel, c1):
    """Integrate from the exported pieces alone."""
    f, kernel = ([(F(p["start"]), F(p["end"]), F(p["value"])) for p in pieces] for pieces in (f, kernel))
    knots = sorted({F(1)} | {(a + c) % 1 for a, _, _ in f for c, _, _ in kernel})
    values = [
        c1
        + sum(
            y * z * max(0, min(x - a + turn, d) - max(x - b + turn, c))
            for a, b, y in f
            for c, d, z in kernel
            for turn in (0, 1)
            if y
        )
        for x in knots
    ]
    return sum(
        (b - a) * ((y + z) / 2 if min(y, z) >= 0 else max(y, z) ** 2 / (2 * abs(y - z)))
        for (a, y), (b, z) in pairwise(zip(knots, values, strict=True))
        if max(y, z) > 0
    )


@pytest.mark.parametrize("method", ["paper", "walk"])
def test_the_exported_circle_shatters_by_itself(method):
    data = json.loads(json.dumps(plain(exactvc.shatter(3, "SO2", method).certificate)))
    assert len({row["labels"] for row in data["biases"]}) == 8
    for row in data["biases"]:
        outputs = [curve(f, data["kernel"], F(row["c1"])) + F(row["c2"]) for f in data["inputs"]]
        assert "".join("+" if output > 0 else "-" for output in outputs) == row["labels"]


def test_the_exported_residues_shatter_by_themselves():
    data = plain(exactvc.shatter(3, "padic:2", "paper").certificate)
    n = data["modulus"]
    kernel, *inputs = ({e["residue"]: F(e["value"]) for e in f} for f in [data["kernel"], *data["inputs"]])
    convolved = [
        [sum(y * kernel.get((x - h) % n, 0) for h, y in f.items()) / n for x in range(n)] for f in inputs
    ]
    assert len({row["labels"] for row in data["biases"]}) == 8
    for row in data["biases"]:
        assert naive.labels(convolved, F(row["c1"]), n * F(row["c2"])) == row["labels"]


@pytest.mark.parametrize(
    ("group", "words"),
    [("SO2", "on R/Z"), ("T4", "first coordinate"), ("O2", "reflections"), ("padic:3", "x mod 243")],
)
def test_the_description_names_the_reduction(group, words):
    text = " ".join(terminal.render(describe(exactvc.shatter(4, group, "paper").certificate)).split())
    assert words in text
    assert "16 labellings, the first 8 shown" in text


def test_export_and_explain_take_these_certificates(run, tmp_path):
    assert run("shatter", "-m", 3, "--group", "O2", "-o", "c.json").code == 0
    assert "reflections" in run("explain", "c.json").out
    assert run("export", "c.json", "--to", "plain", "-o", "p.json").code == 0
    data = json.loads((tmp_path / "p.json").read_text(encoding="utf-8"))
    assert (data["group"], len(data["inputs"]), len(data["biases"])) == ({"kind": "O2"}, 3, 8)

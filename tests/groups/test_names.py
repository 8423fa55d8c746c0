"""Groups by name, and `exactvc group`."""

import json
from pathlib import Path

import pytest
from naive import table_of

import exactvc
from exactvc import InputError
from exactvc.groups.elements import involution
from exactvc.groups.spelling import spelled

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.mark.parametrize(
    ("text", "name", "order"),
    [
        ("z/12", "C12", 12),
        ("Z12", "C12", 12),
        ("c2 X c4", "C2xC4", 8),
        ("C2^5", "C2^5", 32),
        ("S3xC4", "S3xC4", 24),
        ("d6", "D6", 12),
        ("A1", "A1", 1),
        ("A5", "A5", 60),
        ("q8", "Q8", 8),
        ("P4M:8", "p4m:8", 512),
        ("SO(2)", "SO2", None),
        ("T3", "T3", None),
        ("O2", "O2", None),
        ("padic:3", "padic:3", None),
    ],
)
def test_spellings(text, name, order):
    found = exactvc.group(text)
    assert (found.group, found.order) == (name, order)
    assert len(set(found.elements)) == (order or 0)


@pytest.mark.parametrize(
    "text", ["C0", "C2^0", "Q16", "S99", "C2^99", "padic:4", "padic:1", "SO3", "T0", "C-3", "C2x"]
)
def test_bad_names(run, text):
    done = run("group", text)
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)


def test_the_names_multiply_as_they_read():
    def product(group, a, b):
        found = exactvc.group(group)
        return found.name(found.multiply(found.elements.index(a), found.elements.index(b)))

    assert [product("Q8", *pair) for pair in ("ij", "ji", "jk", "ki", "kk")] == ["k", "-k", "i", "j", "-1"]
    assert (product("D5", "r^2", "s"), product("D5", "s", "r")) == ("r^2 s", "r^4 s")
    assert product("S3", "(1,2)", "(1,3)") == "(1,2,3)"
    assert product("C2xQ8", "(1, i)", "(1, j)") == "(0, k)"
    assert product("p4m:3", "turn 90, shift (0, 0)", "shift (1, 0)") == "turn 90, shift (0, 1)"
    assert (
        product("p4m:3", "turn 90, shift (0, 0)", "mirror, shift (0, 0)") == "mirror, turn 90, shift (0, 0)"
    )
    assert exactvc.group("C2xC3").elements[:4] == ["(0, 0)", "(0, 1)", "(0, 2)", "(1, 0)"]


@pytest.mark.parametrize("name", ["C1", "C2", "S4", "Q8xC3", "p4m:2"])
def test_table_and_inverse(name):
    found = exactvc.group(name)
    assert found.table() == table_of(spelled(name).arithmetic)
    assert {found.multiply(a, found.inverse(a)) for a in range(found.order)} == {found.identity}


def test_large_groups_are_paged(run):
    page = json.loads(run("group", "S14", "--start", 87178291199, "--json").out)
    assert page["elements"] == ["(1,14)(2,13)(3,12)(4,11)(5,10)(6,9)(7,8)"]
    text = run("group", "C1000000", "--limit", 2).out
    assert "order 1,000,000" in text and "999,998 more" in text and "--start 2" in text
    for options in (["--start", 10**12], ["--limit", -1], ["--limit", 10**9]):
        assert run("group", "C1000000000000", *options).code == 2


def test_misuse_of_a_result():
    large = exactvc.group("S9", limit=0)
    for call in (
        large.table,
        lambda: large.multiply(-1, 0),
        lambda: large.name("e"),
        exactvc.group("O2").table,
    ):
        with pytest.raises(InputError):
            call()
    assert exactvc.group(large, limit=1).order == 362880


def test_labels_cannot_drive_the_terminal(run):
    Path("t.csv").write_text("e,\x1bc\n\x1bc,e")
    done = run("group", "t.csv")
    assert done.code == 0 and "\x1b" not in done.out


def test_the_samples():
    assert exactvc.group(SAMPLES / "triangle-table.csv").table() == exactvc.group("D3").table()
    assert exactvc.group(SAMPLES / "order21-generators.txt").order == 21


@pytest.mark.parametrize("name", ["C2", "C12", "D5", "A4", "Q8", "C3xC4xC9", "C2xC999999", "p4:3"])
def test_involutions(name):
    group = spelled(name).arithmetic
    g = involution(group)
    assert g != group.identity == group.multiply(g, g)
    assert involution(spelled("C3xC5").arithmetic) is None

"""The main job through the command line, and how a run ends when things go wrong."""

import errno
import json
import os
import subprocess
import sys

import pytest

import exactvc
from exactvc.certificate import Certificate
from exactvc.cli import COMMANDS


def python(*arguments, **options):
    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, **options)


def test_a_sceptic_needs_only_python(run, tmp_path):
    assert run("shatter", "-m", 6, "--group", "D120", "-o", "cert.json").code == 0
    assert run("check", "--standalone", "check.pyz").code == 0
    done = python("-I", "-S", "check.pyz", "cert.json")
    assert done.returncode == 0 and "all 64 labellings of 6 inputs" in done.stdout
    text = (tmp_path / "cert.json").read_text()
    (tmp_path / "wrong.json").write_text(text.replace('"------"', '"-----+"'))
    (tmp_path / "cut.json").write_text(text[:-3])
    codes = [
        python("-I", "-S", "check.pyz", *names).returncode for names in (["wrong.json"], ["cut.json"], [])
    ]
    assert codes == [1, 2, 2]


def test_the_same_request_gives_the_same_bytes(run, tmp_path):
    for name in "ab":
        run("shatter", "-m", 4, "--group", "S5", "-o", name)
        run("check", "--standalone", f"{name}.pyz")
    Certificate.load(tmp_path / "a").save(tmp_path / "c")
    read = {name: (tmp_path / name).read_bytes() for name in ("a", "b", "c", "a.pyz", "b.pyz")}
    assert read["a"] == read["b"] == read["c"] and read["a.pyz"] == read["b.pyz"]


def test_json_and_no_file_unless_asked(run, tmp_path):
    done = run("shatter", "-m", 3, "--json")
    found = json.loads(done.out)
    assert [found[key] for key in ("m", "order", "method", "passed")] == [3, 18, "paper", True]
    assert not done.err and not list(tmp_path.iterdir())


def test_a_folder_passes_only_if_every_file_does(run, tmp_path):
    (tmp_path / "d").mkdir()
    assert run("check", "d").code == 2
    good = exactvc.shatter(2).certificate
    good.save("d/good.json")
    assert run("check", "d").code == 0
    Certificate(
        good.statement, {**good.parameters, "inputs": good.parameters["inputs"][::-1]}, good.evidence
    ).save("d/wrong.JSON")
    done = run("check", "d", "--json")
    found = json.loads(done.out)
    assert done.code == 1 and [found["passed"], *(f["passed"] for f in found["files"])] == [
        False,
        True,
        False,
    ]
    assert {"labelling", "input", "value"} <= set(found["files"][1]["witness"])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "[]",
        "{}",
        '{"passed": true}',
        '{"exactvc": 1, "statement": "shattered", "parameters": {}, "evidence": {',
        '{"exactvc": 1, "exactvc": 1}',
        '{"exactvc": 1.0}',
        '{"exactvc": NaN}',
        '{"exactvc": 1, "statement": "\\u001b[2J", "parameters": {}, "evidence": {}}',
        "[" * 100_000,
        "1" * 100_000,
    ],
    ids=lambda text: text[:20],
)
def test_a_malformed_file_gets_one_line(run, tmp_path, text):
    (tmp_path / "bad.json").write_text(text)
    done = run("check", "bad.json")
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1)
    assert "bad.json" in done.err and "\x1b" not in done.err


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("shatter -m 6 --group C10 --method paper", "C240"),
        ("shatter -m 3 -B 2 -C 2", "0 < B < C"),
        ("shatter -m 3 -B x", "not a finite number"),
        ("shatter -m 0", "at least 1"),
        ("shatter -m 40", "limit"),
        ("shatter -m 16 --method paper", "walk"),
        ("shatter -m 3 --method best", "auto, paper, walk"),
        ("shatter -m 3 --group nothing", "C12"),
        ("shatter -m 3 -o missing/cert.json", "does not exist"),
        ("shatter -m 3 -o .", "folder"),
        ("shatter", "--help"),
        ("shatter -m three", "--help"),
        ("shutter", "--help"),
        ("check", "name a certificate"),
        ("check missing.json", "missing.json"),
        ("prove 3.99", "explain"),
        ("prove --up-to 0", "at least 1"),
        ("prove --up-to 99", "limit"),
        ("explain 3.99", "explain"),
    ],
)
def test_a_bad_request_says_what_would_work(run, line, cure):
    done = run(*line.split())
    assert (done.code, done.out, done.err.count("\n")) == (2, "", 1) and cure in done.err


@pytest.mark.parametrize(
    ("mishap", "code"), [(KeyboardInterrupt(), 130), (OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), 2)]
)
def test_an_interrupted_write_spoils_nothing(run, tmp_path, monkeypatch, mishap, code):
    def half(_):
        yield "{"
        raise mishap

    (tmp_path / "cert.json").write_text("old")
    monkeypatch.setattr(Certificate, "pieces", half)
    assert run("shatter", "-m", 2, "-o", "cert.json").code == code
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("cert.json", "old")]


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="this system has no /dev/full")
def test_a_full_disk_under_the_output_gets_one_line(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with open("/dev/full", "w") as full:
        line = [sys.executable, "-m", "exactvc", "group", "S4"]
        done = subprocess.run(line, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


def test_a_closed_pipe_ends_quietly(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    line = [sys.executable, "-m", "exactvc", "group", "S4"]
    done = subprocess.run(line, stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_and_a_call_of_its_name(run, name):
    done = run(name, "--help")
    assert done.code == 0 and "--json" in done.out and callable(getattr(exactvc, name))


HEAVY = {"sympy", "networkx", "numpy", "flint", "matplotlib", "numba", "jinja2", "rich", "gmpy2"}


@pytest.mark.parametrize(
    ("line", "needed"),
    [
        ("--help", ""),
        ("check cert.json", ""),
        ("group S4", ""),
        ("shatter -m 3", "gmpy2"),
        ("explain", "gmpy2"),
    ],
)
def test_no_command_imports_what_it_does_not_use(tmp_path, line, needed):
    exactvc.shatter(2).certificate.save(tmp_path / "cert.json")
    done = python("-X", "importtime", "-m", "exactvc", *line.split(), cwd=tmp_path)
    imported = {entry.rpartition("|")[2].strip() for entry in done.stderr.splitlines()}
    assert done.returncode == 0 and imported & HEAVY <= set(needed.split())

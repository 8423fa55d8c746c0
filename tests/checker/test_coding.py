"""Reading a file and its fields, and the steps from there to a verdict and an exit code."""

import json

import pytest
from specimens import certificate, edited, outcome, specimen

from exactvc.checker import InputError, LimitError, coding, command, verify, verify_path
from exactvc.checker.coding import Node
from exactvc.checker.verdicts import STATEMENTS, Finding, statement


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"m": 9, "m": 2}', "^the key .* is repeated"),
        ("[2.0]", "no floats$"),
        ("[NaN]", "no floats$"),
        ("[1,", "cut off"),
    ],
)
def test_a_file_with_two_readings_or_none_is_refused(tmp_path, text, cause):
    (tmp_path / "file").write_text(text)
    with pytest.raises(InputError, match=cause):
        coding.load(tmp_path / "file")


def test_a_file_is_measured_before_it_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(coding, "MAX_FILE_BYTES", 5)
    (tmp_path / "file").write_text("[1, 2]")
    with pytest.raises(LimitError):
        coding.load(tmp_path / "file")


@pytest.mark.parametrize("present", ["a", "b"])
def test_a_missing_field_is_refused_even_if_it_is_never_read(present):
    with pytest.raises(InputError, match="the field"):
        Node({present: 0}).fields("a", "b")


@pytest.mark.parametrize(
    "read",
    [
        lambda: Node(["10", "0x1"]).numbers(),
        lambda: Node(["0x1", "10"]).numbers(),
        lambda: Node([]).fields(),
        lambda: Node([]).choice({"a"}),
    ],
)
def test_a_value_of_another_kind_is_refused(read):
    with pytest.raises(InputError):
        read()


def test_a_list_may_be_empty_if_that_is_its_stated_length():
    assert Node([]).items(0) == []


def test_a_statement_has_one_meaning():
    with pytest.raises(ValueError, match="twice"):
        statement("shattered")(STATEMENTS["shattered"][1])


def test_a_statement_cannot_assume_its_own_claim(monkeypatch):
    monkeypatch.setitem(STATEMENTS, "a/part", ("support", lambda *_: Finding("true", assumes=("a",))))
    assert outcome(certificate("a/part", {}, {})).startswith("assumes")


def test_a_labelling_that_no_count_reaches_is_not_taken_on_trust():
    unreached = edited("table", {"e.biases.counts": [1], "e.biases.c2.numerators": ["0x1", "0x1"]})
    with pytest.raises(InputError, match="add up"):
        verify(unreached)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "good.json").write_text(json.dumps(specimen("table")))
    (tmp_path / "wrong.JSON").write_text(json.dumps(edited("table", {"e.biases.labels": ["-", "+"]})))
    (tmp_path / "notes.txt").write_text("not a certificate")
    (tmp_path / "empty").mkdir()
    return tmp_path


def test_a_folder_is_its_json_files(folder):
    found = [(file.name, verdict.passed) for file, verdict in verify_path(folder)]
    assert found == [("good.json", True), ("wrong.JSON", False)]


@pytest.mark.parametrize(
    ("names", "code", "said"),
    [
        (["good.json"], 0, "pass"),
        (["wrong.JSON", "good.json"], 1, "FAIL"),
        (["good.json", "notes.txt"], 2, "error"),
        (["empty"], 2, "holds no"),
        ([], 2, "usage"),
        (["--help"], 2, "usage"),
    ],
)
def test_the_exit_code_of_the_one_file_checker(folder, monkeypatch, capsys, names, code, said):
    monkeypatch.chdir(folder)
    assert command.main(names) == code
    assert said in "".join(capsys.readouterr())

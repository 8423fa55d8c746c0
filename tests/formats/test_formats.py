"""Certificates as each released format wrote them, one to a line. Lines may be added, and never changed."""

import json
from pathlib import Path

import pytest

import exactvc
from exactvc.checker import FORMAT
from exactvc.checker.verdicts import STATEMENTS

HERE = Path(__file__).parent
LINES = {int(file.stem): file.read_text(encoding="utf-8").splitlines() for file in HERE.glob("*.jsonl")}


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_every_saved_certificate_still_passes(version, tmp_path):
    for number, line in enumerate(LINES[version]):
        (tmp_path / f"{number}.json").write_text(line, encoding="utf-8")
    assert [entry["statement"] for entry in exactvc.check(tmp_path).files if not entry["passed"]] == []


def test_every_statement_has_one():
    assert {json.loads(line)["statement"] for line in LINES[FORMAT]} == STATEMENTS.keys()

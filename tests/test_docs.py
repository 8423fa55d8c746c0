"""The manual: every example runs and prints what it shows, every link leads somewhere."""

import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def name(page):
    return str(page.relative_to(ROOT))


def squeezed(text):
    return " ".join(text.split())


def console(block, run):
    """Run each `$` line. The lines below it must occur in its output, where `…` stands for anything."""
    for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        code = int(found[1]) if (found := re.search(r"# exit (\d+)", line)) else 0
        words = shlex.split(line, comments=True)
        if words[0] == "exactvc" and not {">", "|"} & set(words):
            done = run(*words[1:])
            status, printed = done.code, done.err + done.out + done.err
        else:
            python = shlex.quote(sys.executable)
            script = f'python() {{ {python} "$@"; }}; exactvc() {{ python -m exactvc "$@"; }}; {line}'
            done = subprocess.run(["bash", "-c", script], capture_output=True, text=True)
            status, printed = done.returncode, done.stderr + done.stdout
        assert status == code, f"{line}\n{printed}"
        for piece in re.split(r"…|\.\.\.|\n", shown):
            assert squeezed(piece) in squeezed(printed), f"{line}\n{printed}"


@pytest.mark.parametrize("page", [p for p in PAGES if BLOCK.search(p.read_text(encoding="utf-8"))], ids=name)
def test_the_examples_run(page, run, tmp_path):
    shutil.copytree(ROOT / "samples", tmp_path / "samples")
    names = {}
    for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "console":
            console(block, run)
        else:
            exec(compile(block, name(page), "exec"), names)


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"(?<!\\)\[[^\]\n]*\]\(([^)#:\s]+)(?:#[^)]*)?\)", prose)
    assert not [target for target in targets if not (page.parent / target).exists()]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert not [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme]


@pytest.mark.xdist_group("default run")
def test_the_errata_page_is_that_of_the_claims(default_run):
    """To renew it: python docs/errata.py"""
    script = runpy.run_path(str(ROOT / "docs" / "errata.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](default_run)


def test_the_architecture_lists_the_layers_that_are_enforced():
    page, project = (
        (ROOT / file).read_text(encoding="utf-8") for file in ("docs/architecture.md", "pyproject.toml")
    )
    layers = re.search(r"^layers = \[$(.*?)^\]", project, re.MULTILINE | re.DOTALL)[1]
    assert re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE) == re.findall(r"\w+", layers)


def test_the_trust_page_counts_the_checker():
    checker, page = ROOT / "exactvc" / "checker", (ROOT / "docs" / "trust.md").read_text(encoding="utf-8")
    stated = dict(re.findall(r"^\| `([\w.]+)` \| ([\d,]+) \|", page, re.MULTILINE))
    assert {checker / folder for folder in stated} == {file.parent for file in checker.rglob("*.py")}
    for folder, lines in stated.items():
        counted = sum(file.read_bytes().count(b"\n") for file in (checker / folder).glob("*.py"))
        assert counted == pytest.approx(int(lines.replace(",", "")), rel=0.05), folder

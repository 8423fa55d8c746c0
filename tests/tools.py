"""The outside tools that give second opinions, and the marks that skip a test when one is missing."""

import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest


@cache
def _coq_libraries():
    if shutil.which("coqc") is None:
        return set()
    root = subprocess.run(["coqc", "-where"], capture_output=True, text=True, check=True).stdout.strip()
    return {path.name for pattern in ("*", "*/*") for path in Path(root, "user-contrib").glob(pattern)}


def needs_coq(*libraries):
    """Mark a test that runs coqc with these libraries."""
    absent = shutil.which("coqc") is None or not set(libraries) <= _coq_libraries()
    skip = pytest.mark.skipif(absent, reason=f"needs {', '.join(['coqc', *libraries])}")
    return lambda test: pytest.mark.coq(skip(test))


needs_latex = pytest.mark.skipif(shutil.which("pdflatex") is None, reason="needs pdflatex")


def coqc(text, folder):
    (folder / "exported.v").write_text(text)
    return subprocess.run(["coqc", "exported.v"], cwd=folder, capture_output=True, text=True)


def pdflatex(text, folder):
    """Compile a document, and return its log."""
    (folder / "exported.tex").write_text(text, encoding="ascii")
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "exported.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-1500:]
    return done.stdout


def z3(text):
    solver = pytest.importorskip("z3", reason="needs z3-solver").Solver()
    solver.from_string(text)
    return str(solver.check())


def cvc5(text):
    """Read the query as strictly as the standard allows."""
    library = pytest.importorskip("cvc5", reason="needs cvc5")
    solver = library.Solver(library.TermManager())
    solver.setOption("strict-parsing", "true")
    parser = library.InputParser(solver)
    parser.setStringInput(library.InputLanguage.SMT_LIB_2_6, text, "export")
    answers = []
    while not (command := parser.nextCommand()).isNull():
        answers.append(command.invoke(solver, parser.getSymbolManager()))
    return "".join(answers).strip()

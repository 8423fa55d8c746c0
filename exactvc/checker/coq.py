"""Verdicts from Coq. A theorem of `Statements.v` counts only if Coq says that it rests on nothing."""

from __future__ import annotations

import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from .errors import InputError, NoAnswer, Rejection, require
from .progress import track
from .verdicts import Verdict

INSTALL = "on Debian or Ubuntu: apt install coq libcoq-mathcomp-algebra libcoq-mathcomp-zify"
CLOSED = "Closed under the global context"
SECONDS = 600

# For each claim: the scope of its theorem, and what the theorem says. Compare these with `Statements.v`.
_FINITE = "finite groups"
_FREE = "when only the identity fixes the origin, some kernel shatters m inputs"
THEOREMS = {
    "vc-3.1": (_FINITE, "if m inputs are shattered on a group of order n, then 2^m ≤ n(m+1)³"),
    "vc-3.5": (_FINITE, f"{_FREE} if some element has order two and n ≥ 2m·C(m,⌊m/2⌋)"),
    "vc-3.6": (_FINITE, f"{_FREE} if n ≥ 9m·C(m,⌊m/2⌋)"),
    "vc-3.10": (_FINITE, "inputs are shattered exactly when O(K) holds a complete set of orders"),
    "vc-3.11": (_FINITE, "if m inputs are shattered, then O(K) holds at least C(m,⌊m/2⌋) orders"),
    "vc-3.14": ("every m", "some complete set has at most C(m,⌊m/2⌋) orders, each a permutation"),
    "vc-invariance": (_FINITE, "moving an input by a group element does not change its label"),
    "sharp-levels": (_FINITE, "for k < m, at most k(n−1)+1 labellings have exactly k plus signs"),
    "sharp-walk": (_FINITE, "given a covering walk of at most n steps, the kernel 1_e shatters its inputs"),
    "sharp-kernel": (_FINITE, "a kernel whose convolution is onto shatters as many inputs as any kernel"),
}


def pinned(folder: Path) -> dict[str, str]:
    """Return the name of each claim's theorem, for the claims that `Statements.v` states."""
    stated = re.findall(r"^Theorem (\w+)", (folder / "Statements.v").read_text("utf-8"), re.MULTILINE)
    return {claim: name for claim in THEOREMS if (name := re.sub("[-.]", "_", claim)) in stated}


def run_coq(folder: Path, seconds: float = SECONDS) -> dict[str, Verdict]:
    """Compile a copy of the sources in `folder`, with `seconds` for each, and judge the pinned theorems."""
    if shutil.which("coqc") is None:
        raise InputError(f"Coq is not installed, or coqc is not on the PATH; {INSTALL}")
    names = pinned(folder)
    # Only file names are taken from the project file: one of its flags could switch a check off.
    files = re.findall(r"^\w+\.v$", (folder / "_CoqProject").read_text("utf-8"), re.MULTILINE)
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        try:
            for file in track(files, "compiling with Coq", len(files)):
                shutil.copyfile(folder / file, work / file)
                _compile(work, file, seconds)
            answers = _assumptions(work, list(names.values()), seconds)
        except Rejection as error:
            _require_libraries(work, seconds)
            return {claim: _failure(claim, str(error)) for claim in names}
    return {claim: _judge(claim, name, answers[name]) for claim, name in names.items()}


def _compile(work: Path, file: str, seconds: float) -> str:
    command = ["coqc", "-q", "-noglob", "-Q", ".", "ExactVC", file]
    try:
        done = subprocess.run(
            command, cwd=work, capture_output=True, encoding="utf-8", errors="replace", timeout=seconds
        )
    except subprocess.TimeoutExpired:
        raise NoAnswer(f"Coq did not finish {file} in {seconds:g} seconds") from None
    complaint = " ".join(done.stderr.split())[-300:]
    require(done.returncode == 0, "coq", f"Coq does not accept {file}: {complaint}")
    return done.stdout


def _assumptions(work: Path, names: list[str], seconds: float) -> dict[str, str]:
    """Return the answer to `Print Assumptions` for each theorem. Each goes to a new file of its own."""
    with TemporaryDirectory(dir=work) as fresh:
        lines = [
            f'Redirect "{Path(fresh).name}/{n}" Print Assumptions ExactVC.Statements.{n}.' for n in names
        ]
        (work / "Audit.v").write_text("\n".join(["Require ExactVC.Statements.", *lines, ""]))
        _compile(work, "Audit.v", seconds)
        found = {file.stem: file.read_text("utf-8", "replace") for file in Path(fresh).glob("*.out")}
    return {name: " ".join(found.get(name, "nothing").split()) for name in names}


def _require_libraries(work: Path, seconds: float) -> None:
    """Tell a missing library, which says nothing about the proofs, from a proof that fails."""
    (work / "Libraries.v").write_text("From mathcomp Require ssralg zify.\n")
    try:
        _compile(work, "Libraries.v", seconds)
    except Rejection:
        raise InputError(f"Coq cannot load Mathematical Components and its zify; {INSTALL}") from None


def _failure(claim: str, sentence: str) -> Verdict:
    return Verdict(f"{claim}/coq", False, sentence, rule="coq", witness={}, by="coq")


def _judge(claim: str, name: str, answer: str) -> Verdict:
    if answer != CLOSED:
        return _failure(
            claim, f"the Coq theorem {name} is not closed; Print Assumptions says: {answer[:300]}"
        )
    scope, meaning = THEOREMS[claim]
    sentence = f"Coq proves {name} with no axiom: {meaning}"
    return Verdict(f"{claim}/coq", True, sentence, scope=scope, strength="all", by="coq")

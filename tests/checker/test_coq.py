import os
import shutil
import sys

import pytest
from tools import needs_coq

import exactvc
from exactvc.checker import InputError, NoAnswer
from exactvc.checker.coq import CLOSED, THEOREMS, pinned, run_coq
from exactvc.claims import coq as claims_coq
from exactvc.claims.catalogue import claims

SOUND = "Theorem vc_3_14 : True. Proof. exact I. Qed.\n"
FAKE = """#!{python}
import re, sys, time
file = sys.argv[-1]
targets = re.findall('Redirect "(.*?)"', open(file).read())
{body}
"""


def project(folder, statements, flags=""):
    (folder / "_CoqProject").write_text(f"-Q . ExactVC\n{flags}\nStatements.v\n")
    (folder / "Statements.v").write_text(statements)
    return folder


@pytest.fixture
def fake_coq(tmp_path, monkeypatch):
    """Put a script named coqc on the PATH, and return a project for it."""

    def install(body):
        (tmp_path / "coqc").write_text(FAKE.format(python=sys.executable, body=body))
        (tmp_path / "coqc").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
        return project(tmp_path, SOUND)

    return install


def answering(text):
    return f"for target in targets: open(target + '.out', 'wb').write({text!r})"


def test_each_theorem_of_the_statements_file_belongs_to_a_claim():
    text = (claims_coq.sources() / "Statements.v").read_text()
    assert claims_coq.coq_claims() == set(THEOREMS) <= set(claims())
    assert text.count("\nTheorem ") == len(THEOREMS)


def test_a_theorem_that_is_not_stated_gives_no_verdict(tmp_path):
    assert pinned(project(tmp_path, SOUND + "Lemma vc_3_1 : True.\nTheorem vc_3_100 : True.")) == {
        "vc-3.14": "vc_3_14"
    }


def test_the_exact_answer_passes(fake_coq):
    verdict = run_coq(fake_coq(answering(f"{CLOSED}\n".encode())))["vc-3.14"]
    assert (verdict.passed, verdict.statement, verdict.strength, verdict.by) == (
        True,
        "vc-3.14/coq",
        "all",
        "coq",
    )


@pytest.mark.parametrize(
    "body",
    [
        "pass",
        f"print({CLOSED!r})",
        answering(b""),
        answering(b"\xff\xfe\x00"),
        answering(CLOSED[:-3].encode()),
        answering(f"{CLOSED}\nAxioms:\ncheat : False".encode()),
        answering(f"Axioms:\ncheat : said {CLOSED}".encode()),
        answering(CLOSED.encode()) + "\nsys.exit(file == 'Audit.v')",
        answering(CLOSED.encode()) + "\nsys.exit(file == 'Statements.v')",
    ],
)
def test_a_garbled_answer_or_an_error_never_passes(fake_coq, body):
    verdict = run_coq(fake_coq(body))["vc-3.14"]
    assert not verdict.passed and verdict.strength is None


def test_a_time_out_is_no_answer(fake_coq):
    with pytest.raises(NoAnswer, match=r"did not finish Statements\.v"):
        run_coq(fake_coq("time.sleep(60)"), seconds=0.2)


def test_missing_libraries_are_not_a_failed_proof(fake_coq, run):
    fake_coq(
        "sys.exit('Cannot find a physical path bound to mathcomp' * ('mathcomp' in open(file).read()) or 0)"
    )
    done = run("prove", "3.14", "--coq")
    assert done.code == 2 and "libcoq-mathcomp-zify" in done.err and not done.out


def test_missing_coq_says_how_to_install_it(tmp_path, monkeypatch, run):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="apt install coq"):
        run_coq(claims_coq.sources())
    assert run("prove", "3.14", "--coq").code == 2


def test_a_failed_coq_proof_fails_its_claim(fake_coq):
    fake_coq(answering(b"Axioms: cheat : False"))
    result = exactvc.prove("3.14", coq=True, up_to=2)
    assert (result.exit_code, result["3.14"].verdict) == (1, "fail")


def test_without_the_run_a_claim_only_mentions_its_proof():
    claim = exactvc.prove("3.14", up_to=2)["3.14"]
    assert (claim.strength, claim.coq_proof) == ("instances", True)


@needs_coq()
def test_coq_reports_holes_axioms_and_switched_off_checks(tmp_path):
    cheats = """
Theorem vc_3_1 : False. Admitted.
Axiom cheat : False.
Theorem vc_3_5 : False. Proof. exact cheat. Qed.
Lemma hole : False. Admitted.
Module Type Sealed. Parameter hidden : False. End Sealed.
Module Box : Sealed. Definition hidden := hole. End Box.
Theorem vc_3_6 : False. Proof. exact Box.hidden. Qed.
Unset Guard Checking. Fixpoint loop (n : nat) : False := loop n. Set Guard Checking.
Theorem vc_3_10 : False. Proof. exact (loop 0). Qed.
Unset Positivity Checking. Inductive bad := Bad (f : bad -> False). Set Positivity Checking.
Definition self b := match b with Bad f => f b end.
Theorem vc_3_11 : False. Proof. exact (self (Bad self)). Qed.
Require Hurkens. Unset Universe Checking. Definition U := Type.
Lemma paradox : False. Proof. exact (Hurkens.TypeNeqSmallType.paradox U eq_refl). Qed. Set Universe Checking.
Theorem sharp_walk : False. Proof. exact paradox. Qed.
"""
    verdicts = run_coq(project(tmp_path, SOUND + cheats))
    assert len(verdicts) == 7
    assert [claim for claim, verdict in verdicts.items() if verdict.passed] == ["vc-3.14"]
    assert all("Print Assumptions says" in v.sentence for v in verdicts.values() if not v.passed)


@needs_coq("algebra", "zify")
def test_a_compile_error_fails_every_theorem_and_project_flags_are_ignored(tmp_path):
    folder = project(tmp_path, SOUND + "Definition big : Set := Set.\n", flags="-arg -type-in-type")
    verdict = run_coq(folder)["vc-3.14"]
    assert not verdict.passed and "does not accept Statements.v" in verdict.sentence


@needs_coq("algebra", "zify")
def test_the_real_proofs_raise_their_claims_to_all(tmp_path, monkeypatch):
    copy = shutil.copytree(claims_coq.sources(), tmp_path / "coq")
    before = sorted(copy.iterdir())
    monkeypatch.setattr(claims_coq, "sources", lambda: copy)
    result = exactvc.prove(list(THEOREMS), coq=True, up_to=2)
    found = {name: (result[name].verdict, result[name].strength, result[name].scope) for name in THEOREMS}
    assert found == {name: ("pass", "all", scope) for name, (scope, _) in THEOREMS.items()}
    assert result["3.5"].scope == "finite groups" and sorted(copy.iterdir()) == before

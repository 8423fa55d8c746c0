"""The default run of `prove`: its verdicts, its saved certificates, and evidence put to the wrong claim."""

import json
import re
from pathlib import Path

import pytest
from tampering import accepted

import exactvc
from exactvc.checker.verdicts import STATEMENTS
from exactvc.claims.catalogue import claims, definitions, full_id
from exactvc.document import Table
from exactvc.views.terminal import render

PROOFS = Path(__file__).parents[2] / "proofs"
pytestmark = pytest.mark.xdist_group("default run")


def test_no_claim_fails_and_every_witness_verifies(default_run):
    assert default_run.exit_code == 0
    assert not [claim.id for claim in default_run.claims if claim.verdict == "fail"]
    assert {e.basis for claim in default_run.claims for e in claim.errata} == {"checked witness", "reading"}


def test_every_numbered_result_has_an_entry():
    numbered = {f"vc-3.{number}" for number in range(1, 23)}
    named = {f"vc-{name}" for name in ("2.6", "2.10", "invariance", "abstract", "intro-upper", "intro-lower")}
    assert numbered | named <= {*claims(), *definitions()} and not claims().keys() & definitions().keys()


def test_each_report_is_coherent(default_run):
    for claim in default_run.claims:
        assert claim.id not in claim.assumes
        assert (claim.verdict == "unchecked") == (claim.strength is None) == bool(claim.reason), claim.id
        assert claim.verdict != "refuted" or default_run[claim.replaced_by].verdict != "refuted"
        for erratum, verdict in claim.audited.errata:
            assert verdict is None or verdict.role == erratum.kind.replace("typo", "remark"), erratum


def test_the_last_screen_places_every_claim(default_run):
    blocks = default_run.summary()
    digest = [block for block in blocks if isinstance(block, Table)][-1]
    assert "In short" in "\n".join(render(blocks, 120).splitlines()[-24:])
    listed = [(name, verdict, strength) for verdict, strength, ids in digest.rows for name in ids.split(", ")]
    assert len(listed) == len(default_run.claims)
    for name, verdict, strength in listed:
        claim = default_run[name.rstrip("*")]
        assert verdict == claim.verdict
        assert strength == (claim.strength if verdict in ("pass", "repaired") else "")
        assert name.endswith("*") == (claim.printed == "proof-fails")


def test_whatever_is_assumed_can_be_looked_up(default_run):
    for name in {name for claim in default_run.claims for name in claim.assumes}:
        assert full_id(name.upper(), {**claims(), **definitions()}) == name


@pytest.mark.parametrize("call", [exactvc.prove, exactvc.explain])
def test_a_float_is_no_id(call):
    with pytest.raises(exactvc.InputError, match="as a string"):
        call(3.10)


def test_instances_never_reach_all(default_run):
    for claim in default_run.claims:
        if claim.strength == "all":
            assert any(verdict.strength == "all" and verdict.role == "support" for verdict in claim.checks)
    assert [default_run[name].strength for name in ("3.15", "3.17", "3.14")] == ["all", "all", "instances"]


def test_every_statement_of_a_claim_is_used(default_run):
    used = {verdict.statement for claim in default_run.claims for verdict in claim.checks}
    assert used == {name for name in STATEMENTS if name.partition("/")[0] in claims()}


def test_the_saved_certificates_are_those_of_the_default_run(default_run, tmp_path):
    """To renew them: exactvc prove --out proofs"""
    default_run.save(tmp_path)
    fresh, saved = ({f.name: f.read_bytes() for f in folder.glob("*.json")} for folder in (tmp_path, PROOFS))
    assert fresh.keys() == saved.keys() == {name for c in default_run.claims for name in c.certificates}
    assert not [name for name in fresh if fresh[name] != saved[name]]
    assert exactvc.check(PROOFS).passed


# Evidence that really does serve another statement: (from, to), as patterns.
SHARED = [
    (r"nn-.*/counterexample", r"nn-.*/counterexample"),  # one activation refutes several wordings
    (r"nn-.*", "nn-scalar/instances"),  # any listed scalar case is an instance of it
    ("nn-padic-quotients/instances", "nn-circle-steps/instances"),  # both are cases on cyclic groups
    (r"vc-.*/any-map", r"vc-.*/any-map"),
    (r"vc-.*/guards", r"vc-.*/guards"),
    *[("vc-3.4/corollary|vc-intro-upper/from-16",) * 2, ("vc-3.2/one-more|vc-intro-upper/small-group",) * 2],
    (".*", "shattered|reached|span|relu-fit"),  # these claim nothing beyond the data in the file
]


def test_evidence_proves_no_other_claim():
    documents = [json.loads(file.read_text(encoding="utf-8")) for file in sorted(PROOFS.glob("*.json"))]
    wrongly = [
        (document["statement"], name)
        for document in documents
        for name in STATEMENTS.keys() - {document["statement"]}
        if not any(re.fullmatch(a, document["statement"]) and re.fullmatch(b, name) for a, b in SHARED)
        and accepted({**document, "statement": name})
    ]
    assert documents and not wrongly


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("prove 3.14", 0),
        ("prove 3.14 --as-printed", 1),
        ("prove 3.11 --as-printed", 0),
        ("prove VC-3.19 --up-to 2", 0),
        ("prove nn-7", 1),
    ],
)
def test_exit_codes(run, line, code):
    assert run(*line.split()).code == code


def test_as_printed_shows_the_witness_and_the_repair(run):
    shown = " ".join(run("prove", "3.12", "--as-printed").out.split())
    assert "Witness: on {1,4,5}" in shown and "Repair: Take the largest j" in shown


def test_json_lists_the_premises_and_out_saves_them(run, tmp_path):
    found = json.loads(run("prove", "3.14", "--json", "--out", "new/folder", "--up-to", 7).out)["claims"]
    assert [claim["id"] for claim in found] == ["vc-3.12", "vc-3.13", "vc-3.14"]
    assert {"verdict", "printed", "strength", "scope", "uses", "assumes", "certificates"} <= found[0].keys()
    assert found[2]["scope"] == "m = 1..7"
    saved = {file.name for file in (tmp_path / "new/folder").iterdir()}
    assert saved == {name for claim in found for name in claim["certificates"]}


def test_every_entry_has_a_formula_that_typesets_and_a_small_case_that_runs():
    from matplotlib.mathtext import MathTextParser

    for entry in [*claims().values(), *definitions().values()]:
        assert entry.statement and entry.title
        assert not entry.formula or MathTextParser("path").parse(f"${entry.formula}$").width > 0
        assert entry.worked is None or entry.worked()


def test_explain(run):
    lemma, definition, index = (run("explain", *words).out for words in (["3.17"], ["3.9"], []))
    assert all(part in lemma for part in ("vc-3.15", "163/82", "Repair", "Checked", "a reading of the prose"))
    assert "(2,3,1)" in definition and all(name in index for name in claims())
    exactvc.shatter(2).certificate.save("cert.json")
    assert "31/84" in run("explain", "cert.json").out

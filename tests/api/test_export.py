import json
from fractions import Fraction
from pathlib import Path

import pytest
from tools import z3

import exactvc
from exactvc.exporters.formats import FORMATS


@pytest.fixture
def cert(run):
    exactvc.shatter(3, "S3", "walk").certificate.save("cert.json")
    return "cert.json"


@pytest.mark.parametrize("to", FORMATS)
def test_the_file_standard_output_and_python_give_the_same_text(run, cert, to):
    printed = run("export", cert, "--to", to)
    assert (printed.code, printed.err, [p.name for p in Path().iterdir()]) == (0, "", [cert])
    written = run("export", cert, "--to", to.upper(), "-o", "out.v")
    assert written.code == 0 and "pass" in written.out and "wrote out.v" in written.err
    assert Path("out.v").read_text() == printed.out == exactvc.export(cert, to).text


@pytest.mark.parametrize("to", FORMATS)
def test_a_wrong_certificate_is_not_exported(run, cert, to):
    document = json.loads(Path(cert).read_text())
    document["evidence"]["biases"]["labels"].reverse()
    Path(cert).write_text(json.dumps(document))
    Path("old").write_text("kept")
    done = run("export", cert, "--to", to, "-o", "old")
    assert (done.code, done.out, Path("old").read_text()) == (1, "", "kept")
    assert "labellings" in done.err


def test_json_and_attributes_hold_the_plain_fields(run, cert):
    for more in ([], ["-o", "plain.json"]):
        data = json.loads(run("export", cert, "--to", "plain", "--json", *more).out)
        assert data["kernel"] == ["1", "0", "0", "0", "0", "0"] and data["verdict"]["passed"]
    result = exactvc.export(cert, "plain")
    assert (
        result.inputs == [list(map(Fraction, row)) for row in data["inputs"]]
        and result.table == data["table"]
    )
    assert set(result.biases[0]) == {"labels", "c1", "c2"} and not hasattr(result, "nonsense")
    assert "(check-sat)" in json.loads(run("export", cert, "--to", "smtlib", "--json").out)["text"]


@pytest.mark.parametrize(
    ("make", "to", "fitting"),
    [
        (lambda: exactvc.shatter(2, "SO2"), "coq", "plain, latex"),
        (lambda: exactvc.shatter(2, "padic:3"), "smtlib", "plain, latex"),
        (lambda: exactvc.approximate("C2", activation=[0, 1]), "smtlib", "plain, latex"),
        (lambda: exactvc.decide("C2", kernel=[1, 0], inputs=[[1, 2], [1, 2]]), "coq", "plain, smtlib, latex"),
        (lambda: exactvc.decide(features=[[1, 2]]), "coq", "plain, smtlib, latex"),
    ],
)
def test_a_format_that_does_not_fit_names_those_that_do(run, make, to, fitting):
    make().certificate.save("other.json")
    done = run("export", "other.json", "--to", to, "-o", "out")
    assert done.code == 2 and done.err.endswith(f"fit it are {fitting}\n") and not Path("out").exists()
    assert all(run("export", "other.json", "--to", name).code == 0 for name in fitting.split(", "))


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["cert.json", "--to", "lean"], "choose one of plain"),
        (["cert.json"], "--to"),
        (["absent.json", "--to", "plain"], "absent.json: cannot be read"),
        (["cert.json", "--to", "plain", "-o", "./cert.json"], "would replace the certificate"),
        (["cert.json", "--to", "plain", "-o", "no/out.json"], "does not exist"),
    ],
)
def test_bad_usage(run, cert, arguments, said):
    done = run("export", *arguments)
    assert done.code == 2 and said in done.err and exactvc.check(cert).passed


def test_a_name_that_coqc_would_refuse_is_pointed_out(run, cert):
    assert "rename" in run("export", cert, "--to", "coq", "-o", "my-proof.v").out
    assert "rename" not in run("export", cert, "--to", "coq", "-o", "my_proof.v").out


def test_a_claim_gives_its_largest_network_and_says_so():
    [exhibit] = exactvc.prove("3.5", up_to=3)["3.5"].audited.exhibits
    assert "shatters 3 inputs" in exactvc.export(exhibit.certificate, "coq").confirms[0]
    result = exactvc.export(exhibit.certificate, "smtlib")
    assert "not that claim" in result.confirms[-1] and z3(result.text) == "unsat"

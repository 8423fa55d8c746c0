"""What the explorer refuses. Its page is tested in a browser."""

from dataclasses import replace

import pytest

import exactvc
from exactvc import Certificate, InputError, LimitError
from exactvc.views import explorer


def test_the_command_writes_the_same_page_each_time(run, tmp_path):
    exactvc.shatter(2).certificate.save("two.json")
    assert run("plot", "two.json", "-o", "a.html").code == run("plot", "two.json", "-o", "b.html").code == 0
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "b.html").read_bytes()


def test_a_wrong_certificate_gets_no_page(run, tmp_path):
    good = exactvc.shatter(2).certificate
    biases = good.evidence["biases"]
    wrong = replace(good, evidence={"biases": {**biases, "labels": biases["labels"][::-1]}})
    wrong.save("wrong.json")
    assert run("plot", "wrong.json", "-o", "page.html").code == 1
    with pytest.raises(InputError, match="rejected"):
        explorer.write_explorer(wrong, wrong.check(), "page.html")
    assert not (tmp_path / "page.html").exists()


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (
            lambda: exactvc.shatter(13, method="walk"),
            "labellings to explore is 8,192, past the limit of 4,096",
        ),
        (lambda: exactvc.decide(features=[[k] for k in range(33)]), "inputs to explore is 33"),
    ],
)
def test_a_large_certificate_is_refused_before_it_is_checked(build, message, tmp_path, monkeypatch):
    result = build()
    monkeypatch.delattr(Certificate, "check")
    with pytest.raises(LimitError, match=message):
        exactvc.plot(result, tmp_path / "page.html")


@pytest.mark.parametrize(("group", "message"), [("C18", "the size"), ("SO2", "the estimated size")])
def test_a_page_that_would_be_too_large_is_refused(group, message, tmp_path, monkeypatch):
    monkeypatch.setattr(explorer, "MAX_BYTES", 50)
    with pytest.raises(LimitError, match=f"{message} of the page"):
        exactvc.plot(exactvc.shatter(3, group), tmp_path / "page.html")


def test_a_certificate_without_biases_is_refused(tmp_path):
    with pytest.raises(InputError, match="no list of biases"):
        exactvc.plot(exactvc.approximate("C2", activation=[0, 1]), tmp_path / "page.html")

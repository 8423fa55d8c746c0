"""A short file cannot ask for a long check, and what the commands write stays within its allowance."""

import json
from functools import cache

import pytest
from fuzz import costly

import exactvc
from exactvc.checker import LimitError, allowance, verify

REFUSAL = "for a certificate of about"


@cache
def texts():
    return dict(costly.documents())


def document(title):
    return json.loads(texts()[title])


def allow(monkeypatch, work):
    monkeypatch.setattr(allowance, "WORK", work)
    monkeypatch.setattr(allowance, "MORE_WORK", work)


def spent(certificate):
    """Return the work that a check is charged, as the least power of two that lets it finish."""
    for power in range(10, 40):
        with pytest.MonkeyPatch.context() as monkeypatch:
            allow(monkeypatch, 2**power)
            try:
                verify(certificate)
            except LimitError:
                continue
            return 2**power


@pytest.mark.parametrize(
    "title",
    [
        "shattered: a lifting to S10",
        "sharp-kernel/instances: a lifting to S10",
        "span: a basis among trivial factors",
        "vc-3.15/instances: long bounds",
        "vc-3.16/inverse-order: long bounds",
    ],
)
def test_a_short_file_that_declares_a_long_job_is_refused(title):
    assert len(texts()[title]) < costly.BYTES
    with pytest.raises(LimitError, match=REFUSAL):
        verify(document(title))


@pytest.mark.parametrize(
    "title",
    [
        "shattered: products in S14",
        "shattered: a long denominator",
        "reached: many crossings",
        "span: maps that mostly fail",
        "span: wide values",
        "nn-2/finite: repeated duals",
        "shattered-infinite: long breakpoints",
        "vc-3.22/instances: a large prime",
        "relu-fit: a long knot",
    ],
)
def test_each_kind_of_work_is_charged(title, monkeypatch):
    allow(monkeypatch, 5 * 10**7)
    with pytest.raises(LimitError, match=REFUSAL):
        verify(document(title))


def test_repeated_cases_share_one_allowance_and_certificates_do_not(monkeypatch):
    network = costly.lifted(costly.symmetric(5), costly.scattered(3, 120), costly.vector(range(5)))
    case = {"network": network, "biases": costly.biases(["+", "-"])}
    once, often = (
        exactvc.Certificate("vc-3.6/instances", {"m": [1]}, {"cases": [[case] * count]}) for count in (1, 3)
    )
    allow(monkeypatch, spent(once.document()))
    with pytest.raises(LimitError, match=REFUSAL):
        often.check()
    assert all(once.check().passed for _ in range(3))


def test_the_allowance_grows_with_the_square_of_the_size():
    for size, times in ((100, 1), (allowance.SHORT, 1), (3 * allowance.SHORT, 9)):
        with allowance.allowance("x" * (size - 2)):
            allowance.spend(times * allowance.WORK)
            with pytest.raises(LimitError, match=f"about {size:,} bytes"):
                allowance.spend(1)
    with allowance.allowance([0] * allowance.LONG):
        allowance.spend(10**30)


def test_the_size_is_near_that_of_the_text():
    for text in texts().values():
        with allowance.allowance(json.loads(text)), pytest.raises(LimitError) as refusal:
            allowance.spend(10**30)
        assert 0.8 < int(str(refusal.value).split()[5].replace(",", "")) / len(text) < 1.1


def test_decide_refuses_what_a_later_check_would_refuse(monkeypatch):
    rows = [[k * j % 11 for j in range(40)] for k in range(1, 6)]
    allow(monkeypatch, spent(exactvc.decide(features=rows).certificate.document()) // 2)
    with pytest.raises(LimitError, match=REFUSAL):
        exactvc.decide(features=rows)


def test_a_kernel_on_the_points_of_a_permutation_group_pays_for_the_lifting(monkeypatch):
    allow(monkeypatch, 10**7)
    found = exactvc.decide("S7", [1] + [0] * 5039, [range(7), [6, 0, 0, 5, 1, 1, 2]], on="points")
    sparse = {**found.certificate.parameters, "kernel": {**costly.vector([1]), "support": [0]}}
    with pytest.raises(LimitError, match=REFUSAL):
        verify({**found.certificate.document(), "parameters": sparse})
    assert exactvc.check(found, exactvc.bounds(group="S7", on="points")).passed


@pytest.mark.parametrize("name", ["statement", "exactvc", "parameters", "evidence"])
@pytest.mark.parametrize("depth", [900, 985, 5000])
def test_deep_nesting_is_refused(name, depth, tmp_path):
    fields = {
        "exactvc": 1,
        "statement": "own-step-size",
        "parameters": {"eps": "B"},
        "evidence": {},
        name: "@",
    }
    (file := tmp_path / "deep.json").write_text(json.dumps(fields).replace('"@"', "[" * depth + "]" * depth))
    with pytest.raises(exactvc.InputError):
        exactvc.check(file)

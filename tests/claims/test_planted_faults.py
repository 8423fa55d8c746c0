"""A fault planted in one step of the construction fails that lemma by name, and all that rest on it."""

from dataclasses import replace

import pytest

import exactvc
from exactvc.claims import catalogue
from exactvc.constructions import paper, recurrences, steps
from exactvc.orders import complete, matchings

CONSTRUCTION = ["3.5", "3.6", *(f"3.{number}" for number in range(10, 22))]


@pytest.fixture(autouse=True)
def instances_alone(monkeypatch):
    """Leave out the errata and the algebra, which have tests of their own and take most of the time."""
    for name, claim in catalogue.claims().items():
        monkeypatch.setitem(
            catalogue.claims(),
            name,
            replace(claim, errata=(), evidence=claim.evidence[: not claim.instances]),
        )
    yield
    matchings.shrink.cache_clear()


def failures():
    """Return the claims whose own certificate the checker rejected, and all the claims that failed."""
    matchings.shrink.cache_clear()
    run = exactvc.prove(CONSTRUCTION)
    rejected = {claim.id[3:] for claim in run.claims if not all(verdict.passed for verdict in claim.checks)}
    failed = {claim.id[3:] for claim in run.claims if claim.verdict == "fail"}
    assert run.exit_code == bool(failed)
    return rejected, failed


def test_nothing_fails_without_a_fault():
    assert failures() == (set(), set())


def test_a_wrong_middle_map(monkeypatch):
    right = matchings.middle_map
    monkeypatch.setattr(matchings, "middle_map", lambda a: (1, 2) if a == (1, 2, 3) else right(a))
    rejected, failed = failures()
    assert "3.12" in rejected and failed >= {"3.13", "3.14", "3.5"} and not failed & {"3.10", "3.15"}


def test_a_wrong_order(monkeypatch):
    right = complete.removals
    monkeypatch.setattr(complete, "removals", lambda *arguments: right(*arguments)[::-1])
    assert failures() == ({"3.14", "3.5", "3.6"}, {"3.14", "3.5", "3.6"})


def test_a_wrong_step_size(monkeypatch):
    monkeypatch.setattr(recurrences, "step_size", lambda i, p, B, C: 4 * C / B + 1)
    rejected, failed = failures()
    assert "3.15" in rejected and failed == {"3.5", "3.6", *(f"3.{number}" for number in range(15, 22))}


def test_a_wrong_two_by_two_system(monkeypatch):
    monkeypatch.setattr(recurrences, "anchor", lambda eps, A: (3 * A / eps, -A))
    assert "3.15" in failures()[0]


def test_levels_that_ignore_the_spread(monkeypatch):
    monkeypatch.setattr(
        recurrences, "level_value", lambda rank, m, floor, _, gap: floor - (m - rank + 1) * gap
    )
    rejected, failed = failures()
    assert "3.16" in rejected and not failed & {"3.14", "3.15", "3.17"}


def test_a_wrong_gap(monkeypatch):
    monkeypatch.setattr(recurrences, "level_gap", lambda m, total, B, C: (C - B) / (m * total))
    rejected, failed = failures()
    assert "3.17" in rejected and "3.15" not in failed


def test_missing_guards(monkeypatch):
    monkeypatch.setattr(paper.Placement, "with_guards", lambda placed: placed.bare_kernel)
    assert failures() == ({"3.20", "3.21", "3.6"}, {"3.20", "3.21", "3.6"})


def test_a_builder_that_raises_fails_its_claim_and_not_the_run(monkeypatch):
    monkeypatch.setattr(steps.Steps, "stages", lambda _: 1 / 0)
    run = exactvc.prove("3.16")
    assert (run["3.15"].verdict, run["3.16"].verdict) == ("pass", "fail")
    assert "ZeroDivisionError" in run["3.17"].reason


def test_networkx_is_asked_in_every_run(monkeypatch):
    monkeypatch.setattr(matchings.Matching, "graph_fault", lambda _: "a planted fault")
    run = exactvc.prove("3.13")
    assert all(claim.verdict == "fail" and "networkx" in claim.reason for claim in run.claims)

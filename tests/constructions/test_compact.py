"""Shattered sets on the infinite groups, and the certificates that must not pass for them."""

import json
from copy import deepcopy
from fractions import Fraction as F

import naive
import pytest

import exactvc
from exactvc.certificate import Certificate
from exactvc.checker import InputError, LimitError
from exactvc.constructions import circle
from exactvc.constructions.compact import infinite_ground
from exactvc.constructions.paper import paper_biases, place
from exactvc.constructions.steps import Steps
from exactvc.exact import encoding
from exactvc.exact.numbers import exact, parse
from exactvc.exact.step_functions import encode
from exactvc.groups.named import cyclic
from exactvc.readers.groups import any_group

REDUCTIONS = {
    "SO2": (),
    "T3": ("torus-reduction",),
    "O2": ("O2-reduction",),
    "padic:2": ("padic-reduction",),
    "padic:5": ("padic-reduction",),
    "padic:1000003": ("padic-reduction",),
}


def on_the_circle(kernel, inputs, biases):
    group = {"kind": "torus", "dimension": 1}
    parameters = {"group": group, "kernel": encode(kernel), "inputs": list(map(encode, inputs))}
    return Certificate("shattered-infinite", parameters, {"biases": encoding.biases(biases)})


@pytest.mark.parametrize("method", ["paper", "walk"])
@pytest.mark.parametrize("group", REDUCTIONS)
def test_each_group_is_shattered_and_its_reduction_is_named(group, method):
    for m in range(1, 7):
        result = exactvc.shatter(m, group, method)
        assert (result.passed, result.order, result.method, result.verdict.facts["m"]) == (
            True,
            None,
            method,
            m,
        )
        assert result.verdict.assumes == REDUCTIONS[group]
        assert ("reduced to" in result.verdict.sentence) == (group != "SO2")


@pytest.mark.parametrize(("m", "method"), [(8, "paper"), (12, "walk")])
def test_larger_sets_through_a_file(run, m, method):
    assert run("shatter", "-m", m, "--group", "SO2", "--method", method, "-o", "c.json").code == 0
    assert f"all {2**m:,} labellings" in run("check", "c.json").out


def test_other_bounds_give_a_shattered_set_too():
    assert exactvc.shatter(4, "O2", "paper", B="1/7", C=1000).passed


def test_every_walk_uses_the_same_kernel():
    for m in (1, 4, 9):
        kernel = exactvc.shatter(m, "SO2", "walk").certificate.parameters["kernel"]
        assert (naive.values(kernel["breaks"]), naive.values(kernel["values"])) == ([0, F(1, 2)], [1, 0])


@pytest.mark.parametrize(("group", "method"), [("padic:2", "paper"), ("padic:3", "walk")])
def test_p_adic_labels_hold_one_level_deeper(group, method):
    """Pull the functions back to a finer quotient, and take both means there."""
    certificate = exactvc.shatter(3, group, method).certificate
    given, p = certificate.parameters, certificate.parameters["group"]["p"]
    size = p ** given["level"]
    n = size * p
    table = naive.table_of(cyclic(n).arithmetic)
    kernel, *inputs = (naive.values(f, size) * p for f in [given["kernel"], *given["inputs"]])
    convolved = [[value / n for value in naive.convolve(table, f, kernel)] for f in inputs]
    rows = naive.bias_rows(certificate.evidence["biases"])
    assert len({naive.labels(convolved, c1, c2 * n) for _, c1, c2 in rows}) == 8
    assert all(naive.labels(convolved, c1, c2 * n) == labels for labels, c1, c2 in rows)


@pytest.mark.parametrize("m", [2, 8])
def test_a_bump_that_is_too_wide_is_rejected(m):
    steps = Steps.build(m)
    found = circle.by_the_paper(steps, width=F(1, 4 * m * len(steps.orders)))
    verdict = on_the_circle(found.kernel, found.inputs, found.biases).check()
    assert (verdict.passed, verdict.rule) == (False, "labellings")
    witness = verdict.witness
    assert witness["labelling"][witness["input"]] == "+"
    assert parse(witness["value" if m == 2 else "at_most"]) <= 0


@pytest.mark.parametrize(("side", "passed"), [(1, True), (-1, False)])
def test_the_bump_passes_at_g_and_is_rejected_at_its_inverse(side, passed):
    steps = Steps.build(2)
    kernel = circle.from_cells(place(steps, cyclic(36), g=1).kernel().vector(36))
    width = circle.bump_width(steps, kernel)
    inputs = [circle.bumps(exact(a), exact(b), F(side, 36), width) for a, b in steps.u[2::2]]
    verdict = on_the_circle(kernel, inputs, circle.averaged(paper_biases(steps), 36)).check()
    assert verdict.passed == passed
    assert passed or verdict.witness["value"] == verdict.witness["c2"]  # that is, ν(c1) = 0


def changed(source, change):
    certificate = deepcopy(exactvc.shatter(3, source, "walk").certificate)
    change(certificate.parameters, certificate.evidence["biases"])
    return certificate


@pytest.mark.parametrize(
    ("source", "change", "rule"),
    [
        ("SO2", lambda p, b: p.update(group={"kind": "O2"}), "labellings"),
        ("O2", lambda p, b: p.update(group={"kind": "torus", "dimension": 2}), "labellings"),
        ("SO2", lambda p, b: p["inputs"].reverse(), "labellings"),
        ("SO2", lambda p, b: p["kernel"]["values"].update(denominator="0x2"), "labellings"),
        ("SO2", lambda p, b: p["kernel"]["breaks"].update(denominator="0x9"), "labellings"),
        ("SO2", lambda p, b: b.update(labels=[b["labels"][1], *b["labels"][1:]]), "labellings"),
        ("padic:5", lambda p, b: p["inputs"].reverse(), "labellings"),
        ("padic:7", lambda p, b: p.update(level=2), "labellings"),
        ("padic:7", lambda p, b: p["group"].update(p=49), "group"),
        ("padic:7", lambda p, b: p["group"].update(p=999983**2), "group"),
    ],
)
def test_wrong_certificates_are_rejected(source, change, rule):
    verdict = changed(source, change).check()
    assert (verdict.passed, verdict.rule) == (False, rule)
    assert verdict.witness


@pytest.mark.parametrize(
    ("source", "change"),
    [
        ("SO2", lambda p, b: p.update(group={"kind": "SO3"})),
        ("SO2", lambda p, b: p["group"].update(dimension=0)),
        ("SO2", lambda p, b: p.update(level=1)),
        ("SO2", lambda p, b: p.update(inputs=[])),
        ("SO2", lambda p, b: p.update(inputs=p["inputs"] * 9)),
        ("SO2", lambda p, b: p["inputs"].pop()),
        ("O2", lambda p, b: p["group"].update(dimension=1)),
        ("padic:7", lambda p, b: p.pop("level")),
        ("padic:7", lambda p, b: p.update(level=0)),
        ("padic:7", lambda p, b: p.update(level=30)),
        ("padic:7", lambda p, b: p["group"].update(p=1)),
        ("padic:7", lambda p, b: p["group"].update(p=2**61 - 1)),
    ],
)
def test_malformed_certificates_are_refused(source, change):
    with pytest.raises(InputError):
        changed(source, change).check()


@pytest.mark.parametrize(
    ("group", "cause"),
    [("SO3", "SO2, T<d>, O2 and padic:<p>"), ("padic:6", "prime"), ("padic:1", "prime")],
)
def test_a_group_that_is_not_covered_exits_2(run, group, cause):
    done = run("shatter", "-m", 2, "--group", group)
    assert done.code == 2
    assert cause in " ".join(done.err.split())


@pytest.mark.parametrize(("m", "method"), [(13, "paper"), (21, "walk")])
def test_the_limits_on_the_circle(m, method):
    with pytest.raises(LimitError):
        exactvc.shatter(m, "SO2", method)


def test_json_has_no_order_for_an_infinite_group(run):
    found = json.loads(run("shatter", "-m", 3, "--group", "T2", "--json").out)
    assert (found["m"], found["order"], found["method"], found["passed"]) == (3, None, "paper", True)


def test_the_ground_for_infinite_says_what_is_not_checked():
    grounds = {"SO2": "sharp-circle", "O2": "sharp-circle O2-reduction", "T3": "sharp-circle torus-reduction"}
    for name, ground in {**grounds, "padic:3": "vc-3.22"}.items():
        sentence, claims = infinite_ground(any_group(name))
        assert claims == tuple(ground.split())
        assert "not machine-checked" in sentence


def test_an_element_g_is_refused_and_not_ignored():
    with pytest.raises(InputError, match="finite group"):
        exactvc.shatter(2, "SO2", g=1)

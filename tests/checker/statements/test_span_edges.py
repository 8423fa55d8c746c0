"""Spans and fits whose evidence is wrong in one place alone."""

from fractions import Fraction
from itertools import combinations

import pytest
from specimens import certificate, edited, outcome, specimen

from exactvc.approximation.spans import span_certificate
from exactvc.exact.encoding import rational, vector

C4_WITH_IDENTITY_LAST = {"kind": "table", "rows": [[(a + b + 1) % 4 for b in range(4)] for a in range(4)]}


def spike(group, order, dimension, **fourier):
    """The function 1_0, whose translates span everything."""
    activation = vector([1] + [0] * (order - 1))
    neurons = {"group": group, "layers": "end+bias", "gaussian": False, "width": 1, "activation": activation}
    return certificate("span", {"neurons": neurons, "dimension": dimension}, {"fourier": fourier})


def test_of_the_image_groups_only_the_shifts_have_coordinates():
    assert outcome(spike({"kind": "p1", "n": 2}, 4, 4)) == "pass"
    assert outcome(spike({"kind": "p4", "n": 2}, 16, 4)) == "malformed"


@pytest.mark.parametrize(
    ("group", "order", "elements", "orders"),
    [
        ({"kind": "dihedral", "n": 2}, 4, [1, 2, 3], [2, 2, 2]),
        ({"kind": "symmetric", "n": 3}, 6, [1, 3], [2, 3]),
        ({"kind": "symmetric", "n": 3}, 6, [3, 1], [3, 2]),
        (C4_WITH_IDENTITY_LAST, 4, [1, 0], [2, 2]),
    ],
)
def test_a_false_basis(group, order, elements, orders):
    assert outcome(spike(group, order, order, basis={"elements": elements, "orders": orders})).startswith(
        "basis"
    )


def test_a_codomain_may_have_a_basis_of_its_own():
    document = span_certificate("C2", [1, 0, 0, 0], "hom+bias", "D2").document()
    assert "codomain_basis" in document["evidence"]["fourier"] and outcome(document) == "pass"


def test_the_last_generator_too_must_keep_its_order():
    document = span_certificate("C4xC2", [1] * 8, "end+bias", None, [1] * 8).document()
    document["evidence"]["network"] = {"denominator": "0x1", "neurons": [{"map": [0, 2], "weight": ["0x1"]}]}
    assert outcome(document).startswith("map")


def test_a_measure_must_annihilate_the_only_neuron():
    assert outcome(edited("nn-6/zero-map", {"e.annihilator": vector([1, 1])})).startswith("annihilator")


def test_evidence_takes_one_route():
    assert outcome(edited("listing", {"e.fourier": {}})) == "malformed"
    assert outcome(edited("listing", {"e.network": specimen("blocks")["evidence"]["network"]})) == "malformed"


FIT = [("parameters", "target"), ("parameters", "squared_error"), ("evidence", "network")]


@pytest.mark.parametrize("left_out", [*combinations(FIT, 1), *combinations(FIT, 2)])
def test_no_part_of_a_fit_goes_unchecked_for_want_of_another(left_out):
    document = specimen("listing")
    for side, field in left_out:
        del document[side][field]
    assert outcome(document) == "malformed"


def fit(knots, pieces, neurons, squared, sup, *, bias=True, least=False):
    def written(rows):
        return [[rational(Fraction(value)) for value in row] for row in rows]

    target = {"knots": written([knots])[0], "pieces": written(pieces)}
    [[squared, sup]] = written([[squared, sup]])
    stated = {
        "target": target,
        "bias": bias,
        "least": least,
        "squared_error": squared,
        "sup_error": [sup, sup],
    }
    return certificate("relu-fit", stated, {"neurons": written(neurons)})


@pytest.mark.parametrize("knots", [[0, 1, 1], [0, 2, 1], [1, 0, 2]])
def test_knots_ascend(knots):
    assert outcome(fit(knots, [[0], [0]], [], 0, 0)) == "malformed"


def test_a_neuron_that_bends_at_an_end_is_a_line():
    assert outcome(fit([1, 2], [[-1, 1]], [[1, 1, -1]], 0, 0)) == "pass"
    assert outcome(fit([1, 2], [[0]], [[1, 1, -1]], 0, 0)).startswith("squared-error")
    assert outcome(fit([1, 2], [[2, -1]], [[1, -1, 2]], 0, 0)) == "pass"


def test_a_lone_neuron_cannot_hide_its_bias():
    assert outcome(fit([0, 1], [[1]], [[1, 0, 1]], 0, 0, bias=False)).startswith("bias")


@pytest.mark.parametrize("sign", [1, -1])
def test_an_error_that_some_weight_would_lessen_is_not_least(sign):
    vee = [-1, 0, 1], [[0, -sign], [0, sign]], [[0, 1, 0], [Fraction(sign, 2), 0, 1]], "1/6", "1/2"
    line = [-1, 1], [[0, sign]], [], "2/3", 1
    for case in (vee, line):
        assert outcome(fit(*case)) == "pass"
        assert outcome(fit(*case, least=True)).startswith("least")


def test_an_activation_with_one_constant_component_is_not_constant():
    span = span_certificate("C2", [[1, 0], [1, 1]], "end+bias", listing=True)
    document = certificate("nn-7/counterexample", {"cases": [span.parameters]}, {"cases": [span.evidence]})
    assert outcome(document) == "pass"


def one_case(statement, document):
    return certificate(statement, {"cases": [document["parameters"]]}, {"cases": [document["evidence"]]})


def test_the_square_needs_each_of_its_three_errors():
    chord = fit([0, 1], [[0, 0, 1]], [[1, 1, 0]], "1/30", "1/4")
    tangent = fit([0, 1], [[0, 0, 1]], [[1, 1, "-1/4"]], Fraction(34, 5 * 4**5), "1/4")
    assert outcome(one_case("nn-relu/square", chord)) == outcome(tangent) == "pass"
    assert outcome(one_case("nn-relu/square", tangent)).startswith("formula")
    for chord["parameters"]["sup_error"] in (["0x0", "0x1/0x4"], ["0x1/0x4", "0x1"]):
        assert outcome(one_case("nn-relu/square", chord)).startswith("formula")


@pytest.mark.parametrize(
    ("piece", "spare", "expected"), [([0, 1], 1, "pass"), ([0, 1], 2, "formula"), ([0, 1, 0], 0, "formula")]
)
def test_a_polyline_has_few_neurons(piece, spare, expected):
    document = fit([0, 1], [piece], [[1, 1, 0]] + [[0, 0, 0]] * spare, 0, 0)
    assert outcome(one_case("nn-relu/polylines", document)).startswith(expected)


@pytest.mark.parametrize(
    ("document", "rule"),
    [
        (fit([0, 1], [[0]], [], 0, 0, bias=False, least=True), "target"),
        (fit([0, 1], [[1]], [], 1, 1, bias=False), "least"),
        (fit([0, 1], [[1]], [[1, 0, 1]], 0, 0, least=True), "least"),
    ],
)
def test_a_true_fit_that_says_nothing_of_networks_without_bias(document, rule):
    assert outcome(document) == "pass"
    assert outcome({**document, "statement": "nn-relu/no-bias"}).startswith(rule)


@pytest.mark.parametrize(
    ("statement", "case"),
    [
        ("nn-7/counterexample", ("C2", [0, "i"], "end")),
        ("nn-circle-steps/instances", ("C2", [1, 0], "end")),
        ("nn-exponent/prime", ("C2", [1, 0], "hom+bias")),
        ("nn-padic-quotients/instances", ("C2", ["1/3", 1], "aut+bias")),
        ("nn-padic-quotients/instances", ("C2", ["1/3", 1], "hom+bias")),
    ],
)
def test_a_true_span_outside_the_hypotheses(statement, case):
    assert outcome(one_case(statement, span_certificate(*case, listing=True).document())).startswith(
        "hypothesis"
    )


def test_the_criterion_on_the_exponent_takes_its_own_layers_and_evidence():
    def offer(layers, **rank):
        span = span_certificate("C2", [1, 0], layers, listing=True)
        both = {"parameters": span.parameters, "evidence": {"span": span.evidence, **rank}}
        return outcome(one_case("nn-exponent/criterion", both))

    assert offer("end+bias") == "pass" and offer("end+bias", rank={}) == "malformed"
    assert offer("aut+bias").startswith("hypothesis")


def test_the_p_adic_quotient_maps_to_itself():
    span = span_certificate("C2", [1, 0, 0], "hom+bias", "C3")
    parameters = {"group": {"kind": "padic", "p": 2}, "quotient": span.parameters}
    assert outcome(certificate("padic-span", parameters, span.evidence)).startswith("quotient")


@pytest.mark.parametrize("target", [[0, 0, 2], [2, 0, 2], [1, 0, 1], [1, 0, 3]])
def test_translates_of_the_norm_must_average_to_the_target_on_each_class(target):
    assert outcome(edited("padic-norm", {"p.target": vector(target)})).startswith("weights")


@pytest.mark.parametrize("error", ["0x0", "0x100"])
def test_translates_of_the_norm_have_one_error(error):
    assert outcome(edited("padic-norm", {"p.squared_error": error})).startswith("error")

"""Counterexamples to the second paper's statements, and to steps of its proofs."""

from itertools import combinations

from exactvc.certificate import Certificate
from exactvc.checker.coding import Vector
from exactvc.claims.evidence.cases import together
from exactvc.claims.evidence.nn_finite import WITNESSES, listed_span
from exactvc.claims.settings import Settings
from exactvc.exact.encoding import vector
from exactvc.readers.groups import finite_group


def counterexample(_: Settings, claim: str, *names: str) -> Certificate:
    return together(f"{claim}/counterexample", [listed_span(WITNESSES[name]) for name in names])


def one_point(_: Settings) -> Certificate:
    whole, part = listed_span(("C1", [[1, 0]], "end", None)), listed_span(("C1", [1], "end", None))
    parameters = {"span": whole.parameters, "component": part.parameters}
    return Certificate(
        "nn-5/counterexample", parameters, {"span": whole.evidence, "component": part.evidence}
    )


def zero_map(_: Settings) -> Certificate:
    span = listed_span(WITNESSES["two points"])
    return Certificate("nn-6/zero-map", span.parameters, span.evidence)


def inserted_term(_: Settings) -> Certificate:
    span = listed_span(WITNESSES["two points"])
    evidence = {"span": span.evidence, "w": vector([2, 1]), "inverse": vector(Vector([2, -1], 3))}
    return Certificate("nn-6/inserted-term", span.parameters, evidence)


def relu_on_integers(_: Settings, claim: str) -> Certificate:
    measures = [{"points": [0], "masses": [1]}, {"points": [1, 2], "masses": [-2, 1]}]
    return Certificate(f"{claim}/counterexample", {}, {"measures": measures})


def sphere(_: Settings) -> Certificate:
    faces = list(map(list, combinations(range(4), 3)))
    return Certificate("nn-example-1/counterexample", {"triangles": faces}, {})


def no_duality(_: Settings) -> Certificate:
    return Certificate("nn-2/non-abelian", {"group": finite_group("S3").description}, {"order": 2})

"""A certificate that is past a stated limit is refused, and told which limit."""

import pytest
from specimens import certificate, cyclic, edited, specimen

from exactvc.checker import LimitError, verify
from exactvc.exact.encoding import bias_rows, vector


def repeated(times):
    return lambda entries: entries[:1] * times


def on_support(count):
    return {**vector([1] * count), "support": list(range(count))}


ONE_LABELLING = bias_rows([("+" * 25, 0, 1)])
LONG_PIECE = [["0x1"], ["0x1"] * 52]


@pytest.mark.parametrize(
    ("name", "changes", "limit"),
    [
        ("table", {"p.kernel.denominator": hex(2**300_000)}, "length of a number"),
        ("table", {"p.inputs": repeated(2001)}, "number of inputs is"),
        ("table", {"p.inputs": repeated(25), "e.biases": ONE_LABELLING}, "inputs to shatter"),
        ("circle", {"p.inputs": repeated(25)}, "inputs to shatter"),
        (
            "table",
            {"p.group": cyclic(10**9), "p.kernel": on_support(8000), "p.inputs.0": on_support(8000)},
            "convol",
        ),
        ("points", {"p.group.n": 12}, "lifting"),
        (
            "basis",
            {
                "p.neurons.group": {"kind": "dihedral", "n": 2**17},
                "p.neurons.layers": "hom+bias",
                "p.neurons.codomain": cyclic(4),
            },
            "products of cyclic groups",
        ),
        ("basis", {"e.fourier.basis.orders": [2] * 4}, "length of a basis"),
        (
            "listing",
            {"p.neurons.group": cyclic(2**23), "p.neurons.gaussian": True},
            "rationals in a function",
        ),
        ("relu-fit", {"p.target": {"knots": ["0x0", "0x1", "0x2"], "pieces": LONG_PIECE}}, "degree"),
        ("nn-1/finite", {"p.cases": repeated(257), "e.cases": repeated(257)}, "number of cases"),
        ("nn-7.3/counterexample", {"e.measures": repeated(17)}, "number of measures"),
        ("nn-example-1/counterexample", {"p.triangles": repeated(10**4 + 1)}, "number of triangles"),
        ("nn-integers/instances", {"e.weights.0": vector([10**19])}, "a number"),
        ("nn-integers/instances", {"e.weights.0.denominator": hex(10**19)}, "a number"),
        ("padic-norm", {"p.level": 20}, "number of classes"),
        ("sharp-levels/instances", {"e.cases.0": repeated(17)}, "number of networks"),
        ("vc-2.10/rescaled", {"e.diagonals": repeated(17)}, "number of layers"),
        ("vc-2.10/rescaled", {"e.diagonals.0.0": hex(2**300)}, "size of a weight"),
        ("vc-3.1/bent", {"e.c1.2": hex(2**300)}, "size of a bias"),
        (
            "vc-3.1/bent",
            {"p.group": cyclic(129), "p.kernel": on_support(1), "p.inputs.0": on_support(1)},
            "order",
        ),
        ("vc-3.3/values", {"p.n": repeated(65)}, "number of orders"),
        ("vc-3.16/sign", {"p.C": hex(2**20_000)}, "size of B, C"),
        ("vc-3.19/other-element", {"e.group.n": 5000}, "order of"),
        ("vc-3.22/instances", {"p.groups": repeated(9)}, "number of groups"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_past_a_limit(name, changes, limit):
    with pytest.raises(LimitError, match=limit):
        verify(edited(name, changes))


def test_a_product_of_many_short_hypotheses():
    evidence = specimen("vc-3.2/steps")["evidence"]
    next(iter(evidence["the count"]["proofs"].values()))["sum"] = [["0x1", *[0] * 65]]
    with pytest.raises(LimitError, match="number of factors"):
        verify(certificate("vc-3.2/steps", {}, evidence))

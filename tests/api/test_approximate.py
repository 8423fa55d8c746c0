import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import sympy

import exactvc
from exactvc import Gaussian, InputError

SAMPLES = Path(__file__).parents[2] / "samples"
HALF = Fraction(1, 2)


def read(source, group="C2"):
    return exactvc.group_network(group, source, []).activation


@pytest.mark.parametrize(
    ("text", "real", "imag"),
    [
        ("1+2i", 1, 2),
        ("1/2-i", HALF, -1),
        ("3j", 0, 3),
        ("-i", 0, -1),
        ("1 + 2i", 1, 2),
        ("(0.5-1e-1j)", HALF, Fraction(-1, 10)),
        ("1e+1i", 0, 10),
        ("12i", 0, 12),
        ("1/2i", 0, HALF),
        ("i/2 − 3", -3, HALF),
        ("1 - 3*I/2", 1, -3 * HALF),
        ("4+0i", 4, 0),
    ],
)
def test_gaussian_text(text, real, imag):
    value = read([text, 1])[0]
    assert (value.real, value.imag) == (real, imag)
    assert read([str(value), 1])[0] == value


@pytest.mark.parametrize(
    "text", ["1+2k", "i+i", "1+i+1", "1 2i", "inf", "nan", "1/0i", "ii", "1++i", "i2", ""]
)
def test_other_text_is_refused(text):
    with pytest.raises(InputError, match=r"activation.*\[1\]"):
        read(["i", text])


@pytest.mark.parametrize(
    "source",
    [
        [1 + 2j, 3],
        np.array([1 + 2j, 3]),
        np.array(["1+2i", "3"]),
        [1 + 2 * sympy.I, sympy.Integer(3)],
        sympy.Matrix([1 + 2 * sympy.I, 3]),
        (Gaussian(1, 2), Fraction(3)),
        [np.array([1 + 2j]), np.array([3])],
    ],
)
def test_gaussian_values_in_memory(source):
    assert read(source) == [Gaussian(1, 2), 3]


def test_floats_follow_the_rule_for_all_numbers():
    with pytest.raises(InputError, match="ambiguous"):
        read([0.1j, 1])
    found = exactvc.approximate("C2", np.array([0.1j, 1]))
    assert found.dense and "exact binary values" in found.notes[0]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1,1/2\n", [1, HALF]),
        ("psi\ni\n-i\n", [Gaussian(0, 1), Gaussian(0, -1)]),
        ("i\n2\n", [Gaussian(0, 1), 2]),
        ("i,1\n-i,2\n", [[Gaussian(0, 1), 1], [Gaussian(0, -1), 2]]),
        ("1 + 2i\n3\n", [Gaussian(1, 2), 3]),
        ("i,j\n1,2\n3,4\n", [[1, 2], [3, 4]]),
        ("i\n1\n2\n", [1, 2]),
        ("a,1+i\nb,2\n", [Gaussian(1, 1), 2]),
        ("0,1\n1,0\n", [[0, 1], [1, 0]]),
        ('["1+i", 0.5]', [Gaussian(1, 1), HALF]),
    ],
)
def test_files(tmp_path, text, values):
    (tmp_path / "psi.csv").write_text(text)
    assert read(tmp_path / "psi.csv") == values


def test_quaternion_labels_are_not_values(tmp_path):
    labels = ["1", "-1", "i", "-i", "j", "-j", "k", "-k"]
    (tmp_path / "psi.csv").write_text("".join(f"{label},{k * k}\n" for k, label in enumerate(labels)))
    assert read(tmp_path / "psi.csv", "Q8") == [k * k for k in range(8)]


def test_a_complex_numpy_file(tmp_path):
    np.save(tmp_path / "psi.npy", np.array([0.5j, 1]))
    assert read(tmp_path / "psi.npy") == [Gaussian(0, HALF), 1]


def test_a_grid_of_the_groups_shape_is_one_value_for_each_element():
    assert read([[1, 2, 3], [4, 5, 6]], "C2xC3") == [1, 2, 3, 4, 5, 6]
    assert read([[1, 2], [3, 4]], "p1:2") == [1, 2, 3, 4]


def test_gaussian_arithmetic():
    z = Gaussian(HALF, -1)
    assert (z * z, 1 - z, z + z.conjugate(), complex(-z)) == (
        Gaussian(-3 * HALF**2, -1),
        Gaussian(HALF, 1),
        1,
        -0.5 + 1j,
    )
    assert z == 0.5 - 1j and z != HALF and len({Gaussian(1, 2), 1 + 2j}) == 1


def test_a_rational_activation_takes_gaussian_weights_for_a_gaussian_target():
    found = exactvc.approximate("C4", [1, 0, 1, 0], target=[1, 2, 3, "4i"])
    assert (found.dimension, found.ambient, found.squared_error) == (2, 4, 12)
    assert found.json()["fitted"] == ["2", "1+2i", "2", "1+2i"]


def test_a_zero_activation_fits_nothing():
    for layers in ("aut", "end+bias"):
        found = exactvc.approximate("C2", [0, 0], layers, target=[3, 4])
        assert (found.dimension, found.squared_error, found.weights, found.fitted) == (0, 25, [], [0, 0])


def test_default_layers():
    assert exactvc.approximate("C4", [1, 0, 1, 0]).layers == "end+bias"
    assert exactvc.approximate("C4", [1, 0], codomain="C2").layers == "hom+bias"
    assert exactvc.approximate("C4", [1, 1, 0, 0], "HOM").dimension == 4
    assert exactvc.approximate("C4", [1, 1, 0, 0], "aut", codomain="Z4").dimension == 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"layers": "affine"}, "one of aut, end"),
        ({"layers": "end+bias", "codomain": "C2^2"}, "use hom"),
        ({"activation": [1, 2, 3]}, "each element of C4"),
        ({"activation": [[1, 2], [3, 4]]}, "2 × 2"),
        ({"activation": []}, "activation"),
        ({"target": [[1, 2]] * 4}, "2 components"),
        ({"target": [1, 2, 3, None]}, r"target.*\[3\]"),
        ({"group": "SO2"}, "infinite"),
    ],
)
def test_bad_requests(options, words):
    with pytest.raises(InputError, match=words):
        exactvc.approximate(**{"group": "C4", "activation": [1, 0, 1, 0], **options})


def test_a_network_of_ones_own():
    neurons = [(2, {1: 1}), ("1/2", [0, 2, 0, 2], 1), {"weight": -1, "map": lambda x: -x % 4, "bias": 3}]
    network = exactvc.group_network("C4", [[1, 0], [10, 0], [100, 0], [0, 1]], neurons)
    assert network.values() == [[7, -1], [-80, HALF], [195, 0], [-1, 2 + HALF]]
    assert (network(1), network.count) == ([-80, HALF], 3)
    with pytest.raises(InputError, match="from 0 to 3"):
        network(4)


@pytest.mark.parametrize(
    ("neuron", "words"),
    [
        ((1, [0, 1, 0, 1]), "not a homomorphism"),
        ((1, [1, 1, 1, 1]), "not a homomorphism"),
        ((1, {2: 1}), "not a homomorphism"),
        ((1, {2: 2}), "do not generate"),
        ((1, [0, 1]), "list of 4 images"),
        ((1, {1: 1}, 4), "the bias"),
        ((0.1, {1: 1}), "ambiguous"),
        (1, r"expected \(weight, map\)"),
    ],
)
def test_bad_neurons(neuron, words):
    with pytest.raises(InputError, match=rf"neurons\[0\].*{words}"):
        exactvc.group_network("C4", [1, 0, 0, 0], [neuron])


def test_the_command_gives_weights_that_rebuild_the_network(run):
    files = "--activation", SAMPLES / "activation.csv", "--target", SAMPLES / "target.csv"
    done = run("approximate", "--group", "C4", *files, "--json", "-o", "span.json")
    found = json.loads(done.out)
    assert (done.code, found["dense"], found["dimension"], found["squared_error"]) == (0, False, 2, "4")
    assert (found["annihilator"], found["assumes"]) == (["1", "0", "-1", "0"], ["nn-span"])
    assert exactvc.group_network("C4", SAMPLES / "activation.csv", found["weights"]).values() == [2, 3, 2, 3]
    assert run("check", "span.json").code == 0
    first = Path("span.json").read_bytes()
    text = run("approximate", "--group", "C4", *files, "-o", "span.json").out
    assert "not dense, dimension 2 of 4" in text and "assumes nn-span" in " ".join(text.split())
    assert Path("span.json").read_bytes() == first
    assert "assumes" not in run("approximate", "--group", "C4", *files, "--listing").out


def test_the_command_on_a_larger_group_and_on_a_bad_file(run):
    Path("psi.csv").write_text("1\n" + "0\n" * 99)
    options = "--activation", "psi.csv", "--target", "psi.csv"
    assert "blocks" in run("approximate", "--group", "C100", *options).out
    found = json.loads(run("approximate", "--group", "C100", *options, "--json").out)
    assert (found["dense"], found["annihilator"], found["squared_error"]) == (True, None, "0")
    refused = run("approximate", "--group", "C99", *options)
    assert (refused.code, refused.err.count("\n")) == (2, 1) and "psi.csv" in refused.err


def test_a_decision_with_a_bias_imports_no_heavy_library():
    code = "import sys, exactvc; exactvc.approximate('C4', [1, 0, 1, 0]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "flint", "sympy"} & set(loaded.split())

import subprocess
import sys
from fractions import Fraction as F

import numpy as np
import pytest
import sympy

from exactvc import InputError, LimitError
from exactvc.exact.vectors import to_vector
from exactvc.readers.arrays import read_rows, read_vector
from exactvc.readers.memory import to_array

FLOATS = {np.float16: 11, np.float32: 24, np.float64: 53}


class Tensor:
    """Like a PyTorch tensor that needs a gradient: it gives an array only once detached."""

    def __init__(self, array, dtype="torch.float32", detached=False):
        self.array, self.shape, self.dtype, self.detached = array, array.shape, dtype, detached

    def detach(self):
        return Tensor(self.array, self.dtype, True)

    def cpu(self):
        return self

    def float(self):
        return Tensor(self.array, "torch.float32", self.detached)

    def numpy(self):
        if not self.detached or "bfloat" in self.dtype:
            raise RuntimeError("cannot be converted")
        return self.array


def binary(floats):
    return [F(*x.as_integer_ratio()) for x in floats]


@pytest.mark.parametrize("dtype", [*FLOATS, np.longdouble])
def test_floats_mean_their_binary_values(dtype):
    rng, info = np.random.default_rng(0), np.finfo(dtype)
    edges = [0, -0.0, info.smallest_subnormal, -info.tiny, info.max, 1 + info.eps]
    samples = [edges, [0, 0], [4, -8], [info.max], rng.normal(size=200), rng.random(50) * 1e-4]
    if dtype is not np.float16:
        samples += [[2.0**k, -(2.0**k), 1] for k in range(60, 66)]
    for sample in samples:
        floats = np.array(sample, dtype)
        array = to_array(floats, "x")
        assert array.values == to_vector(binary(floats))
        assert array.precision == info.nmant + 1
        assert {type(x) for x in array.values.numerators} == {int}


@pytest.mark.parametrize("dtype", FLOATS)
def test_rounding_bounds_half_the_gap_to_each_neighbour(dtype):
    info = np.finfo(dtype)
    floats = np.array([0, info.smallest_subnormal, info.tiny, 1, 1.5, -2, 0.1, 1000], dtype)
    unit, least = to_array(floats, "x").rounding()
    for x, above in zip(binary(abs(floats)), binary(np.nextafter(abs(floats), dtype("inf"))), strict=True):
        assert (above - x) / 2 <= max(unit * x, least) < above - x
    assert to_array([1], "x").rounding() == (0, 0)


@pytest.mark.parametrize(
    ("source", "values", "precision"),
    [
        (np.array([2**63 - 1, -(2**63)]), [2**63 - 1, -(2**63)], None),
        (np.array([2**64 - 1, 0], np.uint64), [2**64 - 1, 0], None),
        (np.array([True, False]), [1, 0], None),
        ([True, 2.0], [1, 2], None),
        (range(2), [0, 1], None),
        (np.array([F(1, 3), "0.1"], object), [F(1, 3), F(1, 10)], None),
        (np.array(["1/3", "0.1"]), [F(1, 3), F(1, 10)], None),
        ([np.int64(2**62), F(1, 4)], [2**62, F(1, 4)], None),
        ([np.float64(0.1), np.float64(2)], [F(0.1), 2], 53),
        ([np.float16(0.5), np.float64(0.1)], [F(1, 2), F(0.1)], 11),
        ([np.float32([0.5]), ["1/3"]], [F(1, 2), F(1, 3)], 24),
        (sympy.Matrix([sympy.Rational(1, 3), 2]), [F(1, 3), 2], None),
        (Tensor(np.float32([0.5, 3])), [F(1, 2), 3], 24),
        ([Tensor(np.array(0.5, np.float32))] * 2, [F(1, 2), F(1, 2)], 24),
        (Tensor(np.float32([0.5, 3]), "torch.bfloat16"), [F(1, 2), 3], 8),
    ],
)
def test_each_kind_of_holder(source, values, precision):
    array = read_vector(source, 2, "kernel")
    assert (array.values, array.precision) == (to_vector(values), precision)
    assert {type(x) for x in array.values.numerators} == {int}


def test_a_data_frame_keeps_large_integers_and_names():
    pandas = pytest.importorskip("pandas")
    array = read_rows(pandas.DataFrame({"a": [2**62 + 1, 1], "b": [0.5, 1]}, ["f", "g"]), 2, "inputs")
    assert (array.values.fractions(), array.row_names) == ([2**62 + 1, F(1, 2), 1, 1], ["f", "g"])
    assert read_vector(pandas.Series([1, 2]), 2, "kernel").values.numerators == [1, 2]
    for missing in (pandas.DataFrame([[1, None], [2, 3.5]]), pandas.DataFrame([[1, None]], dtype="Int64")):
        with pytest.raises(InputError, match="inputs"):
            read_rows(missing, 2, "inputs")


def test_rows_win_and_columns_are_accepted():
    def rows(source, width):
        return [row.numerators for row in read_rows(source, width, "inputs").rows()]

    assert rows([[1, 2], [3, 4]], 2) == [[1, 2], [3, 4]]
    assert rows([[1, 2], [3, 4], [5, 6]], 3) == [[1, 3, 5], [2, 4, 6]]
    assert rows(np.arange(8).reshape(2, 1, 2, 2), 4) == [[0, 1, 2, 3], [4, 5, 6, 7]]
    assert rows(np.arange(6).reshape(2, 3).T, 2) == [[0, 3], [1, 4], [2, 5]]
    assert (rows([1, 2], 2), rows([1, 2], 1)) == ([[1, 2]], [[1], [2]])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ([[1, 2], [3, 0.5]], "row 2, column 2 .*the float 0.5 is ambiguous"),
        (np.array([[1, 0.5]], object), "ambiguous"),
        (np.array([[1, 2], [np.inf, 3]]), "row 2, column 1 .*infinity"),
        ([np.ones(2), np.array([1, np.nan])], "row 2, column 2 .*NaN"),
        (np.ma.array([[1, 2]], mask=[[0, 1]]), "row 1, column 2 .*masked"),
        ([[1, 2], [3]], "row 2 .*length 1"),
        ([[1, 2], 3], "a single number"),
        ([[1, 2], [3, [4]]], "row 2, column 2"),
        ([[1, 2, 3]], "expected rows of 2 values"),
        (np.array([[1j, 0]]), "real numbers"),
        ([], "no values"),
        (np.zeros((0, 2)), "no values"),
        ({1, 2}, "expected a list"),
        (None, "expected a list"),
    ],
)
def test_refusals_name_the_place(source, message):
    with pytest.raises(InputError, match=f"inputs: .*{message}"):
        read_rows(source, 2, "inputs")


def test_huge_and_endless_nests_are_refused():
    endless, mixed = [], [1]
    endless.append(endless), mixed.append(mixed)
    for source in (
        endless,
        mixed,
        [[0] * 10**4] * 10**4,
        np.broadcast_to(0.0, (10**6, 10**6)),
        range(10**12),
    ):
        with pytest.raises(LimitError):
            to_array(source, "inputs")


def test_lists_and_text_files_need_no_numpy(tmp_path):
    (tmp_path / "k.csv").write_text("a,b\n1,0.5")
    code = (
        "import sys; from exactvc.readers.arrays import read_rows;"
        "from exactvc.readers.groups import any_group;"
        "read_rows([[1, '1/2']], 2, 'x'); read_rows(sys.argv[1], 2, 'x'); any_group('(1,2)');"
        "sys.exit(bool({'numpy', 'sympy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code, tmp_path / "k.csv"]).returncode == 0

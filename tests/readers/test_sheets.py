"""Text files of numbers: each is read to the right values, or refused at the right place."""

import gc
import io
import random
from fractions import Fraction as F
from itertools import product

import numpy as np
import pytest

from exactvc import InputError, LimitError
from exactvc.exact.vectors import to_vector
from exactvc.readers import sources
from exactvc.readers.arrays import read_array, read_rows, read_vector, square_fit

KERNEL = [1, F(-1, 2), F(1, 1000), 0]
INPUTS = [[1, F(-1, 2), F(1, 1000), 0], [5, 6, 7, 8]]


def rows_of(array):
    return [row.fractions() for row in array.rows()]


@pytest.mark.parametrize(
    "text",
    [
        "1,-1/2,1e-3,0",
        "1\n-0.5\n.001\n0\n",
        "\ufeff1\r\n−0.5\r\n1E-03\r\n0.0\r\n",
        "1\r-0.5\r0.001\r0",
        "1 -1 / 2   0.001 +0",
        "1, -0.5, 0.001, 0,\n,,,,\n",
        "1,\t-0.5,\t0.001,\t0",
        "1;-0,5;0,001;0;",
        "1\t-0,5\t0,001\t0",
        '1,"-0,5","0,001",0',
        "1\n-0,5\n0,001\n0\n",
        "Gewicht\n1\n-0,5\n0,001\n0\n",
        "1,0\n-0,5\n0,001\n0,0\n",
        "sep=;\n1;-0,5;0,001;0",
        "My kernel, trial 3\n\nweight\n1\n-0.5\n\n0.001\n0\n",
        "Trial 3\n1\n-0.5\n0.001\n0\n",
        "# made by savetxt\n1\n-0.5\n0.001\n0\n",
        "kernel,1,-0.5,0.001,0",
        "a,b,c,d\n1,-0.5,0.001,0",
        "0,1,2,3\n1,-0.5,0.001,0",
        ",0,1,2,3\n0,1,-0.5,0.001,0",
        ",0\n0,1\n1,-0.5\n2,0.001\n3,0",
        "0\n1.0\n-0.5\n0.001\n0.0",
        "0,1\n1,-0.5\n2,0.001\n3,0",
        "K,element\n1,0\n-0.5,1\n0.001,2\n0,3",
        "g,K\n0,1\n1,-0.5\n2,0.001\n3,0",
        '"","x"\n"1",1\n"2",-0.5\n"3",0.001\n"4",0',
        '"x"\n"1" 1\n"2" -0.5\n"3" 0.001\n"4" 0',
        '"";"x"\n"1";1\n"2";-0,5\n"3";0,001\n"4";0',
        "e,1\na,-0.5\nb,0.001\nab,0",
        '"(0,0)","(0,1)","(1,0)","(1,1)"\n1,-0.5,0.001,0',
        "(0,0) 1\n(0,1) -0.5\n(1,0) 0.001\n(1,1) 0",
        ",,\n,,1\n,,-0.5\n,,0.001\n,,0",
        "| a | b | c | d |\n|---|---|---|--:|\n| 1 | -0.5 | 0.001 | 0 |",
        "[1, -1/2, 0.001, 0]",
        "kernel = [1 -1/2 0.001 0];",
        "(1, -0.5, 0.001, 0,)",
        "k <- c(1, -0.5, 0.001, 0)",
        "{1, -1/2, 1/1000, 0}",
        "array([ 1.e+00, -5.e-01,  1.e-03,  0.e+00], dtype=float32)",
        "tensor([[1., -0.5, 0.001, 0.]], grad_fn=<AddBackward0>)",
        '[1, "-1/2", 0.001, 0]',
        '{"bias": 2, "kernel": [1, -0.5, 1e-3, 0]}',
        '{"weights": [[1], [-0.5], [1e-3], [0]]}',
        '{"0": 1, "2": 0.001, "1": -0.5, "3": 0}',
        "```json\n[1, -0.5, 0.001, 0]\n```",
    ],
)
def test_a_vector_in_each_form(saved, text):
    array = read_vector(saved(text), 4, "kernel")
    assert (array.shape, array.values.fractions(), array.precision) == ((4,), KERNEL, None)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1,-0.5,0.001,0\n5,6,7,8", None),
        ("1,5\n-0.5,6\n0.001,7\n0,8", None),
        ("f,g\n1,5\n-0.5,6\n0.001,7\n0,8", ["f", "g"]),
        ("element,f,g\n0,1,5\n1,-0.5,6\n2,0.001,7\n3,0,8", ["f", "g"]),
        ("Exported:,2024\nRuns,2\n\nname,a,b,c,d\nf,1,-0.5,0.001,0\n\ng,5,6,7,8", ["f", "g"]),
        ("name,0,1,2,3\nf,1,-0.5,0.001,0\ng,5,6,7,8", ["f", "g"]),
        (",1,2,3,4\nf,1,-0.5,0.001,0\ng,5,6,7,8", ["f", "g"]),
        (",0,1,2,3\n17,1,-0.5,0.001,0\n4,5,6,7,8", ["17", "4"]),
        ("id,a,b,c,d\n17,1,-0.5,0.001,0\n4,5,6,7,8", ["17", "4"]),
        ('"V1" "V2" "V3" "V4"\n"1" 1 -0.5 0.001 0\n"2" 5 6 7 8', None),
        ('"V1" "V2" "V3" "V4"\n"f 1" 1 -0.5 0.001 0\n"g" 5 6 7 8', ["f 1", "g"]),
        ("a,b,c,d,kind\n1,-0.5,0.001,0,f\n5,6,7,8,g", ["f", "g"]),
        ("Inputs for trial 3\n1 -0.5 0.001 0\n5 6 7 8", None),
        ("a,b,c,d\nm,m,s,s\n1,-0.5,0.001,0\n5,6,7,8", None),
        ("[1, -0.5, 0.001, 0]\n[5, 6, 7, 8]\n", None),
        ("[1 -0.5 0.001 0; 5 6 7 8]", None),
        ("[[1 -0.5 0.001 0]\n [5 6 7 8]]", None),
        ("[[[1, -0.5], [0.001, 0]], [[5, 6], [7, 8]]]", None),
    ],
)
def test_rows_in_each_form(saved, text, names):
    array = read_rows(saved(text), 4, "inputs")
    assert (rows_of(array), array.row_names) == (INPUTS, names)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,x,0,0\n5,6,7,8", "row 1, column 2: 'x'"),
        ("x,1,0,0\n5,6,7,8", "row 1, column 1: 'x'"),
        ("1,x,y,0\n5,6,7,8", "row 1, column 2"),
        ("1O,2O,3O,4O\n5,6,7,8", "row 1, column 1"),
        ("NaN,NaN,NaN,NaN\n5,6,7,8", "row 1, column 1: 'NaN'"),
        ("#N/A,1,2,3\n5,6,7,8", "row 1, column 1: '#N/A'"),
        ("NA,1,2,3,4\nNA,5,6,7,8", "row 1, column 1: 'NA'"),
        (",1,2,3\n5,6,7,8", "row 1, column 1: the cell is empty"),
        (",1,2,3\n-5,6,7,8", "row 1, column 1: the cell is empty"),
        ("a,b,c,d\n,0,1,2\n5,6,7,8", "row 2, column 1: the cell is empty"),
        ("1,2,3\n5,6,7,8\n5,6,7,8", "row 1, column 4: the cell is empty"),
        ("1\n5,6,7,8\n5,6,7,8", "row 1, column 2"),
        ("a,b,c,d\n\n1,2,,4\n5,6,7,8", "row 3, column 3: the cell is empty"),
        ("a,b,c,d\n1,2,3,\n5,6,7,", "row 2, column 4: the cell is empty"),
        ("name,a,b,c,d\nf,,,,\ng,5,6,7,8\nh,5,6,7,8", "row 2, column 2: the cell is empty"),
        ("name,a,b,c,d\nf,1,,,\ng,5,6,7,8\nh,5,6,7,8", "row 2, column 3: the cell is empty"),
        ("f,1\ng,5,6,7,8\nh,5,6,7,8", "row 1, column 3"),
        ("1,2,3,4\n5,6,7,8,9\n1,2,3,4", "row 2, column 5: '9' is one too many"),
        ("1,2,3,4\n5,6,inf,8", "row 2, column 3"),
        ("1,2,3,4\n5,6,1/0,8", "row 2, column 3: '1/0' divides by zero"),
        ("1,2,3,4\n5,6,1_0,8", "row 2, column 3"),
        ("1,2,3,4\n5,6,1 0,8", "row 2, column 3"),
        ("1,2,3,4\na,b,c,d\n5,6,7,8", "row 2, column 1"),
        ("1,2,3,4\n5,6,1e999999999,8", "row 2, column 3: the exponent"),
        ("1,2,3\n4,5,6", "expected rows of 4 values, and found 2 rows of 3 values, from row 1, column 1"),
        ("0,1,0,0,0\n1,0,0,0,0", "expected rows of 4 values"),
        ("id,a,b,c\n0,1,2,3\n1,5,6,7", "column 1 .* was taken for labels"),
        ("0,1,2,3\n5,6,7,8", "row 1 counts from 0, and may be a header or values"),
        ("g,f,h\n0,1,5\n1,2,6\n2,3,7\n3,4,8", "column 1 counts the rows"),
        ("f,1,2,3,4\ng,1,2,3,4\nTotal,2,4,6,8", "row 3, 'Total', looks like a row of totals"),
        ('"1,234",2,3,4', "row 1, column 1: '1,234' may be a decimal or a number of thousands"),
        ("1.234;0,5;3;4", "row 1, column 1: '1.234' may be"),
        ("1.234,5;0;3;4", "row 1, column 1: '1.234,5' is not"),
        ('1,"2,3,4\n5,6,7,8', "row 1: its quotes"),
        ("a,b,c,d", "row 1, column"),
        (" \n", "the file is empty"),
        (",,\n,,", "no values"),
        ("[[1, 2, 3, 4], [5, 6, NaN, 8]]", "row 2, column 3"),
        ("[[1, 2, 3, 4], [5, 6, null, 8]]", "row 2, column 3 .*missing"),
        ("[[1, 2, 3, 4], [5, 6, 7]]", "row 2 .* length 3"),
        ("[[1, 2, 3, 4], [5, 6, 7, 8]", "cut off"),
        ("[1, 2,, 3, 4]", "line 1, character 7: an entry is empty"),
        ("[1 2 ... 4]", "entry 3"),
        ("[1 2 3 4] * 2", "outside the brackets"),
        ('{"a": [1, 2, 3, 4], "b": [5, 6, 7, 8]}', "call the one that is meant 'inputs'"),
        ('{"inputs": [1, 2, 3, 4], "inputs": [5, 6, 7, 8]}', "repeated"),
        ('{"0": {"0": 1}, "1": {"0": 2}}', "which way its rows run"),
        pytest.param("[" * 100_000, "deep|depth", id="deep"),
        ("1,2,3,4".encode("utf-16"), "UTF-16"),
        (b"a,b,c,d\n\xe9,1,2,3,4", "line 2 is not UTF-8"),
        (b"\x80\x04K\x01.", "pickle"),
    ],
)
def test_bad_rows_are_refused_at_their_place(saved, text, message):
    with pytest.raises(InputError, match=f"data.csv: .*{message}"):
        read_rows(saved(text), 4, "inputs")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,0,0", "expected 4 values, and found 1 row of 3 values"),
        ("1,0,0,0,0", "expected 4 values"),
        ("0,1,0,0,0", "expected 4 values"),
        ("0\n1\n0\n0\n0", "if the first of them is a header"),
        ("1\n\n0\n0", "row 2 holds no value"),
        ("one\n0\n0\n0", "row 1 .'one'…. was taken for a header"),
        ("nan\n0\n0\n0\n0", "row 1, column 1: 'nan'"),
        ("element\n0\n1\n2\n3", "found only labels"),
        ("element,weight\n0,\n1,\n2,\n3,", "row 2, column 2: the cell is empty"),
        ("element,weight\n1,5\n0,6\n2,7\n3,8", "numbered out of order"),
        ("1,2\n3,4", "2 rows of 2 values"),
        ("1,2\n3,4\n5,6\n7,8", "if these commas are decimal commas"),
        ("1,2,3,4\n5,6,7,8", "if the first row is a header"),
    ],
)
def test_bad_vectors_are_refused(saved, text, message):
    with pytest.raises(InputError, match=f"data.csv: .*{message}"):
        read_vector(saved(text), 4, "kernel")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1,2,3,4\n5,6,7,8", [[1, 2, 3, 4], [5, 6, 7, 8]]),
        ("0,1,2,3", [[0, 1, 2, 3]]),
        ("0 1 2 3\n5 6 7 8", [[0, 1, 2, 3], [5, 6, 7, 8]]),
        ("a,b,c,d\n0,1,2,3\n5,6,7,8", [[0, 1, 2, 3], [5, 6, 7, 8]]),
        ("0,5,5,5\n1,5,5,5\n2,5,5,5\n3,5,5,5", [[i, 5, 5, 5] for i in range(4)]),
    ],
)
def test_values_that_count_are_kept(saved, text, rows):
    assert rows_of(read_rows(saved(text), 4, "inputs")) == rows


def test_a_square_shape_settles_a_filter(saved):
    sobel = "0,1,2\n-1,0,1\n-2,-1,0"
    expected = [[0, 1, 2], [-1, 0, 1], [-2, -1, 0]]
    assert rows_of(read_array(saved(sobel), "filter", square_fit)) == expected
    assert rows_of(read_array(saved("0,1,2\n" + sobel), "filter", square_fit)) == expected


def test_numbers_that_are_set_aside_are_reported(saved):
    (note,) = read_vector(saved("0,1,2\n7,8,9"), 3, "kernel").notes
    assert "row 1 ('0'…) was taken for a header" in note
    assert read_vector(saved("a,b,c\n7,8,9"), 3, "kernel").notes == ()


def test_names_of_quaternions_may_label_a_kernel(saved):
    names = [sign + unit for unit in "1ijk" for sign in ("", "-")]
    for text in (",".join(names) + "\n" + "7," * 8, "".join(f"{name},7\n" for name in names)):
        assert read_vector(saved(text), 8, "kernel").values.numerators == [7] * 8


def test_whatever_pandas_writes_is_read_or_called_ambiguous(saved):
    pandas = pytest.importorskip("pandas")
    rng, read = np.random.default_rng(1), 0
    styles = [{}, {"sep": "\t"}, {"sep": ";", "decimal": ","}, {"quoting": 1}]
    shapes = [(1, 5), (2, 5), (4, 5), (5, 5), (6, 5), (9, 3)]
    for shape, scale, named, index, header, style in product(shapes, (1, 1.0), *[(0, 1)] * 3, styles):
        values = rng.integers(5, 50, shape) * scale
        frame = pandas.DataFrame(values, columns=list("abcde")[: shape[1]] if named else None)
        text = frame.to_csv(index=bool(index), header=bool(header), **style)
        try:
            array = read_rows(saved(text), shape[1], "inputs")
        except InputError as error:
            assert "header" in str(error) or "index" in str(error), text
            assert (type(scale) is int and header and not named and not index) or (index and shape[0] < 3), (
                text
            )
        else:
            assert rows_of(array) == values.tolist(), text
            read += 1
    assert read > 300


@pytest.mark.parametrize("orient", ["values", "split", "records"])
def test_json_from_pandas(saved, orient):
    frame = pytest.importorskip("pandas").DataFrame([[1, 0.1], [2, 0.5], [3, 4]], columns=["a", "b"])
    array = read_rows(saved(frame.to_json(orient=orient)), 2, "inputs")
    assert rows_of(array) == [[1, F(1, 10)], [2, F(1, 2)], [3, 4]]


@pytest.mark.parametrize("options", [{}, {"delimiter": ","}, {"header": "x y\n1 2", "footer": "end"}])
def test_savetxt(saved, options):
    values, stream = np.arange(12).reshape(3, 4) / 8, io.StringIO()
    np.savetxt(stream, values, **options)
    assert rows_of(read_rows(saved(stream.getvalue()), 4, "inputs")) == values.tolist()


def test_one_spoilt_cell_never_yields_other_values(saved):
    rng = random.Random(2)
    for _ in range(600):
        height, width, mark = rng.randint(1, 5), rng.randint(2, 5), rng.choice(",;\t ")
        rows = [[str(rng.randint(-3, 9)) for _ in range(width)] for _ in range(height)]
        rng.choice(rows)[rng.randrange(width)] = rng.choice(
            ["x", "NaN", "1..2", "n/a", "#REF!", "l", "-", "2a"]
        )
        if rng.random() < 0.5:
            rows = [[f"row{i}", *row] for i, row in enumerate(rows)]
        if rng.random() < 0.5:
            rows.insert(0, [f"col{j}" for j in range(len(rows[0]))])
        text = "\n".join(map(mark.join, rows))
        with pytest.raises(InputError):
            print(text, read_rows(saved(text), width, "inputs"))


def test_every_short_text_of_digits_signs_and_points_is_read_as_fraction_reads_it():
    for text in ("".join(signs) for size in range(5) for signs in product("-+.05e", repeat=size)):
        try:
            expected = [F(1, 4), F(text), *[0] * 50]
        except ValueError:
            with pytest.raises(InputError, match="entry 2"):
                read_array(["0.250", text, *"0" * 50], "kernel")
        else:
            assert read_array(["0.250", text, *"0" * 50], "kernel").values == to_vector(expected)


def test_reading_leaves_the_cycle_collector_on(saved):
    with pytest.raises(InputError):
        read_array(saved(",,\n"), "kernel")
    assert gc.isenabled()


def test_files_that_cannot_be_read(saved, tmp_path, monkeypatch):
    for path in (tmp_path / "absent.csv", tmp_path, "nul\0.csv"):
        with pytest.raises(InputError, match="cannot be read"):
            read_array(path, "kernel")
    monkeypatch.setattr(sources, "MAX_FILE_BYTES", 4)
    with pytest.raises(LimitError, match="size in bytes"):
        read_array(saved("1,2,3"), "kernel")


def test_a_small_file_cannot_ask_for_a_huge_denominator(saved):
    with pytest.raises(LimitError, match="one denominator"):
        read_array(saved(",".join(f"1/{10**9 + k}" for k in range(20_000))), "kernel")

import numpy as np
import pytest

from exactvc import InputError
from exactvc.readers.labels import read_labels


@pytest.mark.parametrize(
    "source",
    ["+-+", "+ − +", "1,0,1", "[1, -1, 1]", ["+", "-", "+"], [1, -1, 1], (True, False, True), [1.0, 0.0, 1.0],
     np.array([[1], [0], [1]]), np.array([True, False, True]), np.float32([1, -1, 1])],
)  # fmt: skip
def test_labels_in_memory(source):
    assert read_labels(source, 3) == "+-+"


@pytest.mark.parametrize(
    "text",
    ["+-+\n", "labels\n+-+", "+,-,+", "+\n-\n+\n", "+1 -1 +1", "y\n1\n0\n1", "TRUE;FALSE;TRUE",
     "yes\nno\nyes", "0\nTrue\nFalse\nTrue", "0\n1\n-1\n1",
     "name,label\na,+\nb,-\nc,+", ",0\n0,True\n1,False\n2,True", "0,1\n1,0\n2,1",
     '"","x"\n"1",1\n"2",0\n"3",1',
     "1.0e+00\n-1.0e+00\n1.0e+00", "[true, false, true]", '{"inputs": [], "labels": "+-+"}', '"+-+"'],
)  # fmt: skip
def test_labels_in_a_file(saved, text):
    assert read_labels(saved(text), 3) == "+-+"


def test_a_run_of_signs_is_not_a_ruled_line(saved):
    assert read_labels(saved("labels\n--+---\n"), 6) == "--+---"


def test_labels_in_a_numpy_file(tmp_path):
    np.savez(tmp_path / "data.npz", inputs=np.eye(3), labels=[False, False, True])
    assert read_labels(tmp_path / "data.npz", 3) == "--+"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("+-", "expected 3 labels"),
        ("0\n1\n0\n1", "expected 3 labels"),
        ("1\n2\n1", "row 2, column 1: '2' does not say which class is positive"),
        ("cat\ndog\ncat", "does not say which class is positive"),
        ("name,kind\na,cat\nb,dog\nc,cat", "does not say which class is positive"),
        ("1,0,-1", "row 1, column 3: both 0 and a negative label"),
        ("1,,1", "row 1, column 2: the cell is empty"),
        ("1\nNaN\n1", "row 2, column 1: 'NaN'"),
        ("[[1, 0], [1]]", "expected 3 labels"),
    ],
)
def test_bad_labels(saved, text, message):
    with pytest.raises(InputError, match=f"data.csv: .*{message}"):
        read_labels(saved(text), 3)


@pytest.mark.parametrize("source", ["++", [], [1, 0.5, 0], [1, None, 0], 7, "absent.csv"])
def test_bad_labels_in_memory(source):
    with pytest.raises(InputError):
        read_labels(source, 3)


@pytest.mark.parametrize("blank", ["", " "])
def test_a_blank_string_is_not_taken_for_a_file(blank):
    with pytest.raises(InputError, match="labels: expected 3 labels"):
        read_labels(blank, 3)

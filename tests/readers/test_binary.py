import io
import zipfile
from fractions import Fraction

import numpy as np
import pytest

from exactvc import InputError, LimitError
from exactvc.readers.arrays import read_array


def npy(array):
    np.save(stream := io.BytesIO(), array)
    return stream.getvalue()


def declared(shape, descr="<f8"):
    header = {"descr": descr, "fortran_order": False, "shape": shape}
    np.lib.format.write_array_header_1_0(stream := io.BytesIO(), header)
    return stream.getvalue()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return stream.getvalue()


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize(
    ("dtype", "precision"), [("<f4", 24), (">f8", 53), ("f2", 11), (">i2", None), ("U3", None)]
)
def test_npy(saved, dtype, precision, order):
    array = read_array(saved(npy(np.arange(6).reshape(2, 3).astype(dtype, order=order))), "inputs")
    assert (array.shape, array.values.numerators, array.precision) == ((2, 3), list(range(6)), precision)


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_npz_gives_the_named_array_or_the_only_one(tmp_path, save):
    save(tmp_path / "both.npz", kernel=np.float32([0.1]), inputs=np.arange(5000))
    save(tmp_path / "one.npz", np.arange(3))
    assert read_array(tmp_path / "both.npz", "kernel").values.fractions() == [Fraction(13421773, 2**27)]
    assert read_array(tmp_path / "both.npz", "inputs").values.numerators == list(range(5000))
    assert read_array(tmp_path / "one.npz", "kernel").values.numerators == [0, 1, 2]
    with pytest.raises(InputError, match="'kernel', 'inputs'; call the one that is meant 'target'"):
        read_array(tmp_path / "both.npz", "target")


BAD = {
    "pickles are never loaded": npy(np.array([Fraction(1, 2)], object)),
    "row 2, column 1 .*NaN": npy(np.array([[1, 2], [np.nan, 3]])),
    "complex": npy(np.array([1j])),
    "expected numbers": npy(np.zeros(2, "i4,f4")),
    "empty": npy(np.zeros((0, 3))),
    "cut off": npy(np.arange(9))[:-1],
    "one array to a file": npy(np.arange(2)) * 2,
    "header is damaged": npy(np.arange(9))[:30],
    "declares 8,000,000 bytes": declared((1000, 1000)),
    "the array is empty": declared((-1, -1)) + bytes(8),
    "text is damaged": declared((1,), "<U1") + b"\xff" * 4,
    "damaged or cut off": zipped({"a.npy": npy(np.arange(9))})[:-9],
    "compression": zipped({"a.npy": npy(np.arange(9))}, zipfile.ZIP_BZIP2),
    "goes on past": zipped({"a.npy": npy(np.arange(9)) + bytes(10**6)}),
    "workbook": zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}),
    "PyTorch": zipped({"model/data.pkl": ""}),
    "no .npy array": zipped({"a.csv": "1"}),
}


@pytest.mark.parametrize("message", BAD)
def test_bad_files(saved, message):
    with pytest.raises(InputError, match=f"a.npy: .*{message}"):
        read_array(saved(BAD[message], "a.npy"), "inputs")


@pytest.mark.parametrize(
    "header", [declared((10**6, 10**6)), declared((1,) * 40), declared((9,), "<U99999999")]
)
def test_huge_declarations_are_refused_before_reading(saved, header):
    for data in (header, zipped({"a.npy": header})):
        with pytest.raises(LimitError):
            read_array(saved(data), "inputs")

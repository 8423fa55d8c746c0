"""NumPy's .npy and .npz files. A header is checked before anything is allocated, and nothing is unpickled."""

import warnings
import zipfile
import zlib
from io import BytesIO
from math import prod
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy

from exactvc.checker.errors import InputError, within
from exactvc.checker.wording import quote
from exactvc.exact.arrays import MAX_DIMENSIONS, MAX_ENTRIES
from exactvc.readers.nests import pick

_HEADER_BYTES = 2**13
_MAX_BYTES = 16 * MAX_ENTRIES
_MAX_TEXTS = 10**6


def parse_numpy(data: bytes, name: str) -> Any:
    """Return the array in a .npy file, or the one called `name` in a .npz file that holds several."""
    if not data.startswith(b"PK"):
        return _read_npy(BytesIO(data))
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive, archive.open(_member(archive, name)) as stream:
            return _read_npy(stream)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError):
        raise InputError("this .npz or zip file is damaged or cut off") from None


def _member(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    names = archive.namelist()
    if any(member.endswith("data.pkl") for member in names):
        raise InputError("this is a PyTorch pickle, which is never loaded; save the tensor with numpy.save")
    if "[Content_Types].xml" in names or "content.xml" in names or "xl/workbook.xml" in names:
        raise InputError("this is a spreadsheet workbook (.xlsx or .ods); save the sheet as CSV UTF-8")
    arrays = {member.removesuffix(".npy"): member for member in names if member.endswith(".npy")}
    if not arrays:
        raise InputError("this zip file holds no .npy array; unpack it, or save a workbook as CSV UTF-8")
    member = archive.getinfo(pick(arrays, name))
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # others unpack without bound
        raise InputError("its compression is not NumPy's; save it with numpy.savez")
    return member


def _read_npy(stream: IO[bytes]) -> Any:
    start = BytesIO(stream.read(_HEADER_BYTES))
    shape, fortran, dtype = _read_header(start)
    if dtype.hasobject:
        raise InputError("it holds Python objects, and pickles are never loaded; save an array of numbers")
    if dtype.kind not in "biufcU" or not dtype.itemsize:
        raise InputError(f"expected numbers, and found the type {quote(str(dtype))}")
    within(len(shape), MAX_DIMENSIONS, "the number of dimensions")
    if min(shape, default=1) < 1:
        raise InputError("the array is empty")
    within(prod(shape), _MAX_TEXTS if dtype.kind == "U" else MAX_ENTRIES, "the number of entries")
    size = prod(shape) * dtype.itemsize
    within(size, _MAX_BYTES, "the unpacked size in bytes")
    data = start.read()
    data += stream.read(max(size + 1 - len(data), 0))
    if len(data) != size:
        fault = "is cut off" if len(data) < size else "goes on past its array; save one array to a file"
        raise InputError(f"its header declares {size:,} bytes, but the file {fault}")
    if dtype.kind == "U" and np.frombuffer(data, dtype.str[0] + "u4").max() > 0x10FFFF:
        raise InputError("its text is damaged")
    return np.frombuffer(data, dtype).reshape(tuple(map(int, shape)), order="F" if fortran else "C")


def _read_header(stream: IO[bytes]) -> Any:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            first = npy.read_magic(stream) == (1, 0)
            return (npy.read_array_header_1_0 if first else npy.read_array_header_2_0)(stream)
    except Exception:  # the header is a Python literal, whose parser raises many kinds of error
        raise InputError("its .npy header is damaged or cut off") from None

"""A user's file, opened as what its contents show it to be: a NumPy array, a nest of lists or a sheet."""

import os
from typing import Any

from exactvc.checker.errors import InputError, within
from exactvc.checker.verdicts import naming
from exactvc.readers.nests import is_nest, parse_nest
from exactvc.readers.sheets import parse_sheet

MAX_FILE_BYTES = 2**28
_FOREIGN = {
    (b"\xff\xfe", b"\xfe\xff"): "this is UTF-16 text; save it as CSV UTF-8",
    (b"\xd0\xcf\x11\xe0",): "this is an Excel workbook; save the sheet as CSV UTF-8",
    (b"\x80",): "this looks like a pickle, which is never loaded; save the array with numpy.save",
    (b"\x1f\x8b", b"BZh9", b"\xfd7zXZ"): "this file is compressed; unpack it first",
}


def is_file(source: Any) -> bool:
    """Whether the user named a file, as opposed to passing the values themselves."""
    return isinstance(source, str | os.PathLike)


def load(path: Any, name: str) -> Any:
    """Return a NumPy array, nested lists of texts, or a `Sheet`. `name` picks among several named arrays."""
    with naming(os.fspath(path)):
        contents = read_contents(path, name)
        return parse_text(contents, name) if isinstance(contents, str) else contents


def read_contents(path: Any, name: str) -> Any:
    """Return a file's NumPy array, or else its text."""
    data = _read_bytes(path)
    if data.startswith((b"\x93NUMPY", b"PK\x03\x04", b"PK\x05\x06")):
        from exactvc.readers.binary import parse_numpy

        return parse_numpy(data, name)
    for marks, message in _FOREIGN.items():
        if data.startswith(marks):
            raise InputError(message)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is not UTF-8 text; save the file as CSV UTF-8") from None
    if not text.strip():
        raise InputError("the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_text(text: str, name: str) -> Any:
    return parse_nest(text, name) if is_nest(text) else parse_sheet(text)


def _read_bytes(path: Any) -> bytes:
    data = bytearray()
    try:
        with open(path, "rb") as stream:
            within(os.fstat(stream.fileno()).st_size, MAX_FILE_BYTES, "the size in bytes")
            while piece := stream.read(2**20):  # a pipe has no size to ask for
                data += piece
                within(len(data), MAX_FILE_BYTES, "the size in bytes")
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {getattr(error, 'strerror', error)}") from None
    return bytes(data)

"""Files written whole or not at all."""

import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from exactvc.checker.errors import InputError

PathLike = str | os.PathLike[str]


def require_writable(path: PathLike) -> None:
    """Refuse a hopeless destination before any work is spent on its contents."""
    if Path(path).is_dir():
        raise InputError(f"{path}: this is a folder; name a file")
    if not Path(path).parent.is_dir():
        raise InputError(f"{path}: the folder {Path(path).parent} does not exist; create it first")


@contextmanager
def replacing(path: PathLike) -> Iterator[BinaryIO]:
    """Open a draft that takes the place of `path` only once it is complete."""
    require_writable(path)
    try:
        if Path(path).exists() and not Path(path).is_file():  # a device or a pipe cannot be replaced
            with open(path, "wb") as stream:
                yield stream
            return
        target = Path(path).resolve()
        draft = target.with_name(f".{secrets.token_hex(8)}.draft")
        try:
            with draft.open("xb") as stream:
                yield stream
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def write_text(path: PathLike, pieces: str | Iterable[str]) -> None:
    """Write a text, or its pieces in order, as UTF-8."""
    with replacing(path) as stream:
        stream.writelines(piece.encode() for piece in ([pieces] if isinstance(pieces, str) else pieces))

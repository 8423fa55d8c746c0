"""`check`: the checker's verdict on saved or unsaved certificates; and the checker as one file."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

from exactvc import checker
from exactvc.api.results import Result, plain, python_only, verdict_text
from exactvc.certificate import Certificate
from exactvc.checker import InputError, Verdict
from exactvc.checker.wording import plural
from exactvc.document import Block, Text
from exactvc.files import PathLike, replacing

_MAIN = "import sys\nfrom checker.command import main\nsys.exit(main(sys.argv[1:]))\n"


@dataclass(frozen=True)
class Checked(Result):
    """`files` has, for each certificate, its `file` and the fields of its verdict."""

    passed: bool
    files: list[Mapping[str, Any]]
    verdicts: list[Verdict] = python_only()

    @property
    def exit_code(self) -> int:
        return 0 if self.passed else 1

    def summary(self) -> list[Block]:
        blocks: list[Block] = []
        for entry, verdict in zip(self.files, self.verdicts, strict=True):
            line = verdict_text(verdict)
            blocks.append(Text(f"{entry['file']}: {line.text}", line.label) if entry["file"] else line)
        if len(blocks) > 1:
            good = sum(verdict.passed for verdict in self.verdicts)
            blocks.append(Text(f"{good} of {plural(len(blocks), 'certificate')} passed."))
        return blocks


def check(*sources: Any) -> Checked:
    """Check certificates: files, folders of `.json` files, `Certificate` objects, or results that hold one.

    A wrong certificate gives `passed = False` with a witness. A malformed one raises `InputError`.
    """
    judged: list[tuple[str | None, Verdict]] = []
    for source in [s for entry in sources for s in (entry if isinstance(entry, list | tuple) else [entry])]:
        if isinstance(source, str) or hasattr(source, "__fspath__"):
            judged += [(str(file), verdict) for file, verdict in checker.verify_path(Path(source))]
        else:
            judged.append((None, Certificate.load(source).check()))
    if not judged:
        raise InputError("name a certificate or a folder of certificates")
    files: list[Mapping[str, Any]] = [{"file": file, **plain(verdict)} for file, verdict in judged]
    return Checked(all(verdict.passed for _, verdict in judged), files, [verdict for _, verdict in judged])


def standalone(path: PathLike) -> None:
    """Write the checker's source as one zipapp, for `python -I -S check.pyz CERT`."""
    with replacing(path) as stream:
        stream.write(zipapp())


def zipapp() -> bytes:
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    root = Path(checker.__file__).parent
    sources = {
        f"checker/{file.relative_to(root).as_posix()}": file.read_bytes() for file in root.rglob("*.py")
    }
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, source in sorted({**sources, "__main__.py": _MAIN.encode()}.items()):
            archive.writestr(ZipInfo(name), source, ZIP_DEFLATED)
    return stream.getvalue()

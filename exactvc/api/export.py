"""`export`: a certificate that has passed, in a form that another tool reads."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from exactvc.api.results import Result, certified, python_only, verdict_text
from exactvc.certificate import Certificate
from exactvc.checker import InputError, Verdict
from exactvc.checker.verdicts import naming
from exactvc.checker.wording import quote
from exactvc.document import Block, Text
from exactvc.exporters.formats import FORMATS, exported
from exactvc.files import PathLike, require_writable, write_text

_NEXT = {
    "coq": "Run coqc on the file. If it prints no error, then Coq confirms that",
    "smtlib": "Run z3 or cvc5 on the file. The answer unsat confirms that",
}


@dataclass(frozen=True)
class Exported(Result):
    """`text` is the export, unless it went to `output`. The fields of plain data are attributes too."""

    to: str
    output: str | None
    confirms: list[str]
    verdict: Verdict
    text: str | None = python_only()
    certificate: Certificate = python_only()
    _fields: Mapping[str, Any] = python_only()

    def __getattr__(self, name: str) -> Any:
        if name not in vars(self).get("_fields", ()):
            raise AttributeError(f"this export has no field {name!r}")
        from exactvc.exporters.plain import expanded

        return vars(self).setdefault(name, expanded(self._fields[name]))

    def json(self) -> dict[str, Any]:
        if self.to != "plain":
            return {**super().json(), "text": self.text}
        from exactvc.exporters.plain import pieces

        return {**json.loads(self.text or "".join(pieces(self._fields))), **super().json()}

    def summary(self) -> list[Block]:
        blocks: list[Block] = [verdict_text(self.verdict)]
        if self.confirms:
            blocks.append(Text(f"{_NEXT[self.to]} {'; '.join(self.confirms)}."))
        if self.to == "coq" and self.output and not re.fullmatch(r"[^\W\d][\w']*\.v", Path(self.output).name):
            blocks.append(
                Text("rename it first: coqc takes names such as my_proof.v, with no - or space.", "Note")
            )
        return blocks


def export(certificate: Any, to: str, output: PathLike | None = None) -> Exported:
    """Check a certificate, a file or a result, and export it as plain, coq, smtlib or latex.

    >>> import exactvc
    >>> len(export(exactvc.shatter(2, "S4"), "plain").table)
    24
    """
    name = str(to).lower()
    if name not in FORMATS:
        raise InputError(f"{quote(to)} is not a format; choose one of {', '.join(FORMATS)}")
    source = certificate if isinstance(certificate, str | Path) else "the certificate"
    loaded = Certificate.load(certificate)
    if output is not None:
        require_writable(output)
        if source is certificate and Path(output).exists() and Path(output).samefile(source):
            raise InputError(f"{output}: the export would replace the certificate; name another file")
    with naming(source):
        verdict = certified(loaded)
        found = exported(loaded, verdict, name)
    if output is not None:
        write_text(output, found.pieces)
    text, path = ("".join(found.pieces), None) if output is None else (None, str(output))
    return Exported(name, path, list(found.confirms), verdict, text, loaded, found.fields)

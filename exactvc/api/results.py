"""What all results share: JSON fields as attributes, a summary, and an exit code."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, fields, is_dataclass
from typing import Any

from exactvc.certificate import Certificate
from exactvc.checker import ExactVCError, Verdict
from exactvc.checker.command import report
from exactvc.checker.wording import decimal
from exactvc.document import Block, Text
from exactvc.views import notebook, terminal


def python_only(**options: Any) -> Any:
    """Declare a field that is left out of the JSON."""
    return field(repr=False, compare=False, **options)


def plain(value: Any) -> Any:
    """Return `value` as JSON data: counts stay integers, and exact rationals become decimal strings."""
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "numerator"):
        return decimal(value)
    if is_dataclass(value):
        return {f.name: plain(getattr(value, f.name)) for f in fields(value) if f.repr}
    if isinstance(value, Mapping):
        return {str(key): plain(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [plain(entry) for entry in value]
    return str(value)


class Displayed:
    """Shows its summary in a terminal and in Jupyter."""

    def summary(self) -> list[Block]:
        raise NotImplementedError

    def __str__(self) -> str:
        return terminal.render(self.summary())

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return notebook.render(self.summary(), self._own_words())

    def _own_words(self) -> bool:
        """Tell whether the summary is sure to hold no text of the user's, so that it may be typeset."""
        return False

    def latex(self, *, whole: bool = False) -> str:
        """Return the summary as LaTeX to paste or, if `whole`, as a document."""
        from exactvc.views import latex

        return (latex.document if whole else latex.render)(self.summary())


class Result(Displayed):
    """The base of each command's result, which is a frozen dataclass."""

    @property
    def exit_code(self) -> int:
        return 0

    def json(self) -> dict[str, Any]:
        """Return what `--json` prints."""
        return dict(plain(self))


def verdict_text(verdict: Verdict) -> Text:
    return Text(report(verdict), "pass" if verdict.passed else "FAIL")


class Uncertified(ExactVCError):
    """The checker rejected a certificate that the answer rests on, so there is no answer to give."""


def certified(certificate: Certificate) -> Verdict:
    """Return the checker's verdict if it is a pass, and raise otherwise."""
    verdict = certificate.check()
    if not verdict.passed:
        raise Uncertified(f"the checker rejected the certificate: {report(verdict)}")
    return verdict

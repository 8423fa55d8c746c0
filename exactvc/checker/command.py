"""The command line of the one-file checker: `python -I -S check.pyz CERT_OR_DIR...`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from .errors import InputError
from .verdicts import Finding, Verdict, verify_path
from .wording import printable, shorten


def report(verdict: Verdict) -> str:
    """Say what was verified, with its scope and what it assumes, or which rule broke and where."""
    if not verdict.passed:
        witness = ", ".join(f"{key} = {value}" for key, value in (verdict.witness or {}).items())
        where = f"; witness: {witness}" if witness else ""
        return f"{verdict.statement}: {verdict.sentence} [rule: {verdict.rule}{where}]"
    limits = [f"{verdict.strength}: {verdict.scope}"] if verdict.scope != Finding.scope else []
    limits += [f"assumes {', '.join(verdict.assumes)}"] if verdict.assumes else []
    return f"{verdict.statement}: {verdict.sentence}" + (f" [{'; '.join(limits)}]" if limits else "")


def main(arguments: Sequence[str]) -> int:
    """Return 0 if every certificate passes, 1 if one is wrong, and 2 if one cannot be read."""
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    status = 0
    try:
        if not arguments or arguments[0] in ("-h", "--help"):
            raise InputError("usage: python -I -S check.pyz CERT_OR_DIR...")
        for argument in arguments:
            for file, verdict in verify_path(Path(argument)):
                print(
                    printable(f"{'pass' if verdict.passed else 'FAIL'}  {file}  {shorten(report(verdict))}")
                )
                status |= not verdict.passed
    except (InputError, OSError) as error:
        print(printable(f"error: {error}"), file=sys.stderr)
        return 2
    return status

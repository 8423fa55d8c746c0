from pathlib import Path
from typing import Annotated

import typer

import exactvc
from exactvc.cli.common import Json, finish, wrote


def export(
    certificate: Annotated[Path, typer.Argument(metavar="CERT", help="The certificate to export.")],
    to: Annotated[str, typer.Option(metavar="plain|coq|smtlib|latex", help="The format to write.")],
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="FILE", help="Write here, not to standard output."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Check a certificate, and write it for another tool.

    plain is JSON with decimal fractions and dense rows. coq is one file for coqc. smtlib is one query for Z3
    or cvc5, where unsat confirms the claim. latex is a document with tables to paste.
    """
    result = exactvc.export(certificate, to, output)
    if output is not None:
        wrote(output)
    elif not as_json:
        print(result.text, end="", flush=True)
        return
    finish(result, as_json)

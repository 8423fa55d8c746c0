from typing import Annotated

import typer

import exactvc
from exactvc.cli.common import Json, finish


def explain(
    subject: Annotated[
        str | None, typer.Argument(metavar="ID_OR_CERT", help="An id such as 3.17, or a certificate.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show a claim, a definition or a certificate in full. With no argument, list the ids."""
    finish(exactvc.explain(subject), as_json)

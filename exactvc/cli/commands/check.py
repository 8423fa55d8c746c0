from pathlib import Path
from typing import Annotated

import typer

import exactvc
from exactvc.cli.common import Json, file_option, finish, wrote


def check(
    certificates: Annotated[list[Path] | None, typer.Argument(metavar="CERT_OR_DIR", hidden=True)] = None,
    standalone: Annotated[
        Path | None, file_option("--standalone", "Save the checker alone; run it as python -I -S FILE CERT.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Check certificates. A folder means its .json files."""
    if standalone is not None:
        exactvc.standalone(standalone)
        wrote(standalone)
    if certificates or standalone is None:
        finish(exactvc.check(*certificates or []), as_json)

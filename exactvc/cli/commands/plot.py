from pathlib import Path
from typing import Annotated

import typer

import exactvc
from exactvc.cli.common import Json, finish, wrote


def plot(
    subject: Annotated[
        str, typer.Argument(metavar="ID_OR_CERT", help="An id such as 3.12, or a certificate.")
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", help="A .png, .svg, .pdf or .html file.")
    ],
    m: Annotated[
        int | None,
        typer.Option("-m", metavar="M", help="The number of inputs; for bounds, orders go up to 2^M."),
    ] = None,
    kind: Annotated[
        str | None, typer.Option(metavar="K", help="The figure to draw; each subject has a default.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Draw a claim, a definition or a certificate that passes.

    The kinds are curves, plane, kernel, chains, matching, staircase, bounds, target and activation. A .html
    file is the explorer, on which the two biases can be dragged.
    """
    result = exactvc.plot(subject, output, m=m, kind=kind)
    wrote(output)
    finish(result, as_json)

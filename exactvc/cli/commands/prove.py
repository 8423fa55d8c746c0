from pathlib import Path
from typing import Annotated

import typer

import exactvc
from exactvc.claims.settings import DEFAULT_UP_TO
from exactvc.cli.common import Eps, High, Json, Low, Matching, Orders, file_option, finish, wrote


def prove(
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID", hidden=True)] = None,
    as_printed: Annotated[
        bool, typer.Option("--as-printed", help="Judge the text as printed, and show each fault's witness.")
    ] = False,
    up_to: Annotated[int, typer.Option(metavar="M", help="Run the instances for m = 1..M.")] = DEFAULT_UP_TO,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Save the certificates here.")] = None,
    html: Annotated[Path | None, file_option("--html", "Write a self-contained report.")] = None,
    coq: Annotated[bool, typer.Option("--coq", help="Compile the Coq proofs too.")] = False,
    low: Low = "1",
    high: High = "2",
    eps: Eps = None,
    matching: Matching = None,
    orders: Orders = None,
    as_json: Json = False,
) -> None:
    """Judge the statements of both papers.

    An ID is such as 3.15, nn-7 or sharp-walk; `exactvc explain` lists them. Premises are judged too. With
    no ID, all claims are.
    """
    result = exactvc.prove(
        ids or [],
        as_printed=as_printed,
        up_to=up_to,
        out=out,
        html=html,
        coq=coq,
        B=low,
        C=high,
        eps=eps,
        matching=matching,
        orders=orders,
    )
    for path in filter(None, (out, html)):
        wrote(path)
    finish(result, as_json)

from typing import Annotated

import typer

import exactvc
from exactvc.cli.common import Json, finish


def group(
    name: Annotated[str, typer.Argument(metavar="G", help="A name such as C12, D6, S5 or p4m:8, or a file.")],
    start: Annotated[int, typer.Option(metavar="I", help="The index of the first element to list.")] = 0,
    limit: Annotated[int, typer.Option(metavar="N", help="The most elements to list.")] = 1024,
    as_json: Json = False,
) -> None:
    """List a group's elements, in the order that files follow.

    A file holds a multiplication table, or permutation generators in cycle notation, such as GAP prints.
    """
    finish(exactvc.group(name, start=start, limit=limit), as_json)

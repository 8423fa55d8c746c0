from typing import Annotated

import typer

import exactvc
from exactvc.cli.common import Json, Output, finish


def search(
    m: Annotated[int, typer.Option("-m", metavar="M", help="The number of inputs.")],
    order: Annotated[int, typer.Option(metavar="N", help="The most steps that the walk may have.")],
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed finds the same walk.")] = 0,
    seconds: Annotated[float, typer.Option(metavar="T", help="Give up after T seconds.")] = 60,
    jobs: Annotated[int, typer.Option(metavar="J", help="The number of processes.")] = 1,
    output: Output = None,
    as_json: Json = False,
) -> None:
    """Search for a shorter walk.

    A covering walk of N steps shatters m inputs on every group of order N or more. Numba, if it is
    installed, compiles the search.
    """
    finish(exactvc.search(m, order, seed, seconds, jobs), as_json, output)

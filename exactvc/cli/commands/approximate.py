from pathlib import Path
from typing import Annotated

import typer

import exactvc
from exactvc.cli.common import Json, Output, file_option, finish

_LAYERS = "aut, end or hom, each with or without +bias. The default is end+bias, or hom+bias with --codomain."


def approximate(
    group: Annotated[str, typer.Option(metavar="G", help="A name such as C12, C2xC4, D6 or S4, or a file.")],
    activation: Annotated[Path, file_option("--activation", "One value, or one row, for each element.")],
    layers: Annotated[str | None, typer.Option(metavar="FAMILY", help=_LAYERS)] = None,
    codomain: Annotated[
        str | None, typer.Option(metavar="H", help="For hom layers: the group of the activation.")
    ] = None,
    target: Annotated[
        Path | None, file_option("--target", "A function on G, to fit with exact weights.")
    ] = None,
    listing: Annotated[
        bool, typer.Option("--listing", help="List every map, and assume no theorem.")
    ] = False,
    output: Output = None,
    as_json: Json = False,
) -> None:
    """Decide whether an activation is universal, and fit a target.

    Gives the dimension that the networks span on a finite group, and an annihilating measure unless they are
    dense. Values are rationals such as -1/3, Gaussian rationals such as 1+2i, or rows of them.
    """
    finish(exactvc.approximate(group, activation, layers, codomain, target, listing=listing), as_json, output)

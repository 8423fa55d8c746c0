from pathlib import Path
from typing import Annotated

import typer

import exactvc
from exactvc.cli.common import Filter, Group, Json, Kernel, On, Origin, Output, file_option, finish


def decide(
    group: Group = None,
    kernel: Kernel = None,
    filter: Filter = None,
    inputs: Annotated[
        Path | None, file_option("--inputs", "Your inputs: one row, or one image, each.")
    ] = None,
    features: Annotated[
        Path | None, file_option("--features", "Your own pre-activations, in place of the four above.")
    ] = None,
    labels: Annotated[
        str | None, file_option("--labels", "Your labels, or signs such as +-+: can the network give them?")
    ] = None,
    at: Annotated[str | None, typer.Option(metavar="C1,C2", help="Give the labels at these biases.")] = None,
    pool: Annotated[
        str, typer.Option(metavar="sum|mean", help="Add up the activations, or take their mean.")
    ] = "sum",
    on: On = None,
    origin: Origin = None,
    largest: Annotated[bool, typer.Option("--largest", help="Find a largest shattered subset.")] = False,
    seconds: Annotated[
        float | None, typer.Option(metavar="T", help="Give up after T seconds; 120 by default for --largest.")
    ] = None,
    output: Output = None,
    as_json: Json = False,
) -> None:
    """Decide which labellings your network reaches on your data.

    The network labels an input f with + when the pooled max(0, f*K + c1), plus c2, is positive. The answer
    covers all real c1 and c2.
    """
    result = exactvc.decide(
        group,
        kernel,
        inputs,
        filter=filter,
        features=features,
        labels=labels,
        at=at,
        pool=pool,
        on=on,
        origin=origin,
        largest=largest,
        seconds=seconds,
    )
    finish(result, as_json, output)

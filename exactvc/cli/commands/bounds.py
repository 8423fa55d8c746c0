import re
from typing import Annotated

import typer

import exactvc
from exactvc.checker.errors import InputError
from exactvc.checker.wording import quote
from exactvc.cli.common import Filter, Group, Json, Kernel, On, Origin, Output, finish


def _count(text: str) -> int:
    """Read 1024, 1,024, 2^10 or 1e100."""
    found = re.fullmatch(r"([0-9]{1,1001})|([0-9]{1,20})(\^|\*\*|e\+?)([0-9]{1,4})", _ungrouped(text))
    if not found:
        raise InputError(
            f"--order: {quote(text)} is not a whole number from 1 to 10^1000, such as 1024 or 2^10"
        )
    if found[1]:
        return int(found[1])
    base, exponent = int(found[2]), int(found[4])
    return int(base * 10**exponent if "e" in found[3] else base**exponent)


def _ungrouped(text: str) -> str:
    return re.sub("[,_](?=[0-9]{3}(?![0-9]))", "", text.strip().lower())


def bounds(
    order: Annotated[
        str | None, typer.Option(metavar="N", help="The order of the group, such as 1024 or 10^100.")
    ] = None,
    group: Group = None,
    kernel: Kernel = None,
    filter: Filter = None,
    on: On = None,
    origin: Origin = None,
    output: Output = None,
    as_json: Json = False,
) -> None:
    """Bound the VC dimension for an order, a group or a kernel.

    The kernel is fixed, and the two biases are free. Without a kernel, the answer is for the best one. A
    large lower bound rests on a theorem unless -o asks for its certificate.
    """
    n = None if order is None else _count(order)
    found = exactvc.bounds(n, group, kernel, filter=filter, on=on, origin=origin, build=output is not None)
    finish(found, as_json, output)

from typing import Annotated

import typer

import exactvc
from exactvc.cli.common import Eps, Filter, Group, High, Json, Kernel, Low, Matching, Orders, Output, finish


def shatter(
    m: Annotated[int, typer.Option("-m", metavar="M", help="The number of inputs.")],
    group: Group = None,
    method: Annotated[
        str, typer.Option(metavar="auto|paper|walk", help="The paper's construction, or a walk.")
    ] = "auto",
    kernel: Kernel = None,
    filter: Filter = None,
    low: Low = "1",
    high: High = "2",
    eps: Eps = None,
    matching: Matching = None,
    orders: Orders = None,
    output: Output = None,
    as_json: Json = False,
) -> None:
    """Build m inputs that the network shatters.

    The default group is cyclic, with just as many elements as the method needs. The infinite groups are SO2,
    T<d>, O2 and padic:<p>.
    """
    result = exactvc.shatter(
        m, group, method, kernel, filter=filter, B=low, C=high, eps=eps, matching=matching, orders=orders
    )
    finish(result, as_json, output)

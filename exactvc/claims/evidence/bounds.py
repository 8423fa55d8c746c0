"""Instances for Section 2 and for the bounds 3.1 to 3.4 and 3.7."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count

from exactvc.certificate import Certificate
from exactvc.checker.coding import Node
from exactvc.checker.deciding.sweep import sweep
from exactvc.checker.finite.groups import Acting
from exactvc.checker.finite.network import read_network
from exactvc.checker.vc.counting import last
from exactvc.checker.vc.logarithms import compare
from exactvc.claims.settings import Settings
from exactvc.exact import encoding
from exactvc.exact.encoding import Json
from exactvc.readers.groups import finite_group

# Among these are the exact ties, where both logarithms are whole numbers and no rounding can decide.
ORDERS = (2, 4, 16, 256, 1024, 65536, 10**6, 2**32, 10**100)
_GROUPS = ("C2", "C5", "S3", "D4", "C2xC4", "A4")


def with_values(rows: Sequence[Sequence[int]]) -> Json:
    """Return a network on a cyclic group with the kernel 1_e, so that the rows are the values of f*K."""
    n = len(rows[0])
    kernel = encoding.vector([1] + [0] * (n - 1))
    return {"group": {"kind": "cyclic", "n": n}, "kernel": kernel, "inputs": list(map(encoding.vector, rows))}


def _scattered(name: str, m: int, origin: int | None = None) -> Json:
    """Return a network whose small integers follow no pattern of the group."""
    group = finite_group(name)
    values = (pow(5, k, 1009) % 19 - 9 for k in count(7 * m))
    size = (
        group.arithmetic.degree
        if origin is not None and isinstance(group.arithmetic, Acting)
        else group.order
    )
    kernel, *inputs = (encoding.vector([next(values) for _ in range(n)]) for n in [group.order] + [size] * m)
    on_points = {} if origin is None else {"origin": origin}
    return {"group": group.description, **on_points, "kernel": kernel, "inputs": inputs}


def haar_measure(_: Settings) -> Certificate:
    groups = [finite_group(name) for name in _GROUPS]
    cases = [
        {
            "measure": encoding.vector([1] * g.order),
            "carriers": list(map(g.arithmetic.inverse, range(g.order))),
        }
        for g in groups
    ]
    return Certificate("vc-2.6/finite", {"groups": [g.description for g in groups]}, {"cases": cases})


def layers(_: Settings) -> Certificate:
    """The weight between the input at y and the output at x is K(y⁻¹x)."""
    groups = [finite_group(name) for name in _GROUPS]
    cases = []
    for group in (g.arithmetic for g in groups):
        columns = [group.row(group.inverse(y)) for y in range(group.order)]
        cases.append({"weights": [list(row) for row in zip(*columns, strict=True)]})
    return Certificate("vc-2.10/layers", {"groups": [g.description for g in groups]}, {"cases": cases})


def invariance(_: Settings) -> Certificate:
    actions = [("C5", None), ("D4", None), ("S4", None), ("S3", 0), ("A4", 2), ("p4m:3", 1)]
    networks = [_scattered(name, 1, origin) for name, origin in actions]
    cases = []
    for network in (read_network(Node(described)) for described in networks):
        values = next(network.values()).vector(network.group.order)
        cases.append({"values": encoding.vector(sorted(values.fractions()))})
    return Certificate("vc-invariance/instances", {"networks": networks}, {"cases": cases})


def labellings_in_all(settings: Settings) -> Certificate:
    cases = []
    for m in settings.sizes():
        network = _scattered(_GROUPS[m % len(_GROUPS)], m)
        reached = sweep(read_network(Node(network)).curves()).labellings()
        cases.append({"network": network, "labellings": len(reached)})
    return Certificate("vc-3.1/instances", {"m": settings.sizes()}, {"cases": cases})


def labellings_on_a_piece(settings: Settings) -> Certificate:
    """The lines k·c + m³ − k³ for k = 1..m all cross between c = 1 and c = 3m²."""
    cases = []
    for m in settings.sizes():
        end = 3 * m * m + 1
        rows = [[m**3 - k**3] + [0] * (k - 1) + [-end - 1] * (m - k) for k in range(1, m + 1)]
        piece = [hex(1), hex(end)]
        cases.append({"network": with_values(rows), "piece": piece, "labellings": m * (m + 1) // 2 + 1})
    return Certificate("vc-3.2/instances", {"m": settings.sizes()}, {"cases": cases})


def twice_log(n: int) -> int:
    """Return the most inputs that Corollary 3.3 allows."""
    return last(lambda k: k <= 30 or 2**k <= n * n)


def nine_log_log(n: int) -> int:
    """Return the most inputs that Corollary 3.4 allows."""
    return next(k for k in count(n.bit_length() - 1) if compare(n, 9, k + 1) < 0)


def ceiling_of_x(n: int) -> int:
    """Return ⌈log₂n − 2·log₂log₂n⌉. Corollary 3.7 gives 4 fewer inputs, or 1 fewer with an involution."""
    return next(k for k in count(n.bit_length() + 1, -1) if compare(n, -2, k - 1) > 0)


def _table(statement: str, orders: Sequence[int], values: Sequence[int]) -> Certificate:
    return Certificate(statement, {"n": list(map(hex, orders))}, {"values": list(values)})


def values_of_3_3(_: Settings) -> Certificate:
    return _table("vc-3.3/values", ORDERS, list(map(twice_log, ORDERS)))


def values_of_3_4(_: Settings) -> Certificate:
    orders = [n for n in ORDERS if n >= 16]
    return _table("vc-3.4/values", orders, list(map(nine_log_log, orders)))


def values_of_3_7(_: Settings) -> Certificate:
    return _table("vc-3.7/values", ORDERS, list(map(ceiling_of_x, ORDERS)))

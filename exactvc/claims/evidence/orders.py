"""The instances of Lemmas 3.10 to 3.14."""

from collections.abc import Sequence

from exactvc.certificate import Certificate
from exactvc.checker.coding import Node
from exactvc.checker.deciding.sweep import sweep
from exactvc.checker.errors import NoAnswer
from exactvc.checker.finite.biases import first_missing
from exactvc.checker.finite.curves import orders_at
from exactvc.checker.finite.network import read_network
from exactvc.claims.evidence.cases import instances
from exactvc.claims.settings import Settings
from exactvc.constructions.own_steps import OwnSteps
from exactvc.exact import encoding
from exactvc.exact.vectors import to_vector
from exactvc.orders.matchings import Matching

MAX_SWEPT_M = 8


def _walk_network(walk: Sequence[tuple[int, ...]]) -> encoding.Json:
    """Return the network of a walk, which owes nothing to the lemmas that come after 3.11."""
    from exactvc.constructions.walk import walk_values

    return {
        "group": {"kind": "cyclic", "n": len(walk)},
        "kernel": {"denominator": "0x1", "support": [0], "numerators": ["0x1"]},
        "inputs": list(map(encoding.vector, walk_values(walk))),
    }


def both_sides(settings: Settings) -> Certificate:
    from exactvc.constructions.walk import walk_biases
    from exactvc.orders.walks import shortest_walk

    def case(m: int) -> encoding.Json:
        walk = shortest_walk(m)
        found = {"shattering": _walk_network(walk), "biases": encoding.biases(walk_biases(walk))}
        for length in reversed(range(1, len(walk))):
            short = _walk_network(walk[:length])
            if missing := first_missing(sweep(read_network(Node(short)).curves()).labellings(), m):
                return {**found, "short": short, "labelling": missing}
        return found

    return instances("vc-3.10", settings.sizes(MAX_SWEPT_M), case)


def many_orders(settings: Settings) -> Certificate:
    from exactvc.constructions.walk import walk_biases
    from exactvc.orders.walks import shortest_walk

    def case(m: int) -> encoding.Json:
        network, biases = _walk_network(shortest_walk(m)), walk_biases(shortest_walk(m))
        orders = orders_at(read_network(Node(network)).curves(), biases.c1)
        distinct = dict(zip(orders, biases.c1.fractions(), strict=True)).values()
        return {
            "network": network,
            "biases": encoding.biases(biases),
            "c1": encoding.vector(to_vector(distinct)),
        }

    return instances("vc-3.11", settings.sizes(), case)


def _matching(settings: Settings, q: int, m: int) -> Matching:
    return Matching.build(q, m, (settings.own or OwnSteps()).shrink)


def _images(settings: Settings, q: int, m: int) -> list[list[int]]:
    return list(map(list, _matching(settings, q, m).pairs.values()))


def middle_maps(settings: Settings) -> Certificate:
    sizes = [m for m in settings.construction_sizes() if m % 2]
    if not sizes:  # the user's steps are for an even m, of which this lemma does not speak
        return middle_maps(Settings(settings.up_to))
    return instances("vc-3.12", sizes, lambda m: {"images": _images(settings, (m + 1) // 2, m)})


def all_maps(settings: Settings) -> Certificate:
    def case(m: int) -> encoding.Json:
        return {"maps": [_images(settings, q, m) for q in range(1, m + 1)]}

    return instances("vc-3.13", settings.construction_sizes(), case)


def _second_opinion(matching: Matching) -> None:
    """networkx can stop a claim from passing; only the checker can pass it."""
    if fault := matching.graph_fault():
        raise NoAnswer(f"in the networkx graph of F_{{{matching.q},{matching.m}}}, {fault}")


def middle_graphs(settings: Settings) -> None:
    for m in settings.construction_sizes():
        if m % 2:
            _second_opinion(_matching(settings, (m + 1) // 2, m))


def all_graphs(settings: Settings) -> None:
    for m in settings.construction_sizes():
        for q in range(1, m + 1):
            _second_opinion(_matching(settings, q, m))


def few_orders(settings: Settings) -> Certificate:
    def case(m: int) -> encoding.Json:
        return {"orders": list(map(list, (settings.own or OwnSteps()).complete_orders(m)))}

    return instances("vc-3.14", settings.construction_sizes(), case)

"""A layered drawing of a small acyclic graph, from left to right, with few crossings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import combinations, pairwise
from statistics import fmean

WIDTH, HEIGHT = 156, 70
_COLUMN = WIDTH + 40
_GAP = 10
_LANE = 4  # the height kept for an edge that passes through a column
_SWEEPS = 12

Uses = Mapping[str, Sequence[str]]
Slot = tuple[str, int]  # a node in its own column, or its outgoing edges in a later one
Point = tuple[int, int]


@dataclass(frozen=True)
class Drawing:
    """`boxes` holds the top left corner of each node, and `edges` the SVG path of each (premise, user)."""

    width: int
    height: int
    boxes: dict[str, Point]
    edges: dict[tuple[str, str], str]


def drawings(uses: Uses) -> list[Drawing]:
    """Draw each connected part, the largest first. A node stands to the right of all that it uses."""
    parts: list[set[str]] = []
    for name, premises in uses.items():
        joined = {name, *premises}
        parts = [p for p in parts if not p & joined] + [joined.union(*(p for p in parts if p & joined))]
    return [
        _draw({name: uses[name] for name in uses if name in part})
        for part in sorted(parts, key=len, reverse=True)
    ]


def _columns(uses: Uses) -> dict[str, int]:
    """Put each node as far left as it can go, then move those with no more premises than users up to them."""
    order, column = list(TopologicalSorter(uses).static_order()), dict[str, int]()
    for name in order:
        column[name] = max((column[premise] + 1 for premise in uses[name]), default=0)
    for name in reversed(order):
        users = [column[user] for user in uses if name in uses[user]]
        if users and len(users) >= len(uses[name]):
            column[name] = min(users) - 1
    return {name: column[name] for name in uses}


def _crossings(links: Sequence[tuple[Slot, Slot]], layers: Sequence[Sequence[Slot]]) -> int:
    place = {slot: i for layer in layers for i, slot in enumerate(layer)}
    return sum(
        a[1] == c[1] and (place[a] - place[c]) * (place[b] - place[d]) < 0
        for (a, b), (c, d) in combinations(links, 2)
    )


def _stack(wishes: Sequence[float], sizes: Sequence[int]) -> Iterator[float]:
    """Yield the centres nearest to `wishes` that keep their order with no overlap (isotonic regression)."""
    offsets = [sum(sizes[:i]) + i * _GAP + size / 2 for i, size in enumerate(sizes)]
    runs: list[list[float]] = []
    for wish, offset in zip(wishes, offsets, strict=True):
        runs.append([wish - offset])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    return map(float.__add__, (fmean(run) for run in runs for _ in run), offsets)


def _heights(links: list[tuple[Slot, Slot]], size: Mapping[Slot, int]) -> dict[Slot, float]:
    """Order each column by its neighbours' mean height, swap while that saves a crossing, then straighten."""
    layers = [[slot for slot in size if slot[1] == x] for x in range(max(x for _, x in size) + 1)]
    near = {slot: [a if b == slot else b for a, b in links if slot in (a, b)] or [slot] for slot in size}
    y = dict.fromkeys(size, 0.0)

    def settle(reorder: bool) -> None:
        for layer in [*layers, *reversed(layers)] * _SWEEPS:
            wish = {slot: fmean(y[other] for other in near[slot]) for slot in layer}
            if reorder:
                layer.sort(key=wish.__getitem__)
            y.update(zip(layer, _stack([wish[s] for s in layer], [size[s] for s in layer]), strict=True))

    settle(reorder=True)
    fewest = _crossings(links, layers)
    for layer in [*layers, *reversed(layers)]:
        for i, j in combinations(range(len(layer) if fewest else 0), 2):
            layer[i], layer[j] = layer[j], layer[i]
            if (count := _crossings(links, layers)) < fewest:
                fewest = count
            else:
                layer[i], layer[j] = layer[j], layer[i]
    settle(reorder=False)
    return y


def _draw(uses: Uses) -> Drawing:
    column = _columns(uses)
    routes = {
        (premise, name): [*((premise, x) for x in range(column[premise], column[name])), (name, column[name])]
        for name in uses
        for premise in uses[name]
    }
    links = list(dict.fromkeys(link for route in routes.values() for link in pairwise(route)))
    size = {slot: _LANE for link in links for slot in link} | dict.fromkeys(column.items(), HEIGHT)
    centres = _heights(links, size)
    top = min(centres[slot] - size[slot] / 2 for slot in size)
    y = {slot: round(centre - top) for slot, centre in centres.items()}

    def path(route: Sequence[Slot]) -> str:
        arrivals = sorted((a for a, b in links if b == route[-1]), key=y.__getitem__)
        port = round((arrivals.index(route[-2]) - (len(arrivals) - 1) / 2) * HEIGHT / (len(arrivals) + 2))
        text = f"M{route[0][1] * _COLUMN + WIDTH} {y[route[0]]}"
        for a, b in pairwise(route):
            last = b == route[-1]
            start, end, level = a[1] * _COLUMN + WIDTH, b[1] * _COLUMN, y[b] + port * last
            middle = (start + end) // 2 - 4
            text += f"C{middle} {y[a]} {middle} {level} {end - 8} {level}H{end + (-1 if last else WIDTH)}"
        return text

    return Drawing(
        max(column.values()) * _COLUMN + WIDTH,
        max(y[slot] + size[slot] // 2 for slot in size),
        {name: (x * _COLUMN, y[name, x] - HEIGHT // 2) for name, x in column.items()},
        {edge: path(route) for edge, route in routes.items()},
    )

"""Subsets in layers by their size: the maps F_{q,m}, and the chains that orders trace through them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations, pairwise
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from exactvc.checker.finite.curves import orders_at
from exactvc.checker.vc.orders import spell_order
from exactvc.checker.wording import plural
from exactvc.orders.matchings import Subset, spell, subsets
from exactvc.views.figures.canvas import BLUE, FAINT, INK, RED, Drawing, panels, pen
from exactvc.views.figures.networks import read_any_network, read_listed, share, where
from exactvc.views.figures.scales import minus, subscript

Edge = tuple[Subset, Subset]
_STUB = 0.2
_FEW = 10  # the longest layer among which all inclusions can be followed


class Lattice:
    """Layers side by side, each in the order given. Lengths are in inches."""

    def __init__(self, layers: Sequence[Sequence[Subset]], name: Callable[[Subset], str], right: float = 0.2):
        self.names = {subset: name(subset) for layer in layers for subset in layer}
        self.longest = max(map(len, layers))
        self.half = (0.03 if name is spell else 0.047) * max(map(len, self.names.values())) + 0.07
        across = max(2 * self.half + 0.55, 6.5 / len(layers))
        height = max(1.2, self.longest * (0.36 if self.longest <= _FEW else 0.2))
        self.place = {
            subset: ((j + 0.5) * across, height * (1 - (i + 0.5) / len(layer)))
            for j, layer in enumerate(layers)
            for i, subset in enumerate(layer)
        }
        self.figure: Figure
        self.figure, (axes,) = panels(across * len(layers) + 0.2 + right, [height], 0.2, right, 0.55)
        self.axes: Axes = axes
        axes.set(xlim=(0, across * len(layers)), ylim=(-0.05, height), yticks=[])
        axes.set_xticks([self.place[layer[0]][0] for layer in layers], [str(len(x[0])) for x in layers])
        axes.set_xlabel("size of the subset")
        axes.spines["left"].set_visible(False)
        if self.longest <= _FEW:
            inclusions = [
                (a, b) for a in self.place if a for b in combinations(a, len(a) - 1) if b in self.place
            ]
            self.join(inclusions, color=FAINT, linewidth=0.6)

    def join(self, edges: Iterable[Edge], lift: float = 0, **options: Any) -> None:
        """Draw edges, with two stubs for one that skips a layer. A `lift` keeps equal edges apart."""
        lines = []
        for a, b in edges:
            (x0, y0), (x1, y1) = sorted((x, y + lift) for x, y in (self.place[a], self.place[b]))
            left, right = x0 + self.half, x1 - self.half
            if abs(len(a) - len(b)) == 1:
                lines.append([(x0, y0), (left, y0), (right, y1), (x1, y1)])
            else:
                lines += [[(x0, y0), (left + _STUB, y0)], [(right - _STUB, y1), (x1, y1)]]
        self.axes.add_collection(LineCollection(lines, **options), autolim=False)

    def write(self, missed: Iterable[Subset] = ()) -> None:
        crossed = set(missed)
        for subset, (x, y) in self.place.items():
            colour = RED if subset in crossed else INK
            frame = {"boxstyle": "round,pad=0.2", "facecolor": "white", "edgecolor": colour, "linewidth": 0.6}
            text = "✗" * (subset in crossed) + self.names[subset]
            self.axes.text(x, y, text, ha="center", va="center", size=8, bbox=frame)


def matching(maps: Mapping[int, Mapping[Subset, Subset]], m: int) -> Drawing:
    """Draw F_{q,m} for neighbouring q, from the larger sets on the left to the smaller on the right."""
    low = min(maps)
    layers = [list(subsets(low - 1, m))]
    for q in sorted(maps):
        layers.append(list(maps[q]))
        if len(maps) > 1 or max(map(len, layers)) > _FEW:
            height = {subset: i for i, subset in enumerate(layers[-2])}
            layers[-1].sort(key=lambda subset: height[maps[q][subset]])
    lattice = Lattice(layers[::-1], spell)
    edges = [edge for pairs in maps.values() for edge in pairs.items()]
    lattice.join(edges, color=BLUE, linewidth=1.8 if lattice.longest <= _FEW else 1.1)
    lattice.write()
    caption = "A thick line joins each set A to F(A) on its right, which lacks one member of A."
    caption += " Thin lines are the other inclusions." * (lattice.longest <= _FEW)
    if len(maps) > 1:
        return Drawing(lattice.figure, f"the maps F(q, {m}) between all layers of subsets of 1..{m}", caption)
    unused = len(layers[0]) - len(set(maps[low].values()))
    if unused + len(layers[1]) == len(layers[0]):
        caption += " No two sets share an image, and "
        caption += f"the images miss {plural(unused, 'smaller set')}." if unused else "none is left over."
    return Drawing(lattice.figure, f"the map F({low}, {m}) on the {low}-subsets of 1..{m}", caption)


def listed_maps(fields: dict[str, Any], m: int) -> Drawing:
    """Draw the maps of a certificate, which lists the images of the q-subsets in lexicographic order."""
    listed = fields["maps"] if "maps" in fields else [fields["images"]]
    maps = {}
    for images in listed:
        q = len(images[0]) + 1
        maps[q] = dict(zip(subsets(q, m), (tuple(sorted(image)) for image in images), strict=True))
    return matching(maps, m)


def _chain(order: Sequence[int]) -> list[Subset]:
    """Return the sets that this order puts strictly below the other inputs, from the smallest up."""
    cuts = sorted({0, *order})
    return [tuple(k for k, rank in enumerate(order, 1) if rank <= cut) for cut in cuts]


def _chains(chains: Sequence[list[Subset]], m: int, name: Callable[[Subset], str], right: float) -> Lattice:
    first: dict[Subset, int] = {}
    for i, chain in enumerate(chains):
        for subset in chain:
            first.setdefault(subset, i)
    layers = [sorted(subsets(q, m), key=lambda a: first.get(a, len(chains))) for q in range(m + 1)]
    lattice = Lattice(layers, name, right)
    drawn: set[Edge] = set()
    for i, chain in enumerate(chains):
        if len(chains) <= _FEW:
            lattice.join(pairwise(chain), 0.13 * (0.5 - (i + 0.5) / len(chains)), linewidth=1.5, **pen(i))
            continue
        own = [edge for edge in pairwise(chain) if first[edge[0]] == first[edge[1]] == i]
        lattice.join(own, linewidth=1.8, zorder=2.5, **pen(i))
        drawn.update(set(pairwise(chain)) - set(own))
    lattice.join(sorted(drawn), color="#999999", linewidth=0.5)
    lattice.write(subset for subset in lattice.place if subset not in first)
    return lattice


def _shared(count: int) -> str:
    return " A chain is thick between the sets that it is the first to reach." * (count > _FEW)


def orders(listed: Sequence[Sequence[int]]) -> Drawing:
    m, few = len(listed[0]), len(listed) <= _FEW
    lattice = _chains(list(map(_chain, listed)), m, spell, 2.0 if few else 0.2)
    if few:
        lines = [Line2D([], [], linewidth=2, **pen(i)) for i in range(len(listed))]
        names = [f"o{subscript(i)} = {spell_order(order)}" for i, order in enumerate(listed, 1)]
        lattice.figure.legend(lines, names, loc="lower right", title="ranks of the inputs")
    caption = (
        "An order gives a chain of subsets: its lowest input, its lowest two, and so on. The orders are "
        "complete when each subset lies on a chain. A chain meets a layer once, so there can be no fewer "
        f"orders than the {lattice.longest:,} of the middle layer.{_shared(len(listed))}"
    )
    return Drawing(lattice.figure, f"{plural(len(listed), 'chain')} through the subsets of 1..{m}", caption)


def reached(fields: dict[str, Any]) -> Drawing:
    """Draw the labellings that c2 runs through at each c1 of the certificate."""
    network = read_any_network(fields)
    m = len(network.inputs)
    biases = read_listed(fields, m)["biases"]
    found = dict.fromkeys(orders_at(network.curves(biases.highest()), biases.c1))
    chains = [_chain([m + 1 - rank for rank in order]) for order in found]
    lattice = _chains(chains, m, lambda a: minus("".join("-+"[k in a] for k in range(1, m + 1))), 0.2)
    lattice.axes.set_xlabel("number of inputs labelled +")
    count = len({subset for chain in chains for subset in chain})
    caption = (
        "With c₁ fixed, a rising c₂ turns the inputs to + from the highest curve down, which traces a chain. "
        f"There is one for each order of the curves at a c₁ of the certificate.{_shared(len(chains))}"
        + " ✗ marks a labelling that lies on none."
        * (count < 2**m)
    )
    if any(len(chain) <= m for chain in chains):
        caption += " Equal curves turn together, so a chain can skip a layer; it ends in stubs there."
    title = f"{plural(len(chains), 'chain')} through {share(count, m)} of "
    return Drawing(lattice.figure, f"{title}{plural(m, 'input')} {where(network)}", caption)

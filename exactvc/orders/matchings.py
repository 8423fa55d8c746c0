"""Lemmas 3.12 and 3.13: the maps F_{q,m}, which take one member away from each q-subset of 1..m."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from math import comb
from typing import Any

from exactvc.checker.vc.orders import spell_set
from exactvc.document import Block, Heading, Table

Subset = tuple[int, ...]
Shrink = Callable[[Subset, int], Subset]


def subsets(q: int, m: int) -> Iterator[Subset]:
    """Yield S(q, m) in lexicographic order."""
    return combinations(range(1, m + 1), q)


def spell(subset: Subset) -> str:
    return spell_set(subset) if subset else "∅"


def middle_map(subset: Subset) -> Subset:
    """Return F_{q,2q−1}(A) by (19), with j the last member below 2q−1 whose successor is absent.

    >>> middle_map((1, 4, 5))
    (1, 5)
    """
    q = len(subset)
    if subset[0] == q:
        return subset[1:]
    j = max(a for a in subset if a < 2 * q - 1 and a + 1 not in subset)
    inner = middle_map(tuple(a if a < j else a - 2 for a in subset if a != j))
    return tuple(sorted([j, *(a if a < j else a + 2 for a in inner)]))


@lru_cache(2**16)
def shrink(subset: Subset, m: int) -> Subset:
    """Return F_{q,m}(A) for q = |A|, by the three cases of Lemma 3.13."""
    if len(subset) == 1:
        return ()
    if m == 2 * len(subset) - 1:
        return middle_map(subset)
    if subset[-1] == m:
        return (*shrink(subset[:-1], m - 1), m)
    return shrink(subset, m - 1)


@dataclass(frozen=True)
class Matching:
    """One map F_{q,m}. A subset is an ascending tuple, and calling the object applies the map."""

    q: int
    m: int
    pairs: dict[Subset, Subset]

    @classmethod
    def build(cls, q: int, m: int, rule: Shrink = shrink) -> Matching:
        return cls(q, m, {subset: rule(subset, m) for subset in subsets(q, m)})

    def __call__(self, subset: Any) -> Subset:
        return self.pairs[tuple(sorted(subset))]

    @cached_property
    def graph(self) -> Any:
        """The bipartite networkx graph on S(q, m), side 0, and S(q−1, m), side 1, with an edge A — F(A)."""
        import networkx as nx

        graph = nx.Graph()
        graph.add_nodes_from(self.pairs, bipartite=0)
        graph.add_nodes_from(subsets(self.q - 1, self.m), bipartite=1)
        graph.add_edges_from(self.pairs.items())
        return graph

    def graph_fault(self) -> str | None:
        """Return what networkx finds wrong, if the graph is not of the kind that Lemma 3.13 promises.

        An injective map is a matching in the graph of inclusions. One that is only onto is a forest of stars,
        one around each smaller set.
        """
        import networkx as nx

        inclusions = nx.Graph((a, b) for a in self.pairs for b in combinations(a, self.q - 1))
        if not all(inclusions.has_edge(*edge) for edge in self.pairs.items()):
            return "an edge is not an inclusion"
        larger, smaller = comb(self.m, self.q), comb(self.m, self.q - 1)
        if larger <= smaller:
            is_right = nx.is_perfect_matching if larger == smaller else nx.is_matching
            return None if is_right(inclusions, set(self.pairs.items())) else "its edges are not a matching"
        stars = nx.is_forest(self.graph) and not nx.number_of_isolates(self.graph)
        return None if stars else "its edges are not a spanning forest of stars"

    def summary(self) -> list[Block]:
        rows = [(spell(a), spell(b)) for a, b in self.pairs.items()]
        return [Heading(f"The map F_{{{self.q},{self.m}}}"), Table(["A", "F(A)"], rows)]

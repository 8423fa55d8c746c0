"""Finite cases of the classical results that the second paper quotes, and the surface that is no group."""

from collections import defaultdict
from itertools import combinations

from ..coding import Node
from ..errors import require, within
from ..finite.descriptions import read_group
from ..finite.groups import Cyclic, Group, Table
from ..nn.cases import MAX_ORDER, check_cases
from ..spans.homomorphisms import homomorphisms
from ..verdicts import Finding, statement
from ..wording import plural

MAX_TRIANGLES = 10**4


def _scope(groups: list[Group]) -> str:
    count = plural(len({group.name for group in groups}), "finite group")
    return f"{count} of order up to {max(group.order for group in groups)}"


def _haar(described: Node, masses: Node) -> Group:
    group = read_group(described, MAX_ORDER)
    measure, elements = masses.vector(group.order).numerators, range(group.order)
    require(min(measure) >= 0 and any(measure), "measure", "the measure is zero, or negative somewhere")
    for g in elements:
        moved = [measure[x] for x in group.row(g)]
        require(moved == measure, "invariance", "a translation changes the measure of a point", by=g)
    return group


@statement("nn-1/finite")
def haar(parameters: Node, evidence: Node) -> Finding:
    """A measure is the sum of its masses at points, so invariance on points is invariance on all sets."""
    scope = _scope(check_cases(parameters, evidence, _haar))
    return Finding(
        f"a non-zero, non-negative measure is invariant under every translation, on {scope}", scope
    )


def _double_dual(described: Node, stated: Node) -> tuple[Group, int, bool]:
    """Return G, the order of its double dual, and whether x ↦ (χ ↦ χ(x)) is a bijection onto that.

    On a group of order n each character takes its values among the n-th roots of unity, which form Z/n.
    """
    group = read_group(described, MAX_ORDER)
    roots = Cyclic(group.order)
    dual = homomorphisms(group, roots)
    index = {character: i for i, character in enumerate(dual)}
    double = homomorphisms(
        Table([[index[tuple(map(roots.multiply, a, b))] for b in dual] for a in dual]), roots
    )
    order = stated.fields("order")[0].integer(1, MAX_ORDER)
    require(order == len(double), "order", "the double dual has another order", found=len(double))
    return group, order, sorted(zip(*dual, strict=True)) == sorted(double)


@statement("nn-2/finite")
def duality(parameters: Node, evidence: Node) -> Finding:
    found = check_cases(parameters, evidence, _double_dual)
    for group, _, bijective in found:
        require(bijective, "duality", "evaluation is not a bijection onto the double dual", group=group.name)
    scope = _scope([group for group, _, _ in found])
    return Finding(f"evaluation is an isomorphism onto the double dual, on {scope}", scope)


@statement("nn-2/non-abelian", "remark")
def no_duality(parameters: Node, evidence: Node) -> Finding:
    group, order, _ = _double_dual(parameters.fields("group")[0], evidence)
    require(order != group.order and not group.is_abelian(), "conclusion", "this group is its double dual")
    return Finding(f"the double dual of {group} has order {order}")


@statement("nn-example-1/counterexample", "false")
def surface(parameters: Node, evidence: Node) -> Finding:
    """Triangles form a closed surface when the far edges of those at each vertex form one cycle."""
    evidence.fields()
    rows = parameters.fields("triangles")[0].items()
    within(len(rows), MAX_TRIANGLES, "the number of triangles")
    triangles = {frozenset(row.integers(0, 3 * MAX_TRIANGLES, 3)) for row in rows}
    proper = len(triangles) == len(rows) and all(len(triangle) == 3 for triangle in triangles)
    require(proper, "surface", "a triangle, or a vertex of one, is repeated")
    links: dict[int, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for triangle in triangles:
        for vertex in triangle:
            a, b = triangle - {vertex}
            links[vertex][a].add(b)
            links[vertex][b].add(a)
    for vertex, link in sorted(links.items()):
        reached, frontier = set[int](), {min(link)}
        while frontier:
            reached |= frontier
            frontier = {b for a in frontier for b in link[a]} - reached
        cycle = len(reached) == len(link) and all(len(ends) == 2 for ends in link.values())
        require(cycle, "surface", "the triangles at a vertex do not close up into one disc", vertex=vertex)
    edges = {edge for triangle in triangles for edge in combinations(sorted(triangle), 2)}
    euler = len(links) - len(edges) + len(triangles)
    require(euler != 0, "conclusion", "the Euler characteristic is 0, which does not rule out a group")
    sentence = (
        f"{plural(len(triangles), 'triangle')} form a closed surface of Euler characteristic {len(links)} − "
        f"{len(edges)} + {len(triangles)} = {euler}: a manifold that is not a topological group"
    )
    return Finding(sentence, assumes=("nn-euler",))

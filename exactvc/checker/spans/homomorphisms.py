"""Every homomorphism between two small groups, each as the tuple of its values."""

from collections.abc import Sequence

from ..allowance import spend
from ..errors import within
from ..finite.convolution import product_cost
from ..finite.groups import Group
from ..progress import track

MAX_LISTED_ORDER = 2048
MAX_MAPS = 300_000
MAX_MAP_VALUES = 2 * 10**7
MAX_STEPS = 10**8
CURE = "use a smaller group; only abelian groups with a bias need no list of maps"

Map = tuple[int, ...]


def multiplication_table(group: Group) -> list[Sequence[int]]:
    within(group.order, MAX_LISTED_ORDER, "the order of a group whose maps are listed", CURE)
    spend(20 * group.order**2 + group.order * group.order.bit_length() * product_cost(group))
    rows = [row for _, row in group.translates(range(group.order))]
    return sorted(rows, key=lambda row: row[group.identity])


def homomorphisms(group: Group, codomain: Group, injective: bool = False) -> list[Map]:
    """Extend the maps of a subgroup by one generator at a time, trying every image for it.

    A map is a homomorphism exactly when φ(x·s) = φ(x)·φ(s) for each element x and each generator s.
    """
    source, table = multiplication_table(group), multiplication_table(codomain)
    most = min(MAX_MAPS, MAX_MAP_VALUES // group.order)
    maps = [(codomain.identity,) * group.order]  # elements outside the subgroup keep the identity
    subgroup, generators, spent = {group.identity}, [], 0
    for generator in group.generators():
        generators.append(generator)
        subgroup, steps = _equations(source, group.identity, subgroup, generators)
        within(len(maps) * codomain.order, MAX_STEPS // 10, "the number of candidate maps", CURE)
        outside, extended = group.order - len(subgroup), list[Map]()
        for known in track(maps, "listing maps", len(maps)):
            images, before, kept = list(known), spent, len(extended)
            for images[generator] in range(codomain.order):
                for x, s, product, defines in steps:
                    spent += 1
                    if defines:
                        images[product] = table[images[x]][images[s]]
                    elif images[product] != table[images[x]][images[s]]:
                        break
                else:
                    if not injective or images.count(codomain.identity) == outside + 1:
                        extended.append(tuple(images))
            within(len(extended), most, "the number of maps listed so far", CURE)
            within(spent, MAX_STEPS, "the work of listing the maps", CURE)
            spend(60 * (spent - before + codomain.order) + 10 * group.order * (1 + len(extended) - kept))
        maps = extended
    return maps


def _equations(
    table: Sequence[Sequence[int]], identity: int, subgroup: set[int], generators: list[int]
) -> tuple[set[int], list[tuple[int, int, int, bool]]]:
    """Return the larger subgroup, and each new equation (x, s, x·s, whether it defines φ(x·s))."""
    reached, queue, steps = {identity}, [identity], []
    for x in queue:
        for s in reversed(generators):
            product = table[x][s]
            if x != identity and (x not in subgroup or s == generators[-1]):
                steps.append((x, s, product, product not in reached and product not in subgroup))
            if product not in reached:
                reached.add(product)
                queue.append(product)
    return reached, steps

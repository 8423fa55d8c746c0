"""Lemmas 3.10 to 3.14 on instances, and the steps of their proofs that fail as printed."""

from itertools import combinations
from math import comb

from ..cases import MAX_M, each_case
from ..coding import Node
from ..deciding.sweep import sweep
from ..errors import require
from ..finite.biases import read_biases
from ..finite.curves import orders_at
from ..finite.network import Network, read_network
from ..vc.orders import read_orders, require_complete, separated, spell_order, spell_set
from ..verdicts import Finding, statement
from ..wording import plural
from .shattering import require_shattered


def _network_of(m: int, node: Node) -> Network:
    network = read_network(node)
    require(len(network.inputs) == m, "instance", f"the network has {plural(len(network.inputs), 'input')}")
    return network


def _both_sides(m: int, case: Node) -> None:
    shattering, biases, short, labelling = case.fields("shattering", "biases", "short?", "labelling?")
    network = _network_of(m, shattering)
    require_shattered(network, biases)
    require_complete(orders_at(network.curves(), read_biases(biases, m).c1), m)
    if m > 1 or short.present or labelling.present:  # one input is always shattered
        signs = "".join(Node([labelling.value], labelling.place).words("+-"))
        require(len(signs) == m, "instance", "the labelling does not have one sign for each input")
        swept = sweep(_network_of(m, short).curves())
        require(signs not in swept.labellings(), "instance", "the labelling is reached", labelling=signs)
        below = sum(1 << k for k, sign in enumerate(signs) if sign == "-")
        require(below not in separated(swept.orders()), "instance", "an order separates it", labelling=signs)


@statement("vc-3.10/instances")
def shattering_is_completeness(parameters: Node, evidence: Node) -> Finding:
    scope, _ = each_case(parameters.fields("m")[0], evidence, _both_sides)
    sentence = (
        f"for {scope}, one network shatters m inputs and its orders are complete; for each m > 1, another "
        "misses a labelling and no order of it separates that labelling"
    )
    return Finding(sentence, scope)


def _enough_orders(m: int, case: Node) -> int:
    described, biases, c1 = case.fields("network", "biases", "c1")
    network = _network_of(m, described)
    require_shattered(network, biases)
    count = len(set(orders_at(network.curves(), c1.vector())))
    require(count >= comb(m, m // 2), "instance", f"these biases show only {plural(count, 'order')}")
    return count


@statement("vc-3.11/instances")
def shattering_needs_many_orders(parameters: Node, evidence: Node) -> Finding:
    scope, counts = each_case(parameters.fields("m")[0], evidence, _enough_orders)
    shown = ", ".join(map(str, counts))
    return Finding(f"for {scope}, a network that shatters m inputs shows {shown} orders, ≥ C(m,⌊m/2⌋)", scope)


def _check_map(q: int, m: int, node: Node) -> int:
    """Check the images of the q-subsets of 1..m, which are listed in lexicographic order."""
    name, source = f"F_{{{q},{m}}}", dict[frozenset[int], str]()
    for members, entry in zip(combinations(range(1, m + 1), q), node.items(comb(m, q)), strict=True):
        image, subset = frozenset(entry.integers(1, m, q - 1)), spell_set(members)
        found = f"{name} sends {subset} to {spell_set(sorted(image))}"
        require(len(image) == q - 1 and image < set(members), "subset", f"{found}, not inside it", A=subset)
        if comb(m, q) <= comb(m, q - 1):
            require(image not in source, "injective", f"{found}, as it does {source.get(image)}", A=subset)
        source[image] = subset
    if comb(m, q) >= comb(m, q - 1):
        for members in combinations(range(1, m + 1), q - 1):
            missed = spell_set(members)
            require(frozenset(members) in source, "surjective", f"{name} never gives {missed}", A=missed)
    return comb(m, q)


def _middle_map(m: int, case: Node) -> int:
    require(m % 2 == 1, "instance", "the lemma is about odd m")
    return _check_map((m + 1) // 2, m, case.fields("images")[0])


@statement("vc-3.12/instances")
def middle_maps(parameters: Node, evidence: Node) -> Finding:
    scope, sizes = each_case(parameters.fields("m")[0], evidence, _middle_map)
    sentence = f"for {scope}, with m = 2q − 1, F_{{q,m}} is a bijection with F(A) ⊂ A"
    return Finding(f"{sentence}, on {plural(sum(sizes), 'set')} in all", scope)


def _all_maps(m: int, case: Node) -> int:
    return sum(_check_map(q, m, images) for q, images in enumerate(case.fields("maps")[0].items(m), 1))


@statement("vc-3.13/instances")
def all_maps(parameters: Node, evidence: Node) -> Finding:
    scope, sizes = each_case(parameters.fields("m")[0], evidence, _all_maps)
    sentence = (
        f"for {scope} and every q, F_{{q,m}}(A) ⊂ A, and the map is injective or onto as the sizes allow"
    )
    return Finding(f"{sentence}, on {plural(sum(sizes), 'set')} in all", scope)


def _few_orders(m: int, case: Node) -> int:
    orders = read_orders(case.fields("orders")[0], m)
    require_complete(orders, m)
    most = comb(m, m // 2)
    require(len(orders) <= most, "size", f"there are {len(orders)} orders, and C(m,⌊m/2⌋) is {most}")
    return len(orders)


@statement("vc-3.14/instances")
def small_complete_sets(parameters: Node, evidence: Node) -> Finding:
    scope, counts = each_case(parameters.fields("m")[0], evidence, _few_orders)
    shown = ", ".join(map(str, counts))
    return Finding(f"for {scope}, sets of {shown} permutations separate every subset", scope)


@statement("complete-orders")
def complete_set(parameters: Node, evidence: Node) -> Finding:
    m = parameters.fields("m")[0].integer(1, MAX_M)
    orders = read_orders(evidence.fields("orders")[0], m)
    require_complete(orders, m)
    return Finding(
        f"these {len(orders):,} permutations separate all {2**m:,} subsets of {plural(m, 'input')}"
    )


@statement("vc-3.12/undefined", "proof-fails")
def recursion_leaves_its_domain(parameters: Node, evidence: Node) -> Finding:
    q = parameters.fields("q")[0].integer(2, MAX_M)
    members = set(evidence.fields("set")[0].integers(1, 2 * q + 1, q + 1))
    require(len(members) == q + 1, "counterexample", "a member is repeated")
    require(min(members) <= q, "counterexample", "this is the special set, to which (18) is not applied")
    j = max(a for a in members if a + 1 not in members)
    rest = sorted(a if a < j else a - 2 for a in members - {j})
    require(rest[-1] > 2 * q - 1, "counterexample", "(19) is defined on this set")
    return Finding(
        f"on {spell_set(sorted(members))}, (18) gives j = {j}, so (19) applies F_{{{q},{2 * q - 1}}} to "
        f"{spell_set(rest)}, which is not a subset of 1..{2 * q - 1}"
    )


@statement("vc-3.13/binomials", "proof-fails")
def third_case_inequality(parameters: Node, evidence: Node) -> Finding:
    parameters.fields()
    size, level = evidence.fields("m", "q")
    m = size.integer(4, 100)
    q = level.integer(1, m - 1)
    require(m <= 2 * q - 2, "counterexample", "this is not in case 3")
    left, right = comb(m - 1, q - 1), comb(m - 2, q - 1)
    require(left > right, "counterexample", "the printed inequality holds here")
    return Finding(f"at m = {m}, q = {q}, case 3 says C(m−1,q−1) ≤ C(m−2,q−1), which is {left} ≤ {right}")


@statement("vc-3.14/shared-rank", "proof-fails")
def printed_offsets(parameters: Node, evidence: Node) -> Finding:
    m = parameters.fields("m")[0].integer(2, MAX_M)
    listed, given = evidence.fields("set", "ranks")
    members, ranks = sorted(set(listed.integers(1, m))), given.integers(1, m, m)
    i = m - len(members)
    require(1 <= i <= m // 2, "counterexample", "(23) is not applied to a set of this size")
    inside = sorted(ranks[a - 1] for a in members)
    outside = sorted(rank for a, rank in enumerate(ranks, 1) if a not in members)
    printed = inside == list(range(1, m - i + 1)) and outside == list(range(i, 2 * i))
    require(printed, "counterexample", "these are not ranks that (23) gives")
    require(len(set(ranks)) < m, "counterexample", "the ranks are a permutation")
    return Finding(
        f"at m = {m}, (23) gives the set {spell_set(members)} the ranks {spell_order(ranks)}, in which one "
        f"of its members ties with an input outside it"
    )

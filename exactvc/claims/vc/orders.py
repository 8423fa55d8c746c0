"""Section 3.2.1: complete sets of orders."""

from exactvc.claims.evidence import orders as cases
from exactvc.claims.evidence import worked
from exactvc.claims.model import Claim, Definition, Erratum
from exactvc.claims.printed import order_steps as printed
from exactvc.orders.matchings import Matching

DEFINITIONS = [
    Definition(
        "vc-3.8",
        "The curves and their orders",
        "Input k has the curve ν_k(c), the sum over the group of ReLU(f_k*K + c). The order at c gives each "
        "input a rank: one more than the number of curves strictly below its own. O(K) is the set of all the "
        "orders that occur as c runs over the reals.",
        r"\nu_k(c)=\sum_{x\in G}\max\left(0,\,(f_k*K)(x)+c\right)",
        worked.curve_heights,
    ),
    Definition(
        "vc-3.9",
        "A complete set of orders",
        "A set of orders is complete if, for every subset A of the inputs, one of them ranks all of A below "
        "all the other inputs.",
        r"\forall A\ \exists\sigma:\ \sigma(a)<\sigma(b)\quad(a\in A,\ b\notin A)",
        lambda: worked.lowest_sets(3),
    ),
]

CLAIMS = [
    Claim(
        "vc-3.10",
        "Shattering means complete orders",
        "The network shatters m inputs exactly when the orders of their curves form a complete set.",
        r"f_1,\ldots,f_m\ \mathrm{shattered}\ \Leftrightarrow\ \mathcal{O}(K)\ \mathrm{complete}",
        evidence=[cases.both_sides],
        errata=[
            Erratum(
                "proof of 3.10",
                "typo",
                "Zero is labelled −, so the strict and the weak inequality should change places. The choice "
                "of c2 also takes a maximum or a minimum over nothing when A is empty or everything.",
                "Swap the two inequalities. Take c2 = 1 for the empty set, and c2 = −max ν for the full one.",
            )
        ],
        worked=worked.curve_heights,
    ),
    Claim(
        "vc-3.11",
        "Shattering needs many orders",
        "A network that shatters m inputs shows at least C(m, ⌊m/2⌋) different orders.",
        r"|\mathcal{O}(K)|\geq\binom{m}{\lfloor m/2\rfloor}",
        uses=["vc-3.10"],
        evidence=[cases.many_orders],
        worked=lambda: worked.lowest_sets(4),
    ),
    Claim(
        "vc-3.12",
        "A matching of the middle layers",
        "On 2q − 1 points, one member can be taken from each q-subset so that every (q−1)-subset results "
        "once.",
        r"F_{q,2q-1}:\ S(q,2q-1)\to S(q-1,2q-1)\ \mathrm{bijective},\quad F(A)\subset A",
        instances=[cases.middle_maps, cases.middle_graphs],
        errata=[
            Erratum(
                "(18)",
                "proof-fails",
                "The largest member of A always qualifies as j, even when it is 2q + 1. Then (19) calls the "
                "smaller map outside its domain. The special set is also printed with one member too many.",
                "Take the largest j ≤ 2q in A whose successor is not in A, and send {q+1, …, 2q+1} to "
                "{q+2, …, 2q+1}.",
                printed.undefined_set,
            )
        ],
        worked=lambda: Matching.build(3, 5).summary(),
    ),
    Claim(
        "vc-3.13",
        "Maps between neighbouring layers",
        "For every q ≤ m, one member can be taken from each q-subset of 1..m so that the map is injective "
        "where the smaller layer has room, and onto where the larger layer has enough sets.",
        r"F_{q,m}:\ S(q,m)\to S(q-1,m),\quad F(A)\subset A",
        uses=["vc-3.12"],
        instances=[cases.all_maps, cases.all_graphs],
        errata=[
            Erratum(
                "proof of 3.13, cases 1 and 3",
                "proof-fails",
                "The induction compares C(m−1, q−1) with the wrong binomial coefficient.",
                "Write C(m−1, q−2) for C(m−2, q−1).",
                printed.third_case,
            ),
            Erratum(
                "proof of 3.13, base",
                "proof-fails",
                "For q = 1 the recursion calls a map on sets of size 0, and m = 1 and m = 2 are not treated.",
                "Let F_{1,m} send everything to the empty set, and start the induction at m = 1.",
            ),
        ],
        worked=lambda: Matching.build(2, 4).summary(),
    ),
    Claim(
        "vc-3.14",
        "A small complete set of orders",
        "For m inputs there is a complete set of no more than C(m, ⌊m/2⌋) orders.",
        r"\exists\,\mathcal{O}\ \mathrm{complete}:\ |\mathcal{O}|\leq\binom{m}{\lfloor m/2\rfloor}",
        uses=["vc-3.13"],
        instances=[cases.few_orders],
        errata=[
            Erratum(
                "(23)",
                "proof-fails",
                "The offset is added on the wrong side, so the ranks inside and outside A overlap.",
                "Give A the ranks i + σ̃_A, and give its complement its own σ̃ with no offset.",
                printed.shared_rank,
            ),
            Erratum(
                "(22) and (24)",
                "typo",
                "(22) puts the separated set on top, where Definition 3.9 puts it below; complements make "
                "the two agree. (24) then names the lowest ranks.",
                "Use the highest m − i + 1 ranks in (24).",
            ),
        ],
        worked=lambda: worked.lowest_sets(4),
    ),
]

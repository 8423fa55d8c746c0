"""Section 3.1: the upper bound and its corollaries."""

from exactvc.claims.evidence import bounds as cases
from exactvc.claims.evidence import worked
from exactvc.claims.evidence.algebra import derived
from exactvc.claims.model import Claim, Erratum
from exactvc.claims.printed import bound_steps as printed

_NINE_LOG_LOG = r"\mathrm{VCdim}(\mathcal{H}(K))\leq\log_2 n+9\log_2\log_2 n\quad(n\geq 16)"

CLAIMS = [
    Claim(
        "vc-3.1",
        "The upper bound",
        "On a group of order n, every kernel has a finite VC dimension m, and 2^m is at most n(m + 1)³.",
        r"m-3\log_2(m+1)\leq\log_2 n",
        uses=["vc-3.2"],
        evidence=[derived("vc-3.1/inequality"), cases.labellings_in_all],
        errata=[
            Erratum(
                "proof of 3.1, the pieces",
                "proof-fails",
                "The line is cut only where F of (5) jumps. A value (f*K)(g) = 0 bends the curve γ and "
                "leaves F as it is, so γ need not be affine on a piece.",
                "Cut at every −(f_k*K)(g), which still gives at most mn + 1 pieces. With Lemma 3.2 repaired, "
                "and as all pieces share the two constant labellings, the total "
                "2 + (mn + 1)(m(m+1)/2 − 1) is within the printed "
                "product.",
                printed.bent_piece,
            )
        ],
        unchecked="Without Coq, the step from the pieces to the count of labellings is tested on instances.",
        worked=worked.inputs_allowed,
    ),
    Claim(
        "vc-3.2",
        "Labellings on one piece",
        "While c1 stays in an interval on which all m curves are lines, the biases give at most "
        "m(m+1)/2 + 1 labellings.",
        r"\left|\{H_{c_1,c_2}(f_1,\ldots,f_m):c_1\in\Lambda_i\}\right|\leq\frac{m(m+1)}{2}+1",
        evidence=[derived("vc-3.2/steps"), cases.labellings_on_a_piece],
        errata=[
            Erratum(
                "statement of 3.2",
                "false",
                "The bound m(m−1)/2 + m leaves out the labelling in which every input is +.",
                "Add 1. The new bound is attained, and Theorem 3.1 still follows.",
                printed.all_positive,
            ),
            Erratum(
                "proof of 3.2, the last display",
                "proof-fails",
                "l_j counts the lines through a crossing, so Σl_j can exceed the number of pairs of lines.",
                "Count the pairs that cross: each adds at most one labelling.",
                printed.counted_lines,
            ),
            Erratum(
                "proof of 3.2, p_0 and p_{l+1}",
                "typo",
                "The words “smallest” and “largest” have changed places.",
                "Take the nearest crossing on each side.",
            ),
            Erratum("(9)", "typo", "The first relation is written as an equality.", "It is an inclusion."),
        ],
        unchecked="That each swap of two neighbouring lines adds one labelling at most is only tested.",
        worked=worked.shattered_pair,
    ),
    Claim(
        "vc-3.3-inequality",
        "The inequality behind Corollary 3.3",
        "For every integer m from 30 on, 6·log₂(m + 1) is at most m.",
        r"6\log_2(m+1)\leq m\quad(m\geq 30)",
        evidence=[derived("vc-3.3-inequality/induction")],
        errata=[Erratum("before 3.3", "typo", "The logarithm has no base.", "Corollary 3.3 needs base 2.")],
        worked=worked.sixth_powers,
    ),
    Claim(
        "vc-3.3",
        "At most twice the logarithm",
        "On a group of order n, every kernel has VC dimension at most 30 or 2·log₂n, whichever is larger.",
        r"\mathrm{VCdim}(\mathcal{H}(K))\leq\max\{30,\,2\log_2 n\}",
        uses=["vc-3.1", "vc-3.3-inequality"],
        evidence=[derived("vc-3.3/corollary"), cases.values_of_3_3],
        worked=worked.inputs_allowed,
    ),
    Claim(
        "vc-3.4",
        "The upper bound in closed form",
        "On a group of order n ≥ 16, every kernel has VC dimension at most log₂n + 9·log₂log₂n.",
        _NINE_LOG_LOG,
        uses=["vc-3.1", "vc-3.3"],
        evidence=[derived("vc-3.4/corollary"), cases.values_of_3_4],
        worked=worked.inputs_allowed,
    ),
    Claim(
        "vc-intro-upper",
        "The introduction's upper bound",
        "The introduction announces Corollary 3.4: a VC dimension of at most log₂n + 9·log₂log₂n. This is "
        "certified for n ≥ 16.",
        _NINE_LOG_LOG,
        uses=["vc-3.1", "vc-3.3", "vc-3.4"],
        evidence=[derived("vc-intro-upper/from-16")],
        errata=[
            Erratum(
                "the introduction",
                "false",
                "The bound is given for every n. At n = 2 it equals 1, and two inputs are shattered.",
                "Add n ≥ 16, as in Corollary 3.4.",
                printed.small_group,
            )
        ],
        worked=worked.shattered_pair,
    ),
]

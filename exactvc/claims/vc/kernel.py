"""Section 3.2.2: the kernel that shows a given set of orders."""

from exactvc.claims.evidence import kernel as cases
from exactvc.claims.evidence import worked
from exactvc.claims.evidence.algebra import derived
from exactvc.claims.model import Claim, Erratum
from exactvc.claims.printed import kernel_steps as printed


def _any_map(number: str) -> Erratum:
    return Erratum(
        f"statement of {number}",
        "false",
        "The orders may be any maps from [m] to [m], but some maps are the order of no curves at all.",
        "Ask for permutations, which is all that the theorems need.",
        printed.any_map(f"vc-{number}"),
    )


def _interval_errata(where: str) -> list[Erratum]:
    return [
        Erratum(
            where,
            "proof-fails",
            "An interval without breakpoints does not by itself keep the order fixed, since lines can cross.",
            "Add that each curve has exactly l active terms there, so the lines are parallel.",
        ),
        Erratum(f"{where}, last item", "typo", "The curves are evaluated at c_l.", "Evaluate them at −c_l."),
    ]


CLAIMS = [
    Claim(
        "vc-3.15",
        "Inputs that can be singled out",
        "Fix 0 < B < C and build u_0, …, u_{2p+1} from the step sizes ε_i. For each even i from 2 to 2p and "
        "each A between B and C, some pair k gives u_i the value A and gives every other u_l less than B.",
        r"\tilde{u}_i(k^{i,A})=A,\qquad\tilde{u}_l(k^{i,A})<B\quad(l\neq i)",
        evidence=[derived("vc-3.15/lemma"), derived("vc-3.15/inequalities")],
        instances=[cases.selectors],
        errata=[
            Erratum(
                "proof of 3.15, the step down to smaller indices",
                "proof-fails",
                "The bound on ũ_2t uses ε_t, where the recurrence has ε_{t+1}.",
                "Use ε_{t+1}, and ≤ for the first inequality.",
                printed.downward_step,
            ),
            Erratum(
                "after 3.15",
                "typo",
                "The lemma indexes k^{i,A} by the even number i, and the text after it by i/2.",
                "Keep one of the two; exactvc keeps the even index.",
            ),
        ],
        worked=worked.input_values,
    ),
    Claim(
        "vc-3.16",
        "Orders on the chosen points",
        "Take r permutations and rm points h such that all h and g⁻¹h are distinct and have mass 1. Then "
        "there is a kernel for which the sums over the points h stand in each of these orders at some bias "
        "below −B.",
        r"\hat{\sigma}(K,\,-m_l+\epsilon)=o_l\quad(l=1,\ldots,r)",
        uses=["vc-3.15", "vc-3.17"],
        evidence=[derived("vc-3.16/separation")],
        instances=[cases.restricted_orders],
        errata=[
            _any_map("3.16"),
            Erratum(
                "statement of 3.16",
                "false",
                "The measure is fixed at e and g, but the convolution weighs the kernel at h and g⁻¹h.",
                "Ask for mass 1 at each h and each g⁻¹h.",
                printed.measure,
            ),
            Erratum(
                "(34)",
                "proof-fails",
                "The formula for ε is 0/0 for a single input.",
                "Write ε = (C − B) / (2m(2 + m + … + m^r)), which is the same for m ≥ 2.",
                printed.gap_formula,
            ),
            Erratum(
                "(37) and (38)",
                "proof-fails",
                "Slot i, which has the i-th lowest value, serves input o(i). That produces the inverse of o.",
                "Let slot i serve input o⁻¹(i).",
                printed.inverse_order,
            ),
            Erratum(
                "statement of 3.16, the range c < B",
                "proof-fails",
                "Lemmas 3.19 and 3.20 need each order in this range to be an order of the whole sums, and "
                "above −B that can fail.",
                "Write c < −B, which is what the proof delivers.",
                printed.wide_range,
            ),
            Erratum(
                "(43)",
                "proof-fails",
                "The difference has the wrong sign; the conclusion drawn from it has the right one.",
                "Exchange i and j.",
                printed.sign,
            ),
            Erratum(
                "hypothesis 4 of 3.16",
                "typo",
                "The indices i and j run over [r].",
                "Let them run over [m]. Together the hypotheses say that the 2rm points are distinct.",
            ),
        ],
        worked=worked.curve_heights,
    ),
    Claim(
        "vc-3.17",
        "The levels stay above B",
        "At each step l, the least active value m_l leaves room above B for one more step, and the spread "
        "M_l of the curves is at most ε(m^l − 1).",
        r"B<m_l-m\,(M_l+\epsilon),\qquad M_l\leq\epsilon\,(m^l-1)",
        uses=["vc-3.15"],
        evidence=[derived("vc-3.17/recursion")],
        instances=[cases.level_bounds],
        errata=[
            Erratum(
                "statement and proof of 3.17",
                "proof-fails",
                "The lemma is stated for l ≤ m, but Lemma 3.16 needs it for l ≤ r. Its induction step also "
                "ends at m_{p+1} > B, short of (39).",
                "For all l ≤ r, m_l − m(M_l + ε) ≥ C − εm(1 + m + … + m^l) > (B + C)/2.",
            )
        ],
        unchecked="That (35) and (36) obey the recursion. For them, the bounds are checked on instances.",
        worked=worked.level_values,
    ),
    Claim(
        "vc-3.18",
        "Room around each bias",
        "No value at the points h lies strictly between m_l − ε and m_l. At the bias −(m_l − ε/2), the sums "
        "over those points are all different and stand in the order o_l.",
        r"\hat{\sigma}(K,\,-m_l+\epsilon/2)=o_l",
        uses=["vc-3.16"],
        instances=[cases.restricted_intervals],
        errata=_interval_errata("Remark 3.18"),
        worked=worked.curve_heights,
    ),
    Claim(
        "vc-3.19",
        "Any orders, given an involution",
        "On a finite group with an element of order two and at least 2rm elements, some kernel shows any r "
        "given permutations as orders of the inputs u_2, …, u_2m.",
        r"|G|\geq 2rm\ \Rightarrow\ \mathcal{O}\subset\mathcal{O}(K)",
        uses=["vc-3.15", "vc-3.16"],
        instances=[cases.orders_with_an_involution],
        errata=[
            _any_map("3.19"),
            Erratum(
                "statement of 3.19",
                "typo",
                "It does not say that the g of the inputs is the element of order two.",
                "Say so; the proof assumes it.",
                printed.other_element,
            ),
        ],
        worked=lambda: worked.kernel_values(2, paired=True),
    ),
    Claim(
        "vc-3.20",
        "Any orders, in general",
        "On a finite group with at least 9rm elements and some g with g² ≠ e, some kernel shows any r given "
        "permutations as orders of the inputs u_2, …, u_2m.",
        r"|G|\geq 9rm\ \Rightarrow\ \mathcal{O}\subset\mathcal{O}(K)",
        uses=["vc-3.15", "vc-3.16"],
        instances=[cases.orders_in_general],
        errata=[_any_map("3.20")],
        worked=lambda: worked.kernel_values(1, paired=False),
    ),
    Claim(
        "vc-3.21",
        "Room around each bias, on the whole group",
        "For the kernel of Lemma 3.20, no value anywhere on the group lies strictly between m_l − ε and m_l. "
        "At the bias −(m_l − ε/2), the curves are all different and stand in the order o_l.",
        r"\sigma(K,\,-m_l+\epsilon/2)=o_l",
        uses=["vc-3.18", "vc-3.20"],
        instances=[cases.whole_intervals],
        errata=_interval_errata("Remark 3.21"),
        unchecked="The last part of the remark, on infinite groups with a measure of finite support.",
        worked=worked.curve_heights,
    ),
]

"""The paper's two lower bounds."""

from exactvc.claims.evidence import kernel as cases
from exactvc.claims.evidence import worked
from exactvc.claims.model import Claim, Erratum
from exactvc.claims.printed import kernel_steps as printed

_INFINITE = "Infinite groups, which are the subject of vc-3.22."


CLAIMS = [
    Claim(
        "vc-3.5",
        "Lower bound, given an involution",
        "Let a group act so that only the identity fixes the origin. If it has an element of order two and "
        "at least 2m·C(m, ⌊m/2⌋) elements, then some kernel has VC dimension at least m.",
        r"|G|\geq 2m\binom{m}{\lfloor m/2\rfloor}\ \Rightarrow\ \mathrm{VCdim}\geq m",
        uses=["vc-3.10", "vc-3.14", "vc-3.19"],
        instances=[cases.bound_with_an_involution],
        unchecked=_INFINITE,
        worked=lambda: worked.elements_needed(paired=True),
    ),
    Claim(
        "vc-3.6",
        "Lower bound, in general",
        "Let a group act so that only the identity fixes the origin. If it has at least 9m·C(m, ⌊m/2⌋) "
        "elements, then some kernel has VC dimension at least m.",
        r"|G|\geq 9m\binom{m}{\lfloor m/2\rfloor}\ \Rightarrow\ \mathrm{VCdim}\geq m",
        uses=["vc-3.10", "vc-3.14", "vc-3.19", "vc-3.20"],
        instances=[cases.bound_in_general],
        errata=[
            Erratum(
                "proof of 3.6",
                "proof-fails",
                "It relies on Lemma 3.20, which needs an element with g² ≠ e, and some groups have none.",
                "Use Lemma 3.19 when g² = e.",
                printed.only_involutions,
            ),
            Erratum(
                "proofs of 3.6 and 3.22",
                "proof-fails",
                "Lemma 3.20 cannot simply be run with an involution: its guard values then overwrite the "
                "kernel.",
                "Leave the guard values out when g² = e, as Lemma 3.19 does.",
                printed.guards,
            ),
        ],
        unchecked=_INFINITE,
        worked=lambda: worked.elements_needed(paired=False),
    ),
]

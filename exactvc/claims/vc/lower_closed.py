"""Corollary 3.7 and the introduction: the lower bound in closed form."""

from exactvc.claims.evidence import bounds as cases
from exactvc.claims.evidence import worked
from exactvc.claims.evidence.algebra import derived
from exactvc.claims.model import Claim, Erratum
from exactvc.claims.printed import bound_steps as printed

_FORMULA = r"\exists K:\ \mathrm{VCdim}(\mathcal{H}(K))\geq\log_2 n-2\log_2\log_2 n-4"

CLAIMS = [
    Claim(
        "vc-3.7",
        "The lower bound in closed form",
        "Let a group of order n > 1 act so that only the identity fixes the origin, and let x be "
        "log₂n − 2·log₂log₂n. Some kernel has VC dimension at least x − 4, and at least x − 1 if an element "
        "has order two.",
        _FORMULA,
        uses=["vc-3.5", "vc-3.6"],
        evidence=[derived("vc-3.7/corollary"), cases.values_of_3_7],
        errata=[
            Erratum(
                "proof of 3.7, with an element of order two",
                "proof-fails",
                "It picks m with 2m ≤ x ≤ 2m + 1. There is none when x lies between an odd number and the "
                "next, as for n from 722 to 1,897.",
                "Apply Theorem 3.5 to M = ⌊x⌋ inputs, with C(M, ⌊M/2⌋) ≤ 2^M in place of (12).",
                printed.no_choice("vc-3.7/choice-of-m", 722, 0),
            ),
            Erratum(
                "proof of 3.7, the general case",
                "proof-fails",
                "It picks m with 2m ≤ x − 3 ≤ 2m + 1, and (15) does not make that possible.",
                "Apply Theorem 3.6 to M = ⌊x⌋ − 3 inputs.",
                printed.no_choice("vc-3.7/general-choice-of-m", 11686, 3),
            ),
        ],
        unchecked="Wallis' bound (12), which the repaired proof does not use.",
        worked=worked.inputs_reached,
    ),
    Claim(
        "vc-intro-lower",
        "The introduction's lower bound",
        "The introduction announces Corollary 3.7: on a group of order n, some kernel has VC dimension at "
        "least log₂n − 2·log₂log₂n − 4. This is certified where only the identity fixes the origin.",
        _FORMULA,
        uses=["vc-3.5", "vc-3.6"],
        evidence=[derived("vc-intro-lower/free-action")],
        errata=[
            Erratum(
                "the introduction",
                "false",
                "It puts no condition on the action. If the group acts on a single point, no kernel shatters "
                "two inputs, while the bound exceeds 1 from n = 4,781.",
                "Require that only the identity fixes the origin, as Corollary 3.7 does.",
                derived("vc-intro-lower/one-point", n=4781),
            )
        ],
        worked=worked.inputs_reached,
    ),
]

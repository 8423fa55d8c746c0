"""Theorem 3.22 and the abstract: infinite groups."""

from exactvc.claims.deferred import later
from exactvc.claims.evidence.algebra import derived
from exactvc.claims.model import Claim, Erratum

CLAIMS = [
    Claim(
        "vc-3.22",
        "No bound holds on an infinite group",
        "Let G be an infinite compact group, acting so that only the identity fixes the origin. For each "
        "m, some bounded kernel gives a VC dimension of at least m.",
        r"\forall m\ \exists K:\ \mathrm{VCdim}(\mathcal{H}(K)) \geq m",
        uses=["vc-3.10", "vc-3.14", "vc-3.19", "vc-3.20"],
        evidence=[later("evidence.infinite.kernel_for_each_m")],
        errata=[
            Erratum(
                "the statement",
                "false",
                "It allows any action. If G acts on a single point, every input lifts to a constant, and no "
                "kernel shatters two inputs.",
                "Require that only the identity fixes the origin, as when G acts on itself.",
                derived("vc-3.22/one-point"),
            ),
            Erratum(
                "the choice of g",
                "proof-fails",
                "The proof takes any g ≠ e and then applies Lemma 3.20, which needs g² ≠ e. With g = 1/2 on "
                "the circle, the guard values overwrite the kernel.",
                "Apply Lemma 3.19 when g² = e.",
                later("printed.bumps.guards"),
            ),
            Erratum(
                "the inputs in (48)",
                "proof-fails",
                "The second bump sits on (gŨ)⁻¹, which gives K(gx) in the limit where K(g⁻¹x) is needed.",
                "Put the second bump on gŨ⁻¹.",
                later("printed.bumps.bump_side"),
            ),
            Erratum(
                "the bound in (48)",
                "proof-fails",
                "With the bump moved, the L¹ error still does not tend to 0: the function that it is "
                "compared with is a sum over H, and the limit is not 0 on all of gH outside H.",
                "Sum over H ∪ gH, and choose U for that set. The added values are below B and never switch "
                "on.",
                later("printed.bumps.l1_error"),
            ),
            Erratum(
                "the proof",
                "typo",
                "The finite curves are evaluated at c_j, which is positive.",
                "Evaluate them at −c_j.",
            ),
        ],
        unchecked="The approximation argument for every infinite compact group and every m. The certificates "
        "cover the listed m on the circle, a torus, O(2) and the 3-adic integers.",
        worked=later("evidence.infinite.worked_bumps"),
    ),
    Claim(
        "vc-abstract",
        "Infinite VC dimension with two parameters",
        "On an infinite group, a well-chosen kernel gives the two-parameter family an infinite VC dimension. "
        "Such a kernel exists on the circle, on each torus and on O(2).",
        r"\exists K\ \forall m:\ \mathrm{VCdim}(\mathcal{H}(K)) \geq m",
        uses=["sharp-circle"],
        evidence=[later("evidence.infinite.one_kernel")],
        errata=[
            Erratum(
                "the abstract",
                "proof-fails",
                "An infinite VC dimension needs one kernel that serves every m. Theorem 3.22 builds a new "
                "kernel for each m.",
                "Take the kernel of sharp-circle, which is the same for every m.",
            )
        ],
        unchecked="The step from the listed m to every m, which has a written proof, and one fixed kernel on "
        "any other infinite group.",
    ),
]

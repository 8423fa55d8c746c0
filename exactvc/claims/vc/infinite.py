"""Theorem 3.22 and the abstract: infinite groups."""

from exactvc.certificate import Certificate
from exactvc.claims.model import Claim, Erratum
from exactvc.claims.settings import Settings
from exactvc.document import Block


def _instances(settings: Settings) -> Certificate:
    from exactvc.claims.infinite_cases import kernel_for_each_m

    return kernel_for_each_m(settings)


def _one_kernel(settings: Settings) -> Certificate:
    from exactvc.claims.infinite_cases import one_kernel

    return one_kernel(settings)


def _one_point(_: Settings) -> Certificate:
    from exactvc.symbolic.paper import derive

    return derive("vc-3.22/one-point")


def _guards(settings: Settings) -> Certificate:
    from exactvc.claims.printed.bumps import guards

    return guards(settings)


def _bump_side(_: Settings) -> Certificate:
    from exactvc.claims.printed.bumps import bump_side

    return bump_side()


def _l1_error(_: Settings) -> Certificate:
    from exactvc.claims.printed.bumps import l1_error

    return l1_error()


def _worked() -> list[Block]:
    from exactvc.claims.infinite_cases import worked_bumps

    return worked_bumps()


CLAIMS = [
    Claim(
        "vc-3.22",
        "No bound holds on an infinite group",
        "Let G be an infinite compact group, acting so that only the identity fixes the origin. For each "
        "m, some bounded kernel gives a VC dimension of at least m.",
        r"\forall m\ \exists K:\ \mathrm{VCdim}(\mathcal{H}(K)) \geq m",
        uses=["vc-3.10", "vc-3.14", "vc-3.19", "vc-3.20"],
        evidence=[_instances],
        errata=[
            Erratum(
                "the statement",
                "false",
                "It allows any action. If G acts on a single point, every input lifts to a constant, and no "
                "kernel shatters two inputs.",
                "Require that only the identity fixes the origin, as when G acts on itself.",
                _one_point,
            ),
            Erratum(
                "the choice of g",
                "proof-fails",
                "The proof takes any g ≠ e and then applies Lemma 3.20, which needs g² ≠ e. With g = 1/2 on "
                "the circle, the guard values overwrite the kernel.",
                "Apply Lemma 3.19 when g² = e.",
                _guards,
            ),
            Erratum(
                "the inputs in (48)",
                "proof-fails",
                "The second bump sits on (gŨ)⁻¹, which gives K(gx) in the limit where K(g⁻¹x) is needed.",
                "Put the second bump on gŨ⁻¹.",
                _bump_side,
            ),
            Erratum(
                "the bound in (48)",
                "proof-fails",
                "With the bump moved, the L¹ error still does not tend to 0: the function that it is "
                "compared with is a sum over H, and the limit is not 0 on all of gH outside H.",
                "Sum over H ∪ gH, and choose U for that set. The added values are below B and never switch "
                "on.",
                _l1_error,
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
        worked=_worked,
    ),
    Claim(
        "vc-abstract",
        "Infinite VC dimension with two parameters",
        "On an infinite group, a well-chosen kernel gives the two-parameter family an infinite VC dimension. "
        "Such a kernel exists on the circle, on each torus and on O(2).",
        r"\exists K\ \forall m:\ \mathrm{VCdim}(\mathcal{H}(K)) \geq m",
        uses=["sharp-circle"],
        evidence=[_one_kernel],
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

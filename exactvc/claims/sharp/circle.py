"""One kernel on the circle whose VC dimension is infinite."""

from exactvc.claims.deferred import later
from exactvc.claims.model import Claim

CLAIMS = [
    Claim(
        "sharp-circle",
        "One kernel that serves every m",
        "On the circle R/Z, the kernel that is 1 on [0, 1/2) and 0 elsewhere shatters m step functions, "
        "for every m. Each input is the derivative of a walk's values, laid out as plateaus joined by "
        "short ramps.",
        r"K = 1_{[0,1/2)}:\ \mathrm{VCdim}(\mathcal{H}(K)) = \infty",
        uses=["sharp-walk"],
        evidence=[later("evidence.infinite.half_circle")],
        origin="new",
        unchecked="The step from the listed m to every m, which has a written proof.",
        worked=later("evidence.infinite.worked_walk"),
    )
]

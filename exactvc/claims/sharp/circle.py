"""One kernel on the circle whose VC dimension is infinite."""

from exactvc.certificate import Certificate
from exactvc.claims.model import Claim
from exactvc.claims.settings import Settings
from exactvc.document import Block


def _instances(settings: Settings) -> Certificate:
    from exactvc.claims.infinite_cases import half_circle

    return half_circle(settings)


def _worked() -> list[Block]:
    from exactvc.claims.infinite_cases import worked_walk

    return worked_walk()


CLAIMS = [
    Claim(
        "sharp-circle",
        "One kernel that serves every m",
        "On the circle R/Z, the kernel that is 1 on [0, 1/2) and 0 elsewhere shatters m step functions, "
        "for every m. Each input is the derivative of a walk's values, laid out as plateaus joined by "
        "short ramps.",
        r"K = 1_{[0,1/2)}:\ \mathrm{VCdim}(\mathcal{H}(K)) = \infty",
        uses=["sharp-walk"],
        evidence=[_instances],
        origin="new",
        unchecked="The step from the listed m to every m, which has a written proof.",
        worked=_worked,
    )
]

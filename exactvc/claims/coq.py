"""Which claims have a Coq proof, and the verdicts of a run of Coq."""

from functools import cache
from pathlib import Path

from exactvc.checker import Verdict
from exactvc.checker.coq import pinned, run_coq


def sources() -> Path:
    """Return the folder of the proofs: `coq` in an installed package, and `proofs/coq` in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "coq" if (package / "coq").is_dir() else package.parent / "proofs" / "coq"


@cache
def coq_claims() -> set[str]:
    """Return the ids of the claims whose theorem is pinned in `Statements.v`."""
    return set(pinned(sources()))


def coq_verdicts() -> dict[str, Verdict]:
    """Compile the proofs, and return the verdict for each of those claims."""
    return run_coq(sources())

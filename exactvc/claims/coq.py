"""Which claims have a Coq proof, and the verdicts of a run of Coq."""

from exactvc.checker import InputError, Verdict


def coq_claims() -> set[str]:
    """Return the ids of the claims whose theorem is pinned in `Statements.v`."""
    return set()


def coq_verdicts() -> dict[str, Verdict]:
    """Compile the proofs, and return the verdict for each of those claims."""
    raise InputError("this build cannot run Coq")

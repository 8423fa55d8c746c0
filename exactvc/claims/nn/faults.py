"""The faults and repairs that the paper's false statements share."""

from collections.abc import Sequence

from exactvc.claims.deferred import later
from exactvc.claims.model import Claim, Erratum

DENSE = r"\overline{\mathrm{span}}\,\{\psi \circ \varphi\} = L^p(G, X)"
AFFINE = r"\overline{\mathrm{span}}\,\{\psi(\varphi(x) + b)\} = L^p(G, X)"
COMPACT = r"\overline{\mathrm{span}}\,\{\psi \circ \varphi\} = C(K, X)"
RELU = r"\psi(x) = \max(0, x),\quad \overline{\mathrm{span}}\,\{\psi \circ \varphi\} = L^p(G)"

SCALARS = ("two points", "four points")
SCALARS_FAULT = (
    "On Z2 with ψ = (0, 1), every neuron vanishes at 0. A bias does not save the statement: on Z4 with "
    "ψ = (1, 0, 1, 0), every neuron has period 2, so the networks span two dimensions of four."
)
VECTORS_FAULT = (
    "On the vector space F₂, let ψ take the values (1, 0) and (0, 1) in the plane. The two coordinates of "
    "each neuron add up to a constant, so the affine networks span three dimensions of four."
)
BETWEEN = ("two points, hom", "coprime", "four points, hom")
BETWEEN_FAULT = (
    "From Z2 to itself with ψ = (0, 1), every neuron vanishes at 0. With a bias, the only homomorphism "
    "from Z2 to Z3 is zero, which leaves constants; and the example on Z4, where the identity preserves "
    "Haar measure, also applies. Counting measure has no null points, so any induced measure is continuous "
    "with respect to it."
)
RELU_FAULT = (
    "On Z, the layers are x ↦ kx, and ReLU and leaky ReLU commute with positive factors. So every network "
    "F has F(0) = 0 and F(2) = 2F(1)."
)
BY_SPAN = (
    "On a finite abelian group, add a bias, and ask that the layers carry the Fourier support of ψ onto "
    "every character, as nn-span says."
)
BY_RANK = (
    "Ask that the Fourier coefficients which reach each character span the space of values, as nn-span "
    "says. With scalar values over a field of prime order, the statement is true as it stands, by "
    "nn-exponent."
)
BY_EXPONENT = (
    "On a finite abelian group, the statement holds for scalar values and with a bias exactly when the "
    "exponent is prime. For other exponents, nn-exponent says which activations are universal."
)
BY_HOM = (
    "Between finite abelian groups, test ψ along the elements of H that the exponent of G kills: nn-exponent."
)
BY_RELU = "Add a bias, and work on a bounded interval. There nn-relu gives the weights and the exact error."


def refuted(
    id: str,
    where: str,
    title: str,
    statement: str,
    formula: str,
    *,
    fault: str,
    repair: str,
    replaced_by: str,
    witnesses: Sequence[str] = (),
    uses: Sequence[str] = ("nn-7",),
    more: Sequence[Erratum] = (),
) -> Claim:
    """`witnesses` name finite examples; without any, the counterexample is ReLU on Z."""
    witness = (
        later("printed.nn_steps.counterexample", id, *witnesses)
        if witnesses
        else later("printed.nn_steps.relu_on_integers", id)
    )
    errata = [Erratum(where, "false", fault, repair, witness), *more]
    worked = later("evidence.nn_finite.worked_spans", *witnesses) if witnesses else None
    return Claim(id, title, statement, formula, uses, errata=errata, replaced_by=replaced_by, worked=worked)

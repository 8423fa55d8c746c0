"""The paper's own statements. Each has a checked counterexample, and names the theorem that replaces it."""

from collections.abc import Sequence

from exactvc.claims.model import Claim, Erratum
from exactvc.claims.nn import later

_DENSE = r"\overline{\mathrm{span}}\,\{\psi \circ \varphi\} = L^p(G, X)"
_AFFINE = r"\overline{\mathrm{span}}\,\{\psi(\varphi(x) + b)\} = L^p(G, X)"
_COMPACT = r"\overline{\mathrm{span}}\,\{\psi \circ \varphi\} = C(K, X)"
_RELU = r"\psi(x) = \max(0, x),\quad \overline{\mathrm{span}}\,\{\psi \circ \varphi\} = L^p(G)"

_SCALARS = ("two points", "four points")
_SCALARS_FAULT = (
    "On Z2 with ψ = (0, 1), every neuron vanishes at 0. A bias does not save the statement: on Z4 with "
    "ψ = (1, 0, 1, 0), every neuron has period 2, so the networks span two dimensions of four."
)
_VECTORS_FAULT = (
    "On the vector space F₂, let ψ take the values (1, 0) and (0, 1) in the plane. The two coordinates of "
    "each neuron add up to a constant, so the affine networks span three dimensions of four."
)
_BETWEEN = ("two points, hom", "coprime", "four points, hom")
_BETWEEN_FAULT = (
    "From Z2 to itself with ψ = (0, 1), every neuron vanishes at 0. With a bias, the only homomorphism "
    "from Z2 to Z3 is zero, which leaves constants; and the example on Z4, where the identity preserves "
    "Haar measure, also applies. Counting measure has no null points, so any induced measure is continuous "
    "with respect to it."
)
_RELU_FAULT = (
    "On Z, the layers are x ↦ kx, and ReLU and leaky ReLU commute with positive factors. So every network "
    "F has F(0) = 0 and F(2) = 2F(1)."
)
_BY_SPAN = (
    "On a finite abelian group, add a bias, and ask that the layers carry the Fourier support of ψ onto "
    "every character, as nn-span says."
)
_BY_RANK = (
    "Ask that the Fourier coefficients which reach each character span the space of values, as nn-span "
    "says. With scalar values over a field of prime order, the statement is true as it stands, by "
    "nn-exponent."
)
_BY_EXPONENT = (
    "On a finite abelian group, the statement holds for scalar values and with a bias exactly when the "
    "exponent is prime. For other exponents, nn-exponent says which activations are universal."
)
_BY_HOM = (
    "Between finite abelian groups, test ψ along the elements of H that the exponent of G kills: nn-exponent."
)
_BY_RELU = "Add a bias, and work on a bounded interval. There nn-relu gives the weights and the exact error."


def _refuted(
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
    witness = later("counterexample", id, *witnesses) if witnesses else later("relu_on_integers", id)
    errata = [Erratum(where, "false", fault, repair, witness), *more]
    worked = later("worked_spans", *witnesses) if witnesses else None
    return Claim(id, title, statement, formula, uses, errata=errata, replaced_by=replaced_by, worked=worked)


CLAIMS = [
    _refuted(
        "nn-abstract",
        "Abstract",
        "The abstract",
        "One hidden layer with any bounded, non-constant activation approximates every Lᵖ function on "
        "every locally compact abelian group, and the theorems of Qi et al., Sennai et al., Keriven and "
        "Peyre, and Maron et al. follow as special cases. The counterexample concerns the first part only: "
        "those theorems are not refuted.",
        _DENSE,
        fault=f"The abstract announces Theorem 7, which does not hold in this generality. {_SCALARS_FAULT}",
        repair=_BY_EXPONENT,
        replaced_by="nn-exponent",
        witnesses=_SCALARS,
        more=[
            Erratum(
                "Abstract, last sentence, and section 1.2",
                "proof-fails",
                "The four earlier theorems cannot be drawn from Theorem 7. Besides, the space of orbits of a "
                "permutation group on Rⁿ inherits no addition, so it is not a quotient group.",
                "Cite them as independent results. They have their own proofs, and nothing here counts "
                "against them. The networks on manifolds, the quaternions and so on likewise need "
                "arguments of their own.",
            )
        ],
    ),
    Claim(
        "nn-5",
        "Lemma 5: a discriminatory activation is universal",
        "On a locally compact abelian group, the networks of a discriminatory activation with values in a "
        "normed space X are dense in Lᵖ(G, X).",
        _DENSE,
        uses=["nn-3.1", "nn-4"],
        errata=[
            Erratum(
                "Lemma 5",
                "false",
                "A functional on Lᵖ(G, X) needs a measure with values in the dual of X, and Definition 3 "
                "tests scalar measures only. On the trivial group, ψ = (1, 0) is discriminatory and spans "
                "a line in the plane.",
                "Take scalar values, a compact group and a finite p, as in nn-scalar. The proof then goes "
                "through.",
                later("one_point"),
            )
        ],
        replaced_by="nn-scalar",
        worked=later("worked_spans", ("C1", [[1, 0]], "end", None)),
    ),
    _refuted(
        "nn-6",
        "Lemma 6",
        "Lemma 6: a bounded, non-constant activation is discriminatory",
        "On a locally compact abelian group, no measure but zero annihilates the neurons of a bounded, "
        "non-constant complex activation.",
        r"\int_G \psi(\varphi(x))\, d\sigma(x) = 0\ \ \forall \varphi \ \Rightarrow\ \sigma = 0",
        fault=f"{_SCALARS_FAULT} Hornik's argument on Rⁿ uses biases, and dilations that reach every "
        "frequency; a general group lacks the second.",
        repair=_BY_EXPONENT,
        replaced_by="nn-exponent",
        witnesses=_SCALARS,
        uses=["nn-1", "nn-2"],
        more=[
            Erratum(
                "Lemma 6, proof, the case of the zero map",
                "proof-fails",
                "The push-forward of σ under the zero map is taken to be zero. It is the whole mass of σ, "
                "placed at 0.",
                "Allow a bias. The constant neurons then show that an annihilator has total mass zero.",
                later("zero_map"),
            ),
            Erratum(
                "Lemma 6, proof, third line of the long display",
                "proof-fails",
                "The term −φ(y) is inserted on the ground that Haar measure is invariant. Invariance "
                "allows a shift by a constant, but y is the variable of integration, and the value changes.",
                "Allow a bias. Each translate of a neuron is then a neuron, and the integral vanishes "
                "without this step. The later appeal to dilations still needs the condition of nn-span.",
                later("inserted_term"),
            ),
        ],
    ),
    _refuted(
        "nn-7",
        "Theorem 7, and the Main Theorem of section 1",
        "Theorem 7: universal approximation",
        "On a locally compact abelian group, the networks of any bounded, non-constant activation with "
        "values in a normed space X are dense in Lᵖ(G, X).",
        _DENSE,
        fault=_SCALARS_FAULT,
        repair=f"{_BY_EXPONENT} For the circle and the p-adic integers, see nn-circle and nn-padic.",
        replaced_by="nn-exponent",
        witnesses=_SCALARS,
        uses=["nn-5", "nn-6"],
        more=[
            Erratum(
                "Definition 2, Theorem 7 and each statement of its form",
                "typo",
                "One φ serves every term of the sum, so the networks would be the multiples of a single "
                "function.",
                "Give each term its own φᵢ. Every counterexample here allows that.",
            )
        ],
    ),
    _refuted(
        "nn-7.1",
        "Corollary 7.1",
        "Corollary 7.1: affine layers on a vector space",
        "On a vector space of finite dimension, the networks with affine layers and any bounded, "
        "non-constant activation with values in a normed space X are dense in Lᵖ.",
        _AFFINE,
        fault=_VECTORS_FAULT,
        repair=_BY_RANK,
        replaced_by="nn-span",
        witnesses=["vectors"],
        more=[
            Erratum(
                "Corollary 7.1, over the real numbers",
                "false",
                "On R with ψ = cos, each network is almost periodic, so for finite p only the zero network "
                "lies in Lᵖ.",
                "Use scalar values and a finite measure in place of Haar measure, as Hornik does.",
            )
        ],
    ),
    _refuted(
        "nn-7.2",
        "Corollary 7.2",
        "Corollary 7.2: affine layers on a group",
        "On a locally compact group, the networks with affine layers and any bounded, non-constant "
        "activation with values in a normed space X are dense in Lᵖ(G, X).",
        _AFFINE,
        fault=f"{_VECTORS_FAULT} With scalar values, ψ = (1, 0, 1, 0) on Z4 spans two dimensions of four.",
        repair="On a finite abelian group, nn-span gives the exact span of the affine networks.",
        replaced_by="nn-span",
        witnesses=["vectors", "four points"],
    ),
    _refuted(
        "nn-7.3",
        "Corollary 7.3",
        "Corollary 7.3: ReLU on an ordered group",
        "On a linearly ordered, locally compact abelian group, the networks with ReLU or leaky ReLU, whose "
        "layers have no bias, are dense in Lᵖ.",
        _RELU,
        fault=_RELU_FAULT,
        repair=_BY_RELU,
        replaced_by="nn-relu",
    ),
    _refuted(
        "nn-7.4",
        "Corollary 7.4",
        "Corollary 7.4: non-negative activations",
        "On a locally compact abelian group, the networks of any non-negative, measurable, non-constant "
        "activation are dense in Lᵖ.",
        _DENSE,
        fault=f"The counterexamples to Theorem 7 are non-negative. {_SCALARS_FAULT}",
        repair=_BY_SPAN,
        replaced_by="nn-span",
        witnesses=_SCALARS,
    ),
    _refuted(
        "nn-7.5",
        "Corollary 7.5",
        "Corollary 7.5: continuous functions on a compact group",
        "The networks of any bounded, non-constant activation are dense in the continuous functions on "
        "each compact subgroup K.",
        _COMPACT,
        fault=f"A finite group is compact, and every function on it is continuous. {_SCALARS_FAULT}",
        repair=_BY_SPAN,
        replaced_by="nn-span",
        witnesses=_SCALARS,
    ),
    _refuted(
        "nn-7.6",
        "Corollary 7.6",
        "Corollary 7.6: layers from one group to another",
        "With homomorphisms from G to H whose induced measures are continuous with respect to Haar measure "
        "on H, the networks of any bounded, non-constant activation on H are dense in Lᵖ(G, X).",
        _DENSE,
        fault=_BETWEEN_FAULT,
        repair=_BY_HOM,
        replaced_by="nn-exponent",
        witnesses=_BETWEEN,
    ),
    _refuted(
        "nn-remark-1",
        "Section 4, remark 1",
        "Remark 1: homomorphisms between two groups",
        "Theorem 7 also holds with homomorphisms from G to another group H, if their measures are "
        "compatible.",
        _DENSE,
        fault=_BETWEEN_FAULT,
        repair=_BY_HOM,
        replaced_by="nn-exponent",
        witnesses=_BETWEEN,
    ),
    _refuted(
        "nn-remark-2",
        "Section 4, remark 2",
        "Remark 2: affine layers",
        "Theorem 7 also holds with affine layers, on any vector space.",
        _AFFINE,
        fault=_VECTORS_FAULT,
        repair=_BY_RANK,
        replaced_by="nn-span",
        witnesses=["vectors"],
    ),
    _refuted(
        "nn-remark-3",
        "Section 4, remark 3",
        "Remark 3: unbounded activations",
        "The activation of Theorem 7 need not be bounded, and on a linearly ordered group it may be ReLU.",
        _RELU,
        fault=_RELU_FAULT,
        repair=_BY_RELU,
        replaced_by="nn-relu",
    ),
    _refuted(
        "nn-remark-4",
        "Section 4, remark 4",
        "Remark 4: compact subgroups",
        "Theorem 7 and the remarks before this one also hold for continuous functions on a compact subgroup.",
        _COMPACT,
        fault=f"A finite group is a compact subgroup of itself. {_SCALARS_FAULT}",
        repair=_BY_SPAN,
        replaced_by="nn-span",
        witnesses=_SCALARS,
    ),
]

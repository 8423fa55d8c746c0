"""The abstract, Lemmas 5 and 6, and Theorem 7. Each names the theorem that replaces it."""

from exactvc.claims.deferred import later
from exactvc.claims.model import Claim, Erratum
from exactvc.claims.nn.faults import BY_EXPONENT, DENSE, SCALARS, SCALARS_FAULT, refuted

CLAIMS = [
    refuted(
        "nn-abstract",
        "Abstract",
        "The abstract",
        "One hidden layer with any bounded, non-constant activation approximates every Lᵖ function on "
        "every locally compact abelian group, and the theorems of Qi et al., Sennai et al., Keriven and "
        "Peyre, and Maron et al. follow as special cases. The counterexample concerns the first part only: "
        "those theorems are not refuted.",
        DENSE,
        fault=f"The abstract announces Theorem 7, which does not hold in this generality. {SCALARS_FAULT}",
        repair=BY_EXPONENT,
        replaced_by="nn-exponent",
        witnesses=SCALARS,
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
        DENSE,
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
                later("printed.nn_steps.one_point"),
            )
        ],
        replaced_by="nn-scalar",
        worked=later("evidence.nn_finite.worked_spans", ("C1", [[1, 0]], "end", None)),
    ),
    refuted(
        "nn-6",
        "Lemma 6",
        "Lemma 6: a bounded, non-constant activation is discriminatory",
        "On a locally compact abelian group, no measure but zero annihilates the neurons of a bounded, "
        "non-constant complex activation.",
        r"\int_G \psi(\varphi(x))\, d\sigma(x) = 0\ \ \forall \varphi \ \Rightarrow\ \sigma = 0",
        fault=f"{SCALARS_FAULT} Hornik's argument on Rⁿ uses biases, and dilations that reach every "
        "frequency; a general group lacks the second.",
        repair=BY_EXPONENT,
        replaced_by="nn-exponent",
        witnesses=SCALARS,
        uses=["nn-1", "nn-2"],
        more=[
            Erratum(
                "Lemma 6, proof, the case of the zero map",
                "proof-fails",
                "The push-forward of σ under the zero map is taken to be zero. It is the whole mass of σ, "
                "placed at 0.",
                "Allow a bias. The constant neurons then show that an annihilator has total mass zero.",
                later("printed.nn_steps.zero_map"),
            ),
            Erratum(
                "Lemma 6, proof, third line of the long display",
                "proof-fails",
                "The term −φ(y) is inserted on the ground that Haar measure is invariant. Invariance "
                "allows a shift by a constant, but y is the variable of integration, and the value changes.",
                "Allow a bias. Each translate of a neuron is then a neuron, and the integral vanishes "
                "without this step. The later appeal to dilations still needs the condition of nn-span.",
                later("printed.nn_steps.inserted_term"),
            ),
        ],
    ),
    refuted(
        "nn-7",
        "Theorem 7, and the Main Theorem of section 1",
        "Theorem 7: universal approximation",
        "On a locally compact abelian group, the networks of any bounded, non-constant activation with "
        "values in a normed space X are dense in Lᵖ(G, X).",
        DENSE,
        fault=SCALARS_FAULT,
        repair=f"{BY_EXPONENT} For the circle and the p-adic integers, see nn-circle and nn-padic.",
        replaced_by="nn-exponent",
        witnesses=SCALARS,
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
]

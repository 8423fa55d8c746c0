"""Corollaries 7.1 to 7.6, and the remarks of section 4 that restate them."""

from exactvc.claims.model import Erratum
from exactvc.claims.nn.faults import (
    AFFINE,
    BETWEEN,
    BETWEEN_FAULT,
    BY_HOM,
    BY_RANK,
    BY_RELU,
    BY_SPAN,
    COMPACT,
    DENSE,
    RELU,
    RELU_FAULT,
    SCALARS,
    SCALARS_FAULT,
    VECTORS_FAULT,
    refuted,
)

CLAIMS = [
    refuted(
        "nn-7.1",
        "Corollary 7.1",
        "Corollary 7.1: affine layers on a vector space",
        "On a vector space of finite dimension, the networks with affine layers and any bounded, "
        "non-constant activation with values in a normed space X are dense in Lᵖ.",
        AFFINE,
        fault=VECTORS_FAULT,
        repair=BY_RANK,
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
    refuted(
        "nn-7.2",
        "Corollary 7.2",
        "Corollary 7.2: affine layers on a group",
        "On a locally compact group, the networks with affine layers and any bounded, non-constant "
        "activation with values in a normed space X are dense in Lᵖ(G, X).",
        AFFINE,
        fault=f"{VECTORS_FAULT} With scalar values, ψ = (1, 0, 1, 0) on Z4 spans two dimensions of four.",
        repair="On a finite abelian group, nn-span gives the exact span of the affine networks.",
        replaced_by="nn-span",
        witnesses=["vectors", "four points"],
    ),
    refuted(
        "nn-7.3",
        "Corollary 7.3",
        "Corollary 7.3: ReLU on an ordered group",
        "On a linearly ordered, locally compact abelian group, the networks with ReLU or leaky ReLU, whose "
        "layers have no bias, are dense in Lᵖ.",
        RELU,
        fault=RELU_FAULT,
        repair=BY_RELU,
        replaced_by="nn-relu",
    ),
    refuted(
        "nn-7.4",
        "Corollary 7.4",
        "Corollary 7.4: non-negative activations",
        "On a locally compact abelian group, the networks of any non-negative, measurable, non-constant "
        "activation are dense in Lᵖ.",
        DENSE,
        fault=f"The counterexamples to Theorem 7 are non-negative. {SCALARS_FAULT}",
        repair=BY_SPAN,
        replaced_by="nn-span",
        witnesses=SCALARS,
    ),
    refuted(
        "nn-7.5",
        "Corollary 7.5",
        "Corollary 7.5: continuous functions on a compact group",
        "The networks of any bounded, non-constant activation are dense in the continuous functions on "
        "each compact subgroup K.",
        COMPACT,
        fault=f"A finite group is compact, and every function on it is continuous. {SCALARS_FAULT}",
        repair=BY_SPAN,
        replaced_by="nn-span",
        witnesses=SCALARS,
    ),
    refuted(
        "nn-7.6",
        "Corollary 7.6",
        "Corollary 7.6: layers from one group to another",
        "With homomorphisms from G to H whose induced measures are continuous with respect to Haar measure "
        "on H, the networks of any bounded, non-constant activation on H are dense in Lᵖ(G, X).",
        DENSE,
        fault=BETWEEN_FAULT,
        repair=BY_HOM,
        replaced_by="nn-exponent",
        witnesses=BETWEEN,
    ),
    refuted(
        "nn-remark-1",
        "Section 4, remark 1",
        "Remark 1: homomorphisms between two groups",
        "Theorem 7 also holds with homomorphisms from G to another group H, if their measures are "
        "compatible.",
        DENSE,
        fault=BETWEEN_FAULT,
        repair=BY_HOM,
        replaced_by="nn-exponent",
        witnesses=BETWEEN,
    ),
    refuted(
        "nn-remark-2",
        "Section 4, remark 2",
        "Remark 2: affine layers",
        "Theorem 7 also holds with affine layers, on any vector space.",
        AFFINE,
        fault=VECTORS_FAULT,
        repair=BY_RANK,
        replaced_by="nn-span",
        witnesses=["vectors"],
    ),
    refuted(
        "nn-remark-3",
        "Section 4, remark 3",
        "Remark 3: unbounded activations",
        "The activation of Theorem 7 need not be bounded, and on a linearly ordered group it may be ReLU.",
        RELU,
        fault=RELU_FAULT,
        repair=BY_RELU,
        replaced_by="nn-relu",
    ),
    refuted(
        "nn-remark-4",
        "Section 4, remark 4",
        "Remark 4: compact subgroups",
        "Theorem 7 and the remarks before this one also hold for continuous functions on a compact subgroup.",
        COMPACT,
        fault=f"A finite group is a compact subgroup of itself. {SCALARS_FAULT}",
        repair=BY_SPAN,
        replaced_by="nn-span",
        witnesses=SCALARS,
    ),
]

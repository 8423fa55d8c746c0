"""The classical results that the paper quotes, and its definitions."""

from exactvc.claims.deferred import later
from exactvc.claims.model import Claim, Definition, Erratum

_CITED = "A classical theorem of analysis, which no finite certificate covers."

CLAIMS = [
    Claim(
        "nn-example-1",
        "Examples of locally compact abelian groups",
        "These are locally compact abelian groups: (1) every vector space, (2) the quaternions, (3) the "
        "finite abelian groups, (4) discrete Zⁿ and Qⁿ, (5) the p-adic integers and numbers, and (6) every "
        "manifold.",
        r"\chi(S^2) = 4 - 6 + 4 = 2 \neq 0",
        uses=["nn-euler"],
        errata=[
            Erratum(
                "Example 1, item 6",
                "false",
                "Most manifolds carry no group structure. The sphere, here the surface of a tetrahedron, "
                "has Euler characteristic 2, where a closed surface that is a group has 0. Items 2 to 5 "
                "are right.",
                "Keep the manifolds that are abelian Lie groups: products of lines, circles and a discrete "
                "group.",
                later("printed.nn_steps.sphere"),
            ),
            Erratum(
                "Example 1, item 1",
                "false",
                "A real or complex normed space of infinite dimension is not locally compact, as the paper "
                "itself notes of function spaces just below the example.",
                "Say “of finite dimension”.",
            ),
        ],
        origin="cited",
        replaced_by="nn-example-groups",
    ),
    Claim(
        "nn-example-groups",
        "The examples that are locally compact abelian groups",
        "Items 2 to 5 of Example 1, real and complex vector spaces of finite dimension, and products of "
        "finitely many lines and circles with a discrete abelian group are locally compact abelian groups.",
        r"\mathbb{R}^a \times (\mathbb{R}/\mathbb{Z})^b \times D",
        origin="cited",
        unchecked="Classical facts of topology, which no finite certificate covers.",
    ),
    Claim(
        "nn-euler",
        "The Euler characteristic of a group",
        "A closed surface that is a topological group has Euler characteristic 0. Translation by an "
        "element near the identity is homotopic to the identity map and fixes no point, so Lefschetz's "
        "theorem applies.",
        r"\chi(G) = 0",
        origin="cited",
        unchecked="A classical theorem of topology, which no finite certificate covers.",
    ),
    Claim(
        "nn-1",
        "Haar measure",
        "A locally compact abelian group carries a non-zero regular Borel measure that translations "
        "preserve. It is unique up to a positive factor, and it is σ-finite when the group is σ-compact.",
        r"m(g + B) = m(B)",
        evidence=[later("evidence.nn_finite.haar")],
        errata=[
            Erratum(
                "Theorem 1",
                "typo",
                "A hypothesis was lost in quoting: the measure is called σ-finite on every such group. On "
                "the real numbers with the discrete topology it is counting measure, which is not σ-finite.",
                "Drop “σ-finite”, or assume that the group is σ-compact.",
            )
        ],
        origin="cited",
        unchecked="Infinite groups, where the theorem is classical, and uniqueness. On a finite group the "
        "latter is immediate: translations carry any point to any other.",
    ),
    Claim(
        "nn-2",
        "Pontryagin duality",
        "Evaluation is an isomorphism from a locally compact abelian group onto the dual of its dual.",
        r"x \mapsto (\chi \mapsto \chi(x)),\quad G \cong \hat{\hat{G}}",
        evidence=[later("evidence.nn_finite.duality")],
        errata=[
            Erratum(
                "Theorem 2",
                "typo",
                "The word “abelian”, which the section assumes, is missing from the statement. It is "
                "needed: S3 has order 6, and its double dual has order 2.",
                "Say “locally compact abelian group”.",
                later("printed.nn_steps.no_duality"),
            )
        ],
        origin="cited",
        unchecked="Infinite groups, where the theorem is classical.",
    ),
    Claim(
        "nn-3",
        "The Hahn–Banach theorem",
        "A bounded linear functional on a subspace W of a normed space extends to the whole space with the "
        "same norm.",
        r"g|_W = f,\quad \Vert g \Vert = \Vert f \Vert",
        errata=[
            Erratum("Theorem 3", "typo", "The extension is restricted to the dual of W.", "Restrict it to W.")
        ],
        origin="cited",
        unchecked=_CITED,
    ),
    Claim(
        "nn-3.1",
        "A functional that separates a point from a subspace",
        "If x lies at a distance δ > 0 from a closed subspace W of a normed space, then some functional of "
        "norm 1 vanishes on W and takes the value δ at x.",
        r"\Vert f \Vert = 1,\quad f|_W = 0,\quad f(x) = \mathrm{dist}(x, W)",
        uses=["nn-3"],
        origin="cited",
        unchecked=f"{_CITED} On a finite group, each annihilator that `approximate` gives is such a "
        "functional, up to scale.",
    ),
    Claim(
        "nn-4",
        "The Riesz representation theorem",
        "On a locally compact Hausdorff space, a positive or a bounded linear functional on the compactly "
        "supported continuous functions is integration against exactly one Radon measure, positive or "
        "complex respectively.",
        r"L(f) = \int_X f\, d\mu",
        errata=[
            Erratum(
                "Theorem 4",
                "typo",
                "A hypothesis was lost in quoting: a linear functional that is not continuous has no such "
                "measure. The letter f also names both the functional and the function.",
                "Assume that the functional is positive or bounded, and give it a letter of its own.",
            )
        ],
        origin="cited",
        unchecked=_CITED,
    ),
]

DEFINITIONS = [
    Definition(
        "nn-layers",
        "Families of layers (Definition 1)",
        "A layer is a homomorphism φ from G to H. In the family aut, H = G and φ is invertible; in end, H "
        "= G; in hom, H is any group. With +bias, any element b of H may be added. The paper's "
        "“automorphism” does not ask for an inverse, so end is its own reading.",
        r"\varphi(x + y) = \varphi(x) + \varphi(y)",
        later(
            "evidence.nn_finite.worked_spans",
            *[("C4", [1, 1, 0, 0], f, None) for f in ("aut", "end", "aut+bias", "end+bias")],
        ),
    ),
    Definition(
        "nn-network",
        "Group network (Definition 2)",
        "A network is a finite sum of neurons, each a scalar weight times the activation ψ of a layer. As "
        "printed, all neurons share one φ, which leaves a span of at most one dimension; here each has its "
        "own. ψ is universal when the networks are dense, which on a finite group means that they give "
        "every function.",
        r"F(x) = \sum_i \alpha_i\, \psi(\varphi_i(x) + b_i)",
        later("evidence.nn_finite.worked_spans", "four points"),
    ),
    Definition(
        "nn-discriminatory",
        "Discriminatory activation (Definition 3)",
        "A finite scalar measure annihilates the networks when every neuron has integral zero against it. "
        "The activation is discriminatory when only the zero measure does so.",
        r"\int_G \psi(\varphi(x))\, d\mu(x) = 0\ \ \forall \varphi \ \Rightarrow\ \mu = 0",
        later("evidence.nn_finite.worked_spans", "two points", ("C2", [1, -1], "end", None)),
    ),
]

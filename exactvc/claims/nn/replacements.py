"""What is true in place of the paper's statements. The proofs, in docs/, have had no outside review."""

from exactvc.claims.deferred import later
from exactvc.claims.model import Claim

_FINITE = "The step from these cases to all groups and activations, proved in docs/approximation-theorems.md."
_INFINITE = "docs/approximation-infinite.md"

CLAIMS = [
    Claim(
        "nn-span",
        "The span of the networks with a bias",
        "Between finite abelian groups, the networks with a bias span the same space as the characters "
        "χ∘φ, where φ is a layer and χ lies in the Fourier support of ψ. For vector values, each character "
        "contributes the rank of the coefficients ψ̂(χ) that reach it.",
        r"\mathrm{span}\{\psi(\varphi(x) + b)\} = "
        r"\mathrm{span}\{\chi \circ \varphi : \hat{\psi}(\chi) \neq 0\}",
        evidence=[later("evidence.nn_finite.span_instances")],
        origin="new",
        unchecked=_FINITE,
        worked=later(
            "evidence.nn_finite.worked_spans",
            "four points",
            ("C4", [1, 1, 0, 0], "end+bias", None),
            "vectors",
        ),
    ),
    Claim(
        "nn-exponent",
        "Density depends on the exponent alone",
        "Let G be finite abelian of exponent e, with end or hom layers and a scalar ψ, and let h range "
        "over the elements of the codomain with eh = 0. Without a bias, the networks are dense just if the "
        "functions t ↦ ψ(th) on Z/e have rank e. With one, just if for some h the differences by (e/p)h, "
        "one for each prime p of e, leave something of ψ. So on G ≠ 0, every non-constant ψ is universal "
        "for end+bias exactly when e is prime.",
        r"\prod_{p \mid e} (1 - T_{(e/p)h})\,\psi \neq 0",
        uses=["nn-span"],
        evidence=[later("evidence.nn_finite.exponent_criterion"), later("evidence.nn_finite.prime_exponent")],
        origin="new",
        unchecked=_FINITE,
        worked=later(
            "evidence.nn_finite.worked_spans", ("C2xC2", [1, 0, 1, 0], "end+bias", None), "four points"
        ),
    ),
    Claim(
        "nn-no-bias",
        "Automorphisms without a bias are never enough",
        "On a finite abelian group other than 0, the aut networks without a bias are never dense. All "
        "their neurons share the value of ψ at 0 and its sum, so δ₀ annihilates them if ψ(0) = 0, and "
        "otherwise the sum of ψ times δ₀, less ψ(0) times counting measure, does.",
        r"\mu = \left(\sum_x \psi(x)\right)\delta_0 - \psi(0) \sum_x \delta_x",
        evidence=[later("evidence.nn_finite.no_bias")],
        origin="new",
        unchecked=_FINITE,
        worked=later("evidence.nn_finite.worked_spans", ("C3", [1, 2, 4], "aut", None)),
    ),
    Claim(
        "nn-scalar",
        "Lemma 5 for scalar values",
        "On a compact abelian group and for finite p, the networks of a bounded, measurable, scalar and "
        "discriminatory activation are dense in Lᵖ.",
        r"\overline{\mathrm{span}}\,\{\psi \circ \varphi\} = L^p(G)",
        evidence=[later("evidence.nn_finite.discriminatory")],
        origin="new",
        unchecked=f"{_FINITE} It is the paper's own argument, by the Hahn–Banach theorem.",
        worked=later("evidence.nn_finite.worked_spans", "two points", ("C2", [1, -1], "end", None)),
    ),
    Claim(
        "nn-circle",
        "Universal activations on the circle",
        "For a real ψ in L² of the circle R/Z, the neurons ψ(kx + b) with whole k are dense exactly when "
        "ψ̂(1) ≠ 0. Otherwise cos(2πx)dx annihilates them. For a step function, 2πi·ψ̂(1) is the sum over "
        "its breaks t of the jump at t times e^(−2πit).",
        r"\hat{\psi}(1) = \int_0^1 \psi(x)\, e^{-2\pi i x}\, dx \neq 0",
        origin="new",
        unchecked=f"It has a written proof, in {_INFINITE}. No finite certificate shows density in L²; "
        "nn-circle-steps checks its finite counterpart.",
        worked=later("evidence.nn_infinite.worked_circle"),
    ),
    Claim(
        "nn-circle-steps",
        "Step activations on equal arcs",
        "If ψ has one rational value on each of N ≥ 2 equal arcs, ψ̂(1) ≠ 0 exactly when the N-th cyclotomic "
        "polynomial does not divide the polynomial of its values, and exactly when those values are "
        "universal for end+bias on Z/N.",
        r"\sum_{j < N} \psi_j\, e^{-2\pi i j/N} \neq 0",
        evidence=[later("evidence.nn_infinite.equal_arcs")],
        origin="new",
        unchecked=f"The step from these cases to all, proved in {_INFINITE}.",
        worked=later("evidence.nn_infinite.worked_circle"),
    ),
    Claim(
        "nn-padic",
        "Universal activations on the p-adic integers",
        "On the p-adic integers, the end+bias networks of ψ are dense in L² exactly when ψ is not almost "
        "everywhere equal to a locally constant function. So |x|_p is universal. A function of x modulo pᵏ "
        "is not: in each family of layers, its networks are those of its table on Z/pᵏ.",
        r"\overline{\mathrm{span}}\,\{\,|ax + b|_p\} = L^2(\mathbb{Z}_p)",
        origin="new",
        unchecked=f"It has a written proof, in {_INFINITE}. No finite certificate shows density in L²; "
        "nn-padic-quotients checks its finite counterpart.",
        worked=later("evidence.nn_infinite.worked_padic"),
    ),
    Claim(
        "nn-padic-quotients",
        "The p-adic norm on each finite quotient",
        "The average of |x|_p over each class modulo pᵏ is universal for end+bias on Z/pᵏ.",
        r"\psi_k(x) = |x|_p \ \ (x \neq 0),\quad \psi_k(0) = \frac{p^{1-k}}{p + 1}",
        evidence=[later("evidence.nn_infinite.padic_quotients")],
        origin="new",
        unchecked=f"The step from these quotients to all, proved in {_INFINITE}.",
        worked=later("evidence.nn_infinite.worked_padic"),
    ),
    Claim(
        "nn-relu",
        "ReLU networks on an interval",
        "With a bias, N + 1 ReLU neurons give any polyline of N pieces on an interval exactly. For x² on "
        "[0, 1], N neurons give the sup error 1/(4N²) and the squared L² error 1/(30N⁴). Without a bias, "
        "the least squared error for the constant 1 on [0, 1] is 1/4, and (3x − 2)dx annihilates every "
        "neuron.",
        r"\Vert x^2 - F_N \Vert_\infty = \frac{1}{4N^2},\quad \Vert x^2 - F_N \Vert_2^2 = \frac{1}{30N^4}",
        evidence=[
            later("evidence.nn_infinite.square"),
            later("evidence.nn_infinite.polylines"),
            later("evidence.nn_infinite.constant_without_bias"),
        ],
        origin="new",
        unchecked=f"The step from these cases to every N and every polyline, proved in {_INFINITE}.",
        worked=later("evidence.nn_infinite.worked_square"),
    ),
    Claim(
        "nn-integers",
        "Approximation on the integers",
        "On Z, the translates of δ₀ + δ₁ by 0 to N − 1 come within a squared error of 1/(N + 1) of δ₀, and "
        "no closer. So on an infinite group the translates of an activation can be dense in ℓ² although no "
        "network is exact.",
        r"\min_\alpha \Vert \delta_0 - \sum_{k < N} \alpha_k (\delta_k + \delta_{k+1}) \Vert_2^2"
        r" = \frac{1}{N + 1}",
        evidence=[later("evidence.nn_infinite.integers")],
        origin="new",
        unchecked=f"The step from these cases to every N, proved in {_INFINITE}.",
    ),
]

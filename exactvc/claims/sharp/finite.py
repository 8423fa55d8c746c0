"""Nearly exact VC dimensions on finite groups."""

from exactvc.claims.deferred import later
from exactvc.claims.model import Claim

CLAIMS = [
    Claim(
        "sharp-kernel",
        "Every invertible kernel is a best kernel",
        "Let a finite group act on itself, and let f ↦ f*K be invertible. Then K shatters as many inputs as "
        "any kernel does. The classifier sees only f*K, and with such a K that can be any function on the "
        "group.",
        r"f\mapsto f*K\ \mathrm{invertible}\ \Rightarrow\ "
        r"\mathrm{VCdim}(\mathcal{H}(K)) \geq \mathrm{VCdim}(\mathcal{H}(K^\prime))",
        evidence=[later("evidence.sharp.kernel_instances")],
        origin="new",
        worked=later("evidence.sharp.worked_kernel"),
    ),
    Claim(
        "sharp-levels",
        "The level bound",
        "On a group of n elements, with any kernel and any m inputs, at most k(n − 1) + 1 of the labellings "
        "that are reached have exactly k plus signs, for 1 ≤ k < m. Shattering needs all C(m, k) of them.",
        r"\binom{m}{k} \leq k(n-1)+1 \quad (1 \leq k < m)",
        evidence=[later("evidence.sharp.level_steps"), later("evidence.sharp.level_instances")],
        origin="new",
        worked=later("evidence.sharp.worked_levels"),
    ),
    Claim(
        "sharp-walk",
        "A covering walk shatters",
        "A walk is a list of orders of m inputs. It covers if each set of inputs is the union of a prefix "
        "of one order and a prefix of the next. Given a covering walk of n orders, the kernel 1_e shatters "
        "m inputs on any finite group of at least n elements that acts on itself.",
        r"v_k(x_l) = h_l(k) - h_{l-1}(k) - 2m(l-1)",
        evidence=[later("evidence.sharp.walk_steps"), later("evidence.sharp.walk_instances")],
        origin="new",
        worked=later("evidence.sharp.worked_walk"),
    ),
    Claim(
        "sharp-lengths",
        "Short covering walks exist",
        "Split m inputs into halves of a and b, and let w = C(a, ⌊a/2⌋) and w′ = C(b, ⌊b/2⌋). A covering "
        "walk needs no more than ww′ steps, plus one for each pair of odd vertices of the complete "
        "bipartite graph on w and w′ vertices, or plus one if it has none. A covering walk of n steps gives "
        "one of 2n steps on one more input.",
        r"N(m) \leq ww^\prime + \max(1, (w+w^\prime)/2),\quad N(m+1) \leq 2n",
        evidence=[later("evidence.sharp.length_instances")],
        origin="new",
        unchecked="The step from the listed m to every m, which has a written proof.",
        worked=later("evidence.sharp.worked_lengths"),
    ),
]

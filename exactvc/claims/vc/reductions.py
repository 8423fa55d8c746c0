"""The reductions that a verdict on a torus, O(2) or the p-adic integers lists under `assumes`."""

from exactvc.claims.model import Definition

_PROSE = " It is not machine-checked; docs/infinite-groups.md has the proof."

DEFINITIONS = [
    Definition(
        "torus-reduction",
        "From a torus to the circle",
        "If the kernel and an input depend on the first coordinate alone, then the input has the same curve "
        "as "
        "on the circle." + _PROSE,
    ),
    Definition(
        "O2-reduction",
        "From O(2) to the circle",
        "If the kernel and an input are zero on the reflections, then the curve follows from their "
        "convolution v "
        "on the circle." + _PROSE,
        r"\nu(c)=\frac{1}{2}\int_0^1\max\left(0,\,v(x)/2+c\right)dx+\frac{1}{2}\max(0,c)",
    ),
    Definition(
        "padic-reduction",
        "From the p-adic integers to a finite quotient",
        "If the kernel and an input depend on x modulo pⁿ alone, then each integral is a mean over the "
        "residues." + _PROSE,
    ),
]

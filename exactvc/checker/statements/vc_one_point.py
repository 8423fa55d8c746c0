"""A group that acts on one point, which the lower bounds allow as printed. Each f*K is then a constant."""

from ..algebra.arguments import Argument
from ..algebra.polynomials import Term, variables
from ..algebra.rule import Theorem, algebraic
from ..coding import Node
from ..verdicts import Finding


def never_alone(mass: int) -> list[Argument]:
    """Of two constants u ≤ v on a group of this measure, u is never labelled + alone."""
    u, v, c1, c2, relu = variables("u v c1 c2 relu")
    arguments = []
    for name, case, height in (("u is off", u + c1 <= 0, Term.of(0)), ("u is on", u + c1 > 0, u + c1)):
        arguments.append(Argument(name, v >= u, case, relu >= 0, relu >= v + c1, mass * height + c2 > 0))
        arguments[-1].show("v is + too", mass * relu + c2 > 0)
    return arguments


@algebraic("vc-3.22/one-point", "false")
def on_the_circle(parameters: Node) -> Theorem:
    parameters.fields()
    sentence = "if the circle acts on one point, each f*K is a constant, and no kernel shatters two inputs"
    return Theorem(never_alone(1), Finding(sentence))

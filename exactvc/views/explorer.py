"""A page on which the biases of a certificate are dragged. It holds f*K exactly, and evaluates with BigInt.

Each f*K goes to the page as the segments (length, top, rate) of the checker's integrals. On a finite set
they are flat: a value, with the number of places that take it for a length.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from exactvc.certificate import Certificate
from exactvc.checker import InputError, Verdict
from exactvc.checker.coding import Node
from exactvc.checker.errors import within
from exactvc.checker.finite.biases import Biases, read_biases
from exactvc.checker.finite.curves import Curves
from exactvc.checker.finite.network import Classifier, Features, read_classifier
from exactvc.checker.infinite.compact import CompactNetwork, StepNetwork, read_compact_network
from exactvc.checker.infinite.integrals import Integrals
from exactvc.checker.wording import printable, quote, shorten
from exactvc.files import PathLike
from exactvc.views.pages import write_page

STATEMENTS = ("shattered", "reached", "shattered-infinite")
MAX_INPUTS = 32
MAX_LABELLINGS = 2**12
MAX_BYTES = 40 * 10**6
_WHOLE = 20_000  # with more values than this, those that no listed c1 switches on are left out
_EVERY = 10  # with more inputs, the labellings that are not reached are counted and not listed
_CURE = "draw a .png instead, or use fewer inputs"


def require_explorable(certificate: Certificate) -> None:
    """Refuse, before any check or convolution, a certificate that no page can show."""
    if certificate.statement not in STATEMENTS:
        raise InputError(
            f"a certificate of {quote(certificate.statement)} has no list of biases to explore; "
            "use one that `shatter` or `decide` wrote"
        )
    parameters = Node(certificate.parameters, "parameters")
    m = len(parameters.peek("features" if parameters.peek("features").present else "inputs").items())
    within(m, MAX_INPUTS, "the number of inputs to explore", _CURE)
    biases = Node(certificate.evidence, "evidence").peek("biases")
    if isinstance(labels := biases.peek("labels").value, list):
        within(len(labels), MAX_LABELLINGS, "the number of labellings to explore", _CURE)
    if certificate.statement == "shattered-infinite" and not parameters.peek("level").present:
        c1 = biases.peek("c1").vector()  # for each, a curve has a bump: six numbers about as long as c1
        size = m * len(c1.numerators) * 6 * c1.denominator.bit_length() // 4
        within(size, MAX_BYTES, "the estimated size of the page in bytes", _CURE)


def _as_segments(curves: Curves | Integrals) -> Integrals:
    if isinstance(curves, Integrals):
        return curves
    places: list[Counter[int]] = [Counter() for _ in range(curves.m)]
    for time, k, weight in zip(curves.times, curves.owners, curves.weights, strict=True):
        places[k][-time] += weight
    segments = [[(length, value, 0) for value, length in own.items()] for own in places]
    return Integrals(curves.m, segments, [curves.denominator] * curves.m, curves.mass, curves.up_to)


def _values(network: Classifier | CompactNetwork) -> int:
    """Return a bound on the number of segments."""
    if isinstance(network, StepNetwork):
        return len(network.kernel) * sum(map(len, network.inputs))
    if isinstance(network, Features):
        return sum(len(f.numerators) for f in network.inputs)
    size = network.size if isinstance(network, Classifier) else network.modulus
    return size * len(network.inputs)


def _hex(numbers: Sequence[int]) -> str:
    return " ".join(f"{number:x}" for number in numbers)


def _curves(network: Classifier | CompactNetwork, biases: Biases) -> dict[str, Any]:
    cut: Fraction | None = biases.highest() if _values(network) > _WHOLE else None
    curves = _as_segments(network.curves(cut))
    own = [[number for segment in segments for number in segment] for segments in curves.segments]
    size = sum(
        n.bit_length() // 4 + 2 for row in (*own, biases.c1.numerators, biases.c2.numerators) for n in row
    )
    within(size, MAX_BYTES, "the size of the page in bytes", _CURE)
    return {
        "segments": list(map(_hex, own)),
        "denominators": _hex(curves.denominators),
        "mass": _hex([curves.total]),
        "cut": cut is not None,
    }


def write_explorer(
    certificate: Certificate, verdict: Verdict, path: PathLike, names: Sequence[str] | None = None
) -> None:
    """Write the page for a certificate that has passed. `names` are the user's own for the inputs."""
    require_explorable(certificate)
    if not verdict.passed:
        raise InputError(f"the checker rejected the certificate, so there is no page: {verdict.sentence}")
    parameters = Node(certificate.parameters, "parameters")
    infinite = certificate.statement == "shattered-infinite"
    network = read_compact_network(parameters) if infinite else read_classifier(parameters)
    m = len(network.inputs)
    biases = read_biases(Node(certificate.evidence, "evidence").peek("biases"), m)
    data = {
        **_curves(network, biases),
        "c1": _hex([biases.c1.denominator, *biases.c1.numerators]),
        "c2": _hex([biases.c2.denominator, *biases.c2.numerators]),
        "counts": biases.counts,
        "labels": biases.labels,
        "every": m <= _EVERY,
    }
    write_page(
        "explorer.html",
        path,
        data=data,
        m=m,
        reached=len(set(biases.labels)),
        names=[printable(name) for name in names or [""] * m],
        pool=network.pool if isinstance(network, Classifier) else "integral",
        features=isinstance(network, Features),
        sentence=shorten(verdict.sentence),
        assumes=verdict.assumes,
    )

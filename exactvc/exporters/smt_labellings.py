"""Labellings in linear real arithmetic: the solver convolves, and evaluates or searches the biases.

A small instance is Definition 2.12 word for word. Solvers are slow on many ReLUs, so a larger one lists the
values v in descending order, which the solver confirms. Then Σ max(0, v + c) is the largest of the lines
j·c + (the sum of the first j values), namely the one whose j counts the values above −c.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction

from exactvc.checker.coding import Function
from exactvc.checker.errors import within
from exactvc.checker.finite.groups import Acting
from exactvc.checker.finite.network import Classifier, Network
from exactvc.checker.wording import plural
from exactvc.exporters.smtlib import apply, define, query, real
from exactvc.views.labellings import Labellings

MAX_TERMS = 2 * 10**6
MAX_LABELS = 2**18
MAX_BITS = 2 * 10**9
MAX_LITERAL_SEARCH = 200  # ReLUs, where the solver has to search for biases
MAX_LITERAL = 20_000  # ReLUs, over all the given values of c1
_CURE = "export a smaller certificate, or use --to plain"


def _constants(name: str, f: Function) -> Iterator[str]:
    return (define(f"{name}_{x}", real(value, f.denominator)) for x, value in f.numerators.items() if value)


def _support(f: Function) -> list[int]:
    return [x for x, value in f.numerators.items() if value]


def _convolutions(network: Network, out: list[str]) -> list[list[int]]:
    """Define vk_x = (f_k*K)(x), and return for each input the x at which that sum has a term."""
    group, kernel, origin = network.group, _support(network.kernel), network.origin
    terms = sum(len(_support(f)) for f in network.lifted()) * len(kernel)
    within(terms, MAX_TERMS, "the number of terms in the convolutions", _CURE)
    out += [f"; The kernel and the inputs, on a group of order {group.order}. Zeros are left out.\n"]
    out += _constants("K", network.kernel)
    for k, f in enumerate(network.inputs):
        out += _constants(f"f{k}", f)
    lifting = "" if origin is None else f", reading each input at the point a.{origin}"
    out.append(f"; vk_x is the sum of fk(a) K(h) over a h = x{lifting}.\n")
    supports = []
    for k, f in enumerate(network.lifted()):
        sums: dict[int, list[str]] = {}
        for a in _support(f):
            point = group.act(a, origin) if isinstance(group, Acting) and origin is not None else a
            for h in kernel:
                sums.setdefault(group.multiply(a, h), []).append(f"(* f{k}_{point} K_{h})")
        supports.append(sorted(sums))
        out += (define(f"v{k}_{x}", apply("+", sums[x])) for x in supports[-1])
    return supports


def _values(classifier: Classifier, out: list[str]) -> list[list[int]]:
    if isinstance(classifier, Network):
        return _convolutions(classifier, out)
    out.append("; The given pre-activations. Zeros are left out.\n")
    for k, f in enumerate(classifier.inputs):
        out += _constants(f"v{k}", f)
    return list(map(_support, classifier.inputs))


class _Literal:
    """The sum ν_k, with one ReLU for each value. `obligations` gathers what the solver must also confirm."""

    def __init__(self, k: int, support: list[int], size: int, out: list[str]) -> None:
        self.k, self.obligations = k, list[str]()
        terms = [f"(relu (+ v{k}_{x} c))" for x in support]
        terms += [f"(* {size - len(support)} (relu c))"] * (size > len(support))
        out.append(f"(define-fun nu{k} ((c Real)) Real {apply('+', terms)})\n")

    def height(self, c1: Fraction) -> str:
        return f"(nu{self.k} c1)"

    def between(self, c1: Fraction) -> list[str]:
        return []

    def exceeds(self, level: str) -> str:
        return f"(> (nu{self.k} c1) {level})"


class _Sorted:
    """The sum ν_k as the largest of its lines."""

    def __init__(self, k: int, support: list[int], size: int, v: Function, out: list[str]) -> None:
        runs = [(-v.numerators.get(x, 0), f"v{k}_{x}", 1) for x in support]
        runs = sorted(runs + [(0, "0", size - len(support))] * (size > len(support)))
        self.k, self.denominator, self.counts = k, v.denominator, [0]
        self.times, self.names = [run[0] for run in runs], [run[1] for run in runs]
        out.append(define(f"s{k}_0", "0"))
        for j, (_, name, weight) in enumerate(runs):
            out.append(define(f"s{k}_{j + 1}", f"(+ s{k}_{j} {name})"))
            self.counts.append(self.counts[-1] + weight)
        self.obligations = [f"(>= {' '.join(self.names)})"] * (len(runs) > 1)

    def _line(self, j: int) -> str:
        return f"(+ (* {self.counts[j]} c1) s{self.k}_{j})"

    def _active(self, c1: Fraction) -> int:
        return bisect_left(self.times, -(-c1.numerator * self.denominator // c1.denominator))

    def height(self, c1: Fraction) -> str:
        return self._line(self._active(c1))

    def between(self, c1: Fraction) -> list[str]:
        """Say that `height` takes the right line: −c1 lies between the values that are on and the rest."""
        j = self._active(c1)
        around = [*self.names[max(j - 1, 0) : j], "(- c1)", *self.names[j : j + 1]]
        return [f"(>= {' '.join(around)})"]

    def exceeds(self, level: str) -> str:
        return apply("or", (f"(> {self._line(j)} {level})" for j in range(len(self.counts))))


def _curves(classifier: Classifier, literal_up_to: int, out: list[str]) -> Sequence[_Literal | _Sorted]:
    supports, size = _values(classifier, out), classifier.size
    if sum(map(len, supports)) <= literal_up_to:
        out.append("; nuk(c) is the sum of relu(vk_x + c) over all x.\n")
        out.append("(define-fun relu ((x Real)) Real (ite (> x 0) x 0))\n")
        return [_Literal(k, support, size, out) for k, support in enumerate(supports)]
    out.append(
        "; sk_j adds up the j largest values of vk, with the zeros that were left out as one entry. The sum\n"
        "; of max(0, vk_x + c) over all x is the largest of the lines (number of values) c + sk_j: that of\n"
        "; the values above -c.\n"
    )
    pairs = zip(supports, classifier.values(), strict=True)
    return [_Sorted(k, support, size, v, out) for k, (support, v) in enumerate(pairs)]


def _require_affordable(data: Labellings) -> None:
    classifier, count = data.classifier, len(data.biases.labels) if data.biases else 1
    within(count * data.m, MAX_LABELS, "the number of labels in an SMT-LIB export", _CURE)
    functions = [*classifier.inputs, *([classifier.kernel] if isinstance(classifier, Network) else [])]
    within(sum(len(_support(f)) for f in functions), MAX_TERMS, "the number of non-zero values", _CURE)
    bits = sum(v.bit_length() + f.denominator.bit_length() for f in functions for v in f.numerators.values())
    within(bits, MAX_BITS, "the data, in bits,", _CURE)


def labellings(data: Labellings) -> tuple[Iterator[str], list[str]]:
    """Return the query, and what its `unsat` confirms. Nothing here checks the data."""
    _require_affordable(data)
    m, mass = data.m, data.classifier.mass
    rows = [*(data.biases.rows() if data.biases else []), *filter(None, (data.nearest, data.at))]
    firsts = {c1: f"at{i}" for i, c1 in enumerate(dict.fromkeys(row[1] for row in rows))}
    out: list[str] = []
    searching = bool(data.refutations) or (data.biases is not None and not data.shattered)
    literal_up_to = min(MAX_LITERAL // len(firsts), MAX_LITERAL_SEARCH if searching else MAX_LITERAL)
    curves = _curves(data.classifier, literal_up_to, out)

    level = "(- c2)" if mass == 1 else f"(* {mass} (- c2))"
    signs = " ".join(f"(y{k} Bool)" for k in range(m))
    out.append(
        "; ati says that the i-th c1, and c2, give the labels y. True is +: the sum plus c2 is above 0.\n"
    )
    for c1, name in firsts.items():
        first = real(c1.numerator, c1.denominator)
        given = (f"(= y{k} (> {curve.height(c1)} {level}))" for k, curve in enumerate(curves))
        body = apply("and", [*(term for curve in curves for term in curve.between(c1)), *given])
        out.append(f"(define-fun {name} ((c2 Real) {signs}) Bool (let ((c1 {first})) {body}))\n")
    pairs = [f"{firsts[c1]} {real(c2.numerator, c2.denominator)}" for _, c1, c2 in rows]
    if searching:
        out.append("; gives says the same of c1 and c2, which are any biases.\n")
        out.append("(declare-const c1 Real)\n(declare-const c2 Real)\n")
        given = (f"(= y{k} {curve.exceeds(level)})" for k, curve in enumerate(curves))
        out.append(f"(define-fun gives ({signs}) Bool {apply('and', given)})\n")
    out.append("; z is any labelling.\n")
    out += (f"(declare-const z{k} Bool)\n" for k in range(m))
    side = [term for curve in curves for term in curve.obligations]
    each = apply(
        "and", [*side, *(f"\n  ({pair} {_truths(row[0])})" for pair, row in zip(pairs, rows, strict=True))]
    )
    goals = [(f"each listed pair of biases gives its labelling ({plural(len(rows), 'pair')})", each)]
    goals += _conclusions(data, pairs)
    return query("QF_LRA", out, goals), [sentence for sentence, _ in goals]


def _truths(labels: str) -> str:
    return " ".join("true" if sign == "+" else "false" for sign in labels)


def _conclusions(data: Labellings, pairs: Sequence[str]) -> Iterator[tuple[str, str]]:
    z = " ".join(f"z{k}" for k in range(data.m))
    if data.biases is not None:
        listed = apply("or", (f"\n  ({pair} {z})" for pair in pairs[: len(data.biases.labels)]))
        if data.shattered:
            yield "every labelling is given by some listed pair, so the inputs are shattered", listed
        else:
            yield "no biases give a labelling that is not listed", f"(=> (gives {z}) {listed})"
    for refutation in data.refutations:
        yield f"no biases give {refutation.labels}", f"(not (gives {_truths(refutation.labels)}))"
    if data.target is not None and data.errors > 1:
        costs = {"+": "0 1", "-": "1 0"}
        wrong = apply("+", (f"(ite z{k} {costs[sign]})" for k, sign in enumerate(data.target)))
        sentence = f"all biases get at least {data.errors} labels of {data.target} wrong"
        yield sentence, f"(=> (gives {z}) (>= {wrong} {data.errors}))"

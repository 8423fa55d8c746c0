"""What a certificate about labellings on a finite set holds, read once for every view and export."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from heapq import nsmallest
from itertools import islice

from exactvc.certificate import Certificate
from exactvc.checker.coding import Function, Node
from exactvc.checker.deciding.refutation import Refutation, read_labelling, read_refutation
from exactvc.checker.finite.biases import Biases, read_biases
from exactvc.checker.finite.network import Classifier, Network, read_classifier
from exactvc.checker.wording import decimal
from exactvc.document import Block, Formula, Heading, Table, Text

STATEMENTS = ("shattered", "reached", "labelled")
MAX_COLUMNS = 12
_DENSE = 32
Row = tuple[str, Fraction, Fraction]


@dataclass(frozen=True)
class Labellings:
    """`biases` lists all the labellings that are reached. `nearest` is the best try at `target`."""

    classifier: Classifier
    group: dict[str, object] | None
    biases: Biases | None
    refutations: Sequence[Refutation] = ()
    target: str | None = None
    nearest: Row | None = None
    at: Row | None = None

    @classmethod
    def read(cls, certificate: Certificate) -> Labellings:
        """Read a certificate of one of `STATEMENTS`, without checking it."""
        classifier = read_classifier(Node(certificate.parameters, "parameters"))
        m, evidence = len(classifier.inputs), Node(certificate.evidence, "evidence")
        biases, target, at = map(evidence.peek, ("biases", "target", "at"))
        refuted = [evidence.peek("missing"), *([target.peek("refutation")] if target.present else [])]
        return cls(
            classifier,
            certificate.parameters.get("group"),
            read_biases(biases, m) if biases.present else None,
            list({r.labels: r for r in (read_refutation(n, m) for n in refuted if n.present)}.values()),
            read_labelling(target.peek("labels"), m) if target.present else None,
            next(read_biases(target.peek("biases"), m).rows(), None) if target.present else None,
            next(read_biases(at, m).rows(), None) if at.present else None,
        )

    @property
    def m(self) -> int:
        return len(self.classifier.inputs)

    @cached_property
    def shattered(self) -> bool:
        return self.biases is not None and len(set(self.biases.labels)) == 2**self.m

    @property
    def errors(self) -> int:
        """The number of places in which `nearest` differs from `target`."""
        return sum(map(str.__ne__, self.target, self.nearest[0])) if self.target and self.nearest else 0


def cut_short(shown: int, total: int, things: str) -> Iterator[Block]:
    if shown < total:
        yield Text(f"These are {shown:,} of the {total:,} {things}; export --to plain lists them all.")


def value_table(place: str, columns: dict[str, Function], size: int, limit: int) -> Iterator[Block]:
    """Tabulate functions side by side; where the points are many, only at those with a non-zero value."""
    points: Sequence[int] = range(size)
    total = size
    if size > min(limit, _DENSE):
        support = {x for f in columns.values() for x, value in f.numerators.items() if value}
        points, total = nsmallest(limit, support), len(support)
    rows = [[x, *(Fraction(f.numerators.get(x, 0), f.denominator) for f in columns.values())] for x in points]
    yield Table([place, *columns], rows)
    if total < size:
        yield Text(f"All values at the other {size - total:,} {place}s are 0.")
    yield from cut_short(len(points), total, "rows")


def bias_table(biases: Biases, limit: int) -> Iterator[Block]:
    rows = sorted(islice(biases.rows(), limit))
    yield Table(["labelling", "c₁", "c₂"], rows)
    yield from cut_short(len(rows), len(biases.labels), "labellings")


def _network(classifier: Classifier, limit: int) -> Iterator[Block]:
    m, size, symbol, place = len(classifier.inputs), classifier.size, "v", "place"
    mean = classifier.pool == "mean"
    tex, plain = (r"\frac{1}{n}", "(1/n) ") if mean else ("", "")
    if isinstance(classifier, Network):
        symbol, place = "f", "element"
        tex += r"\sum_{x \in G} \max\left(0, \sum_{h \in G} f_k(xh^{-1}) K(h) + c\right)"
        plain += "Σ_x max(0, (f_k∗K)(x) + c)"
    else:
        tex, plain = tex + r"\sum_x \max(0, v_k(x) + c)", plain + "Σ_x max(0, v_k(x) + c)"
    yield Text("Input k is labelled + exactly when ν_k(c₁) + c₂ > 0, where")
    yield Formula(rf"\nu_k(c) = {tex}", f"ν_k(c) = {plain}")
    if isinstance(classifier, Network):
        yield Heading(f"The kernel on {classifier.group}")
        yield from value_table(place, {"K": classifier.kernel}, size, limit)
    yield Heading("The inputs")
    if isinstance(classifier, Network) and classifier.origin is not None:
        place, size = "point", getattr(classifier.group, "degree", size)
        yield Text(
            f"Each is a function on points, which is lifted to the group as g ↦ f(g·{classifier.origin})."
        )
    shown = {f"{symbol}_{k}": f for k, f in enumerate(classifier.inputs[:MAX_COLUMNS])}
    yield from value_table(place, shown, size, limit)
    yield from cut_short(len(shown), m, "inputs")


def _refutation(refutation: Refutation, limit: int) -> Iterator[Block]:
    yield Heading(f"Why no biases give {refutation.labels}")
    yield Text(
        "On each interval of c₁, an input that should be + is at most as high as one that should be −."
    )
    cuts = refutation.cuts
    rows = zip(["−∞", *cuts], [*cuts, "∞"], (f"ν_{i} ≤ ν_{j}" for i, j in refutation.pairs), strict=True)
    yield Table(["from", "to", "there"], list(islice(rows, limit)))
    yield from cut_short(limit, len(refutation.pairs), "intervals")


def _gives(row: Row) -> str:
    return f"c₁ = {decimal(row[1])} and c₂ = {decimal(row[2])} give {row[0]}"


def describe(data: Labellings, limit: int) -> Iterator[Block]:
    yield from _network(data.classifier, limit)
    if data.biases is not None:
        yield Heading("Biases for each labelling" + ("" if data.shattered else " that is reached"))
        yield from bias_table(data.biases, limit)
    if data.nearest is not None:
        yield Heading(f"The labels {data.target}")
        nearest = f", which differs from them in {data.errors} of {data.m} places" if data.errors else ""
        yield Text(f"The biases {_gives(data.nearest)}{nearest}.")
    if data.at is not None:
        yield Heading("The given biases")
        yield Text(f"The biases {_gives(data.at)}.")
    for refutation in data.refutations:
        yield from _refutation(refutation, limit)

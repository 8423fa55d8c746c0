"""Definition 2.12 in plain fractions: the tests' one independent copy of the mathematics."""

from fractions import Fraction
from itertools import product


def number(text):
    top, _, bottom = text.partition("/")
    return Fraction(int(top, 16), int(bottom or "1", 16))


def values(coded, size=None):
    """A certificate's vector or function as a full list."""
    listed = [Fraction(int(n, 16), int(coded["denominator"], 16)) for n in coded["numerators"]]
    if "support" not in coded:
        return listed
    on_support = dict(zip(coded["support"], listed, strict=True))
    return [on_support.get(x, Fraction(0)) for x in range(size)]


def table_of(group):
    return [[group.multiply(a, b) for b in range(group.order)] for a in range(group.order)]


def convolve(table, f, kernel):
    """(f*K)(x) = Σ_h f(x·h⁻¹) K(h)."""
    n = len(table)
    identity = next(e for e in range(n) if table[e][e] == e)
    inverse = [row.index(identity) for row in table]
    return [sum(f[y] * kernel[h] for h in range(n) if f[y := table[x][inverse[h]]]) for x in range(n)]


def nu(v, c1):
    return sum(max(0, value + c1) for value in v)


def labels(convolved, c1, c2):
    return "".join("+" if nu(v, c1) + c2 > 0 else "-" for v in convolved)


def bias_rows(biases):
    firsts = [
        c1 for c1, count in zip(values(biases["c1"]), biases["counts"], strict=True) for _ in range(count)
    ]
    return list(zip(biases["labels"], firsts, values(biases["c2"]), strict=True))


def shattered(table, document):
    """Whether a `shattered` certificate's biases give every labelling, each as claimed."""
    parameters, n = document["parameters"], len(table)
    convolved = [convolve(table, values(f, n), values(parameters["kernel"], n)) for f in parameters["inputs"]]
    rows = bias_rows(document["evidence"]["biases"])
    everything = set(map("".join, product("+-", repeat=len(convolved))))
    return {row[0] for row in rows} == everything and all(
        labels(convolved, *row[1:]) == row[0] for row in rows
    )

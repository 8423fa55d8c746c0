"""Definition 2.12 in plain fractions: the tests' one independent copy of the mathematics."""

from fractions import Fraction
from itertools import combinations, pairwise, product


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


class Rows(dict):
    """A multiplication table whose rows are filled in as they are needed."""

    def __init__(self, group):
        self.group = group

    def __len__(self):
        return self.group.order

    def __missing__(self, a):
        return self.setdefault(a, [self.group.multiply(a, b) for b in range(len(self))])


def table_of(group):
    return [Rows(group)[a] for a in range(group.order)]


def convolve(table, f, kernel):
    """(f*K)(x) = Σ_h f(x·h⁻¹) K(h), where x·h⁻¹ = y means h = y⁻¹·x."""
    n = len(table)
    identity = next(e for e in range(n) if table[e][e] == e)
    terms = [(f[y], table[table[y].index(identity)]) for y in range(n) if f[y]]
    return [sum(value * kernel[times_inverse[x]] for value, times_inverse in terms) for x in range(n)]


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


def telling_biases(convolved):
    """Values of c1 that show every order of the curves: all breakpoints and crossings, and points between."""
    kinks = sorted({-Fraction(value) for v in convolved for value in v})
    points = set(kinks)
    for (a, here), (b, there) in pairwise((c, [nu(v, c) for v in convolved]) for c in kinks):
        for i, j in combinations(range(len(convolved)), 2):
            before, after = here[i] - here[j], there[i] - there[j]
            if before * after < 0:
                points.add(a + (b - a) * before / (before - after))
    ascending = sorted(points)
    return [kinks[0] - 1, *ascending, *((a + b) / 2 for a, b in pairwise(ascending)), kinks[-1] + 1]


def margins(convolved):
    """Each labelling that is reached, with its largest margin; None for the two constant ones."""
    m = len(convolved)
    found = {"+" * m: None, "-" * m: None}
    for c1 in telling_biases(convolved):
        heights = [nu(v, c1) for v in convolved]
        for low, high in pairwise(sorted(set(heights))):
            word = "".join("+" if height > low else "-" for height in heights)
            found[word] = max(found.get(word, 0), Fraction(high - low) / 2)
    return found

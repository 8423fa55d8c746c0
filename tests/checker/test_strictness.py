"""Every statement reads its certificate strictly: each field is known, of the right type and in range."""

import pytest
from specimens import NAMES, PROOFS, edited, outcome, specimen

from exactvc.checker import InputError, verify, verify_path
from exactvc.checker.verdicts import STATEMENTS


def places(holder, shape, seen):
    """Yield the holder and the key of one value of each shape. Polynomial proofs are all alike."""
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        own = (*shape, key if isinstance(key, str) and shape[-1:] not in [("proofs",), ("point",)] else "*")
        if own not in seen:
            seen.add(own)
            yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places(holder[key], own, seen)


def spoilt(value):
    yield 0 if isinstance(value, bool) else False
    if isinstance(value, dict):
        yield {"stray": 0, **value}
        yield {**value, "stray": 0}
    if isinstance(value, str):
        yield [value]


def test_each_statement_has_a_specimen():
    assert {specimen(name)["statement"] for name in NAMES} >= STATEMENTS.keys() - {"own-step-size"}


def test_the_saved_proofs_pass_and_only_these_are_for_all_parameters():
    verdicts = [verdict for _, verdict in verify_path(PROOFS)]
    assert all(verdict.passed for verdict in verdicts)
    assert {v.statement.removeprefix("vc-") for v in verdicts if v.strength == "all"} == {
        *("3.15/lemma", "3.17/recursion", "3.3-inequality/induction", "intro-upper/from-16"),
        *("3.3/corollary", "3.4/corollary", "3.7/corollary", "intro-lower/free-action"),
    }


@pytest.mark.parametrize("name", NAMES)
def test_a_specimen_passes(name):
    assert outcome(specimen(name)) == "pass"


@pytest.mark.parametrize("name", NAMES)
def test_a_stray_field_or_a_wrong_type_is_refused(name):
    document = specimen(name)
    arguments = [
        key for key, part in document["evidence"].items() if isinstance(part, dict) and "point" in part
    ]
    seen = set()
    for holder, key in places(document, (), seen):
        if holder is document["evidence"] and key in arguments[1:]:
            break
        value = holder[key]
        for holder[key] in spoilt(value):
            assert outcome(document) == "malformed", (key, holder[key])
        holder[key] = value


# None stands for a limit on size, which is no part of a statement's meaning.
RANGES = [
    ("points", "p.group.n", 1, None),
    ("points", "p.origin", 0, 2),
    ("table", "p.group.rows.0.0", 0, 1),
    ("generated", "p.group.degree", 1, None),
    ("generated", "p.group.generators.0.0", 0, 2),
    ("padic", "p.group.p", 2, None),
    ("padic", "p.level", 1, None),
    ("padic-norm", "p.level", 0, None),
    ("reached", "p.size", 1, None),
    ("reached", "e.missing.pairs.0.0", 0, 2),
    ("reached", "e.largest.subset.0", 0, 2),
    ("reached", "e.largest.at_most", 2, 3),
    ("listing", "p.neurons.width", 1, None),
    ("listing", "p.dimension", 0, None),
    ("listing", "e.listing.modulus", 2, None),
    ("listing", "e.listing.rows.0", 0, 3),
    ("listing", "e.listing.columns.0", 0, 1),
    ("listing", "e.network.neurons.0.map.0", 0, 3),
    ("listing", "e.network.neurons.0.bias", 0, 3),
    ("fourier", "e.network.neurons.0.map.0", 0, 3),
    ("blocks", "e.network.sources.0.character.0", 0, 3),
    ("blocks", "e.network.sources.0.offset", 0, 0),
    ("basis", "e.fourier.basis.elements.0", 0, 3),
    ("basis", "e.fourier.basis.orders.0", 2, 4),
    ("complete-orders", "p.m", 1, None),
    ("complete-orders", "e.orders.0.0", 1, 2),
    ("nn-2/finite", "e.cases.0.order", 1, None),
    ("nn-6/zero-map", "p.neurons.width", 1, 4),
    ("nn-example-1/counterexample", "p.triangles.0.0", 0, None),
    ("nn-integers/instances", "p.translates.0", 1, None),
    ("vc-2.10/layers", "e.cases.0.weights.0.0", 0, 4),
    ("vc-2.6/finite", "e.cases.0.carriers.0", 0, 4),
    ("vc-3.1/instances", "p.m.0", 1, None),
    ("vc-3.1/instances", "e.cases.0.labellings", 0, 4),
    ("vc-3.2/instances", "e.cases.0.labellings", 0, 4),
    ("vc-3.3/values", "e.values.0", 0, None),
    ("vc-3.7/choice-of-m", "e.above", 1, None),
    ("vc-intro-lower/one-point", "p.n", 2, None),
    ("vc-3.12/instances", "e.cases.0.images.0.0", 1, 3),
    ("vc-3.12/undefined", "p.q", 2, None),
    ("vc-3.12/undefined", "e.set.0", 1, 5),
    ("vc-3.13/binomials", "e.m", 4, None),
    ("vc-3.13/binomials", "e.q", 1, 3),
    ("vc-3.14/shared-rank", "p.m", 2, None),
    ("vc-3.14/shared-rank", "e.set.0", 1, 2),
    ("vc-3.14/shared-rank", "e.ranks.0", 1, 2),
    ("vc-3.16/sign", "p.m", 1, None),
    ("vc-3.15/downward-step", "e.q", 1, 4),
    ("vc-3.15/downward-step", "e.t", 1, 1),
    ("vc-3.16/any-map", "p.m", 1, None),
    ("vc-3.16/any-map", "e.map.0", 1, 2),
    ("vc-3.16/gap-formula", "e.m", 1, None),
    ("vc-3.16/measure", "p.m", 2, None),
    ("vc-3.16/measure", "e.g", 0, 5),
    ("vc-3.16/measure", "e.points.0", 0, 5),
    ("vc-3.16/measure", "e.mass.0", 0, 5),
    ("vc-3.16/sign", "e.g", 0, 3),
    ("vc-3.16/sign", "e.points.0", 0, 3),
    ("vc-3.16/sign", "e.i", 1, 2),
    ("vc-3.16/sign", "e.j", 1, 2),
    ("vc-3.22/l1-error", "p.setting.cells", 2, None),
    ("vc-3.22/l1-error", "p.setting.g", 1, 35),
    ("vc-3.22/l1-error", "p.setting.points.0", 0, 35),
]


@pytest.mark.parametrize(("name", "path", "low", "high"), RANGES)
def test_an_index_or_a_count_just_out_of_range_is_refused(name, path, low, high):
    for value in [low - 1] if high is None else [low - 1, high + 1]:
        with pytest.raises(InputError, match=f"from {low} to " + ("" if high is None else f"{high}$")):
            verify(edited(name, {path: value}))

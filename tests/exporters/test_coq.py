import pytest
from naive import table_of
from sympy.combinatorics import Permutation, PermutationGroup
from tools import coqc, needs_coq

import exactvc
from exactvc.checker import LimitError
from exactvc.checker.coding import Node
from exactvc.checker.finite.descriptions import read_group
from exactvc.exporters import coq
from exactvc.views.labellings import Labellings

FROBENIUS = PermutationGroup(Permutation([1, 2, 3, 4, 0]), Permutation([0, 2, 4, 1, 3]))
GROUPS = [
    "C1",
    "C5",
    "D1",
    "D4",
    "S1",
    "S4",
    "A1",
    "A2",
    "A4",
    "Q8",
    "p1:3",
    "p4:2",
    "p4m:3",
    "S3xD2xQ8",
    FROBENIUS,
]


def unchecked(certificate):
    return "".join(coq.shattering(Labellings.read(certificate))[0])


@needs_coq("Bignums")
def test_each_kind_of_group_multiplies_and_acts_as_the_checker_does(tmp_path):
    source, goals = coq._Source(), []
    for name in GROUPS:
        description = exactvc.shatter(1, name).certificate.parameters["group"]
        group = read_group(Node(description))
        spelled, some = coq._spell(group, description, source), range(0, group.order, 1 + group.order // 25)
        rows, table = coq._list(map(str, some)), table_of(group)
        products = f"map (fun a => map (mul {spelled.term} a) (below (order {spelled.term}))) {rows}"
        goals.append(f"{products} = {coq._rows(table[a] for a in some)}")
        if spelled.action:
            points = ([group.act(a, p) for p in range(group.degree)] for a in some)
            goals.append(
                f"map (fun a => map ({spelled.action} a) (below {group.degree})) {rows} = {coq._rows(points)}"
            )
    checks = [f"Goal {goal}. vm_compute. reflexivity. Qed.\n" for goal in goals]
    text = "".join([coq._part("definitions"), *source.text(coq._DEFINITIONS), *source.data, *checks])
    done = coqc(text, tmp_path)
    assert done.returncode == 0, done.stderr


@needs_coq("Bignums")
@pytest.mark.parametrize(
    ("group", "options"),
    [("Q8xD3xC1", {}), (FROBENIUS, {"on": "points", "origin": 2, "pool": "mean"}), ("p4m:3", {})],
)
def test_coq_accepts_an_export(tmp_path, make, group, options):
    text = exactvc.export(make.shattered(group, **options), "coq").text
    done = coqc(text, tmp_path)
    assert done.returncode == 0 and not done.stderr, done.stderr
    assert "is_group G /\\" in text


@needs_coq("Bignums")
def test_a_huge_group_needs_no_list_of_its_elements(tmp_path):
    result = exactvc.export(exactvc.shatter(3, "S12", "paper"), "coq")
    done = coqc(result.text + "Print Assumptions shattered.", tmp_path)
    assert done.returncode == 0
    # Only Coq's own axioms about machine integers, which Bignums uses.
    assumed = [line.split()[0] for line in done.stdout.splitlines()[1:] if not line.startswith(" ")]
    assert assumed and all("Int63." in name or "Uint63." in name for name in assumed)
    assert "is_group G /\\" not in result.text and "too large to test" in result.confirms[0]


@needs_coq("Bignums")
@pytest.mark.parametrize("fault", ["label", "missing", "no group"])
def test_coq_rejects_a_false_export(tmp_path, make, fault):
    certificate = make.shattered("Q8")
    if fault == "no group":  # the biases still work, since the kernel is 1_e
        text = exactvc.export(exactvc.shatter(2, "Q8", "walk"), "coq").text
        text = text.replace("[7; 6; 5; 4; 2; 3; 0; 1]", "[7; 6; 5; 4; 3; 2; 0; 1]")
    elif fault == "label":
        text = unchecked(make.changed(certificate, make.swap_labels))
    else:
        text = unchecked(make.changed(certificate, make.drop_row))
    done = coqc(text, tmp_path)
    assert done.returncode == 1 and "true = true" in done.stderr


def test_too_much_is_refused(monkeypatch, make):
    monkeypatch.setattr(coq, "MAX_TERMS", 50)
    with pytest.raises(LimitError, match="terms in the convolutions"):
        exactvc.export(make.shattered("S3"), "coq")


def test_a_large_generated_group_is_refused_before_it_is_listed():
    group = PermutationGroup(Permutation([*range(1, 12), 0]), Permutation(11)(0, 1))
    with pytest.raises(LimitError, match="list of permutations"):
        exactvc.export(exactvc.shatter(2, group, "paper"), "coq")

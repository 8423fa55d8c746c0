import random
from copy import deepcopy
from types import SimpleNamespace

import pytest

import exactvc
from exactvc.certificate import Certificate
from exactvc.checker.coding import Node
from exactvc.checker.finite.descriptions import read_group


def shattered_on(group, m=2, **options):
    """Random data, with a dense kernel that tells left from right, on which the network shatters."""
    arithmetic = exactvc.shatter(1, group).certificate.parameters["group"]
    found = read_group(Node(arithmetic))
    size = found.degree if options.get("on") or ":" in str(group) else found.order
    rng = random.Random(0)
    while True:
        kernel = [f"{rng.randint(-9, 9)}/{rng.randint(1, 3)}" for _ in range(found.order)]
        inputs = [[f"{rng.randint(-9, 9)}/{k + 1}" for _ in range(size)] for k in range(m)]
        result = exactvc.decide(group, kernel=kernel, inputs=inputs, **options)
        if result.shattered:
            return result.certificate


def changed(certificate, change):
    copy = Certificate(
        certificate.statement, deepcopy(certificate.parameters), deepcopy(certificate.evidence)
    )
    change(copy)
    return copy


def swap_labels(certificate):
    """Every labelling is still listed, and two of them are false."""
    labels = certificate.evidence["biases"]["labels"]
    labels[0], labels[-1] = labels[-1], labels[0]


def drop_row(certificate):
    """Every listed label is true, and one labelling is left out."""
    biases = certificate.evidence["biases"]
    alone = biases["counts"][-1] == 1
    biases["labels"].pop(), biases["c2"]["numerators"].pop()
    biases["counts"][-1] -= 1
    if alone:
        biases["counts"].pop(), biases["c1"]["numerators"].pop()


@pytest.fixture
def make():
    return SimpleNamespace(
        shattered=shattered_on, changed=changed, swap_labels=swap_labels, drop_row=drop_row
    )

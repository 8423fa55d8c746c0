"""Files of under 10 kB, made by hand to cost as much as they can. Each must end within the harness's caps.

python tests/fuzz/costly.py
"""

import json
import random
import time
from functools import reduce

from exactvc import approximate
from exactvc.checker import verify

SECONDS = 30
BYTES = 10_000
ONE = "0x1"
LONG = hex(3**5000)


def vector(values, denominator=ONE):
    return {"denominator": denominator, "numerators": list(map(hex, values))}


def scattered(count, size, seed=0, denominator=ONE):
    rng = random.Random(seed)
    values = [rng.randint(-255, 255) for _ in range(count)]
    return {**vector(values, denominator), "support": rng.sample(range(size), count)}


def cyclic(*orders):
    return {"kind": "product", "factors": [{"kind": "cyclic", "n": n} for n in orders]}


def network(group, kernel, *inputs, **more):
    return {"group": group, "kernel": kernel, "inputs": list(inputs), **more}


def lifted(group, kernel, *inputs):
    return network(group, kernel, *inputs, origin=0)


def symmetric(n):
    return {"kind": "symmetric", "n": n}


def one_permutation(*lengths):
    starts = [sum(lengths[:k]) for k in range(len(lengths))]
    images = [start + (i + 1) % n for start, n in zip(starts, lengths, strict=True) for i in range(n)]
    return {"kind": "permutations", "degree": len(images), "generators": [images]}


def biases(labels, c1=ONE):
    c2 = [10**20 if "+" in word else -(10**20) for word in labels]
    return {"c1": vector([10**6], c1), "counts": [len(labels)], "c2": vector(c2), "labels": labels}


def neurons(group, codomain, layers, values, width=1):
    return {
        "group": group,
        "codomain": codomain,
        "layers": layers,
        "gaussian": False,
        "width": width,
        "activation": vector(values),
    }


def networks():
    one, two = {"biases": biases(["+", "-"])}, {"biases": biases(["++", "+-", "-+", "--"])}
    point, huge = scattered(1, 1), {"kind": "cyclic", "n": 10**12}
    yield "shattered", "a lifting to S10", lifted(symmetric(10), point, vector(range(10))), one
    yield "shattered", "a lifting to S9", lifted(symmetric(9), scattered(15, 9999), vector(range(9))), one
    yield (
        "shattered",
        "a lifting to p4m:750",
        lifted({"kind": "p4m", "n": 750}, scattered(300, 10**5), scattered(300, 10**5, 1)),
        one,
    )
    yield (
        "shattered",
        "a long denominator",
        lifted(symmetric(8), point, vector(range(8)), vector(range(8), hex(3**20000))),
        two,
    )
    yield (
        "shattered",
        "products in S14",
        network(symmetric(14), scattered(250, 10**10), scattered(250, 10**10, 1)),
        one,
    )
    yield (
        "shattered",
        "one long cycle",
        network(one_permutation(2048), scattered(15, 2048), scattered(15, 2048, 1)),
        one,
    )
    wide = one_permutation(97, 101, 103, 107, 109, 83)
    yield (
        "shattered",
        "products of long permutations",
        network(wide, scattered(190, 10**10), scattered(190, 10**10, 1)),
        one,
    )
    heavy = network(huge, scattered(120, 10**7), scattered(120, 10**7, 1), scattered(1, 1, 0, LONG))
    yield (
        "shattered",
        "a long bias",
        heavy,
        {"biases": {**two["biases"], "c1": vector([5**3000 * 10**6 + 1], hex(5**3000))}},
    )
    crowd = lifted(
        symmetric(8), scattered(6, 40320), *(vector(random.Random(k).sample(range(16), 8)) for k in range(90))
    )
    yield "reached", "many lifted curves", crowd, {"biases": biases(["+" * 90])}
    crowd = network(huge, scattered(300, 10**6), *(scattered(4, 10**6, k) for k in range(45)))
    target = {"labels": "+-" * 22 + "+", "biases": biases(["+" * 45])}
    yield "reached", "many crossings", crowd, {"biases": target["biases"]}
    yield (
        "labelled",
        "many lifted curves",
        lifted(symmetric(9), point, *[vector(range(9))] * 45),
        {"at": target["biases"]},
    )
    case = {"network": lifted(symmetric(8), scattered(3, 9999), vector(range(8))), **one}
    for name in ("vc-3.5", "vc-3.6"):
        yield f"{name}/instances", "repeated liftings", {"m": [1]}, {"cases": [[case] * 22]}
    pair = lifted(symmetric(9), scattered(3, 9999), vector(range(9)), vector([5, 1, 7, 2, 3, 9, 0, 4, 4]))
    yield "sharp-levels/instances", "repeated sweeps", {"m": [2]}, {"cases": [[pair] * 16]}
    case = {"first": case["network"], "second": network(symmetric(8), point, point), "inverse": point, **one}
    case["first"] = {**case["first"], "group": symmetric(10), "inputs": [vector(range(10))]}
    case["second"] = network(symmetric(10), *[{**point, "numerators": [ONE]}] * 2)
    yield (
        "sharp-kernel/instances",
        "a lifting to S10",
        {"m": [1]},
        {"cases": [{**case, "inverse": case["second"]["kernel"]}]},
    )
    case = {"network": case["first"], **one, "c1": vector([0])}
    yield "vc-3.11/instances", "a lifting to S10", {"m": [1]}, {"cases": [case]}
    case = {"shattering": case["network"], **one}
    yield "vc-3.10/instances", "a lifting to S10", {"m": [1]}, {"cases": [case]}


def spans():
    rank = {"rows": [], "columns": [], "modulus": 2, "relations": vector([])}
    for what, group, other in (
        ("maps between 2-groups", cyclic(*[2] * 10), cyclic(*[2] * 10)),
        ("maps that mostly fail", {"kind": "p4m", "n": 16}, {"kind": "dihedral", "n": 512}),
        ("maps into a large cyclic group", cyclic(32, 64), cyclic(1024)),
    ):
        family = neurons(group, other, "hom+bias", [k * k % 7 for k in range(1024)])
        yield "span", what, {"neurons": family, "dimension": 1}, {"listing": rank}
    family = neurons(
        cyclic(2, 4, 8, 3, 9, 5), cyclic(6), "hom+bias", [pow(3, k, 1009) % 16 for k in range(1536)], 256
    )
    yield "span", "wide values", {"neurons": family, "dimension": 1}, {"fourier": {}}
    family = neurons(cyclic(2, 4, 8, 3, 9, 5, 7, 11), cyclic(2), "hom+bias", range(24), 12)
    yield "span", "many orbits", {"neurons": family, "dimension": 1}, {"fourier": {}}
    family = neurons(cyclic(2**17, *[1] * 380), cyclic(2), "hom+bias", [0, 1])
    basis = {"elements": [1], "orders": [2**17]}
    yield (
        "span",
        "a basis among trivial factors",
        {"neurons": family, "dimension": 1},
        {"fourier": {"basis": basis}},
    )
    family = neurons(cyclic(4, 4, 4), cyclic(4, 4, 4), "hom", [pow(3, k, 1009) for k in range(128)], 2)
    yield "span", "the most maps", {"neurons": family, "dimension": 1}, {"listing": rank}
    found = approximate("C2^4", [1] + [0] * 15, "end").certificate
    for name in ("nn-scalar/instances", "nn-7/counterexample"):
        yield name, "repeated listings", {"cases": [found.parameters] * 17}, {"cases": [found.evidence] * 17}
    groups = [cyclic(2, 2, 2, 2, 2)] * 60
    yield "nn-2/finite", "repeated duals", {"cases": groups}, {"cases": [{"order": 32}] * 60}


def long_numbers():
    bounds = {"B": f"{hex(2**9000 + 1)}/{hex(3**5700)}", "C": f"{hex(5**4000)}/{hex(7**3100)}"}
    case = {"u": [], "kappa": []}
    yield "vc-3.15/instances", "long bounds", {"m": [16], **bounds}, {"cases": [case]}
    instance = {
        "group": cyclic(32),
        "g": 16,
        "orders": [list(range(1, 17))],
        "kernel": vector([1] * 32),
        "points": list(range(16)),
    }
    for name in ("vc-3.16/inverse-order", "vc-3.19/other-element"):
        yield name, "long bounds", {"m": 16, **bounds}, instance
    short = {"B": f"{hex(2**1500 + 1)}/{hex(3**950)}", "C": f"{hex(5**700)}/{hex(7**500)}"}
    yield "vc-3.18/instances", "repeated long bounds", {"m": [16], **short}, {"cases": [[instance] * 20]}
    for name in ("vc-3.16/inverse-order", "vc-3.6/guards"):
        yield name, "bounds within the allowance", {"m": 16, **short}, instance

    def step(seed, grid):
        starts = sorted(random.Random(seed).sample(range(1, 4000), 250))
        return {"breaks": vector([0, *starts], hex(grid)), "values": vector([k * k % 13 for k in range(251)])}

    steps = network({"kind": "O2"}, step(0, 3**1500), step(1, 5**1000))
    yield "shattered-infinite", "long breakpoints", steps, {"biases": biases(["+", "-"])}
    prime = {"kind": "padic", "p": 999_999_999_989}
    entry = {
        "network": {**network(prime, scattered(1, 1), scattered(1, 1)), "level": 1},
        "biases": biases(["+", "-"]),
    }
    yield "vc-3.22/instances", "a large prime", {"groups": [prime], "m": [1]}, {"cases": [[entry]]}

    rng = random.Random(1)
    for what, end in (("a long knot", hex(3**300)), ("long coefficients", ONE)):
        piece = [hex(rng.randint(-(2**400), 2**400)) for _ in range(51)]
        target = {"knots": ["0x0", f"0x1/{end}"], "pieces": [piece]}
        kinks = [[ONE, hex(3**300 * k), "-0x1"] for k in range(2, 25)]
        fit = {"target": target, "bias": True, "least": False, "squared_error": ONE, "sup_error": [ONE, ONE]}
        yield "relu-fit", what, fit, {"neurons": kinks}

    power = reduce(lambda a, b: ["*", a, b], [["+", ["+", "i", "p"], hex(3**80)]] * 14)
    yield "own-step-size", "a large expression", {"eps": ["/", power, ["+", "i", "B"]]}, {}
    proofs = {"they stay swapped": {"sum": [[hex(3**2500), *[2, 3] * 7]] + [[ONE, *[2, 3] * 7]] * 240}}
    point = {"a": "0x0", "b": ONE, "c": ONE, "s": "-0x1", "t": "0x0"}
    yield "vc-3.2/steps", "long products", {}, {"two lines swap once": {"point": point, "proofs": proofs}}


def documents():
    """Yield a title and the text of each file."""
    for name, what, parameters, evidence in [*networks(), *spans(), *long_numbers()]:
        document = {"exactvc": 1, "statement": name, "parameters": parameters, "evidence": evidence}
        yield f"{name}: {what}", json.dumps(document, separators=(",", ":"))


def run():
    """Print what each file costs, and return the number of failures."""
    from harness import attempt

    failures = 0
    for title, text in documents():
        start = time.process_time()
        result = attempt(lambda: "passed" if verify(json.loads(text)).passed else "rejected", SECONDS)  # noqa: B023
        print(f"{time.process_time() - start:5.2f} s {len(text):6} bytes  {title}: {result}", flush=True)
        failures += result.startswith("FAILED") or len(text) > BYTES
    return failures


if __name__ == "__main__":
    from harness import main

    main(run, __doc__)

"""Fuzz the checker: each file must give a verdict that prints, or an `InputError`, within the harness's caps.

    python tests/fuzz/certificates.py --files 100000 --seed 1

The samples are one certificate or more of every statement. Most files have a few values replaced, removed,
repeated or moved; one in `--damage` has its bytes edited. A file that fails is kept in the current folder.
"""

import json
import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from fractions import Fraction
from pathlib import Path

import exactvc
from exactvc import Certificate
from exactvc.checker.verdicts import STATEMENTS

sys.path.append(str(Path(__file__).parents[1]))
from fuzz.harness import attempt, damaged, main

SECONDS = 10
PROOFS = Path(__file__).parents[2] / "proofs"
COUNTS = [
    -1,
    0,
    1,
    2,
    3,
    4,
    8,
    16,
    17,
    24,
    25,
    32,
    128,
    256,
    2048,
    4096,
    2**23,
    10**9,
    10**12,
    2**64,
    10**4000,
]
NUMBERS = ["0x0", "0x1", "-0x1", "0x2", "0x1/0x3", "-0x2/0x4", "0x1/0x0", "0x", "1", "0x1/0x" + "f" * 70]
LONG = [sign + "0x" + "f" * digits for sign in ("", "-", "0x1/") for digits in (30, 250, 4000)]
STRANGE = [None, True, False, "", "+", "\ud800", "\x1b[2J", [], {}, [[]], [0], [0, 0], 1.5]
PIECES = [
    *'[]{}",:-/0f9 \\\0é',
    "null",
    "true",
    "NaN",
    "1e9",
    "0x",
    "9" * 5000,
    "\\ud800",
    "[" * 900,
    "\ufeff",
]
GROUPS = [
    *(
        {"kind": kind, "n": n}
        for kind in ("cyclic", "dihedral", "symmetric", "alternating", "p1", "p4", "p4m")
        for n in (1, 2, 3, 4, 12)
    ),
    {"kind": "table", "rows": [[1, 0], [0, 1]]},
    {"kind": "permutations", "degree": 4, "generators": [[1, 0, 2, 3], [0, 1, 3, 2]]},
    {"kind": "product", "factors": [{"kind": "cyclic", "n": n} for n in (2, 1, 2)]},
]


def made():
    """Yield certificates of the statements that `prove` does not save, by each route."""
    import numpy as np
    import sympy

    from exactvc.symbolic.own_step import certify_step

    rows = [[1, -3, 0, 2], [2, 0, 0, 1], [3, 1, 1, 2]]
    results = [
        exactvc.shatter(2, "D4", "paper"),
        *(exactvc.shatter(3, group) for group in ("S3", "SO2", "O2", "padic:3")),
        exactvc.shatter(2, "p4m:3", filter=[[1, 2]]),
        exactvc.decide("C4", [1, 2, 0, 0], np.float32(rows), labels="++-", at=(0, 1), largest=True),
        exactvc.decide("p4:2", inputs=rows, filter=[[1, -1]], pool="mean"),
        exactvc.decide(features=np.float32([[1, 0], [1 + 2**-23, 0], [5, 0]]), labels="+--", at=(0, 1)),
        *(
            exactvc.approximate("C4", [1, 0, 1, 0], layers, target=[1, 2, 3, 5])
            for layers in ("aut", "end+bias")
        ),
        exactvc.approximate("S3", [1, 0, 2, 0, 0, 1], target=range(6)),
        exactvc.approximate("D2", [[1, 0], [1, 1], [0, 2]], codomain="C3"),
        exactvc.approximate("D2", [exactvc.Gaussian(1, 1), 0, 1, 2], "aut+bias", target=[1, 0, 0, 2]),
        exactvc.approximate_interval([0, 1, 0, -1], pieces=2),
        exactvc.approximate_circle([1, 0, 2], breaks=[0, Fraction(1, 3), Fraction(1, 2)]),
        exactvc.approximate_padic(2, [1, 0], target=[1, 2, 3, 4]),
        exactvc.approximate_padic(3, target=[1, 0, 2]),
    ]
    for certificate in (result.certificate for result in results):
        yield certificate
        if "target" in certificate.evidence:
            questions = {name: certificate.evidence[name] for name in ("target", "at")}
            yield Certificate(
                "labelled", certificate.parameters, {**questions, "rounding": {"inputs": "0x1/0x40"}}
            )
    yield certify_step(3 * sympy.Symbol("C") / sympy.Symbol("B"))
    yield Certificate("complete-orders", {"m": 2}, {"orders": [[1, 2], [2, 1]]})
    sizes = {"m": [1], "B": "0x1", "C": "0x2", "eps": [{"denominator": "0x1", "numerators": ["0x9"]}]}
    yield Certificate("step-sizes", sizes, {"cases": [{}]})


def shortened(document):
    """Keep the first three cases, so that an edit is soon reached."""
    parameters, evidence = document["parameters"], document["evidence"]
    if "cases" in evidence:
        key = next(key for key in ("cases", "m", "groups", "networks") if key in parameters)
        parameters[key], evidence["cases"] = parameters[key][:3], evidence["cases"][:3]
    return document


def samples():
    documents = [shortened(json.loads(file.read_bytes())) for file in sorted(PROOFS.glob("*.json"))]
    documents += [certificate.document() for certificate in made()]
    if missing := STATEMENTS.keys() - {document["statement"] for document in documents}:
        raise SystemExit(f"there is no sample of {', '.join(sorted(missing))}")
    return [json.dumps(document).encode() for document in documents]


def places(holder, name=""):
    """Yield each list or object with one of its keys, and the name of the nearest field."""
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        own = key if isinstance(key, str) else name + "[]"
        yield holder, key, own
        if isinstance(holder[key], dict | list):
            yield from places(holder[key], own)


def alike(rng, value):
    """Return another value of the same type."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return rng.choice([value - 1, value + 1, 2 * value, rng.choice(COUNTS), rng.choice(COUNTS)])
    if isinstance(value, str):
        return rng.choice(rng.choice([NUMBERS, NUMBERS, LONG])) if "0x" in value else value[::-1]
    if isinstance(value, list):
        shuffled = rng.sample(value, len(value))
        return rng.choice(
            [
                [],
                value[:1],
                value[1:],
                value * 2,
                shuffled,
                value[:1] * len(value),
                [alike(rng, entry) for entry in value[:40]],
            ]
        )
    return rng.choice(GROUPS) if isinstance(value, dict) and "kind" in value else rng.choice(STRANGE)


def mutated(rng, originals, pool):
    """Each field's name is as likely as any other, so that long lists of numbers do not take every edit."""
    document = json.loads(rng.choice(originals))
    for _ in range(rng.choice([1, 1, 1, 2, 2, 4])):
        by_name = defaultdict(list)
        for holder, key, name in places(document):
            by_name[name].append((holder, key))
        name = rng.choice([name for name in by_name if name != "exactvc"])
        (holder, key), kind = rng.choice(by_name[name]), rng.randrange(20)
        if kind == 0:
            del holder[key]
            continue
        if kind == 1:
            value = rng.choice(STRANGE)
        else:
            value = rng.choice(pool[name]) if kind < 8 and name in pool else alike(rng, holder[key])
        # The same edit on each equal value keeps two copies of a group, a size or a denominator in step.
        old = holder[key]
        for holder, key in by_name[name] if rng.randrange(4) == 0 else [(holder, key)]:  # noqa: B020
            if holder[key] == old:
                holder[key] = json.loads(json.dumps(value))
    return json.dumps(document).encode()


def judge(path):
    result = exactvc.check(path)
    json.dumps(result.json())
    str(result).encode()
    return "passed" if result.passed else "rejected"


def fuzz(files, seed, damage):
    """Print the count of each outcome, and return the number of failures."""
    rng, originals, pool = random.Random(seed), samples(), defaultdict(list)
    for holder, key, name in places([json.loads(data) for data in originals]):
        pool[name].append(holder[key])
    counts, slowest = Counter(), 0.0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "case.json")
        for number in range(files):
            data = (
                mutated(rng, originals, pool)
                if rng.randrange(damage)
                else damaged(rng, originals, PIECES, 20)
            )
            path.write_bytes(data)
            start = time.process_time()
            result = attempt(lambda: judge(path), SECONDS)
            slowest = max(slowest, time.process_time() - start)
            counts[result.split()[0]] += 1
            if result.startswith("FAILED"):
                Path(kept := f"fuzz-{seed}-{number}.json").write_bytes(data)
                print(f"{kept}: {result}")
            path.unlink()
    summary = "{passed} passed, {rejected} rejected, {refused} refused, {FAILED} failed;".format_map(counts)
    print(summary, f"slowest {slowest:.2f} s")
    return counts["FAILED"]


if __name__ == "__main__":
    main(fuzz, __doc__, files=100_000, seed=1, damage=8)

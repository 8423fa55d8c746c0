"""Exports, and the time that Coq and Z3 take to confirm them. A case whose tool is missing is left out."""

import json
import random
import shutil
import subprocess
from fractions import Fraction
from pathlib import Path

from harness import Job, case, command

import exactvc


def needing(tool, name, *arguments, **options):
    return case(name, *arguments, **options) if shutil.which(tool) else lambda prepare: prepare


def with_fractions(path):
    """Check the certificate, and write its kernel, inputs and biases with `Fraction` and `json`."""
    if not exactvc.check(path).passed:
        raise RuntimeError("the certificate is wrong")
    document = json.loads(Path(path).read_text())
    network, biases = document["parameters"], document["evidence"]["biases"]

    def row(coded, size):
        denominator, values = int(coded["denominator"], 16), ["0"] * size
        for x, top in zip(coded.get("support", range(size)), coded["numerators"], strict=True):
            values[x] = str(Fraction(int(top, 16), denominator))
        return values

    n, counts = network["group"]["n"], biases["counts"]
    c1 = [c for c, count in zip(row(biases["c1"], len(counts)), counts, strict=True) for _ in range(count)]
    rows = zip(biases["labels"], c1, row(biases["c2"], len(c1)), strict=True)
    data = {
        "kernel": row(network["kernel"], n),
        "inputs": [row(f, n) for f in network["inputs"]],
        "biases": [{"labels": labels, "c1": first, "c2": second} for labels, first, second in rows],
    }
    Path("peer.json").write_text(json.dumps(data))


@case("export paper m=12 to plain, Python", 12)
def plain_beside_fractions(m):
    exactvc.shatter(m, method="paper").certificate.save("paper.json")

    def run():
        exactvc.export("paper.json", "plain", "plain.json")
        return Path("plain.json")

    return Job(run, lambda: with_fractions("paper.json"), "Fraction and json")


@case("export 6 inputs on C1000000 to plain, Python", 10**6)
@case("export 6 inputs on C100000 to plain, Python", 10**5)
def dense_rows(n):
    result = exactvc.shatter(6, f"C{n}")
    return Job(lambda: Path(exactvc.export(result, "plain", "plain.json").output))


@case("export walk m=12 to latex, CLI", 12, "latex")
@case("export walk m=12 to smtlib, CLI", 12, "smtlib")
@case("export walk m=12 to coq, CLI", 12, "coq")
@case("export walk m=15 to plain, CLI", 15, "plain")
@case("export walk m=12 to plain, CLI", 12, "plain")
def by_the_command(m, to):
    exactvc.shatter(m, method="walk").certificate.save("walk.json")
    return Job(command("export", "walk.json", "--to", to, "-o", "exported"))


def confirming(result, to, file, tool):
    exactvc.export(result, to, file)

    def run():
        answer = subprocess.run([tool, file], capture_output=True, text=True, check=True).stdout.strip()
        if answer != ("unsat" if to == "smtlib" else ""):
            raise RuntimeError(f"{tool} says {answer}")
        return Path(file)

    return run


@needing("coqc", "coqc on m=14, walk", 14, None, "walk", None, slow=True)
@needing("coqc", "coqc on m=10, paper", 10, None, "paper", None, slow=True)
@needing("coqc", "coqc on m=10, walk on D126", 10, "D126", "walk", 2)
def by_coq(m, group, method, seconds):
    return Job(confirming(exactvc.shatter(m, group, method), "coq", "exported.v", "coqc"), seconds=seconds)


@needing("coqc", "coqc on m=10, dense kernel on D126", slow=True)
def dense_by_coq():
    kernel = random.Random(1).choices(range(-99, 100), k=252)
    return Job(confirming(exactvc.shatter(10, "D126", kernel=kernel), "coq", "exported.v", "coqc"))


@needing("z3", "z3 on m=8, paper", 8, "paper")
@needing("z3", "z3 on m=12, walk", 12, "walk")
def by_z3(m, method):
    return Job(confirming(exactvc.shatter(m, method=method), "smtlib", "exported.smt2", "z3"))


@needing("coqc", "prove --coq, CLI", slow=True)
def all_the_proofs():
    return Job(command("prove", "--coq"))

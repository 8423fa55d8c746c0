"""Reading users' numbers and groups, beside the usual ways of getting the same exact values."""

import csv
import random
from fractions import Fraction
from pathlib import Path

from harness import Job, case, command

import exactvc

STYLES = {
    "integers": lambda rng: str(rng.randrange(256)),
    "savetxt decimals": lambda rng: f"{rng.gauss(0, 1):.18e}",
}


@case("read CSV 500x512 savetxt decimals, Python", "savetxt decimals")
@case("read CSV 500x512 integers, Python", "integers")
def from_csv(style):
    from exactvc.readers.arrays import read_rows

    rng = random.Random(0)
    lines = (",".join(STYLES[style](rng) for _ in range(512)) for _ in range(500))
    Path("inputs.csv").write_text("\n".join(lines))

    def with_fractions():
        with open("inputs.csv", newline="") as stream:
            return [list(map(Fraction, row)) for row in csv.reader(stream)]

    return Job(lambda: read_rows("inputs.csv", 512, "inputs"), with_fractions, "csv and Fraction", ratio=2)


@case("read a column of 1,000,000 decimals, Python", 10**6)
@case("read a column of 100,000 decimals, Python", 10**5)
def from_a_column(count):
    from exactvc.readers.arrays import read_vector

    rng, path = random.Random(0), Path("kernel.csv")
    path.write_text("\n".join(f"{rng.gauss(0, 1):.6f}" for _ in range(count)))
    return Job(
        lambda: read_vector(path, count, "kernel"),
        lambda: list(map(Fraction, path.read_text().split())),
        "Fraction",
        ratio=2,
    )


@case("read .npy 500x784 float32, Python")
def from_npy():
    import numpy as np

    from exactvc.readers.arrays import read_rows

    np.save("inputs.npy", np.random.default_rng(0).normal(size=(500, 28, 28)).astype(np.float32))
    return Job(
        lambda: read_rows("inputs.npy", 784, "inputs"),
        lambda: list(map(Fraction, np.load("inputs.npy").ravel().tolist())),
        "NumPy and Fraction",
        ratio=2,
    )


@case("group from a table of order 1000, CLI", 1000)
@case("group from a table of order 100, CLI", 100)
def from_table(order):
    Path("table.txt").write_text(str([[(a + b) % order + 1 for b in range(order)] for a in range(order)]))
    return Job(command("group", "table.txt"))


@case("group S9, CLI", "S9")
@case("group C1000000, CLI", "C1000000")
def listed(name):
    return Job(command("group", name))


@case("group S9, 100,000 elements listed, Python", 10**5)
@case("group S9, 10,000 elements listed, Python", 10**4)
def paged(limit):
    return Job(lambda: exactvc.group("S9", limit=limit).elements)

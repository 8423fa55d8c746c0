"""`decide` beside Z3, and on images. Heavy libraries are imported inside a case."""

import random
import time
from itertools import accumulate
from pathlib import Path

from harness import Job, case, command

import exactvc


def with_z3(kernel, inputs, seconds):
    """List the labellings on a cyclic group in QF_LRA, blocking each one found, for at most `seconds`.

    A curve is the maximum, over j, of j·c1 plus the sum of its j largest values; so no `ite` is needed.
    """
    import numpy as np
    import z3

    n, deadline = len(kernel), time.monotonic() + seconds
    circulant = np.array(kernel)[(np.arange(n)[None, :] - np.arange(n)[:, None]) % n]
    script = ["(declare-const c1 Real)(declare-const c2 Real)"]
    for k, values in enumerate((np.array(inputs) @ circulant).tolist()):
        sums = accumulate(sorted(values, reverse=True), initial=0)
        lines = (f"(> (+ (* {j} c1) c2) {f'(- {s})' if s > 0 else -s})" for j, s in enumerate(sums))
        script.append(f"(declare-const y{k} Bool)(assert (= y{k} (or {' '.join(lines)})))")
    solver, signs, found = z3.SolverFor("QF_LRA"), [z3.Bool(f"y{k}") for k in range(len(inputs))], []
    solver.from_string("".join(script))
    while time.monotonic() < deadline and solver.check() == z3.sat:
        model = solver.model()
        plus = [z3.is_true(model.eval(y, model_completion=True)) for y in signs]
        found.append("".join("+" if sign else "-" for sign in plus))
        solver.add(z3.Or([z3.Not(y) if sign else y for y, sign in zip(signs, plus, strict=True)]))
    return set(found), time.monotonic() < deadline


def beside_z3(kernel, inputs, ratio, seconds=None):
    """A peer that is stopped after `seconds` makes the ratio a lower bound."""

    def run():
        return exactvc.decide(f"C{len(kernel)}", kernel, inputs)

    expected = set(run().labellings)

    def peer():
        found, finished = with_z3(kernel, inputs, seconds or 600)
        if found - expected or (finished and found != expected):
            raise RuntimeError("Z3 disagrees")

    return Job(run, peer, "Z3, stopped unfinished" if seconds else "Z3", ratio=ratio)


def random_rows(count, n):
    chance = random.Random(n)
    return [[chance.randint(-1000, 1000) for _ in range(n)] for _ in range(count)]


@case("decide 12 random inputs on C256, Python", 12, 256, 100)
@case("decide 10 random inputs on C64, Python", 10, 64, 25)
def at_random(m, n, ratio):
    kernel, *inputs = random_rows(m + 1, n)
    return beside_z3(kernel, inputs, ratio)


@case("decide 12 nearly shattered inputs on C256, Python", 12, 256, 100, 25, slow=True)
@case("decide 10 nearly shattered inputs on C64, Python", 10, 64, 25, None)
def nearly_shattered(m, n, ratio, seconds):
    """The inputs of a random walk of orders, which reach most labellings."""
    chance = random.Random(m)
    heights = [[0] * m, *(chance.sample(range(m), m) for _ in range(n))]
    inputs = [[heights[x + 1][k] - heights[x][k] - 2 * m * x for x in range(n)] for k in range(m)]
    return beside_z3([1] + [0] * (n - 1), inputs, ratio, seconds)


@case("decide 200 random inputs on p4m:8, Python", 200, "p4m:8", 10)
@case("decide 200 random inputs on C512, Python", 200, "C512", 10)
@case("decide 20 random inputs on C512, Python", 20, "C512", None)
def many_inputs(m, group, seconds):
    kernel, *inputs = random_rows(m + 1, 512)
    return Job(lambda: exactvc.decide(group, kernel, inputs, on="elements"), seconds=seconds)


@case("decide 12 inputs on C10240 from CSV, CLI", 10240)
@case("decide 12 inputs on C1024 from CSV, CLI", 1024)
def from_files(n):
    kernel, *inputs = (",".join(map(str, row)) for row in random_rows(13, n))
    Path("kernel.csv").write_text(kernel)
    Path("inputs.csv").write_text("\n".join(inputs))
    return Job(command("decide", "--group", f"C{n}", "--kernel", "kernel.csv", "--inputs", "inputs.csv"))


@case("decide --largest, 100 random inputs on C512, Python", 100)
@case("decide --largest, 10 random inputs on C512, Python", 10)
def largest(m):
    kernel, *inputs = random_rows(m + 1, 512)
    return Job(lambda: exactvc.decide("C512", kernel, inputs, largest=True))


@case("decide 20 centred float32 images on p4m:28, file and check, CLI", True)
@case("decide 20 float32 images on p4m:28, file and check, CLI", False)
def images(centred):
    import numpy as np

    chance = np.random.default_rng(28)
    pixels = chance.random((20, 1, 28, 28), dtype=np.float32)
    np.save("images.npy", pixels - pixels.mean((2, 3), keepdims=True) if centred else pixels)
    np.save("filter.npy", chance.standard_normal((3, 3), dtype=np.float32))
    files = ["--filter", "filter.npy", "--inputs", "images.npy", "-o", "images.json"]
    build, check = command("decide", "--group", "p4m:28", *files), command("check", "images.json")
    return Job(lambda: (build(), check())[0], seconds=5)


@case("decide --labels, all 1,797 digits on p4m:8, Python", slow=True)
def digits():
    from sklearn.datasets import load_digits

    data, edges = load_digits(), [[1, 0, -1], [2, 0, -2], [1, 0, -1]]
    pixels, ones = data.images.astype(int), data.target == 1
    return Job(lambda: exactvc.decide("p4m:8", filter=edges, inputs=pixels, labels=ones))

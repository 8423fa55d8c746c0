"""Fuzz the file readers: each file must give a value or an `InputError`, within a cap on time and memory.

    python tests/fuzz/readers.py --files 20000 --seed 1

Most files are small samples with a few random edits. One in `--stretch` has a piece repeated to 60 kB, which
shows any step whose cost is not linear. A file that fails is kept in the current folder.
"""

import io
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

from exactvc.readers.arrays import read_array, read_rows, read_vector
from exactvc.readers.groups import any_group
from exactvc.readers.labels import read_labels

sys.path.append(str(Path(__file__).parents[1]))
from fuzz.harness import attempt, damaged, main

SECONDS = 2
READERS = {
    "array": lambda path: read_array(path, "inputs"),
    "vector": lambda path: read_vector(path, 3, "kernel"),
    "rows": lambda path: read_rows(path, 3, "inputs").rows(),
    "labels": lambda path: read_labels(path, 3),
    "group": any_group,
}
TEXTS = [
    "1,-1/2,0.25\n",
    "1\n0,5\n-2e-3\n",
    "Trial 3\n\nname;a;b;c\nf;1;0,5;3\ng;4;5;6;\n",
    ",0,1,2\r\n0,1.0,2.0,3.0\r\n1,4.0,5.0,6.0\r\n",
    '"x"\n"1" 1\n"2" 0\n"3" 1\n',
    "# saved\n1.0e+00\t2.0e+00\t3.0e+00\n",
    "| a | b | c |\n|---|---|---|\n| 1 | 0 | 1 |\n",
    '{"kernel": [1, 0.1, "1/3"], "inputs": [[1, 2, 3]], "labels": [true, false, true]}',
    '[{"a": 1, "b": 2, "c": 3}, {"a": 1, "b": 2, "c": 3}]',
    "array([[1 2 3]\n [4 5 6]], dtype=int8)",
    "k = [1 2 3; 4 5 6];",
    "name,label\na,+\nb,-\nc,+\n",
    "+-+",
    "[ [ 1, 2, 3 ], [ 2, 3, 1 ], \n  [ 3, 1, \\\n2 ] ]\n",
    "*,e,a,b\ne,e,a,b\na,a,b,e\nb,b,e,a\n",
    "0 1\n1 0\n",
    "gap> g;\nGroup([ ( 1, 2)\n  ( 3, 4), (1,2,3) ])\n",
    "a = (0 1 2)\nb = (0 1)\n",
]
PIECES = [
    *",;\t \n\r\"'|()[]{}<>:=/\\.+-−#*^_e019x\0\ufeff\u2028²٣é",
    *["NaN", "1e999999999", "1e4999", "9" * 5000, "1/0", "null", "true", '""', "[]", "{}", "()", "..", "---"],
    *["sep=;\n", "gap>", "Group(", "[1..9999]", "(1,2048)", "0,1,2\n", "id,", "Total", "\\ud800", "\n\n"],
]


def samples():
    yield from (text.encode() for text in TEXTS)
    for array in (np.float32([1, 0, 0.1]), np.array([[0, 1], [1, 0]]), np.array(["+", "-", "+"])):
        for save in (np.save, np.savez, np.savez_compressed):
            save(stream := io.BytesIO(), array)
            yield stream.getvalue()


def outcome(reader, path):
    def read():
        reader(path)
        return "read"

    return attempt(read, SECONDS)


def fuzz(files, seed, stretch):
    """Print the count of each outcome, and return the number of failures."""
    rng, originals, counts, slowest = random.Random(seed), list(samples()), Counter(), 0.0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "case")
        for number in range(files):
            path.write_bytes(data := damaged(rng, originals, PIECES, stretch))
            for name, reader in READERS.items():
                start = time.process_time()
                result = outcome(reader, path)
                slowest = max(slowest, time.process_time() - start)
                counts[result.split()[0]] += 1
                if result.startswith("FAILED"):
                    Path(kept := f"fuzz-{seed}-{number}").write_bytes(data)
                    print(f"{kept}: {name} {result}")
            path.unlink()
    print("{read} read, {refused} refused, {FAILED} failed;".format_map(counts), f"slowest {slowest:.2f} s")
    return counts["FAILED"]


if __name__ == "__main__":
    main(fuzz, __doc__, files=20_000, seed=1, stretch=20)

"""Time every command and call, beside its peer, and print a Markdown table.

    python benchmarks/run.py [--quick] [WORD ...]

Words pick the cases whose names hold one of them. `--quick` leaves out the slow cases.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from harness import CASES, measure


def duration(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def size(count):
    unit = min((len(str(count)) - 1) // 3, 3)
    return f"{count / 1000**unit:.3g} {['B', 'kB', 'MB', 'GB'][unit]}"


def row(name, found):
    speedup = found["peer"] and found["peer"] / found["seconds"]
    aims = [(f"{found['ratio']}×", speedup >= found["ratio"])] if found["ratio"] else []
    aims += [(duration(found["most"]), found["seconds"] <= found["most"])] if found["most"] else []
    return [
        name,
        duration(found["seconds"]),
        size(found["bytes"]),
        size(found["file"]) if found["file"] else "",
        f"{found['peer_name']}: {duration(found['peer'])}, {speedup:.1f}×" if speedup else "",
        ", ".join(aim + ("" if met else " (missed)") for aim, met in aims),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--one", help=argparse.SUPPRESS)
    options = parser.parse_args()
    for module in sorted(Path(__file__).with_name("cases").glob("*.py")):
        import_module(f"cases.{module.stem}")
    if options.one:
        print(json.dumps(measure(options.one)))
        return 0
    print("| Case | Time | Peak memory | File | Peer | Aim |\n|---|---|---|---|---|---|")
    failed = False
    for name, (_, _, slow) in sorted(CASES.items(), key=lambda item: item[0].split()[0]):
        if (slow and options.quick) or (options.words and not any(word in name for word in options.words)):
            continue
        with tempfile.TemporaryDirectory() as scratch:
            line = [sys.executable, str(Path(__file__).resolve()), "--one", name]
            done = subprocess.run(line, cwd=scratch, stdout=subprocess.PIPE, text=True)
        failed |= done.returncode != 0
        cells = [name, "failed"] if done.returncode else row(name, json.loads(done.stdout.splitlines()[-1]))
        print("| " + " | ".join(cells) + " |", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())

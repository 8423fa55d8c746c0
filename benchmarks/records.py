"""Replay the stored walks from their seeds, or search for shorter ones.

    python benchmarks/records.py replay [M ...]
    python benchmarks/records.py improve [M ...] [--seconds T] [--seed S] [--jobs J]

`improve` asks for one step fewer until the time for a search runs out, and stores each walk that it finds.
"""

from __future__ import annotations

import argparse
import json
import sys
import time
from pathlib import Path
from typing import Any

from exactvc.orders import search
from exactvc.orders.walks import spelled

RECORDS = Path(search.__file__).with_name("records.json")


def load() -> dict[str, Any]:
    """The records, by the number of inputs."""
    return dict(json.loads(RECORDS.read_text(encoding="utf-8")))


def store(m: int, walk: list[tuple[int, ...]], seed: int, moves: int) -> None:
    """Replace the record for m. The file has one line for each record, and is written whole or not at all."""
    records = load() | {str(m): {"seed": seed, "moves": moves, "steps": spelled(walk)}}
    lines = [
        f'"{key}": {json.dumps(records[key], separators=(",", ":"))}' for key in sorted(records, key=int)
    ]
    draft = RECORDS.with_suffix(".draft")
    draft.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    draft.replace(RECORDS)


def replays(m: int) -> bool:
    """Whether the stored seed and budget make the stored walk."""
    record = load()[str(m)]
    start = time.perf_counter()
    walk = search.replay(m, len(record["steps"]), record["seed"], record["moves"])
    same = walk is not None and spelled(walk) == record["steps"]
    verdict = "replays" if same else "DOES NOT REPLAY"
    print(
        f"m = {m}: {len(record['steps'])} steps, {verdict} ({time.perf_counter() - start:.1f} s)", flush=True
    )
    return same


def improve(m: int, seed: int, seconds: float, jobs: int) -> None:
    """Store shorter and shorter walks for m, until a search fails."""
    length = len(load()[str(m)]["steps"]) - 1 if str(m) in load() else 2**m
    while length:
        outcome = search.find_walk(m, length, seed=seed, seconds=seconds, jobs=jobs)
        if outcome.walk is None:
            print(f"m = {m}: {length} steps left {outcome.uncovered} subsets uncovered", flush=True)
            return
        store(m, outcome.walk, outcome.seed, outcome.moves)
        print(f"m = {m}: stored {len(outcome.walk)} steps", flush=True)
        length = len(outcome.walk) - 1


def main() -> int:
    """Run the command line; exit 1 if a record does not replay."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=["replay", "improve"])
    parser.add_argument("inputs", nargs="*", type=int, metavar="M", help="default: every stored record")
    parser.add_argument("--seconds", type=float, default=60, help="the time for each search")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    stored = [int(key) for key in load()]
    allowed = stored if arguments.action == "replay" else range(1, search.MAX_INPUTS + 1)
    if any(m not in allowed for m in arguments.inputs):
        parser.error(f"M must be between 1 and {max(allowed)}")
    if arguments.action == "replay":
        verdicts = [replays(m) for m in arguments.inputs or stored]
        return 0 if all(verdicts) else 1
    for m in arguments.inputs or stored:
        improve(m, arguments.seed, arguments.seconds, arguments.jobs)
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""How a benchmark case is declared and measured.

A case is a function that prepares its input, untimed, and returns a `Job`. Each case runs in a
process of its own, so that its peak memory is its own; its peer runs in that same process.
"""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

CASES = {}
_REPEAT_SECONDS = 1.0


@dataclass(frozen=True)
class Job:
    """`run` does the work, checking included, and may return a result with a certificate, or a file's path.

    `peer` does the same job by other means. `ratio` is the least speed-up that we aim for, and `seconds` the
    most time.
    """

    run: Callable[[], object]
    peer: Callable[[], object] | None = None
    peer_name: str = ""
    ratio: float | None = None
    seconds: float | None = None


def case(name, *arguments, slow=False):
    """Register `prepare(*arguments) -> Job` under `name`. Stack the decorator for several sizes."""

    def register(prepare):
        CASES[name] = prepare, arguments, slow
        return prepare

    return register


def command(*arguments, codes=(0,)):
    """Return a function that runs `exactvc` with these arguments, and returns the path after `-o`, if any."""
    words = [str(argument) for argument in arguments]

    def run():
        done = subprocess.run([sys.executable, "-m", "exactvc", *words], capture_output=True, text=True)
        if done.returncode not in codes:
            raise RuntimeError(f"exit {done.returncode}: {done.stderr}")
        return Path(words[words.index("-o") + 1]) if "-o" in words else None

    return run


def best_time(function):
    """Return the least wall time of up to five runs, stopping after a second, and the last result."""
    times, result = [], None
    while len(times) < 5 and sum(times) < _REPEAT_SECONDS:
        result = None
        start = time.perf_counter()
        result = function()
        times.append(time.perf_counter() - start)
    return min(times), result


def measure(name):
    """Run one case in the current folder, which is scratch space."""
    prepare, arguments, _ = CASES[name]
    job = prepare(*arguments)
    seconds, result = best_time(job.run)
    peak = max(resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    if getattr(result, "certificate", None) is not None:
        result.certificate.save("measured.json")
        result = Path("measured.json")
    return {
        "seconds": seconds,
        "bytes": peak * (1 if sys.platform == "darwin" else 1024),
        "file": result.stat().st_size if isinstance(result, Path) else None,
        "peer": job.peer and best_time(job.peer)[0],
        "peer_name": job.peer_name,
        "ratio": job.ratio,
        "most": job.seconds,
    }

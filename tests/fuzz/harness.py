"""What the fuzzers share: random edits of bytes, and caps on the time and memory of one case."""

import argparse
import resource
import signal
import sys
import warnings

from exactvc import InputError

MEMORY = 2 * 2**30


class TooSlow(BaseException):
    """Not an `Exception`, so that the code under test cannot catch it."""


def damaged(rng, originals, pieces, stretch):
    """Make a few edits to one of `originals`. One time in `stretch`, also repeat a piece to 60 kB."""
    data = rng.choice(originals)
    for _ in range(rng.randint(1, 4)):
        i = rng.randint(0, len(data))
        j = min(len(data), i + rng.choice([0, 1, 1, 2, 5, 20, 1000]))
        other = rng.choice(originals)
        filling = rng.choice(
            [b"", rng.randbytes(j - i), data[i:j] * 2, other[rng.randrange(len(other)) :][:12]]
            + [rng.choice(pieces).encode()] * 4
        )
        data = data[:i] + filling + data[j:]
    if rng.randrange(stretch) == 0:
        i = rng.choice([0, len(data), rng.randint(0, len(data))])
        piece = rng.choice([data[i : i + rng.randint(1, 9)], rng.choice(pieces).encode()]) or b"1"
        data = data[:i] + piece * (60_000 // len(piece)) + data[i:]
    return data


def attempt(work, seconds):
    """Return what `work` returns, `refused` for an `InputError`, or `FAILED with` the cause."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        return work()
    except InputError:
        return "refused"
    except (Exception, TooSlow) as error:
        return f"FAILED with {error!r:.200}"
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _too_slow(*_):
    raise TooSlow


def main(fuzz, description, **defaults):
    """Run `fuzz` under the caps, with an integer option for each of `defaults`. It returns its failures."""
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    for option, default in defaults.items():
        parser.add_argument(f"--{option}", type=int, default=default)
    warnings.simplefilter("error")
    signal.signal(signal.SIGPROF, _too_slow)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    sys.exit(bool(fuzz(**vars(parser.parse_args()))))

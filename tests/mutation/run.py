"""Mutate the checker in memory, and list the mutants that no test catches.

    python tests/mutation/run.py [FILE...]

A survivor needs a new test, or a line in harmless.txt under the reason why it changes no verdict.
"""

import argparse
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import Phase, settings

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
sys.path[:1] = [str(ROOT), str(HERE.parent)]

from mutation.campaign import Campaign  # noqa: E402
from mutation.live import Source, all_functions  # noqa: E402
from mutation.trials import SharedFixtures  # noqa: E402

from exactvc.checker.verdicts import STATEMENTS  # noqa: E402

SUITES = ["checker", "claims", "symbolic", "constructions", "approximation", "api", "groups", "exact", "cli"]
# A test that compares saved bytes would kill a mutant for changing anything at all.
SELECTION = ["-m", "not coq", "-k", "not saved_certificates_are_those"]
NO_VERDICTS = {"wording.py", "progress.py", "allowance.py"}


def load_sources():
    files = sorted((ROOT / "exactvc" / "checker").rglob("[!_]*.py"))
    modules = [import_module(".".join(file.relative_to(ROOT).with_suffix("").parts)) for file in files]
    functions = all_functions()
    return [Source(module, functions) for module in modules if Path(module.__file__).name not in NO_VERDICTS]


def harmless():
    lines = (HERE / "harmless.txt").read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


class Driver:
    """A pytest plugin that takes over once the tests are collected."""

    def __init__(self, options):
        self.options, self.sources, self.totals = options, load_sources(), Counter()

    def pytest_collectstart(self):
        settings.register_profile("unshrunk", settings.default, phases=[Phase.explicit, Phase.generate])
        settings.load_profile("unshrunk")

    def pytest_runtestloop(self, session):
        campaign = Campaign(self.sources, STATEMENTS, session.items, self.options.cache)
        campaign.trace()
        excused = set() if self.options.doubt else harmless()
        for name in self.options.files or [source.filename for source in self.sources]:
            chosen = [source for source in self.sources if Path(source.filename).match(name)]
            if not chosen:
                raise pytest.UsageError(f"the checker has no file {name}")
            for source in chosen:
                self._try(campaign, source, excused)
        return True

    def _try(self, campaign, source, excused):
        counts, name = Counter(), Path(source.filename).name
        for mutant in source.mutants:
            outcome = campaign.outcome(source, mutant, 0 if mutant.key in excused else self.options.seconds)
            if outcome == "survived" and mutant.key in excused:
                outcome = "harmless"
            if outcome == "survived":
                print(f"{name}:{mutant.old.lineno} {mutant.key}")
            counts[outcome] += 1
        campaign.save()
        print(f"== {name}: {_tally(counts)}", flush=True)
        self.totals += counts


def _tally(counts):
    return ", ".join(
        [f"{counts.total()} mutants", *(f"{n} {outcome}" for outcome, n in counts.most_common())]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", metavar="FILE", help="such as sweep.py; the default is all")
    parser.add_argument("--seconds", type=float, default=5, help="of tests for each mutant (default 5)")
    parser.add_argument("--doubt", action="store_true", help="try the mutants of harmless.txt too")
    parser.add_argument("--cache", type=Path, default=ROOT / ".pytest_cache" / "mutation.json")
    driver = Driver(parser.parse_args())
    suites = [str(HERE.parent / suite) for suite in SUITES]
    flags = ["-qq", "--assert=plain", "--capture=sys", "-p", "no:cacheprovider", *SELECTION]
    code = pytest.main([*flags, *suites], [driver, SharedFixtures()])
    print(f"== in all: {_tally(driver.totals)}")
    return code or int(driver.totals["survived"] > 0)


if __name__ == "__main__":
    sys.exit(main())

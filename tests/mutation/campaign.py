"""Choose the tests for each mutant, and remember the outcomes between runs."""

import gc
import json
from collections import Counter, defaultdict
from functools import partial

from .live import REACHED, digest
from .mutants import is_check, only_refuses
from .trials import timed, trial


class Campaign:
    """`state` holds what each test reaches, and each mutant's outcome with the tests that were tried."""

    def __init__(self, sources, registry, items, cache):
        self.sources, self.registry, self.cache = sources, registry, cache
        self.state = json.loads(cache.read_text()) if cache.exists() else {"tests": {}, "mutants": {}}
        texts = {path: digest(path.read_text(encoding="utf-8")) for path in {item.path for item in items}}
        self.items = {digest(item.nodeid + texts[item.path]): item for item in items}
        self.names = {item.nodeid: test for test, item in self.items.items()}
        self.warm, self.sound = {}, {}
        self.kills, self.reaching = defaultdict(Counter), defaultdict(set)

    def save(self):
        self.cache.parent.mkdir(parents=True, exist_ok=True)
        self.cache.with_suffix(".new").write_text(json.dumps(self.state))
        self.cache.with_suffix(".new").replace(self.cache)

    def trace(self):
        """Find what each test reaches, unless it and the files that it reached are unchanged."""
        stamps = {source.stamp for source in self.sources}
        known = self.state["tests"] = {
            test: entry
            for test, entry in self.state["tests"].items()
            if test in self.items and {probe.partition(":")[0] for probe in entry["reached"]} <= stamps
        }
        for source in self.sources:
            source.watch()
        for test in [test for test in self.items if test not in known]:
            self._forget()
            REACHED.clear()
            seconds = self.warm[test] = timed(self.items[test])
            known[test] = {"name": self.items[test].nodeid, "seconds": seconds, "reached": sorted(REACHED)}
        for source in self.sources:
            source.install(source.tree)
        for test, entry in known.items():
            for probe in entry["reached"] if entry["seconds"] is not None else []:
                self.reaching[probe].add(test)
                self.reaching[probe.partition(":")[0]].add(test)
        self.save()

    def _forget(self):
        for source in self.sources:
            source.forget()

    def _candidates(self, source, mutant):
        """List the tests that can see a mutant, the quick and likely killers first."""
        check = mutant.unit.body[-1] if only_refuses(mutant.unit) else mutant.unit
        fired = self.reaching[source.probe(check, raised=True)]
        tests = self.reaching[source.stamp if mutant.unit in source.tree.body else source.probe(mutant.unit)]
        if is_check(mutant.old):  # only a test in which a check fires can miss it
            tests = fired
        kills, cases, ranks = self.kills[source.stamp, mutant.function], Counter(), {}
        for test in sorted(tests, key=lambda test: (test not in fired, self._seconds(test))):
            cases[family := self.items[test].nodeid.partition("[")[0]] += 1
            promise = (1 + 10 * kills[test]) * (10 if test in fired else 1)
            ranks[test] = (self._seconds(test) + 0.002) * cases[family] / promise
        return sorted(ranks, key=ranks.get)

    def _seconds(self, test):
        return self.state["tests"][test]["seconds"]

    def _is_sound(self, test):
        """Run a test here, so that children inherit its fixtures; it must then pass in a child, unmutated."""
        if test not in self.sound:
            item = self.items[test]
            seconds = self.warm.get(test) or timed(item)
            self.sound[test] = seconds is not None and trial(self._forget, [(item, seconds)])[0] == "survived"
            if not self.sound[test]:
                print(f"== not used, since it fails with no mutant: {item.nodeid}")
        return self.sound[test]

    def outcome(self, source, mutant, budget):
        """Try a mutant on the tests that it has not met yet, for about `budget` seconds."""
        blank = {"outcome": "survived", "by": None, "tried": []}
        key = f"{source.stamp} {mutant.key}"
        entry = self.state["mutants"].setdefault(key, blank)
        if entry["by"] and entry["by"] not in self.names:
            entry.update(blank)
        tests, tried = [], set(entry["tried"])
        for test in self._candidates(source, mutant) if entry["outcome"] == "survived" else []:
            if test not in tried and self._seconds(test) < budget and self._is_sound(test):
                tests.append(test)
                budget -= self._seconds(test)
        if tests:
            self._forget()
            gc.freeze()
            mutate = partial(source.mutate, mutant, self.registry)
            entry["outcome"], begun = trial(mutate, [(self.items[t], self._seconds(t)) for t in tests])
            entry["tried"] += tests[:begun]
            if begun and entry["outcome"] != "survived":
                entry.update(by=self.items[tests[begun - 1]].nodeid, tried=[])
        if entry["by"]:
            self.kills[source.stamp, mutant.function][self.names[entry["by"]]] += 1
        return entry["outcome"]

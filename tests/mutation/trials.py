"""Run pytest's items by hand: once to see what each reaches, then in a forked child for each mutant."""

import os
import resource
import signal
import time
from contextlib import suppress

import pytest

MEMORY = 6 * 2**30


class SharedFixtures:
    """A pytest plugin that builds each module or session fixture once, so that children inherit it."""

    def __init__(self):
        self.values = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef, request):
        key = fixturedef, request.param_index
        if fixturedef.scope == "function" or fixturedef.func.__module__.startswith("_pytest"):
            return (yield)
        build = fixturedef.func
        if key in self.values:
            fixturedef.func = lambda *_, **__: self.values[key]
        try:
            return self.values.setdefault(key, (yield))
        finally:
            fixturedef.func = build


def passes(item):
    item._initrequest()
    try:
        item.ihook.pytest_runtest_setup(item=item)
        item.ihook.pytest_runtest_call(item=item)
    except KeyboardInterrupt:
        raise
    except BaseException:
        return False
    finally:
        with suppress(Exception):
            item.ihook.pytest_runtest_teardown(item=item, nextitem=None)
    return True


def timed(item):
    """Return the CPU seconds that a test takes, or None unless it passes."""
    start = time.process_time()
    return time.process_time() - start if passes(item) else None


def trial(mutate, tests):
    """Try (item, usual seconds) in turn on a mutant. Return the outcome, and how many were begun."""
    reader, writer = os.pipe()
    child = os.fork()
    if child == 0:
        code = 2
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            signal.setitimer(signal.ITIMER_PROF, 5)
            mutate()
            code = 1
            for item, seconds in tests:
                os.write(writer, b".")
                signal.setitimer(signal.ITIMER_PROF, 1 + 5 * seconds)
                if not passes(item):
                    break
            else:
                code = 0
        finally:
            os._exit(code)
    os.close(writer)
    with open(reader, "rb") as pipe:
        begun = len(pipe.read())
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return {0: "survived", 2: "invalid", -signal.SIGPROF: "timed out"}.get(code, "killed"), begun

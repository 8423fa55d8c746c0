"""Progress bars on standard error, for loops that turn out to be slow."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from exactvc.checker.progress import reporter

_QUIET_SECONDS = 0.5
_UPDATES = 200


class _Bars:
    """Rich is imported only once a job has outlasted `_QUIET_SECONDS`."""

    def __init__(self) -> None:
        self.start = time.monotonic()
        self.display: Any = None

    def track(self, items: Iterable[Any], label: str, total: int) -> Iterator[Any]:
        task, every = None, total // _UPDATES + 1
        try:
            for done, item in enumerate(items):
                if not done % every and time.monotonic() - self.start > _QUIET_SECONDS:
                    if task is None:
                        task = self._open().add_task(label, total=total)
                    self.display.update(task, completed=done)
                yield item
        finally:
            if task is not None:
                self.display.remove_task(task)
                if not self.display.tasks:
                    self.display.stop()

    def _open(self) -> Any:
        if self.display is None:
            from rich.console import Console
            from rich.progress import Progress

            self.display = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
        self.display.start()
        return self.display


@contextmanager
def progress_bars() -> Iterator[None]:
    """Show progress while the block runs, if standard error is a terminal."""
    bars = _Bars()
    token = reporter.set(bars.track if sys.stderr.isatty() else None)
    try:
        yield
    finally:
        reporter.reset(token)
        if bars.display is not None:
            bars.display.stop()

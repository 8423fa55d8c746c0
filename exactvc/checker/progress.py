"""A hook through which long loops report progress. It has no effect on any verdict."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
Reporter = Callable[[Iterable[Any], str, int], Iterable[Any]]

reporter: ContextVar[Reporter | None] = ContextVar("reporter", default=None)


def track(items: Iterable[T], label: str, total: int) -> Iterable[T]:
    """Pass `items` through the current reporter, if there is one."""
    report = reporter.get()
    return items if report is None else report(items, label, total)

"""One budget for a whole certificate, so that a short file cannot ask for a long check.

Each costly step has a limit of its own, set for large honest files. It also pays here, in rough nanoseconds,
before it runs. Honest work is at most the product of two parts of the file, such as a kernel and the inputs,
so the allowance grows with the square of the file's size.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from .errors import within

WORK = 4 * 10**9  # for a certificate of up to SHORT bytes
MORE_WORK = 2 * 10**10
SHORT = 10**4
LONG = 10**6  # from this size on, only the limits of the steps apply


@dataclass
class _Account:
    document: Any
    allowed: int
    spent: int = 0
    size: int | None = None


_account: ContextVar[_Account | None] = ContextVar("account", default=None)


@contextmanager
def allowance(document: Any) -> Iterator[None]:
    """Charge the work in the block to this document."""
    token = _account.set(_Account(document, WORK))
    try:
        yield
    finally:
        _account.reset(token)


def allow_more() -> None:
    """Raise the allowance for a job whose honest evidence is short: a span, or the bounds of a fit."""
    if (account := _account.get()) is not None:
        account.allowed = MORE_WORK


def spend(work: int) -> None:
    if (account := _account.get()) is None:
        return
    account.spent += work
    if account.spent > account.allowed:
        size = account.size = account.size or _size(account.document)
        if size < LONG:
            what = f"for a certificate of about {size:,} bytes, the estimated work"
            most = account.allowed * max(size, SHORT) ** 2 // SHORT**2
            within(account.spent, most, what, "use a smaller group, fewer cases or shorter numbers")


def _size(document: Any) -> int:
    """Return about how many bytes a JSON value takes without spaces, and stop counting at LONG."""
    size, pending = 0, [document]
    while pending and size < LONG:
        value = pending.pop()
        if isinstance(value, dict | list):
            size += 1 + len(value)
            if size < LONG:
                pending += [*value, *value.values()] if isinstance(value, dict) else value
        elif isinstance(value, int):
            size += value.bit_length() * 3 // 10 + 1
        else:
            size += len(value) + 2 if isinstance(value, str) else 4
    return size

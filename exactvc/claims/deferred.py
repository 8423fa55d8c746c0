"""Builders that load when they run, so that listing the claims imports no heavy library."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def later(name: str, *fixed: Any) -> Callable[..., Any]:
    """Return the function of this dotted name under `claims`, with `fixed` as its last arguments."""
    module, _, function = name.rpartition(".")
    return lambda *given: getattr(import_module(f"exactvc.claims.{module}"), function)(*given, *fixed)

"""The claims of "Neural networks on groups", and the true theorems that replace its false ones."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def later(name: str, *fixed: Any) -> Callable[..., Any]:
    """Return the function `name` of `nn_evidence`, with these last arguments. It is imported when called."""
    return lambda *given: getattr(import_module("exactvc.claims.nn_evidence"), name)(*given, *fixed)

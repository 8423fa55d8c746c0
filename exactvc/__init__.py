"""A certifying prover for the theory of neural networks on groups.

Every answer comes with a certificate, which `exactvc.checker` alone judges. Names load on first use.
"""

from importlib import import_module
from typing import Any

_MODULES = {
    "api.approximate": ["approximate"],
    "api.bounds": ["bounds"],
    "api.check": ["check", "standalone"],
    "api.circle": ["approximate_circle"],
    "api.decide": ["decide"],
    "api.explain": ["explain"],
    "api.export": ["export"],
    "api.group": ["group"],
    "api.interval": ["approximate_interval"],
    "api.padic": ["approximate_padic"],
    "api.plot": ["plot"],
    "api.prove": ["prove"],
    "api.search": ["search"],
    "api.shatter": ["shatter"],
    "api.steps": ["complete_orders", "construction", "matching"],
    "approximation.gaussians": ["Gaussian"],
    "approximation.networks": ["GroupNetwork", "group_network"],
    "certificate": ["Certificate"],
    "checker.errors": ["ExactVCError", "InputError", "LimitError", "NoAnswer"],
    "exact.numbers": ["to_sympy"],
}
_HOME = {name: module for module, names in _MODULES.items() for name in names}
__all__ = sorted(_HOME)


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name not in _HOME:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"{__name__}.{_HOME[name]}"), name)
    return value


def __dir__() -> list[str]:
    return __all__

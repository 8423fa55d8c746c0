"""What each statement means: parameters, hypotheses and conclusion, with no proof and no search.

Each module here registers its statements with `verdicts.statement` when it is imported.
"""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f".{_module.name}", __name__)

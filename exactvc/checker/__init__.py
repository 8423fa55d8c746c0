"""The trusted base. It uses the standard library alone, and nothing outside this package gives a verdict.

`verify` takes a parsed certificate `{exactvc, statement, parameters, evidence}` and returns a `Verdict`.
`statements/` says what each statement means; the packages beside it hold the arithmetic and the rules.
"""

from . import statements
from .errors import ExactVCError, InputError, LimitError, NoAnswer, Rejection
from .verdicts import FORMAT, Verdict, verify, verify_path

__all__ = [
    "FORMAT",
    "ExactVCError",
    "InputError",
    "LimitError",
    "NoAnswer",
    "Rejection",
    "Verdict",
    "statements",
    "verify",
    "verify_path",
]

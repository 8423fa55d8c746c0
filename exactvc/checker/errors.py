"""The ways in which a request or a certificate can go wrong."""


class ExactVCError(Exception):
    """The base of every error that exactvc raises on purpose."""


class InputError(ExactVCError, ValueError):
    """Bad usage or a malformed file."""


class LimitError(InputError):
    """A stated limit was passed."""


class NoAnswer(ExactVCError):
    """Nothing was found. This says nothing about whether an answer exists."""


class Rejection(ExactVCError):
    """A well-formed certificate breaks `rule`; `witness` says where."""

    def __init__(self, rule: str, message: str, **witness: object) -> None:
        super().__init__(message)
        self.rule = rule
        self.witness = witness


def require(condition: bool, rule: str, message: str, **witness: object) -> None:
    """Reject the certificate unless `condition` holds."""
    if not condition:
        raise Rejection(rule, message, **witness)


def within(amount: int, limit: int, what: str, cure: str = "") -> None:
    """Refuse a job whose `amount` of `what` is past `limit`."""
    if amount > limit:
        found = f"{amount:,}" if amount < 10**18 else f"about 2^{amount.bit_length()}"
        most = f"{limit:,}" if limit < 10**18 else f"10^{len(str(limit)) - 1}"
        raise LimitError(f"{what} is {found}, past the limit of {most}" + (f"; {cure}" if cure else ""))

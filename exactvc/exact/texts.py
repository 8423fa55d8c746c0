"""Many written numbers at once, over one denominator, without making a fraction of each."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal

from exactvc.checker.coding import Vector
from exactvc.checker.errors import InputError
from exactvc.exact.numbers import parse
from exactvc.exact.vectors import common_denominator, lowest_terms, require_storable

# The forms that programs write. `parse` reads all the others, and makes the refusals.
_USUAL = re.compile(
    r"([-+]?[0-9]{1,400})(?:/([1-9][0-9]{0,400})|(?:\.([0-9]{0,400}))?(?:[eE]([-+]?[0-9]{1,2}))?)"
)
_POWERS = [10**k for k in range(500)]
_SHORT = 30  # so that any array of them is within the limit on its bits


def parse_all(texts: Sequence[str], at: Callable[[int], str]) -> Vector:
    """Read each text as `parse` does. `at(i)` names the place of the i-th, if it is at fault.

    >>> parse_all(["0.25", "-1/3", "1e1"], str)
    Vector(numerators=[3, -4, 120], denominator=12)
    """
    joined = "".join(texts)
    if joined.isascii() and not joined.encode().translate(None, b"+-0123456789.eE"):
        with suppress(ValueError):
            return _decimals(texts) if "." in joined else Vector(list(map(int, texts)))
    distinct = list(dict.fromkeys(texts))
    tops, bottoms = [], []
    for text in distinct:
        if usual := _USUAL.fullmatch(text):
            whole, divisor, decimals, exponent = usual.groups("")
            top, shift = int(whole + decimals), len(decimals) - (int(exponent) if exponent else 0)
            tops.append(top if shift >= 0 else top * _POWERS[-shift])
            bottoms.append(int(divisor) if divisor else _POWERS[shift] if shift > 0 else 1)
            continue
        try:
            if not text.strip():
                raise InputError("the cell is empty")
            value = parse(text)
            require_storable(len(texts), max(value.numerator.bit_length(), value.denominator.bit_length()))
        except InputError as error:
            raise type(error)(f"{at(texts.index(text))}: {error}") from None
        tops.append(value.numerator)
        bottoms.append(value.denominator)
    denominator = common_denominator(bottoms, len(texts))
    scale = {bottom: denominator // bottom for bottom in set(bottoms)}
    tops = [top * scale[bottom] for top, bottom in zip(tops, bottoms, strict=True)]
    if len(distinct) < len(texts):
        tops = list(map(dict(zip(distinct, tops, strict=True)).__getitem__, texts))
    return lowest_terms(tops, denominator)


def _decimals(texts: Sequence[str]) -> Vector:
    """Read short decimals, few of which have an exponent. Raise `ValueError` for anything else."""
    joined = " ".join(texts)
    if 0 < 10 * (joined.count("e") + joined.count("E")) < len(texts):
        texts = [
            f"{Decimal(text):f}" if ("e" in text or "E" in text) and _USUAL.fullmatch(text) else text
            for text in texts
        ]
    if ".-" in joined or ".+" in joined or max(map(len, texts)) > _SHORT:
        raise ValueError("not short decimals")
    tops = [int(text.replace(".", "", 1)) for text in texts]
    places = [len(text.partition(".")[2]) for text in texts]
    most = max(places)
    if min(places) < most:
        tops = [top * _POWERS[most - own] for top, own in zip(tops, places, strict=True)]
    return lowest_terms(tops, _POWERS[most])

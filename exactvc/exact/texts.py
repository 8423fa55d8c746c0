"""Many written numbers at once, over one denominator, without making a fraction of each."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import gcd

from exactvc.checker.coding import Vector
from exactvc.checker.errors import InputError
from exactvc.exact.numbers import parse
from exactvc.exact.vectors import common_denominator, require_storable

# The forms that programs write. `parse` reads all the others, and makes the refusals.
_USUAL = re.compile(
    r"([-+]?[0-9]{1,400})(?:/([1-9][0-9]{0,400})|(?:\.([0-9]{0,400}))?(?:[eE]([-+]?[0-9]{1,2}))?)"
)
_POWERS = [10**k for k in range(500)]


def parse_all(texts: Sequence[str], at: Callable[[int], str]) -> Vector:
    """Read each text as `parse` does. `at(i)` names the place of the i-th, if it is at fault.

    >>> parse_all(["0.25", "-1/3", "1e1"], str)
    Vector(numerators=[3, -4, 120], denominator=12)
    """
    joined = "".join(texts)
    if joined.isascii() and not joined.encode().translate(None, b"+-0123456789"):
        with suppress(ValueError):
            return Vector(list(map(int, texts)))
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
    if (factor := gcd(denominator, *tops)) > 1:
        tops = [top // factor for top in tops]
    if len(distinct) < len(texts):
        tops = list(map(dict(zip(distinct, tops, strict=True)).__getitem__, texts))
    return Vector(tops, denominator // factor)

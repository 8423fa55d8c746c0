"""Groups by name: `C12`, `S3xC4`, `C2^5`, `D6`, `Q8`, `p4m:8`, `SO2`, `padic:3`."""

import re
from typing import Any

from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.descriptions import MAX_FACTORS, MAX_ORDER
from exactvc.checker.verdicts import naming
from exactvc.groups.named import FiniteGroup, InfiniteGroup

SPELLINGS = "C12, C2xC4, C2^5, D6, S5, A5, Q8, p1:8, p4:8, p4m:8, SO2, T3, O2 or padic:3"
QUATERNIONS = ("1", "-1", "i", "-i", "j", "-j", "k", "-k")
_KINDS = {"c": "cyclic", "z": "cyclic", "d": "dihedral", "s": "symmetric", "a": "alternating"}
_FACTOR = re.compile(r"\(?(?:([cdsaq]|z/?)_?([0-9]+)z?|(p1|p4m?):([0-9]+))\)?(?:\^([0-9]+))?")


def spelled(text: str, max_order: int = MAX_ORDER) -> FiniteGroup | InfiniteGroup | None:
    """Return the group of this name, or None if `text` is not a name.

    >>> print(spelled("s3 x Z/2^2"))
    S3xC2^2 (order 24)
    """
    word = "".join(text.lower().split())
    if len(word) > 2000:
        return None
    with naming(f"the group {text}"):
        if infinite := _infinite(word):
            return infinite
        parts = [_FACTOR.fullmatch(part) for part in re.split("[x×*]", word)]
        if not all(parts):
            return None
        names = []
        factors: list[dict[str, Any]] = []
        for part in filter(None, parts):
            name, description = _factor((part[1] or part[3]).rstrip("/"), int(part[2] or part[4]))
            copies = int(part[5] or 1)
            if not copies:
                raise InputError("a power must be at least 1")
            within(len(factors) + copies, MAX_FACTORS, "the number of factors")
            names.append(name + (f"^{copies}" if copies > 1 else ""))
            factors += [description] * copies
        whole = factors[0] if len(factors) == 1 else {"kind": "product", "factors": factors}
        return FiniteGroup.described("x".join(names), whole, max_order=max_order)


def _factor(family: str, n: int) -> tuple[str, dict[str, Any]]:
    if n == 0:
        raise InputError("its size must be at least 1")
    if family == "q":
        if n != 8:
            raise InputError("Q8 is the one quaternion group with a name; give another by its table")
        return "Q8", quaternions()
    if family in _KINDS:
        return f"{_KINDS[family][0].upper()}{n}", {"kind": _KINDS[family], "n": n}
    return f"{family}:{n}", {"kind": family, "n": n}


def quaternions() -> dict[str, Any]:
    """Describe Q8, with its elements in the order of `QUATERNIONS`."""

    def product(a: int, b: int) -> int:
        (u, s), (v, t) = divmod(a, 2), divmod(b, 2)
        negative = u > 0 and v > 0 and v != u % 3 + 1  # ij = k, but ji = −k and ii = −1
        return 2 * (u ^ v) + (s ^ t ^ negative)

    return {"kind": "table", "rows": [[product(a, b) for b in range(8)] for a in range(8)]}


def _infinite(word: str) -> InfiniteGroup | None:
    word = re.sub(r"^([a-z]+)[(^]([0-9]+)\)?$", r"\1\2", word)
    if word in ("so2", "u1", "t", "t1", "circle", "r/z"):
        return InfiniteGroup("SO2", "torus")
    if word == "o2":
        return InfiniteGroup("O2", "O2")
    if found := re.fullmatch("t([1-9][0-9]*)", word):
        return InfiniteGroup(f"T{found[1]}", "torus", int(found[1]))
    if found := re.fullmatch("padic:([0-9]+)", word):
        from gmpy2 import is_prime

        if not is_prime(int(found[1])):
            raise InputError("p must be a prime, as in padic:3")
        return InfiniteGroup(f"padic:{int(found[1])}", "padic", int(found[1]))
    if re.fullmatch("(so|o|su|u|sp|se|e)[0-9]+|r|z", word):
        raise InputError("it is not covered; the infinite groups covered are SO2, T<d>, O2 and padic:<p>")
    return None

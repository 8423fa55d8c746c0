"""NumPy's floats at their exact binary values, over one denominator."""

from __future__ import annotations

from operator import lshift
from typing import Any

from exactvc.checker.coding import Vector
from exactvc.exact.vectors import require_storable


def dyadic(floats: Any) -> Vector:
    """Write each double as odd·2^e, and bring all of them to the least e."""
    import numpy as np

    fractions, sizes = np.frexp(floats)
    whole = np.ldexp(fractions, 53).astype(np.int64)
    zeros = np.maximum(np.frexp((whole & -whole).astype(np.float64))[1] - 1, 0)
    exponents = np.where(whole != 0, sizes - 53 + zeros, 0)
    least = min(int(exponents.min()), 0)
    odd, shifts, bits = whole >> zeros, exponents - least, int(sizes.max()) - least
    if bits < 63:
        return Vector((odd << shifts).tolist(), 1 << -least)
    require_storable(len(floats), bits)
    return Vector(list(map(lshift, odd.tolist(), shifts.tolist())), 1 << -least)

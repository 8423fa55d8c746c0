"""The formulas of Lemmas 3.15 and 3.16, once. They run on gmpy2 numbers and on SymPy symbols alike."""

from typing import Any

Number = Any


def step_size(i: Number, p: Number, B: Number, C: Number) -> Number:
    """Return ε_i of Lemma 3.15."""
    return 4 * C / B + 1 + (p - i) * (B / C + 1)


def next_pair(even: Number, odd: Number, eps: Number) -> tuple[Number, Number]:
    """Return u_{2q} and u_{2q+1} from u_{2q−2}, u_{2q−1} and ε_q."""
    return eps * even + odd, even + eps * odd


def anchor(eps: Number, A: Number) -> tuple[Number, Number]:
    """Return the values (29) and (30) that u_{2q−2} and u_{2q−1} take at k^{2q,A}."""
    return 2 * A / eps, -A


def level_gap(m: Number, geometric_sum: Number, B: Number, C: Number) -> Number:
    """Return ε of (34), given S_r = 1 + m + … + m^r."""
    return (C - B) / (2 * m * (1 + geometric_sum))


def level_value(rank: Number, m: Number, floor: Number, spread: Number, gap: Number) -> Number:
    """Return the value (37) for the input of this rank, from m_{l−1}, M_{l−1} and ε. Rank 1 gives m_l."""
    return floor - (m - rank + 1) * (spread + gap)

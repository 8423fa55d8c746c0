"""The paper's construction. Heavy libraries are imported inside a case, since every case loads this file."""

from fractions import Fraction

from harness import Job, case, command

import exactvc


def with_fractions(m):
    """Build and check in `Fraction` arithmetic, summing each ν afresh, once for each order."""
    low, high, orders = Fraction(1), Fraction(2), exactvc.complete_orders(m)
    u, kappa = [(Fraction(1), Fraction(0)), (Fraction(0), Fraction(1))], []
    for q in range(1, m + 1):
        eps, ((a, b), (c, d)) = 4 * high / low + 1 + (m - q) * (low / high + 1), u[-2:]
        kappa.append(((2 / eps * d + b) / (a * d - b * c), (-a - 2 / eps * c) / (a * d - b * c)))
        u += [(eps * a + c, eps * b + d), (a + eps * c, b + eps * d)]
    gap = (high - low) / (2 * m * (1 + sum(m**i for i in range(len(orders) + 1))))
    floor, spread, totals, first, second, biases = high, 0, [0] * m, [], [], []
    for order in orders:
        values = [floor - (m - rank + 1) * (spread + gap) for rank in order]
        first += [value * k[0] for value, k in zip(values, kappa, strict=True)]
        second += [value * k[1] for value, k in zip(values, kappa, strict=True)]
        totals = [total + value for total, value in zip(totals, values, strict=True)]
        floor, spread = min(values), max(totals) - min(totals)
        biases.append(gap / 2 - floor)
    pairs = list(zip(first + second, second + first, strict=True))
    convolved = [[a * here + b * there for here, there in pairs] for a, b in u[2::2]]
    reached = set()
    for c1 in biases:
        lowest = -c1
        heights = [sum(value + c1 for value in values if value > lowest) for values in convolved]
        reached.update(tuple(height > cut for height in heights) for cut in [-1, *heights])
    if len(reached) != 2**m:
        raise RuntimeError("the peer did not shatter")


@case("shatter paper m=10, Python", 10)
def beside_fractions(m):
    return Job(lambda: exactvc.shatter(m, method="paper"), lambda: with_fractions(m), "Fraction", ratio=50)


@case("shatter paper m=15, file and check, CLI", 15, 60, slow=True)
@case("shatter paper m=14, file and check, CLI", 14, 20, slow=True)
@case("shatter paper m=12, file and check, CLI", 12, None)
@case("shatter paper m=6, file and check, CLI", 6, None)
def through_a_file(m, seconds):
    build = command("shatter", "-m", m, "--method", "paper", "-o", "paper.json")
    check = command("check", "paper.json")
    return Job(lambda: (build(), check())[0], seconds=seconds)


@case("shatter paper m=8 on S9, Python", 8, "S9")
@case("shatter paper m=10 on C1000000, Python", 10, "C1000000")
@case("shatter paper m=10 on C22681, Python", 10, "C22681")
def on_a_group(m, group):
    return Job(lambda: exactvc.shatter(m, group, "paper"))

"""Spans and weights of group networks. Every time includes the checker's."""

import random
from pathlib import Path

from harness import Job, case, command

import exactvc


def noise(count, seed):
    chance = random.Random(seed)
    return [chance.randrange(-99, 100) for _ in range(count)]


def periodic(count):
    """An activation that is not universal, so that the answer needs an annihilator."""
    return noise(count // 2, 0) * 2


@case("approximate C2048, not dense, Python", periodic(2048))
@case("approximate C2048, dense, Python", noise(2048, 0))
def beside_flint(psi):
    import flint

    translates = flint.fmpz_mat([psi[b:] + psi[:b] for b in range(len(psi))])
    return Job(lambda: exactvc.approximate("C2048", psi), translates.rank, "python-flint rank", ratio=50)


@case("approximate C720720, Python", "C720720", 720720, "end+bias")
@case("approximate C1000xC1000, Python", "C1000xC1000", 10**6, "aut+bias")
@case("approximate C2^20, Python", "C2^20", 2**20, "aut+bias")
@case("approximate C1000000, Python", "C1000000", 10**6, "end+bias")
@case("approximate C100000, Python", "C100000", 10**5, "end+bias")
def a_million_elements(group, order, layers):
    psi = periodic(order)
    return Job(lambda: exactvc.approximate(group, psi, layers), seconds=10)


@case("approximate C40960, weights, Python", "C40960", 40960, "end+bias", None)
@case("approximate C2^12, aut+bias, weights, Python", "C2^12", 4096, "aut+bias", 10)
@case("approximate C2^12, weights, Python", "C2^12", 4096, "end+bias", 10)
@case("approximate C4096, weights, Python", "C4096", 4096, "end+bias", 10)
@case("approximate S5, weights, Python", "S5", 120, "end+bias", None)
@case("approximate C256, no bias, weights, Python", "C256", 256, "end", None)
@case("approximate C2^4, no bias, weights, Python", "C2^4", 16, "end", None)
def with_weights(group, order, layers, seconds):
    psi, target = noise(order, 0), noise(order, 1)
    return Job(lambda: exactvc.approximate(group, psi, layers, target=target), seconds=seconds)


@case("approximate C1000000, CLI", 10**6, 10)
@case("approximate C100000, CLI", 10**5, None)
@case("approximate C4, CLI", 4, None)
def from_a_file(order, seconds):
    Path("psi.csv").write_text("\n".join(map(str, periodic(order))))
    arguments = "--group", f"C{order}", "--activation", "psi.csv", "--json", "-o", "span.json"
    return Job(command("approximate", *arguments), seconds=seconds)

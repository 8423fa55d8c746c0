"""Figures, with the check of the certificate and the writing of the file."""

import random
from pathlib import Path

from harness import Job, case, command

import exactvc


def _drawing(subject, kind):
    return Job(lambda: Path(exactvc.plot(subject, "figure.png", kind=kind).output))


@case("plot 3.12 -m 5, command", "3.12", 5)
@case("plot 3.5 -m 3, command", "3.5", 3)
def claim(name, m):
    return Job(command("plot", name, "-m", m, "-o", "figure.png"))


@case("plot curves, paper, m = 4", 4, None, "paper", "curves")
@case("plot curves, paper, m = 8", 8, None, "paper", "curves")
@case("plot plane, paper, m = 8", 8, None, "paper", "plane")
@case("plot curves, paper, m = 12", 12, None, "paper", "curves")
@case("plot curves, walk, m = 16", 16, None, "walk", "curves")
@case("plot curves, circle, m = 8", 8, "SO2", "paper", "curves")
def shattered(m, group, method, kind):
    return _drawing(exactvc.shatter(m, group, method).certificate, kind)


@case("plot plane, 12 inputs of 1,000 features", 12, 1000)
def decided(m, n):
    draw = random.Random(0)
    features = [[draw.randint(-(10**6), 10**6) for _ in range(n)] for _ in range(m)]
    return _drawing(exactvc.decide(features=features).certificate, "plane")

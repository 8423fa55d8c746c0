"""Walks, the user's own kernel, `bounds` and `search`."""

from pathlib import Path
from random import Random

from harness import Job, case, command

import exactvc

SOBEL = [[1, 0, -1], [2, 0, -2], [1, 0, -1]]


@case("shatter walk m=22, file and check, CLI", 22, 60, slow=True)
@case("shatter walk m=20, file and check, CLI", 20, 15)
@case("shatter walk m=14, file and check, CLI", 14, None)
def through_a_file(m, seconds):
    build = command("shatter", "-m", m, "--method", "walk", "-o", "walk.json")
    check = command("check", "walk.json")
    return Job(lambda: (build(), check())[0], seconds=seconds)


@case("shatter walk m=23, built and checked, CLI", 23, slow=True)
def in_memory(m):
    return Job(command("shatter", "-m", m, "--method", "walk"), seconds=60)


@case("check walk m=17, CLI", 17, True)
@case("check walk m=14, CLI", 14, True)
@case("check walk m=17, Python", 17, False)
@case("check walk m=14, Python", 14, False)
def checked(m, by_the_command):
    exactvc.shatter(m, method="walk").certificate.save("walk.json")
    return Job(command("check", "walk.json") if by_the_command else lambda: exactvc.check("walk.json"))


def solved_exactly(m, kernel):
    """Solve f*K = v on a cyclic group with FLINT's exact solver, and check nothing."""
    from flint import fmpz_mat

    from exactvc.constructions.walk import walk_values
    from exactvc.orders.walks import shortest_walk

    n, walk = len(kernel), shortest_walk(m)
    values = [row + [0] * (n - len(walk)) for row in walk_values(walk, 2 * m * len(walk))]
    matrix = fmpz_mat([[kernel[(x - y) % n] for y in range(n)] for x in range(n)])
    return matrix.solve(fmpz_mat(values).transpose())


def random_kernel(n):
    draw = Random(n)
    return [draw.randint(-1000, 1000) for _ in range(n)]


@case("shatter m=13, given kernel on C512, Python", 13, 512)
def beside_an_exact_solve(m, n):
    kernel = random_kernel(n)
    return Job(
        lambda: exactvc.shatter(m, f"C{n}", kernel=kernel),
        lambda: solved_exactly(m, kernel),
        "FLINT's exact solve",
        ratio=2,
    )


@case("shatter m=18, given kernel on C8192, Python", 18, "C8192", 8192)
@case("shatter m=14, given kernel on C10240, Python", 14, "C10240", 10240)
@case("shatter m=14, given kernel on C1024, Python", 14, "C1024", 1024)
@case("shatter m=15, given kernel on D1024, Python", 15, "D1024", 2048)
@case("shatter m=14, given kernel on S6, Python", 14, "S6", 720)
def with_a_kernel(m, group, n):
    kernel = random_kernel(n)
    return Job(lambda: exactvc.shatter(m, group, kernel=kernel))


@case("shatter m=14, given kernel on C10240, CLI", 10240)
@case("shatter m=14, given kernel on C1024, CLI", 1024)
def with_a_kernel_file(n):
    Path("kernel.csv").write_text("\n".join(map(str, random_kernel(n))))
    return Job(command("shatter", "-m", 14, "--kernel", "kernel.csv", "-o", "given.json"))


@case("shatter m=14, Sobel filter on p4m:28, Python", 14, "p4m:28")
def with_a_filter(m, group):
    return Job(lambda: exactvc.shatter(m, group, filter=SOBEL))


@case("bounds n=10^100, CLI", "10^100")
@case("bounds n=1024, CLI", 1024)
def bounds(order):
    return Job(command("bounds", "--order", order), seconds=1)


@case("bounds n=10240, Python", 10240)
@case("bounds n=1024, Python", 1024)
def bounds_in_process(order):
    return Job(lambda: exactvc.bounds(order).upper)


@case("bounds for a Sobel filter on p4m:128, CLI", "p4m:128")
@case("bounds for a Sobel filter on p4m:40, CLI", "p4m:40")
def bounds_for_a_filter(group):
    Path("filter.json").write_text(str(SOBEL))
    return Job(command("bounds", "--group", group, "--filter", "filter.json"))


@case("bounds for a dense kernel on p4m:32, Python", "p4m:32", 8192)
@case("bounds for a dense kernel on p4m:10, Python", "p4m:10", 800)
@case("bounds on the points of S9, Python", "S9", None)
def bounds_on_points(group, n):
    kernel = n and random_kernel(n)
    return Job(lambda: exactvc.bounds(group=group, kernel=kernel, on="points"))


@case("search m=6 n=8, Python", 6, 8)
def search_in_process(m, order):
    return Job(lambda: exactvc.search(m, order))


@case("search m=7 n=13, CLI", 7, 13)
def search(m, order):
    return Job(command("search", "-m", m, "--order", order))

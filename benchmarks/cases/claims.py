"""`prove`, `explain`, the intermediate values, and the cost of starting a command."""

from harness import Job, case, command

import exactvc


@case("prove --up-to 12, CLI", ["--up-to", 12], 60, slow=True)
@case("prove, CLI", [], 10)
@case("prove 3.15, CLI", ["3.15"], None)
def prove(options, seconds):
    return Job(command("prove", *options), seconds=seconds)


@case("prove, Python")
def prove_in_process():
    return Job(exactvc.prove)


@case("prove with an own step at m=10, Python", 10)
@case("prove with an own step at m=4, Python", 4)
def own_step(m):
    return Job(lambda: exactvc.prove(eps=[9] * m))


@case("explain 3.17, CLI", "explain", "3.17")
@case("--help, CLI", "--help")
def one_command(*words):
    return Job(command(*words))


@case("check of the default run's certificates, CLI")
def check_folder():
    exactvc.prove(out="proofs")
    return Job(command("check", "proofs"))


@case("construction m=12, Python", 12)
@case("construction m=6, Python", 6)
def construction(m):
    return Job(lambda: exactvc.construction(m).levels)

"""The report and the explorer, each from start to written page."""

from pathlib import Path

from harness import Job, case, command

import exactvc


@case("prove --html, CLI")
def report():
    write = command("prove", "--html", "report.html")
    return Job(lambda: write() or Path("report.html"))


@case("explorer SO2 paper m=10, CLI", 10, "SO2", "paper")
@case("explorer walk m=12, CLI", 12, None, "walk")
@case("explorer paper m=12, CLI", 12, None, "paper", slow=True)
@case("explorer paper m=8, CLI", 8, None, "paper")
def explorer(m, group, method):
    exactvc.shatter(m, group, method).certificate.save("explored.json")
    return Job(command("plot", "explored.json", "-o", "explorer.html"))

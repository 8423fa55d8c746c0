"""Write errata.md from the claims, as the checker judges them: `python docs/errata.py`."""

import re
from itertools import groupby
from pathlib import Path

import exactvc
from exactvc.api.summaries.verdicts import KINDS, basis
from exactvc.claims.catalogue import SOURCES, source

PAGE = Path(__file__).with_suffix(".md")
OPENING = """\
# Errata

**The main theorems of Petersen and Sepliarskaia stand.** The faults that we found in their paper are
slips, and a small change mends every one. Our source is a text copy of each paper from
arXiv (2212.09507 and 1907.03742). The journal version may already have mended some of these points, and the
copy has lost a few symbols, which we do not count as faults.

In Biderman's paper the main theorem fails as printed. Each entry names the true statement that takes its
place. Nothing here counts against the earlier theorems that the paper sets out to contain.

A **witness** is a counterexample that the checker has verified; `exactvc prove ID --as-printed` runs it
again. Where there is none, the entry rests on our reading of the prose, and we would be glad to be
corrected. Unless an entry says otherwise, B = 1 and C = 2. `python docs/errata.py` writes this page from
the claims.
"""


def escaped(text):
    return re.sub(r"([\\*_<\[|])", r"\\\1", text)


def page(run):
    lines = [OPENING]
    for family, claims in groupby((c for c in run.claims if c.errata), lambda claim: source(claim.id)):
        lines.append(f"## {SOURCES[family]}\n")
        for claim in claims:
            replaced = f" Replaced by `{claim.replaced_by}`." if claim.replaced_by else ""
            lines.append(f"### {claim.id}: {escaped(claim.title)}\n\nVerdict: `{claim.verdict}`.{replaced}\n")
            for erratum in claim.errata:
                lines.append(
                    f"- **{KINDS[erratum.kind]}:** {escaped(erratum.where)}. {escaped(erratum.fault)}"
                )
                if erratum.kind != "typo" or erratum.witness:
                    lines.append(f"  - Witness: {escaped(basis(erratum))}")
                lines.append(f"  - Repair: {escaped(erratum.repair)}")
            lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    run = exactvc.prove()
    if not run.passed:
        raise SystemExit("a claim failed, so the page was left as it is")
    PAGE.write_text(page(run), encoding="utf-8")

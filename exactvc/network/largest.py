"""A largest shattered subset: grown greedily, then by the checker's own pass through all larger subsets."""

import time
from contextlib import suppress

from exactvc.checker.deciding.study import Study
from exactvc.checker.deciding.subsets import columns_of
from exactvc.checker.errors import LimitError, NoAnswer
from exactvc.exact.encoding import Json


def largest_subset(study: Study, deadline: float) -> Json:
    """Return a shattered `subset`, and a size `at_most` that none passes; they meet unless time ran out.

    `deadline` is a reading of `time.monotonic`.
    """
    sets = study.reached()
    columns = columns_of(sets, range(study.m))
    subset, at_most = _grown(columns, len(sets), []), len(sets).bit_length() - 1

    def tick() -> None:
        if time.monotonic() >= deadline:
            raise NoAnswer("time ran out")

    with suppress(NoAnswer, LimitError):
        while len(subset) < at_most:
            if larger := study.shattered_subset(len(subset) + 1, tick):
                subset = _grown(columns, len(sets), larger)
            else:
                at_most = len(subset)
    return {"subset": sorted(subset), "at_most": at_most}


def _grown(columns: dict[int, int], count: int, start: list[int]) -> list[int]:
    """Add to a shattered subset, each time, the input that leaves the rarest pattern most common."""
    subset: list[int] = []
    cells = [(1 << count) - 1]
    while True:
        rarest = sorted(cells, key=int.bit_count)
        best, most = None, 0
        for k in start[len(subset) : len(subset) + 1] or columns:
            least = count
            for cell in rarest:
                inside = (cell & columns[k]).bit_count()
                if (least := min(least, inside, cell.bit_count() - inside)) <= most:
                    break
            else:
                best, most = k, least
        if best is None:
            return subset
        subset.append(best)
        cells = [part for cell in cells for part in (cell & columns[best], cell & ~columns[best])]

"""Whether a family of sets shatters any subset of a given size, by going through all such subsets.

The inputs chosen so far sort the family into cells, one for each pattern. If `left` more are to be chosen,
each of them must cut each cell into two parts of at least 2^(left − 1) sets.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import compress

from ..errors import within
from ..progress import track

MAX_WORK = 10**12  # rough nanoseconds
_FLAGS = bytes.maketrans(b"01", b"\0\1")
# The number of its sets; their positions, as bits, in a list of sets; that list; and for each input, the
# positions of the sets that hold it.
Cell = tuple[int, int, list[int], dict[int, int]]


def columns_of(sets: list[int], inputs: Sequence[int]) -> dict[int, int]:
    """Return, for each input, the positions of the sets that hold it. The first set is the highest bit."""
    width = max(max(inputs) + 1, max(sets).bit_length())
    form = f"0{width}b"
    digits = "".join([format(plus, form) for plus in sets])
    return {k: int(digits[width - 1 - k :: width], 2) for k in inputs}


def _cell(sets: Iterable[int], inputs: list[int]) -> Cell:
    """Make a cell of its own from what `sets` show on `inputs`."""
    mask = sum(1 << k for k in inputs)
    rows = list({plus & mask for plus in sets})
    return len(rows), (1 << len(rows)) - 1, rows, columns_of(rows, inputs)


def _compact(cell: Cell, inputs: list[int]) -> Cell:
    count, members, rows, _ = cell
    if len(rows) < max(128, 2 * count):
        return cell
    return _cell(compress(rows, format(members, f"0{len(rows)}b").encode().translate(_FLAGS)), inputs)


def _halves(cells: list[Cell], k: int) -> Iterator[Cell]:
    for count, members, rows, columns in cells:
        inside = members & columns[k]
        size = inside.bit_count()
        parts = (size, inside, rows, columns), (count - size, members ^ inside, rows, columns)
        yield from parts if 2 * size < count else reversed(parts)


def shattered_subset(
    sets: Collection[int], m: int, size: int, tick: Callable[[], None] = lambda: None
) -> list[int] | None:
    """Return `size` of the m inputs that get all patterns, or None. `tick` may raise to stop the work."""
    work = 0

    def cutting(cells: Iterable[Cell], candidates: list[int], left: int) -> list[int]:
        """Keep the candidates that cut every cell evenly enough, or none if too few do."""
        nonlocal work
        least = 1 << (left - 1)
        for count, members, rows, columns in cells:
            work += (len(candidates) + 10) * (100 + len(rows) // 8)
            most = count - least
            candidates = [k for k in candidates if least <= (members & columns[k]).bit_count() <= most]
            if len(candidates) < left:
                return []
        return candidates

    def extend(cells: list[Cell], candidates: list[int], left: int) -> list[int] | None:
        tick()
        within(work, MAX_WORK, "the work of going through the subsets")
        if left == 1:
            return candidates[:1]
        cells.sort(key=lambda cell: cell[0])
        if left >= 4:  # the smallest cells rule out most candidates, so short bit sets pay there
            cells[:2] = [_compact(cell, candidates) for cell in cells[:2]]
        count, members, _, columns = cells[0]
        # The most lopsided cut goes first, since it leaves the fewest candidates.
        candidates.sort(key=lambda k: -abs(count - 2 * (members & columns[k]).bit_count()))
        firsts = range(len(candidates) - left + 1)
        for i in track(firsts, f"subsets of {size}", len(firsts)) if left == size else firsts:
            k = candidates[i]
            others = cutting(_halves(cells, k), candidates[i + 1 :], left - 1)
            if others and (found := extend(list(_halves(cells, k)), others, left - 1)):
                return [k, *found]
        return None

    inputs = list(range(m))
    everything = [_cell(sets, inputs)]
    return extend(everything, cutting(everything, inputs, size), size) or None

"""Permutation generators in cycle notation, as people type them and as GAP and SymPy print them."""

import re
from collections.abc import Sequence
from typing import Any

from exactvc.checker.errors import InputError, within
from exactvc.checker.finite.descriptions import MAX_DEGREE
from exactvc.checker.wording import quote

MAX_GENERATORS = 1000
_LEAD = re.compile(
    r"\s*(?:(?:[A-Za-z_]\w*\s*:?=\s*)?(?:Permutation)?Group\s*\(|[A-Za-z_]\w*\s*:?=)?\s*[\[<⟨{]?"
)
_CYCLE = re.compile(r"\(([^()]*)\)")
_NAME = re.compile(r"^[ \t]*[A-Za-z_]\w*[ \t]*:?=", re.MULTILINE)
_ABSTRACT = re.compile(r"\s*(?:[A-Za-z][\w.*^-]*\s*,\s*)*[A-Za-z][\w.*^-]*\s*[\]>⟩|]")
_CURE = (
    "give permutations or a table; in GAP, print GeneratorsOfGroup(Image(IsomorphismPermGroup(G))) "
    "or MultiplicationTable(G)"
)


def find_generators(text: str) -> list[list[list[int]]] | None:
    """Return each generator's cycles, or None if the text is not in cycle notation.

    Commas part the generators. So do line ends, unless the list is in brackets, where GAP wraps its lines.

    >>> find_generators("[ (1,2)\\n (3,4), (1 2 3) ]")
    [[[1, 2], [3, 4]], [[1, 2, 3]]]
    """
    lead = _LEAD.match(text)
    opening = lead[0].rstrip() if lead else ""
    rest = text[len(opening) :]
    enclosed = opening.endswith(("[", "(", "<", "⟨", "{"))
    if re.match(r"\s*(?:<\w+ group|(?:Sym|Alt)\()", text) or (enclosed and _ABSTRACT.match(rest[:2000])):
        raise InputError(f"{quote(text.strip())} does not say how the elements multiply; {_CURE}")
    if not enclosed:
        rest = _without_title(_NAME.sub("", rest))
    if enclosed and not rest.strip(" \n\t]);"):
        return []
    if not re.match(r"""[\s"']*\([\d\s,]*(?:\)|$)""", rest) or _is_table(rest):
        return None
    generators: list[list[list[int]]] = []
    pieces = _CYCLE.split(rest)
    tail = pieces.pop().strip()
    for gap, cycle in zip(pieces[::2], pieces[1::2], strict=True):
        if stray := gap.strip(" \xa0\t\n,;\"'"):
            raise InputError(f"{quote(stray)} is not a cycle such as (1,2,3); write products and powers out")
        wrapped = enclosed or (not gap.endswith("\n") and ")," in rest[:2000])  # an indented line goes on
        if not generators or "," in gap or ";" in gap or ("\n" in gap and not wrapped):
            generators.append([])
            within(len(generators), MAX_GENERATORS, "the number of generators")
        generators[-1].append(_points(cycle))
    closing = "".join({"[": "]", "(": ")", "<": ">", "⟨": "⟩", "{": "}"}.get(c, "") for c in opening[::-1])
    if re.sub(r"""[\s,;."']""", "", tail) != closing:
        raise InputError(
            f"it ends in {quote(tail or pieces[-1])}, not in a whole list of cycles; is it cut off?"
        )
    return generators


def _without_title(text: str) -> str:
    """Drop leading lines of words, such as a column's header."""
    title = re.match(r"(?:[ \t]*(?:[A-Za-z#][^()\n]*)?\n){0,10}", text)
    return text[title.end() :] if title else text


def _is_table(text: str) -> bool:
    """Whether the last two lines hold the same cycles in different orders, as a table's rows do."""
    rows = [_CYCLE.findall(line) for line in text.strip().rsplit("\n", 2)[-2:]]
    return len(rows) == 2 and rows[0] != rows[1] and set(rows[0]) == set(rows[1])


def _points(cycle: str) -> list[int]:
    words = re.split(r"\s*,\s*|\s+", " ".join(cycle.split())) if cycle.strip() else []
    if not all(re.fullmatch("[0-9]{1,18}", word) for word in words):
        raise InputError(f"{quote(f'({cycle})')} is not a cycle of whole numbers, such as (1,2,3)")
    return list(map(int, words))


def from_cycles(generators: Sequence[Sequence[Sequence[int]]]) -> tuple[dict[str, Any], int]:
    """Describe the generated group, and return the number of its first point: 0 if that occurs, else 1."""
    cycles = [cycle for generator in generators for cycle in generator]
    for generator in generators:
        if set(map(len, generator)) == {1} and (point := generator[-1][0]) > 11:  # SymPy's identity is (n)
            raise InputError(f"({point}) moves no point; part the points of a cycle, as in (1,2,3)")
    points = [point for cycle in cycles for point in cycle]
    first = min([1, *points])
    degree = max([first, *points]) + 1 - first
    within(degree, MAX_DEGREE, "the number of points")
    listed = []
    for number, generator in enumerate(generators, 1):
        images: dict[int, int] = {}
        for cycle in generator:
            for point, image in zip(cycle, [*cycle[1:], *cycle[:1]], strict=True):
                if point - first in images:
                    raise InputError(
                        f"generator {number} holds the point {point} twice; write each generator as disjoint "
                        "cycles, with commas between generators"
                    )
                images[point - first] = image - first
        listed.append([images.get(point, point) for point in range(degree)])
    return from_images(listed, degree), first


def from_images(generators: Sequence[Sequence[int]], degree: int) -> dict[str, Any]:
    """Describe the group that these permutations of 0..degree-1 generate, padding any that are shorter."""
    degree = max(degree, 1)
    within(degree, MAX_DEGREE, "the number of points")
    within(len(generators), MAX_GENERATORS, "the number of generators")
    listed = [[*map(int, images), *range(len(images), degree)] for images in generators or [[]]]
    return {"kind": "permutations", "degree": degree, "generators": listed}

"""Every claim and definition, gathered from the `CLAIMS` and `DEFINITIONS` of the modules that hold them."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from exactvc.checker.errors import InputError
from exactvc.checker.wording import quote
from exactvc.claims.model import Claim, Definition

SOURCES = {
    "vc": "Petersen and Sepliarskaia, VC dimensions of group convolutional neural networks",
    "sharp": "This project's own bounds",
    "nn": "Biderman, Neural networks on groups",
}


def source(name: str) -> str:
    return name.partition("-")[0]


def _place(name: str) -> tuple[Any, ...]:
    """Sort by source, then with the abstract and introduction first, then by number."""
    family, _, rest = name.partition("-")
    numbers = [int(number) for number in re.findall("[0-9]+", rest)]
    front = rest.startswith(("abstract", "intro", "example"))
    return [*SOURCES, family].index(family), not front, re.split("[0-9]", rest)[0], numbers, rest


def _gather(attribute: str) -> Iterator[Any]:
    for family in SOURCES:
        package = import_module(f"exactvc.claims.{family}")
        for module in iter_modules(package.__path__):
            yield from getattr(import_module(f"{package.__name__}.{module.name}"), attribute, ())


@cache
def claims() -> dict[str, Claim]:
    return {claim.id: claim for claim in sorted(_gather("CLAIMS"), key=lambda claim: _place(claim.id))}


@cache
def definitions() -> dict[str, Definition]:
    return {entry.id: entry for entry in sorted(_gather("DEFINITIONS"), key=lambda entry: _place(entry.id))}


def full_id(text: object, known: Collection[str]) -> str:
    """Return the id that `text` means among `known`. A bare `3.15` means the VC paper."""
    if isinstance(text, float):
        raise InputError(f"write the id as a string, such as '{text}': as a number, 3.10 would be 3.1")
    name = str(text).strip().lower()
    for candidate in known:
        if candidate.lower() in (name, f"vc-{name}"):
            return candidate
    close = get_close_matches(name if source(name) in SOURCES else f"vc-{name}", known, 3)
    hint = f"did you mean {' or '.join(close)}? " if close else ""
    raise InputError(f"no claim has the id {quote(text)}; {hint}`exactvc explain` lists them")

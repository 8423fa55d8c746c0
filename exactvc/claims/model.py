"""A claim: its prose, the claims that it uses, and the builders of its certificates. It holds no verdict."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from exactvc.certificate import Certificate
from exactvc.document import Block

if TYPE_CHECKING:
    from exactvc.claims.settings import Settings

# A builder makes a certificate whose statement is named `<claim id>/<part>`, or None if the settings leave it
# nothing to say. One that needs a heavy library is named through `deferred.later`.
Builder = Callable[["Settings"], Certificate | None]


@dataclass(frozen=True)
class Erratum:
    """A fault in the printed text. Without a `witness`, it rests on a reading of the prose."""

    where: str
    kind: Literal["false", "proof-fails", "typo"]
    fault: str
    repair: str
    witness: Builder | None = None


@dataclass(frozen=True)
class Claim:
    """`statement` is plain text in our own words, and `formula` is its heart in mathtext.

    `instances` build on the paper's construction. When the user replaces one of its steps they follow, and
    `evidence`, which is then about another construction, is left out.

    `replaced_by` names the true claim that stands in for a false one. `unchecked` says what no certificate
    covers. `worked` gives the numbers of a small case.
    """

    id: str
    title: str
    statement: str
    formula: str = ""
    uses: Sequence[str] = ()
    evidence: Sequence[Builder] = ()
    instances: Sequence[Builder] = ()
    errata: Sequence[Erratum] = ()
    origin: Literal["no-fault-found", "cited", "new"] = "no-fault-found"
    replaced_by: str | None = None
    unchecked: str = ""
    worked: Callable[[], list[Block]] | None = None


@dataclass(frozen=True)
class Definition:
    """An entry for `explain` that makes no claim."""

    id: str
    title: str
    statement: str
    formula: str = ""
    worked: Callable[[], list[Block]] | None = None

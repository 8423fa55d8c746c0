"""Shattering as one Coq file: Definition 2.12 over the rationals, the data, and a proof by computation.

The fixed text is in `gallina/`. It includes a fast procedure, and the proof that the procedure is right.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from importlib.resources import files
from itertools import islice
from math import lcm
from typing import Any

from exactvc.checker.coding import Function
from exactvc.checker.errors import within
from exactvc.checker.finite.biases import Biases
from exactvc.checker.finite.groups import Cyclic, Dihedral, Group, ImageGroup, Product, Table
from exactvc.checker.finite.network import Network
from exactvc.checker.finite.permutations import Permutations
from exactvc.checker.wording import plural
from exactvc.views.labellings import Labellings

MAX_INPUTS = 16
MAX_TERMS = 3 * 10**7
MAX_LISTED = 3 * 10**5
MAX_BITS = 4 * 10**8
MAX_GROUP_TEST = 250_000  # pairs of elements in Light's test, weighted by the cost of a product
_CHUNK = 200  # Coq's stack overflows on a list of some thousands of entries
_CURE = "export a smaller certificate, or use --to plain"
_DEFINITIONS = (
    "lookup", "lift", "cyclic", "dihedral", "product", "table", "images",
    "permutations", "symmetric", "listed",
)  # fmt: skip
_PROOFS = ("cyclic_proof", "dihedral_proof", "product_proof", "light_proof")
_HEADER = """(** Written by exactvc. The last theorem says that
    {said}.

    Check it with coqc, which needs the library Bignums (in Debian, libcoq-bignums). *)

"""
_THEOREM = """Theorem shattered : claim.
Proof.
{axioms}  split; [reflexivity|].
  apply (confirmed G mass kernel inputs scale rows). vm_cast_no_check (eq_refl true).
Qed.
"""


@dataclass(frozen=True)
class _Spelling:
    """A group in Coq. `proof` is None where testing the group axioms would take too long."""

    term: str
    proof: str | None
    action: str = ""


@dataclass
class _Source:
    """The parts of `gallina/` that the file needs, and the definitions that hold its data."""

    parts: set[str] = field(default_factory=set)
    data: list[str] = field(default_factory=list)

    def define(self, name: str, term: str) -> str:
        self.data.append(f"Definition {name} := {term}.\n")
        return name

    def text(self, names: Iterable[str]) -> Iterator[str]:
        return (_part(name) for name in names if name in self.parts)


def _part(name: str) -> str:
    return files(__package__).joinpath("gallina").joinpath(f"{name}.v").read_text("utf-8") + "\n"


def _number(value: int) -> str:
    text = str(value) if value.bit_length() < 256 else hex(value)
    return f"({text})" if value < 0 else text


def _list(entries: Iterable[str], separator: str = "; ") -> str:
    rest, chunks = iter(entries), []
    while chunk := list(islice(rest, _CHUNK)):
        chunks.append(f"[{separator.join(chunk)}]")
    return (
        "[]" if not chunks else chunks[0] if len(chunks) == 1 else "(concat [" + ";\n  ".join(chunks) + "])"
    )


def _rows(rows: Iterable[Iterable[int]]) -> str:
    return _list((_list(map(str, row)) for row in rows), ";\n  ")


def _function(f: Function) -> str:
    entries = (f"At {x} {_number(value)}" for x, value in f.numerators.items() if value)
    return f"Over {_number(f.denominator)} {_list(entries)}"


def _spell(group: Group, description: Any, source: _Source) -> _Spelling:
    n, name = group.order, f"group_{len(source.data)}"
    if isinstance(group, Cyclic | Dihedral):
        kind, size = ("cyclic", n) if isinstance(group, Cyclic) else ("dihedral", n // 2)
        source.parts |= {kind, f"{kind}_proof"}
        return _Spelling(f"({kind} {size})", f"({kind}_is_group {size} eq_refl)")
    if isinstance(group, Product):
        source.parts |= {"product", "product_proof"}
        described = description["factors"]
        return reduce(_times, [_spell(f, d, source) for f, d in zip(group.factors, described, strict=True)])
    action, cost = "", 1
    if isinstance(group, Table):
        within(n * n, MAX_LISTED, "the size of the table", _CURE)
        source.parts |= {"lookup", "table"}
        source.define(name, f"tabled\n  {_rows(group.rows)}")
    elif isinstance(group, ImageGroup):
        source.parts.add("images")
        source.define(name, f"motions {n // group.degree} {group.side}")
        action, cost = f"(move {group.side})", 3
    elif isinstance(group, Permutations):
        source.parts.add("permutations")
        if description["kind"] == "permutations":
            within(n * group.degree, MAX_LISTED, "the size of the list of permutations", _CURE)
            source.parts |= {"lookup", "listed"}
            numbering = f"listed\n  {_rows(map(group.permutation, range(n)))}"
        else:
            source.parts.add("symmetric")
            numbering = f"{description['kind']} {group.degree}"
        source.define(name, f"permuting {source.define(f'{name}_elements', numbering)}")
        action, cost = f"(pull {name}_elements)", group.degree
    if n * n * cost > MAX_GROUP_TEST:
        return _Spelling(name, None, action)
    source.parts.add("light_proof")
    return _Spelling(name, _light(group, name), action)


def _times(left: _Spelling, right: _Spelling) -> _Spelling:
    proof = left.proof and right.proof and f"(product_is_group _ _ {left.proof} {right.proof})"
    return _Spelling(f"(product {left.term} {right.term})", proof)


def _light(group: Group, name: str) -> str:
    """Prove the axioms from generators, and from products that lead from them to every element."""
    generators = list(group.generators()) or [group.identity]
    reached, steps = list(generators), []
    for a in reached:
        for b in generators:
            if (product := group.multiply(a, b)) not in reached:
                reached.append(product)
                steps.append(f"({a}, {b})")
    hints = f"{group.identity} {_list(map(str, generators))} {_list(steps)}"
    return f"(light_is_group {name} {hints} ltac:(vm_cast_no_check (eq_refl true)))"


def _require_affordable(network: Network, biases: Biases, unit: int) -> None:
    m, group = len(network.inputs), network.group
    within(m, MAX_INPUTS, "the number of inputs in a Coq export", _CURE)
    listed = [sum(map(bool, f.numerators.values())) for f in [network.kernel, *network.inputs]]
    within(sum(listed), MAX_LISTED, "the number of non-zero values in a Coq export", _CURE)
    spread = sum(listed[1:]) if network.origin is None else m * group.order
    within(spread * max(listed[0], 1), MAX_TERMS, "the number of terms in the convolutions", _CURE)
    within((sum(listed) + 2 * len(biases.labels)) * unit.bit_length(), MAX_BITS, "the data, in bits,", _CURE)


def shattering(data: Labellings) -> tuple[list[str], list[str]]:
    """Return a file whose last theorem says that the inputs are shattered, and that theorem in words.

    Nothing here checks the data.
    """
    network, biases, m = data.classifier, data.biases, data.m
    if not isinstance(network, Network) or biases is None:
        raise ValueError("a Coq export needs a network and its biases")
    denominators = [f.denominator * network.kernel.denominator for f in network.inputs]
    unit = lcm(biases.c1.denominator, biases.c2.denominator, *denominators)
    _require_affordable(network, biases, unit)
    source = _Source()
    group = _spell(network.group, data.group, source)
    source.define("G", group.term)
    source.define("mass", f"{network.mass}%bigZ")
    source.define("kernel", _function(network.kernel))
    inputs = _list([source.define(f"input_{k}", _function(f)) for k, f in enumerate(network.inputs)])
    if network.origin is not None:
        source.parts |= {"lookup", "lift"}
        inputs = f"map (lift G {group.action} {network.origin}) {inputs}"
    source.define("inputs", inputs)
    claims = [
        f"length inputs = {m}%nat",
        "Forall (lives_on G) (kernel :: inputs)",
        "shatters G mass kernel inputs",
    ]
    said = f"the kernel shatters {plural(m, 'input')} on {network.size:,} elements"
    if group.proof:
        said += ", whose multiplication is that of a group"
    else:
        said += (
            " (their multiplication is defined in the file, but is too large to test for the group axioms)"
        )
    parts = [
        _HEADER.format(said=said),
        _part("definitions"),
        *source.text(_DEFINITIONS),
        "(** * The data, and the claim *)\n\n",
        *source.data,
        "\nDefinition claim : Prop :=\n  "
        + " /\\ ".join(["is_group G"] * bool(group.proof) + claims)
        + ".\n\n",
        "(** * The proof. Coq checks all that follows, so only the last theorem needs reading. *)\n\n",
        _part("procedure"),
        *source.text(_PROOFS),
        f"Definition scale := {_number(unit)}%bigZ.\n",
        *_evidence(biases, unit),
        _THEOREM.format(axioms=f"  split; [exact {group.proof}|].\n" if group.proof else ""),
    ]
    return parts, [said]


def _evidence(biases: Biases, unit: int) -> Iterator[str]:
    """List the rows by ascending c1, so that the procedure's pivot halves them."""
    up1, up2 = unit // biases.c1.denominator, unit // biases.c2.denominator
    firsts = [c for c, count in zip(biases.c1.numerators, biases.counts, strict=True) for _ in range(count)]
    rows = sorted(zip(firsts, biases.c2.numerators, biases.labels, strict=True))
    starts = range(0, len(rows), _CHUNK)
    for start in starts:
        lines = [
            f"Row {_signs(labels)} {_number(c1 * up1)} {_number(c2 * up2)}"
            for c1, c2, labels in rows[start : start + _CHUNK]
        ]
        yield f"Definition rows_{start} := [\n  " + ";\n  ".join(lines) + "].\n"
    yield f"Definition rows := concat {_list(f'rows_{start}' for start in starts)}.\n\n"


def _signs(labels: str) -> str:
    return "".join("(P" if sign == "+" else "(M" for sign in labels) + " E" + ")" * len(labels)

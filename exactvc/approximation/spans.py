"""Certificates of the statement `span`: what a family of neurons spans, and the best network for a target."""

from itertools import chain
from typing import Any

from exactvc.approximation.answers import Answer, primitive
from exactvc.approximation.bases import is_abelian
from exactvc.approximation.fourier import by_fourier
from exactvc.approximation.values import read_values
from exactvc.certificate import Certificate
from exactvc.checker.coding import Vector
from exactvc.checker.errors import InputError, within
from exactvc.checker.spans.neurons import LAYERS, MAX_ENTRIES, MAX_WIDTH, Family
from exactvc.checker.wording import plural, quote
from exactvc.exact import encoding
from exactvc.groups.named import FiniteGroup, InfiniteGroup
from exactvc.readers.groups import any_group, finite_group


def read_layers(layers: Any) -> str:
    word = "".join(str(layers).lower().split())
    if word not in LAYERS:
        raise InputError(f"the layers must be one of {', '.join(LAYERS)}, not {quote(layers)}")
    return word


def read_groups(group: Any, codomain: Any, layers: str) -> tuple[FiniteGroup, FiniteGroup]:
    """Return G and H. H is the same object as G unless the layers are `hom` and it is another group."""
    source = any_group(group)
    if isinstance(source, InfiniteGroup):
        calls = "exactvc.approximate_circle and exactvc.approximate_padic"
        raise InputError(f"{source} is infinite; in Python, {calls} cover the circle and the p-adic integers")
    other = source if codomain is None else finite_group(codomain)
    within(max(source.order, other.order), MAX_ENTRIES, "the order of the group")
    if other.description == source.description:
        return source, source
    if not layers.startswith("hom"):
        raise InputError(f"{layers} layers map {source.name} to itself; with a codomain, use hom or hom+bias")
    return source, other


def _answer(family: Family, target: Vector | None, listing: bool) -> Answer:
    if family.biased and not listing and is_abelian(family.group) and is_abelian(family.codomain):
        return by_fourier(family, target)
    from exactvc.approximation.listing import by_listing

    return by_listing(family, target)


def _measure(family: Family, orthogonal: list[int]) -> Vector:
    """Conjugate a Gaussian function that is orthogonal to the neurons, and make its first value positive."""
    if not family.gaussian:
        return Vector(orthogonal)
    columns = family.columns(orthogonal)
    pairs = [list(zip(*pair, strict=True)) for pair in zip(columns[::2], columns[1::2], strict=True)]
    a, b = next(filter(any, chain.from_iterable(pairs)))
    turned = ([a * x + b * y for x, y in pair] + [b * x - a * y for x, y in pair] for pair in pairs)
    return Vector(primitive(list(chain.from_iterable(turned))))


def span_certificate(
    group: Any,
    activation: Any,
    layers: str,
    codomain: Any = None,
    target: Any = None,
    *,
    listing: bool = False,
) -> Certificate:
    """Find the dimension of the span, an annihilator unless it is dense, and the best network for `target`.

    Abelian groups with a bias take the Fourier criterion, whose verdict assumes `nn-span`. All other cases
    list every map and assume nothing, and so does any case under `listing`.

    >>> span_certificate("C4", [1, 0, 1, 0], "end+bias", listing=True).check().facts["span"].dimension
    2
    """
    layers = read_layers(layers)
    source, other = read_groups(group, codomain, layers)
    psi = read_values(activation, other, "activation")
    wanted = None if target is None else read_values(target, source, "target")
    width, gaussian = len(psi.real), bool(psi.imaginary or (wanted and wanted.imaginary))
    if wanted and len(wanted.real) != width:
        raise InputError(
            f"{wanted.place}: each value has {plural(len(wanted.real), 'component')}, "
            f"and each value of the activation has {width}"
        )
    within(width, MAX_WIDTH, f"{psi.place}: the number of components of a value")
    family = Family(source.arithmetic, other.arithmetic, layers, gaussian, width, psi.vector(gaussian))
    within(family.size * max(source.order, other.order), MAX_ENTRIES, "the number of rationals in a function")
    goal = wanted.vector(gaussian) if wanted else None

    answer = _answer(family, goal, listing)
    neurons = {"group": source.description} | ({} if other is source else {"codomain": other.description})
    shape = {"layers": layers, "gaussian": gaussian, "width": width}
    parameters = {
        "neurons": {**neurons, **shape, "activation": encoding.vector(family.activation)},
        "dimension": answer.dimension,
    }
    evidence = dict(answer.route)
    if answer.orthogonal:
        evidence["annihilator"] = encoding.vector(_measure(family, answer.orthogonal))
    if goal and answer.fit:
        parameters["target"] = encoding.vector(goal)
        parameters["squared_error"] = encoding.rational(answer.fit.squared_error)
        evidence["network"] = answer.fit.network
    return Certificate("span", parameters, evidence)

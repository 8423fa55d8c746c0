"""The `span` rule: the dimension that a family of neurons spans, an annihilator, and a best network."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from operator import add
from typing import Any

from ..coding import Node, Vector
from ..errors import require
from ..wording import decimal, plural
from .blocks import evaluate_blocks
from .fourier import Fourier
from .listing import Listing, compose
from .neurons import Family, afford, dot, read_family, words
from .ranks import check_rank, tall

Route = Listing | Fourier


@dataclass(frozen=True)
class Span(Family):
    """What `check_span` verified. Dimensions are over the scalars; `best` holds the network's values."""

    dimension: int
    annihilator: Vector | None
    assumes: tuple[str, ...]
    target: Vector | None = None
    best: Vector | None = None
    squared_error: Fraction | None = None

    @property
    def dense(self) -> bool:
        return self.dimension == self.ambient

    def __str__(self) -> str:
        where = f"on {self.group}" if self.codomain is self.group else f"from {self.group} to {self.codomain}"
        text = f"the {self.layers} networks {where} with the given activation span {self.dimension:,} of "
        text += plural(self.ambient, "complex dimension" if self.gaussian else "dimension")
        text += ": they are dense" if self.dense else ": they are not dense, and a measure annihilates them"
        if self.squared_error is not None:
            text += f"; the given weights reach the least squared error, {decimal(self.squared_error)}"
        return text


def check_span(parameters: Node, evidence: Node) -> Span:
    """Verify the stated dimension, and the stated least squared error if there is a target."""
    neurons, dimension, target, error = parameters.fields("neurons", "dimension", "target?", "squared_error?")
    listed, fourier, measure, network = evidence.fields("listing?", "fourier?", "annihilator?", "network?")
    if listed.present == fourier.present:
        evidence.refuse("either the field 'listing' or the field 'fourier'")
    if not target.present == error.present == network.present:
        parameters.refuse("a target, its squared error and a network, or none of them")
    family = read_family(neurons)
    stated, length = dimension.integer(0, 2**62), family.ambient * family.parts
    route = Listing(family) if listed.present else Fourier(family, fourier)
    found = (
        check_rank(tall(route.rows), listed) if isinstance(route, Listing) else route.rank
    ) // family.parts
    require(found == stated, "dimension", "the span has another dimension", stated=stated, found=found)
    require(measure.present or found == family.ambient, "annihilator", "no annihilator is given")
    annihilator = measure.vector(length) if measure.present else None
    if annihilator:
        require(any(annihilator.numerators), "annihilator", "the annihilator is zero")
        vanishes = route.annihilates(family.conjugate(annihilator.numerators))
        require(vanishes, "annihilator", "some neuron has a non-zero integral against the annihilator")
    fit = _check_fit(route, target.vector(length), network, error.rational()) if target.present else {}
    return Span(**vars(family), dimension=found, annihilator=annihilator, assumes=route.assumes, **fit)


def _check_fit(route: Route, target: Vector, network: Node, stated: Fraction) -> dict[str, Any]:
    """A network is best exactly when what it leaves of the target is orthogonal to every neuron."""
    if isinstance(route, Fourier) and network.peek("sources").present:
        best = evaluate_blocks(route, *network.fields("sources"))
    else:
        best = _evaluate(route, network)
    length = words([*target.numerators, target.denominator]) + words([*best.numerators, best.denominator])
    afford(len(target.numerators), length, length, "the squared error")
    pairs = zip(target.numerators, best.numerators, strict=True)
    residual = [f * best.denominator - g * target.denominator for f, g in pairs]
    optimal = not any(residual) or route.annihilates(residual)
    require(optimal, "weights", "other weights come closer to the target")
    error = Fraction(dot(residual, residual), (target.denominator * best.denominator) ** 2)
    require(error == stated, "error", "the squared error is not as stated", found=decimal(error))
    return {"target": target, "best": best, "squared_error": error}


def _evaluate(route: Route, network: Node) -> Vector:
    """Add up the neurons, each of which is a map, a bias if the layers have one, and a weight."""
    family, activations = route.family, route.family.activations()
    denominator, listed = network.fields("denominator", "neurons")
    neurons = [neuron.fields("map", "bias?", "weight") for neuron in listed.items(empty=True)]
    weights = [weight.numbers(family.parts) for _, _, weight in neurons]
    total = [0] * (family.ambient * family.parts)
    sizes = max(map(words, weights), default=1), words(family.activation.numerators)
    afford(len(neurons) * len(total) * (family.parts + 1), *sizes, "the network")
    afford(len(neurons) * family.group.order * 3 * family.codomain.order.bit_length(), 1, 1, "the maps")
    for (layer, bias, _), weight in zip(neurons, weights, strict=True):
        require(family.biased or not bias.present, "map", "these layers have no bias", place=bias.place)
        b = bias.integer(0, family.codomain.order - 1) if bias.present else family.codomain.identity
        images = route.images(layer, b)
        for alpha, psi in zip(weight, activations, strict=True):
            total = list(map(add, total, [alpha * value for value in compose(psi, images)]))
    return Vector(total, denominator.positive() * family.activation.denominator)

"""The instances of Lemmas 3.15 to 3.21 and of Theorems 3.5 and 3.6."""

from collections.abc import Callable, Iterator
from typing import Any

from exactvc.certificate import Certificate
from exactvc.checker.coding import Function, Vector
from exactvc.checker.vc.counting import paper_order
from exactvc.claims.evidence.cases import instances
from exactvc.claims.settings import Settings
from exactvc.constructions.paper import Placement, place
from exactvc.constructions.steps import Steps
from exactvc.exact import encoding
from exactvc.groups.named import cyclic, dihedral

MAX_TWO_GROUPS = 4


def bounds(settings: Settings) -> encoding.Json:
    """Return the parameters B and C, and the user's ε_i if there are any."""
    found: encoding.Json = {"B": encoding.rational(settings.B), "C": encoding.rational(settings.C)}
    if own := settings.own:
        given = [own.step_sizes(m, settings.B, settings.C) for m in settings.construction_sizes()]
        if all(given):
            found["eps"] = [encoding.vector(sizes) for sizes in given if sizes]
    return found


def step_sizes(settings: Settings) -> Certificate:
    sizes = settings.construction_sizes()
    return Certificate("step-sizes", {"m": sizes, **bounds(settings)}, {"cases": [{} for _ in sizes]})


def selectors(settings: Settings) -> Certificate:
    def case(m: int) -> encoding.Json:
        # Lemma 3.15 needs no orders, so a fault in them must not show here.
        eps = settings.own.step_sizes(m, settings.B, settings.C) if settings.own else None
        steps = Steps.build(m, settings.B, settings.C, eps, [tuple(range(1, m + 1))])
        return {"u": list(map(encoding.vector, steps.u)), "kappa": list(map(encoding.vector, steps.kappa))}

    return instances("vc-3.15", settings.construction_sizes(), case, **bounds(settings))


def placements(steps: Steps, paired: bool) -> Iterator[Placement]:
    """Place the kernel on a cyclic group of the paper's size and, for small m, on a dihedral group too."""
    needed = paper_order(steps.m, paired, len(steps.orders))
    yield place(steps, cyclic(needed if paired else needed | 1))
    if 1 < steps.m <= MAX_TWO_GROUPS:
        sides = (needed + 1) // 2
        yield place(steps, dihedral(sides), sides if paired else 1)


def instance(placed: Placement, kernel: Function | None = None, **more: Any) -> encoding.Json:
    return {
        "group": placed.group.description,
        "g": placed.g,
        "orders": list(map(list, placed.steps.orders)),
        "kernel": encoding.function(kernel or placed.kernel(), placed.group.order),
        **more,
    }


def _in_units(steps: Steps, multiples: Iterator[Any]) -> encoding.Json:
    return encoding.vector(Vector(list(map(int, multiples)), int(steps.unit.denominator)))


def _c1(steps: Steps) -> encoding.Json:
    half = steps.gap / steps.unit / 2
    return _in_units(steps, (half - stage.floor for stage in steps.stages()))


def _on_groups(claim: str, paired: bool, case: Callable[[Placement], Any], settings: Settings) -> Certificate:
    def cases(m: int) -> list[Any]:
        return [case(placed) for placed in placements(settings.steps(m), paired)]

    more = {} if claim in ("vc-3.5", "vc-3.6") else bounds(settings)
    return instances(claim, settings.construction_sizes(), cases, **more)


def restricted_orders(settings: Settings) -> Certificate:
    return _on_groups("vc-3.16", True, lambda p: instance(p, points=p.points, c1=_c1(p.steps)), settings)


def level_bounds(settings: Settings) -> Certificate:
    def case(placed: Placement) -> encoding.Json:
        floors = _in_units(placed.steps, (stage.floor for stage in placed.steps.stages()))
        spreads = _in_units(placed.steps, (stage.spread for stage in placed.steps.stages()))
        return instance(placed, points=placed.points, m_l=floors, M_l=spreads)

    return _on_groups("vc-3.17", True, case, settings)


def restricted_intervals(settings: Settings) -> Certificate:
    return _on_groups("vc-3.18", True, lambda p: instance(p, points=p.points), settings)


def orders_with_an_involution(settings: Settings) -> Certificate:
    return _on_groups("vc-3.19", True, lambda p: instance(p, c1=_c1(p.steps)), settings)


def orders_in_general(settings: Settings) -> Certificate:
    return _on_groups("vc-3.20", False, lambda p: instance(p, c1=_c1(p.steps)), settings)


def whole_intervals(settings: Settings) -> Certificate:
    return _on_groups("vc-3.21", False, lambda p: instance(p, points=p.points), settings)


def _shattered(placed: Placement) -> encoding.Json:
    certificate = placed.shattering().certificate()
    return {"network": certificate.parameters, **certificate.evidence}


def bound_with_an_involution(settings: Settings) -> Certificate:
    return _on_groups("vc-3.5", True, _shattered, settings)


def bound_in_general(settings: Settings) -> Certificate:
    return _on_groups("vc-3.6", False, _shattered, settings)

"""Where a carried stone falls when its carrier is wounded or killed."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from geometry import discs
from geometry.compare import at_least, at_most, more_than
from geometry.discs import Box, Disc, Point, gap, in_hull
from geometry.footprints import Lengths, Mask
from geometry.regions import PointTest, Region, distance_test, pointwise_test
from scenarios.game import Finding, Refused, hard_refusal
from scenarios.skirmish.actions import Compass, Kill, Wound, models_named
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.models import (
    apply_kill,
    apply_wound,
    is_under,
    resolve_kill,
    resolve_wound,
)
from scenarios.skirmish.state import Model, ModelId
from scenarios.skirmish.stones.actions import Drop, Place
from scenarios.skirmish.stones.names import (
    decided_stone_ref,
    resolve_carried_stone,
    resolve_free_stone,
)
from scenarios.skirmish.stones.placement import stone_bounds
from scenarios.skirmish.stones.state import Fall, StoneState
from scenarios.skirmish.table import off_table

DIRECTIONS: dict[Compass, Point] = {
    "n": Point(0, 1), "ne": Point(1, 1), "e": Point(1, 0), "se": Point(1, -1),
    "s": Point(0, -1), "sw": Point(-1, -1), "w": Point(-1, 0), "nw": Point(-1, 1),
}  # fmt: skip


def judge_wound(findings: Findings[StoneState], action: Wound) -> Wound:
    state = findings.state
    decided, model, attacker = resolve_wound(findings, action)
    stone = state.carried().get(model.id)
    if stone is None:
        return decided

    involved = [model] if action.cause in ("shot", "alchemy") else [model, attacker]
    placed = [] if action.seen else [each for each in involved if each and each.at]
    findings.unmeasured = len(placed) < len(involved)
    fell = action.at or (None if findings.unmeasured else _default_spot(state, action, placed))
    if fell and placed:
        check = _not_between if action.cause == "reach" else _not_in_contact
        findings.record_position_check(check(state, action.at, placed), *placed)
    if action.seen and action.at and is_under(model, action.at, state):
        findings.warn(Finding("drop.under", facts={"model": str(model.id)}))
    if action.cause == "reach" and not findings.unmeasured:
        findings.warn(_long_reach(state, placed))
    if fell:
        findings.refuse(off_table(state, state.stone_disc(fell)))
    return replace(decided, dropped=stone.name, fell=fell)


def _bases(models: list[Model]) -> list[Disc]:
    return [base for model in models if (base := model.disc)]


def _default_spot(state: StoneState, action: Wound, models: list[Model]) -> Point:
    base, *others = _bases(models)
    radius = state.scenario.stone_size / 2
    if action.cause == "reach":
        return discs.middle_of_gap(base, others[0])
    if action.cause == "melee":
        spots = discs.touching_both(base, others[0], radius)
        on_table = (spot for spot in spots if not off_table(state, Disc(spot, radius)))
        return next(on_table, spots[0])
    if action.toward is None:
        raise Refused(hard_refusal("drop.where", model=str(models[0].id)))
    return discs.step(base.centre, DIRECTIONS[action.toward], base.radius + radius)


def _not_in_contact(state: StoneState, chosen: Point | None, models: list[Model]) -> Finding | None:
    names, bases = tuple(str(model.id) for model in models), _bases(models)
    limit = state.scenario.tolerance
    if len(bases) == 2 and more_than(gap(*bases), limit):
        facts = {"model": names[0], "other": names[1]}
        return Finding("drop.contact", "bases", facts, gap(*bases), limit, names)
    for name, base in zip(names, bases, strict=True):
        away = gap(base, state.stone_disc(chosen)) if chosen else 0.0
        if not at_most(abs(away), limit):
            case = "" if away > 0 else "under"
            return Finding("drop.contact", case, {"model": name}, abs(away), limit, (name,))
    return None


def _not_between(state: StoneState, chosen: Point | None, models: list[Model]) -> Finding | None:
    if chosen is None:
        return None
    names, bases = tuple(str(model.id) for model in models), _bases(models)
    for name, base in zip(names, bases, strict=True):
        if not at_least(gap(base, Disc(chosen)), 0):
            return Finding("drop.between", "under", {"model": name}, pieces=(name,))
    if len(bases) == 2 and not discs.in_hull(chosen, *bases):
        return Finding("drop.between", "", {"model": names[0], "other": names[1]}, pieces=names)
    return None


def _long_reach(state: StoneState, models: list[Model]) -> Finding | None:
    apart, limit = gap(*_bases(models)), state.scenario.reach_gap
    if at_most(apart, limit):
        return None
    names = tuple(str(model.id) for model in models)
    return Finding("drop.far", "", {"model": names[0], "other": names[1]}, apart, limit, names)


def judge_kill(findings: Findings[StoneState], action: Kill) -> Kill:
    decided, model = resolve_kill(findings, action, findings.state.scenario.stone_size)
    stone = findings.state.carried().get(model.id)
    if stone is None:
        return decided
    findings.unmeasured = model.at is None
    findings.record_position_check(None, model)
    return replace(decided, dropped=stone.name, fell=model.at)


def judge_drop(findings: Findings[StoneState], action: Drop) -> Drop:
    state = findings.state
    stone = resolve_carried_stone(state, action.stone)
    findings.unmeasured = True
    if action.at:
        findings.refuse(off_table(state, state.stone_disc(action.at)))
    return replace(action, stone=decided_stone_ref(state, action.stone, stone))


def judge_place(findings: Findings[StoneState], action: Place) -> Place:
    state = findings.state
    findings.refuse(off_table(state, state.stone_disc(action.at)))
    return replace(
        action,
        stone=decided_stone_ref(state, action.stone, resolve_free_stone(state, action.stone)),
    )


def apply_wound_or_kill(state: StoneState, action: Wound | Kill) -> StoneState:
    if isinstance(action, Kill):
        state, fall = apply_kill(state, action), Fall(action.model.id, "kill")
    else:
        attacker = action.attacker.id if action.attacker else None
        state, fall = apply_wound(state, action), Fall(action.model.id, action.cause, attacker)
    return (
        _with_stone_dropped(state, action.dropped, action.fell, fall) if action.dropped else state
    )


def apply_drop(state: StoneState, action: Drop | Place) -> StoneState:
    stone = state.stones[action.stone.name]
    fall = Fall(stone.carrier, "drop") if stone.carrier else stone.fall
    return _with_stone_dropped(state, stone.name, action.at, fall)


def _with_stone_dropped(
    state: StoneState, name: str, at: Point | None, fall: Fall | None
) -> StoneState:
    stone = state.stones[name]._replace(at=at, margin=0.0, carrier=None, fall=fall)
    return state.with_stone(stone)


def drop_region(state: StoneState, action: Wound) -> Region:
    named = (ModelId(ref.player or "", ref.name) for ref in models_named(action))
    models = (state.models[name] for name in named if name in state.models and not action.seen)
    bases = [base for model in models if (base := model.disc)]
    box, scenario = stone_bounds(state), state.scenario
    carrier = state.models.get(ModelId(action.model.player or "", action.model.name))
    if action.seen and carrier and carrier.disc:
        return Region(box, _distance_tests([carrier.disc], at_least, 0))
    if action.cause == "reach":
        outside = _distance_tests(bases, at_least, 0)
        if len(bases) < 2:
            return Region(box, outside)
        wests, souths, easts, norths = zip(*(base.bounds for base in bases), strict=True)
        box = box.intersection(Box(min(wests), min(souths), max(easts), max(norths)))
        return Region(box, (*outside, pointwise_test(lambda spot: in_hull(spot, *bases))))
    nearest, farthest = (scenario.stone_size / 2 + sign * scenario.tolerance for sign in (-1, 1))
    for base in bases:
        box = box.intersection(base.bounds.shrunk(-farthest))
    return Region(
        box, _distance_tests(bases, at_least, nearest) + _distance_tests(bases, at_most, farthest)
    )


def _distance_tests(
    bases: Iterable[Disc], compare: Callable[[Lengths, float], Mask], limit: float
) -> tuple[PointTest, ...]:
    return tuple(distance_test(compare, limit, base) for base in bases)

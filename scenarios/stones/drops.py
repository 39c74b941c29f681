"""Judges wounds and kills, and works out where a carried stone falls."""

from dataclasses import replace

from geometry import discs
from geometry.compare import at_least, at_most, more_than
from geometry.discs import Disc, Point, gap
from scenarios.game import Finding, Refused, firm
from scenarios.stones import measures, naming
from scenarios.stones.actions import Compass, Drop, Kill, Place, StoneRef, Wound
from scenarios.stones.findings import Findings
from scenarios.stones.state import Model, State

DIRECTIONS: dict[Compass, Point] = {
    "n": Point(0, 1), "ne": Point(1, 1), "e": Point(1, 0), "se": Point(1, -1),
    "s": Point(0, -1), "sw": Point(-1, -1), "w": Point(-1, 0), "nw": Point(-1, 1),
}  # fmt: skip


def judge_wound(findings: Findings, action: Wound) -> Wound:
    state = findings.state
    model = naming.model_meant(findings, action.model)
    attacker = naming.model_meant(findings, action.attacker) if action.attacker else None
    if attacker and naming.is_same(attacker, model):
        raise Refused(firm("model.duplicate", "attacker", model=str(model.id)))
    decided = replace(
        action,
        model=naming.decided_ref(state, model),
        attacker=naming.decided_ref(state, attacker) if attacker else None,
        dropped=None,
        fell=None,
    )
    stone = state.carried().get(model.id)
    if stone is None:
        return decided
    involved = [model] if action.cause in ("shot", "alchemy") else [model, attacker]
    placed = [] if action.seen else [each for each in involved if each and each.at]
    findings.unmeasured = len(placed) < len(involved)
    fell = action.at or (None if findings.unmeasured else _default_spot(state, action, placed))
    if fell and placed:
        check = _not_between if action.cause == "reach" else _not_in_contact
        findings.measure(check(state, action.at, placed), *placed)
    if action.seen and action.at and is_under(model, action.at, state):
        findings.warn(Finding("drop.under", facts={"model": str(model.id)}))
    if action.cause == "reach" and not findings.unmeasured:
        findings.warn(_long_reach(state, placed))
    if fell:
        findings.refuse(measures.off_table(state, state.stone_disc(fell)))
    return replace(decided, dropped=stone.name, fell=fell)


def is_under(model: Model, spot: Point, state: State) -> bool:
    """Whether the spot is inside the base as it was last recorded, by more than a tape errs."""
    base = model.disc
    if base is None:
        return False
    return more_than(-gap(base, Disc(spot)), min(state.settings.tolerance, base.radius / 2))


def _bases(models: list[Model]) -> list[Disc]:
    return [base for model in models if (base := model.disc)]


def _default_spot(state: State, action: Wound, models: list[Model]) -> Point:
    base, *others = _bases(models)
    radius = state.settings.stone_size / 2
    if action.cause == "reach":
        return discs.middle_of_gap(base, others[0])
    if action.cause == "melee":
        spots = discs.touching_both(base, others[0], radius)
        on_table = (spot for spot in spots if not measures.off_table(state, Disc(spot, radius)))
        return next(on_table, spots[0])
    if action.toward is None:
        raise Refused(firm("drop.where", model=str(models[0].id)))
    return discs.step(base.centre, DIRECTIONS[action.toward], base.radius + radius)


def _not_in_contact(state: State, chosen: Point | None, models: list[Model]) -> Finding | None:
    names, bases = tuple(str(model.id) for model in models), _bases(models)
    limit = state.settings.tolerance
    if len(bases) == 2 and more_than(gap(*bases), limit):
        facts = {"model": names[0], "other": names[1]}
        return Finding("drop.contact", "bases", facts, gap(*bases), limit, names)
    for name, base in zip(names, bases, strict=True):
        away = gap(base, state.stone_disc(chosen)) if chosen else 0.0
        if not at_most(abs(away), limit):
            case = "" if away > 0 else "under"
            return Finding("drop.contact", case, {"model": name}, abs(away), limit, (name,))
    return None


def _not_between(state: State, chosen: Point | None, models: list[Model]) -> Finding | None:
    if chosen is None:
        return None
    names, bases = tuple(str(model.id) for model in models), _bases(models)
    for name, base in zip(names, bases, strict=True):
        if not at_least(gap(base, Disc(chosen)), 0):
            return Finding("drop.between", "under", {"model": name}, pieces=(name,))
    if len(bases) == 2 and not discs.in_hull(chosen, *bases):
        return Finding("drop.between", "", {"model": names[0], "other": names[1]}, pieces=names)
    return None


def _long_reach(state: State, models: list[Model]) -> Finding | None:
    apart, limit = gap(*_bases(models)), state.settings.reach_gap
    if at_most(apart, limit):
        return None
    names = tuple(str(model.id) for model in models)
    return Finding("drop.far", "", {"model": names[0], "other": names[1]}, apart, limit, names)


def judge_kill(findings: Findings, action: Kill) -> Kill:
    state = findings.state
    model = naming.model_meant(findings, action.model)
    if action.at or action.seen:
        model = model._replace(at=action.at, placed_in=state.round)
    stone = state.carried().get(model.id)
    if model.at:
        widest = max(model.base, state.settings.stone_size if stone else 0)
        findings.refuse(measures.off_table(state, Disc(model.at, widest / 2)))
    ref = naming.decided_ref(state, model)
    after = state._replace(models={**state.models, model.id: model._replace(dead=True)})
    if model.id.player in set(dead_warbands(after)) - set(dead_warbands(state)):
        findings.warn(Finding("game.warband", facts={"player": model.id.player}))
    if stone is None:
        return replace(action, model=ref, dropped=None, fell=None)
    findings.unmeasured = model.at is None
    findings.measure(None, model)
    return replace(action, model=ref, dropped=stone.name, fell=model.at)


def dead_warbands(state: State) -> list[str]:
    """The players who have a known warband, and have lost as many models as it names."""

    def is_dead(player: str) -> bool:
        own = [model for model in state.models.values() if model.id.player == player]
        named = [model for model in own if not naming.is_unnamed_member(state, model.id)]
        # A dead model that was not named took a stone, so it is none that may not.
        living = (model for model in own if not model.dead)
        survives = any(model.no_take or model.id in state.carried() for model in living)
        return not survives and sum(model.dead for model in own) >= len(named)

    return [player for player in state.players if state.has_warband(player) and is_dead(player)]


def judge_drop(findings: Findings, action: Drop) -> Drop:
    stone = naming.carried_stone_meant(findings.state, action.stone)
    findings.unmeasured = True
    if action.at:
        findings.refuse(measures.off_table(findings.state, findings.state.stone_disc(action.at)))
    return replace(action, stone=StoneRef(stone.name))


def judge_place(findings: Findings, action: Place) -> Place:
    findings.refuse(measures.off_table(findings.state, findings.state.stone_disc(action.at)))
    stone = naming.free_stone_meant(findings.state, action.stone)
    return replace(action, stone=StoneRef(stone.name))

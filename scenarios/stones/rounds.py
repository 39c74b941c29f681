"""Judges what models do in a round: move, spend, take a stone, try alchemy with one."""

from dataclasses import replace
from functools import partial

from geometry.compare import less_than
from geometry.discs import Disc, Point, gap
from scenarios.game import Finding, firm
from scenarios.stones import measures, naming
from scenarios.stones.actions import Alchemy, Move, Spend, StoneRef, Take
from scenarios.stones.findings import Findings
from scenarios.stones.margins import across
from scenarios.stones.state import Model, State, Stone


def judge_move(findings: Findings, action: Move) -> Move:
    model = _moved(findings, naming.model_meant(findings, action.model), action.to)
    return replace(action, model=naming.decided_ref(findings.state, model))


def _moved(findings: Findings, model: Model, to: Point) -> Model:
    base = Disc(to, model.base / 2)
    findings.refuse(measures.off_table(findings.state, base))
    if overlap := measures.overlapping_base(findings.state, model.id, base):
        findings.warn(replace(overlap, case="moved"))
    return model._replace(at=to, placed_in=findings.state.round)


def judge_spend(findings: Findings, action: Spend) -> Spend:
    model = naming.model_meant(findings, action.model)
    findings.refuse(_short_of_ap(findings.state, "spend.ap", model, action.points))
    return replace(action, model=naming.decided_ref(findings.state, model))


def _short_of_ap(state: State, rule: str, model: Model, cost: int) -> Finding | None:
    left = state.ap_left(model)
    if left is None or cost <= left:
        return None
    name = str(model.id)
    return Finding(rule, "", {"model": name, "left": left, "cost": cost}, pieces=(name,))


def may_take_yet(state: State) -> bool:
    return state.round >= state.settings.take_from_round


def judge_take(findings: Findings, action: Take) -> Take:
    state = findings.state
    if not may_take_yet(state):
        findings.refuse(
            Finding("take.first-round", facts={"round": state.settings.take_from_round})
        )
    model = naming.taker_meant(findings, action.model)
    if action.at:
        model = _moved(findings, model, action.at)
    elif action.seen or action.tape is not None:
        model = model._replace(at=None)
    name, carried = str(model.id), state.carried().get(model.id)
    if model.no_take:
        findings.refuse(Finding("take.unable", "", {"model": name}, pieces=(name,)))
    findings.refuse(_short_of_ap(state, "take.ap", model, state.settings.take_ap))
    if carried:
        facts = {**naming.about_model(state, model.id), "stone": carried.name}
        findings.refuse(Finding("take.one-stone", "", facts, pieces=(name,), firm=True))
    stone = naming.free_stone_meant(state, action.stone, model)
    if not carried:
        findings.refuse(_second_stone(state, model, stone))
    findings.warn(_nobody_left(state, model, stone))
    distance = action.tape if action.tape is not None else distance_to(state, model, stone)
    if distance is None:
        findings.unmeasured = True
    else:
        margin = stone.within if action.tape is None else 0.0
        fault = across(partial(_range_rule, state, model, stone), distance, margin)
        findings.measure(fault, model, case="take")
    return replace(action, model=naming.decided_ref(state, model), stone=StoneRef(stone.name))


def _range_rule(state: State, model: Model, stone: Stone, length: float) -> Finding | None:
    if in_range(state, length):
        return None
    name, limit = str(model.id), state.settings.take_range
    facts = {**naming.about_model(state, model.id), "stone": stone.name}
    return Finding("take.range", "", facts, length, limit, (name, stone.name))


def _second_stone(state: State, model: Model, stone: Stone) -> Finding | None:
    dropped, retake = state.held.get(model.id), state.settings.retake
    again = stone.name in state.taken_by(model.id)
    if dropped is None or retake == "any" or (retake == "same" and again):
        return None
    facts = {**naming.about_model(state, model.id), "stone": dropped}
    return Finding("take.one-stone", retake, facts, pieces=(str(model.id), dropped))


def _nobody_left(state: State, taker: Model, stone: Stone) -> Finding | None:
    """An unnamed taker is one of its warband, and so is each unnamed one before it."""
    if not naming.is_unnamed_member(state, taker.id):
        return None
    player = taker.id.player
    others = [m for m in state.models.values() if m.id.player == player and m.id != taker.id]
    unnamed = [model for model in others if naming.is_unnamed_member(state, model.id)]
    able = sum(_could_take(state, model, stone) for model in others if model not in unnamed)
    used_up = sum(not _could_take(state, model, stone) for model in unnamed)
    return None if able > used_up else Finding("take.nobody", facts={"player": player})


def _could_take(state: State, model: Model, stone: Stone) -> bool:
    """If it were in range."""
    return not (
        model.dead
        or model.no_take
        or model.id in state.carried()
        or _short_of_ap(state, "take.ap", model, state.settings.take_ap)
        or _second_stone(state, model, stone)
    )


def distance_to(state: State, model: Model, stone: Stone) -> float | None:
    if model.disc is None or stone.at is None:
        return None
    return gap(model.disc, state.stone_disc(stone.at))


def in_range(state: State, distance: float) -> bool:
    return less_than(distance, state.settings.take_range)


def models_in_range(state: State, stone: Stone) -> list[Model]:
    """Those that are in range wherever the stone lies within its margin."""
    distances = ((model, distance_to(state, model, stone)) for model in state.living())
    return [
        model for model, far in distances if far is not None and in_range(state, far + stone.within)
    ]


def models_in_doubt(state: State, stone: Stone) -> list[Model]:
    """Those that the stone's margin leaves too close to call."""
    distances = ((model, distance_to(state, model, stone)) for model in state.living())
    return [
        model
        for model, far in distances
        if far is not None
        and in_range(state, far - stone.within) != in_range(state, far + stone.within)
    ]


def judge_alchemy(findings: Findings, action: Alchemy) -> Alchemy:
    model = naming.model_meant(findings, action.model)
    stones = naming.stones_named(findings.state, action.stone)
    stone = next((stone for stone in stones if stone.carrier == model.id), stones[0])
    findings.refuse(firm("stone.alchemy", "ground" if stone.free else ""))
    return action

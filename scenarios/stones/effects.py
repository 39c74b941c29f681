"""What a decided action does to the state. Nothing is judged here."""

from typing import Any, assert_never

from geometry.discs import Point
from geometry.footprints import moved
from scenarios.game import Result, leaders
from scenarios.stones import actions, measures, scoring
from scenarios.stones.actions import Action
from scenarios.stones.state import (
    COLOURS,
    HALVES,
    LINES,
    STEPS,
    Component,
    Fall,
    Model,
    ModelId,
    Reading,
    SetUpStep,
    State,
    Stone,
    SurveyedStone,
    Terrain,
    piece_named,
)


def apply(state: State, action: Action) -> State:
    if isinstance(action, actions.Set):
        return state._replace(settings=state.settings.changed({action.name: action.value}))
    if not state.begun:
        state = state._replace(begun=True)
    if isinstance(action, actions.ModelAction):
        return _model_acted(state, action)
    if isinstance(action, actions.Placement):
        return _placed(_read_from(state, action), action)
    match action:
        case actions.Survey() | actions.Shift() | actions.ReadGap():
            return _in_survey(state, action)
        case actions.Side(player, half):
            facing = HALVES[1 - HALVES.index(half)]
            return state._replace(sides={player: half, state.opponent(player): facing})
        case actions.Cards(player, count):
            return state._replace(cards={**state.cards, player: count})
        case actions.Deployed(player):
            return _warband_deployed(state, player)
        case actions.Skip(step):
            return _skipped(state, step)
        case actions.Start():
            return state._replace(round=1)
        case actions.End():
            return scoring.close_round(state)
        case actions.Drop() | actions.Place():
            return _put_down(state, action)
        case actions.Stop() | actions.Concede() | actions.Report():
            return _ended(state, action)
    assert_never(action)


def _ended(state: State, action: actions.Stop | actions.Concede | actions.Report) -> State:
    match action:
        case actions.Stop(draw):
            agreed = Result(state.players, "agreed")
            return state._replace(result=agreed if draw else scoring.time_called(state))
        case actions.Concede(player):
            return state._replace(result=Result((state.opponent(player),), "conceded"))
        case actions.Report(score, draw):
            vp = {player: dict(score)[player] for player in state.players}
            winners = state.players if draw else leaders(vp)
            return state._replace(reported=vp, result=Result(winners, "reported"))
    assert_never(action)


def _read_from(state: State, action: actions.Placement) -> State:
    """A survey's faults come later, and their mends are given from the same edges."""
    if not state.surveying or not action.edges:
        return state
    earlier = {"terrain": len(state.terrain), "component": len(state.components)}
    piece = f"{action.kind}{earlier.get(action.kind, len(state.surveyed)) + 1}"
    return state._replace(read_from={**state.read_from, piece: action.edges})


def _placed(state: State, action: actions.Placement) -> State:
    if isinstance(action, actions.PlaceTerrain):
        piece = Terrain(action.footprint, action.name, action.by, action.within)
        return state._replace(terrain=(*state.terrain, piece))
    if isinstance(action, actions.PlaceComponent):
        component = Component(action.at, action.by, action.half, action.within)
        return state._replace(components=(*state.components, component))
    assert action.line is not None
    if state.surveying:
        surveyed = SurveyedStone(action.colour, action.lies, action.line, action.within)
        return state._replace(surveyed=(*state.surveyed, surveyed))
    lines = state.lines if action.line in state.lines else (*state.lines, action.line)
    stone = Stone(action.colour, len(lines), action.lies, action.by)
    return _with_stone(state._replace(lines=lines), stone)


def _skipped(state: State, step: SetUpStep) -> State:
    state = state._replace(skipped=state.skipped.union(STEPS[: STEPS.index(step) + 1]))
    if "stones" not in state.skipped:
        return state
    lines = (*state.lines, *(line for line in LINES if line not in state.lines))
    every = (Stone(colour, number) for number in range(1, len(LINES) + 1) for colour in COLOURS)
    stones = {stone.name: state.stones.get(stone.name, stone) for stone in every}
    return state._replace(lines=lines, stones=stones)


def _in_survey(state: State, action: actions.Survey | actions.Shift | actions.ReadGap) -> State:
    if isinstance(action, actions.Shift):
        return _shifted(state, action)
    if isinstance(action, actions.ReadGap):
        return _gap_read(state, action)
    if action.done:
        return _surveyed(state)
    settings = state.settings.resized(*action.table) if action.table else state.settings
    return state._replace(surveying=True, settings=settings)


def _surveyed(state: State) -> State:
    """Name the surveyed stones by their lines. Whatever was left out is unrecorded."""
    for colour, at, line, within in state.surveyed:
        laid = at and measures.as_laid(state, at, line, within)
        state = _with_stone(state, Stone(colour, LINES.index(line) + 1, laid, within=within))
    return _skipped(
        state._replace(surveying=False, surveyed=(), read_from={}, readings={}), "stones"
    )


def _warband_deployed(state: State, player: str) -> State:
    for model in state.living():
        if model.id.player == player:
            state = _with_model(state, model._replace(deployed=True))
    return state._replace(deployed=state.deployed | {player})


def _shifted(state: State, action: actions.Shift) -> State:
    name, to = f"{action.piece}{action.index + 1}", action.to
    if to is None:
        return _changed(state, name, colour=action.colour)
    readings = {ends: each for ends, each in state.readings.items() if name not in ends}
    state = state._replace(readings=readings)
    if action.piece == "stone":
        return _changed(state, name, at=to, line=measures.nearest_line(state, to.y))
    if action.piece == "component":
        return _changed(state, name, at=to, half=None)
    footprint = state.terrain[action.index].footprint
    return _changed(state, name, footprint=footprint and moved(footprint, to))


def _gap_read(state: State, action: actions.ReadGap) -> State:
    name, reading = action.between[0], Reading(action.tape, action.within)
    state = _changed(state, name, within=max(state.margin_of(name), action.widened))
    state = _changed(state, name, half=action.half) if action.half else state
    return state._replace(readings={**state.readings, action.between: reading})


def _changed(state: State, surveyed: str, **changes: Any) -> State:
    kind, index = piece_named(surveyed)
    field = {"terrain": "terrain", "component": "components", "stone": "surveyed"}[kind]
    pieces = list(getattr(state, field))
    pieces[index] = pieces[index]._replace(**changes)
    changed: dict[str, Any] = {field: tuple(pieces)}
    return state._replace(**changed)


def _model_acted(state: State, action: actions.ModelAction) -> State:
    for ref in actions.models_named(action):
        if ref.id not in state.models:
            state = _with_model(state, Model(ref.id, state.settings.base))
    model = state.models[action.model.id]
    match action:
        case actions.Deploy() | actions.Declare():
            ap = model.ap if action.ap is None else action.ap
            model = model._replace(base=action.base or model.base, ap=ap, listed=True)
            model = model._replace(no_take=action.no_take or model.no_take)
            if isinstance(action, actions.Deploy):
                model = model._replace(at=action.at, deployed=True)
            return _with_model(state, model)
        case actions.Move(to=to):
            return _stood(state, model, to)
        case actions.Spend(points=points):
            return _spent(state, model, points)
        case actions.Take():
            if action.at or action.seen or action.tape is not None:
                state = _stood(state, model, action.at)
            state = _carrying(state, model.id, action.stone.name)
            return _spent(state, model, state.settings.take_ap)
        case actions.Wound():
            state = _stood(state, model, None) if action.seen else state
            fall = Fall(model.id, action.cause, action.attacker.id if action.attacker else None)
        case actions.Kill():
            state = _with_model(state, model._replace(at=None, dead=True))
            fall = Fall(model.id, "kill")
        case actions.Alchemy():
            return state
    return _lying(state, action.dropped, action.fell, fall) if action.dropped else state


def _stood(state: State, model: Model, at: Point | None) -> State:
    return _with_model(state, model._replace(at=at, placed_in=state.round))


def _spent(state: State, model: Model, points: int) -> State:
    if model.ap is None:
        return state
    spent: dict[ModelId, int] = {**state.spent, model.id: state.spent.get(model.id, 0) + points}
    return state._replace(spent=spent)


def _carrying(state: State, model: ModelId, name: str) -> State:
    earlier = (pickup for pickup in state.taken if pickup != (model, name))
    state = state._replace(taken=(*earlier, (model, name)))
    stone = state.stones[name]
    taken_at = stone.at or stone.taken_at
    return _with_stone(state, stone._replace(at=None, carrier=model, fall=None, taken_at=taken_at))


def _put_down(state: State, action: actions.Drop | actions.Place) -> State:
    stone = state.stones[action.stone.name]
    fall = Fall(stone.carrier, "drop") if stone.carrier else stone.fall
    return _lying(state, stone.name, action.at, fall)


def _lying(state: State, name: str, at: Point | None, fall: Fall | None) -> State:
    stone = state.stones[name]._replace(at=at, within=0.0, carrier=None, fall=fall)
    return _with_stone(state, stone)


def _with_model(state: State, model: Model) -> State:
    return state._replace(models={**state.models, model.id: model})


def _with_stone(state: State, stone: Stone) -> State:
    return state._replace(stones={**state.stones, stone.name: stone})

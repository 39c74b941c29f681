"""What a decided action does to the state. Nothing is judged here."""

from dataclasses import replace
from typing import cast

from scenarios.skirmish.actions import (
    Action,
    PlaceComponent,
    Placement,
    PlaceTerrain,
    Set,
    models_named,
)
from scenarios.skirmish.engine.mechanics import mechanic_of
from scenarios.skirmish.mechanic import Effect
from scenarios.skirmish.models import (
    apply_declare,
    apply_kill,
    apply_move,
    apply_spend,
    apply_wound,
)
from scenarios.skirmish.objectives.actions import ChooseCount
from scenarios.skirmish.rounds import (
    apply_award,
    apply_concede,
    apply_no_show,
    apply_report,
    apply_stop,
)
from scenarios.skirmish.setup.deployment import apply_deployed, apply_side
from scenarios.skirmish.setup.survey import apply_gap, apply_shift, apply_survey
from scenarios.skirmish.state import AnyState, Component, Model, PieceKind, State, Terrain


def apply(state: AnyState, action: Action) -> AnyState:
    if isinstance(action, Set):
        return replace(state, scenario=state.scenario.changed({action.name: action.value}))
    if not state.begun and not isinstance(action, ChooseCount):
        state = replace(state, begun=True)
    for ref in models_named(action):
        if ref.id not in state.models:
            state = state.with_model(Model(ref.id, state.scenario.base))
    if isinstance(action, Placement) and state.surveying and action.edges:
        # Remember the edges, so that the survey's fixes can later be given from them.
        piece = f"{action.kind}{len(state.pieces(cast(PieceKind, action.kind))) + 1}"
        state = replace(state, read_from={**state.read_from, piece: action.edges})
    effect = mechanic_of(state).effects.get(action.kind) or _EFFECTS[action.kind]
    return cast(AnyState, effect(state, action))


def _terrain_placed(state: State, action: PlaceTerrain) -> State:
    piece = Terrain(action.footprint, action.name, action.by, action.margin)
    return replace(state, terrain=(*state.terrain, piece))


def _component_placed(state: State, action: PlaceComponent) -> State:
    piece = Component(action.at, action.by, action.half, action.margin)
    return replace(state, components=(*state.components, piece))


_EFFECTS: dict[str, Effect] = {
    "terrain": _terrain_placed,
    "component": _component_placed,
    "survey": apply_survey,
    "shift": apply_shift,
    "gap": apply_gap,
    "side": apply_side,
    "cards": lambda state, it: replace(state, cards={**state.cards, it.player: it.count}),
    "deploy": apply_declare,
    "deployed": apply_deployed,
    "skip": lambda state, action: state.with_skipped(action.step),
    "model": apply_declare,
    "start": lambda state, action: replace(state, round=1),
    "move": apply_move,
    "spend": apply_spend,
    "wound": apply_wound,
    "kill": apply_kill,
    "score": apply_award,
    "stop": apply_stop,
    "concede": apply_concede,
    "result": apply_report,
    "absent": apply_no_show,
}

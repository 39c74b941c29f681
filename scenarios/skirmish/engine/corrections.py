"""Keeps what the referee meant by each name when an earlier action is corrected."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scenarios.game import Correction, PropagatedCorrection
from scenarios.names import find
from scenarios.skirmish.actions import (
    Action,
    Approach,
    Declare,
    Deploy,
    ModelAction,
    ModelRef,
    Wound,
    models_named,
)
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.model_names import is_generated_name, lookalike
from scenarios.skirmish.state import ModelId, State
from scenarios.skirmish.stones.actions import Take
from scenarios.skirmish.stones.corrections import StoneRenumberer, with_spare_stone
from scenarios.skirmish.stones.state import StoneState


def propagate_correction(
    state: State, correction: Correction[Action]
) -> PropagatedCorrection[State, Action]:
    old, new, later = correction.old, correction.new, correction.later
    if isinstance(new, Approach):
        new = _with_same_nameless_model(state, old, new)
    if isinstance(new, Take) and isinstance(state, StoneState):
        new = with_spare_stone(state, old, new, judge_quickly(state, new, later).decided, later)
    if old and new:
        renames = _renamed_models(old, judge_quickly(state, new, later).decided, later)
        later = tuple(_renamed(action, renames) for action in later) if renames else later
    return PropagatedCorrection(new, later, StoneRenumberer(later).renumber)


def _with_same_nameless_model(state: State, old: Action | None, new: Approach) -> Approach:
    """Keep the unnamed model when `take Ana water` is amended to `take Ana earth`."""
    if not isinstance(old, Approach) or new.model.player or not is_generated_name(old.model.name):
        return new
    same_player = find(new.model.name, state.players) == old.model.player
    return replace(new, model=old.model) if same_player else new


def _renamed_models(old: Action, new: Action, later: Sequence[Action]) -> dict[ModelId, ModelRef]:
    """The models that the correction only renames, so that later actions follow the new name."""
    listing = isinstance(old, Deploy | Declare) and isinstance(new, Deploy | Declare)
    if not listing and old.kind != new.kind:
        return {}
    named_later = {ref.id for action in later for ref in models_named(action)}
    renames = {}
    for was, now in zip(models_named(old), models_named(new), strict=False):
        if not was.new or was.player != now.player or was.id == now.id:
            continue
        named_at_last = is_generated_name(was.name) and not is_generated_name(now.name)
        renamed = ((listing and now.new) or named_at_last) and now.id not in named_later
        # In any other case a different model acted, so the later actions keep the old one.
        if renamed or lookalike(was.name, [now.name]):
            renames[was.id] = ModelRef.to(now.id)
    return renames


def _renamed(action: Action, renames: Mapping[ModelId, ModelRef]) -> Action:
    if isinstance(action, Wound) and action.attacker:
        action = replace(action, attacker=renames.get(action.attacker.id, action.attacker))
    if isinstance(action, ModelAction):
        return replace(action, model=renames.get(action.model.id, action.model))
    return action

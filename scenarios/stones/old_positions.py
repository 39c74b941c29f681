"""An old position proves nothing, so the referee's word stands in for it."""

from dataclasses import replace

from scenarios.stones.actions import Action, Kill, ModelRef, Take, Wound, models_named
from scenarios.stones.drops import is_under
from scenarios.stones.state import Model, ModelId, State


def seen_if_old(state: State, action: Action) -> Action:
    """The action with `seen`, if it would be measured from a position of an earlier round.

    A spot under the carrier's base is not covered by the referee's word, and is still refused.
    """
    if not isinstance(action, Take | Wound | Kill):
        return action
    model = _known(state, action.model)
    if model is None:
        return action
    if isinstance(action, Take):
        relies_on_it = action.at is None and action.tape is None
    elif isinstance(action, Kill):
        relies_on_it = action.at is None and model.id in state.carried()
    else:
        under = action.at is not None and is_under(model, action.at, state)
        relies_on_it = not under and model.id in state.carried()
    involved = filter(None, (_known(state, ref) for ref in models_named(action)))
    if relies_on_it and any(map(state.is_stale, involved)):
        return replace(action, seen=True)
    return action


def _known(state: State, ref: ModelRef) -> Model | None:
    return state.models.get(ModelId(ref.player or "", ref.name))

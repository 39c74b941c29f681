"""Checks that an action is allowed in the current phase."""

from typing import cast

from scenarios.game import Finding, hard_refusal
from scenarios.result_only import NO_SHOW
from scenarios.skirmish.actions import (
    Action,
    Cards,
    Deploy,
    Deployed,
    NoShow,
    Placement,
    ReadGap,
    Set,
    Shift,
    Side,
    Skip,
    Survey,
)
from scenarios.skirmish.scenario import SET_AT_ANY_TIME
from scenarios.skirmish.state import SetUpStep, State


def out_of_phase(state: State, action: Action) -> Finding | None:
    if state.result and not (isinstance(action, NoShow) and state.result.reason == NO_SHOW):
        return hard_refusal("game.over")
    match action:
        case Set(name) if state.begun and name not in SET_AT_ANY_TIME:
            return hard_refusal("phase", "setting", name=name)
        case Side() | Cards() if state.anyone_deployed:
            return hard_refusal("phase", "deployed")
    if not action.phases:
        return None
    if state.surveying:
        return _out_of_survey(state, action)
    match action:
        case Shift() | ReadGap() | Survey(done=True):
            return hard_refusal("phase", "no-survey")
        case Survey():
            begun = *map(state.pieces, state.piece_fields), state.skipped, state.anyone_deployed
            is_late = any(begun) or state.phase == "rounds"
            return hard_refusal("phase", "late-survey") if is_late else None
        case Skip(step):
            ahead = state.steps[: state.steps.index(step) + 1]
            over = step in state.skipped or state.phase not in ahead
            return hard_refusal("phase", "past") if over else None
        case Deploy() | Deployed() if state.phase == "deployment":
            return hard_refusal("phase", "skipped") if "deployment" in state.skipped else None
        case Placement() if action.margin:
            return hard_refusal("phase", "margin")
    if state.phase in action.phases:
        return None
    order, wanted = (*state.steps, "rounds"), action.phases[-1]
    if isinstance(action, Placement) and not state.progress(cast(SetUpStep, wanted))[1]:
        return hard_refusal("phase", "no-step", wanted=wanted)
    late = order.index(wanted) < order.index(state.phase)
    return hard_refusal("phase", "late" if late else state.phase, wanted=wanted)


def _out_of_survey(state: State, action: Action) -> Finding | None:
    if isinstance(action, Placement):
        step = cast(SetUpStep, action.phases[0])
        return None if state.left_to_place(step) else hard_refusal("phase", "full")
    if isinstance(action, Shift | ReadGap) or action == Survey(done=True):
        return None
    return hard_refusal("phase", "survey")

"""Which actions belong to which phase of the game."""

from scenarios.game import Finding, firm
from scenarios.stones import actions
from scenarios.stones.actions import Action
from scenarios.stones.settings import SET_AT_ANY_TIME
from scenarios.stones.state import STEPS, Phase, SetUpStep, State

_ORDER: tuple[Phase, ...] = (*STEPS, "rounds")
_PLACING_STEPS: dict[str, SetUpStep] = {
    "terrain": "terrain",
    "component": "components",
    "stone": "stones",
}


def out_of_phase(state: State, action: Action) -> Finding | None:
    if state.result:
        return firm("game.over")
    match action:
        case actions.Set(name) if state.begun and name not in SET_AT_ANY_TIME:
            return firm("phase", "setting", name=name)
        case actions.Side() | actions.Cards() if state.anyone_deployed:
            return firm("phase", "deployed")
        case (
            actions.Set() | actions.Side() | actions.Cards()
            | actions.Declare() | actions.Stop() | actions.Concede() | actions.Report()
        ):  # fmt: skip
            return None
    if state.surveying:
        return _out_of_survey(state, action)
    match action:
        case actions.Shift() | actions.ReadGap() | actions.Survey(done=True):
            return firm("phase", "no-survey")
        case actions.Survey():
            return firm("phase", "late-survey") if state.terrain or state.skipped else None
        case actions.Skip(step):
            over = step in state.skipped or state.phase not in STEPS[: STEPS.index(step) + 1]
            return firm("phase", "past") if over else None
        case actions.Deploy() | actions.Deployed() if state.phase == "deployment":
            return firm("phase", "skipped") if "deployment" in state.skipped else None
    if isinstance(action, actions.Placement) and action.within:
        return firm("phase", "margin")
    allowed = _phases(action)
    if state.phase in allowed:
        return None
    late = _ORDER.index(allowed[-1]) < _ORDER.index(state.phase)
    return firm("phase", "late" if late else state.phase, wanted=allowed[-1])


def _phases(action: Action) -> tuple[Phase, ...]:
    match action:
        case actions.PlaceTerrain() | actions.PlaceComponent() | actions.PlaceStone():
            return (_PLACING_STEPS[action.kind],)
        case actions.Deploy() | actions.Deployed() | actions.Start():
            return ("deployment",)
        case actions.Place():
            return ("deployment", "rounds")
    return ("rounds",)


def _out_of_survey(state: State, action: Action) -> Finding | None:
    if isinstance(action, actions.Placement):
        step = _PLACING_STEPS[action.kind]
        return None if state.left_to_place(step) else firm("phase", "full")
    if isinstance(action, actions.Shift | actions.ReadGap) or action == actions.Survey(done=True):
        return None
    return firm("phase", "survey")

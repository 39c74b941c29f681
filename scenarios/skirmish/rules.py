"""Skirmishes as games that can be refereed: one kind for stones, and one for other scenarios."""

from dataclasses import replace

from scenarios.game import Options, Rules, Standing
from scenarios.skirmish import vocabulary as say
from scenarios.skirmish.actions import (
    Action,
    Approach,
    End,
    Kill,
    NoShow,
    Placement,
    Report,
    Set,
    Side,
    Skip,
    Start,
    Wound,
)
from scenarios.skirmish.engine.advice import advise
from scenarios.skirmish.engine.corrections import propagate_correction
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.judge import judge
from scenarios.skirmish.engine.mechanics import StoredAction, mechanic_of, new_state
from scenarios.skirmish.engine.notation import read_action, write_action
from scenarios.skirmish.library.files import scenario_from_options, shipped, standard_scenario
from scenarios.skirmish.library.inline import write_inline
from scenarios.skirmish.objectives.actions import ChooseCount, Near
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import SetUpStep, State
from scenarios.skirmish.stones.actions import Drop
from scenarios.skirmish.stones.pickups import is_unaffected
from scenarios.skirmish.stones.scenario import StoneScenario
from scenarios.skirmish.stones.state import StoneState


def as_player_action(action: Action) -> Action | None:
    """Return the action as a player may record it, or None if it is not allowed.

    It is never measured, since a verdict on a distance would let the player pre-measure.
    """
    match action:
        case Approach(at=None, tape=None) | Wound(at=None) | Kill(at=None):
            return replace(action, seen=True)
        case Drop(at=None) | Near() | End() | Skip("deployment") | Start():
            return action
        case ChooseCount() | Side():  # Some scenarios cannot start without them.
            return action
    return None


def _summary(state: State) -> dict[str, object]:
    stem = state.scenario.stem
    return {
        **({} if stem == "stones" else {"scenario": stem}),
        "phase": state.phase,
        "round": state.round,
        "rounds": [dict(scored.points) for scored in state.scored],
        **mechanic_of(state).summary(state),
    }


def _settings(options: Options) -> list[Action]:
    """The `set` lines that give a stone game these options, if an opening line does not."""
    scenario = standard_scenario().changed(options)
    changes = {} if write_inline(options) else scenario.differences(standard_scenario())
    return [Set(key, value) for key, value in changes.items()]


def _rolls(*steps: SetUpStep) -> dict[str, list[str]]:
    return {key: words for key, words in say.ROLLS.items() if key in (*steps, "sides")}


STONES = Rules[State, Action](
    kind="stones",
    spellings=["pierres"],
    seats=range(2, 3),
    rolls=_rolls(*StoneState.steps),
    action_type=StoredAction,
    read_action=read_action,
    write_action=write_action,
    options=lambda variants, scenario: standard_scenario().changed(scenario).options(),
    settings=_settings,
    begin=lambda players, options: new_state(players, scenario_from_options(options)),
    judge=judge,
    advise=advise,
    apply=apply,
    standing=lambda state: Standing(state.score, state.result),
    summary=_summary,
    result_action=Report,
    no_show=NoShow,
    other_names=lambda state: [model.name for model in state.models],
    as_player_action=as_player_action,
    is_unaffected=is_unaffected,
    propagate_correction=propagate_correction,
    player_of=lambda action: action.by if isinstance(action, Placement) else None,
    one_game_per_player=True,
)

SCENARIO = replace(
    STONES,
    kind="scenario",
    opening_word="play",
    spellings=["jouer"],
    rolls=_rolls(*ObjectiveState.steps),
    options=lambda variants, scenario: shipped("blank").changed(scenario).options(),
    settings=lambda options: [],
    begin=lambda players, options: new_state(players, shipped("blank").changed(options)),
)


def rules_for(options: Options) -> Rules[State, Action]:
    return STONES if isinstance(scenario_from_options(options), StoneScenario) else SCENARIO

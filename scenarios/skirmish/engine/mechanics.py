"""Chooses the mechanic for a game: stones or objectives."""

from typing import Any

from scenarios.skirmish.actions import SharedAction
from scenarios.skirmish.mechanic import Mechanic
from scenarios.skirmish.objectives.actions import ObjectiveAction
from scenarios.skirmish.objectives.mechanic import OBJECTIVE_MECHANIC
from scenarios.skirmish.objectives.scenario import ObjectiveScenario
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.scenario import Scenario
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.actions import StoneAction
from scenarios.skirmish.stones.mechanic import STONE_MECHANIC
from scenarios.skirmish.stones.scenario import StoneScenario
from scenarios.skirmish.stones.state import StoneState

StoredAction = SharedAction | StoneAction | ObjectiveAction


def mechanic_of(state: State) -> Mechanic[Any]:
    return STONE_MECHANIC if isinstance(state, StoneState) else OBJECTIVE_MECHANIC


def new_state(players: tuple[str, ...], scenario: Scenario) -> State:
    if isinstance(scenario, StoneScenario):
        return StoneState(players, scenario)
    assert isinstance(scenario, ObjectiveScenario)
    return ObjectiveState(players, scenario)

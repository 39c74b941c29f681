"""The game on paper and on the scoreboard: its plan, its sheet and its part of the report."""

from typing import Any

from referee.games.skirmish.page.mechanic import MechanicPages
from referee.games.skirmish.page.objectives import ObjectivePages
from referee.games.skirmish.page.stones import StonePages
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import StoneState


def pages_of(state: State) -> MechanicPages[Any]:
    if isinstance(state, StoneState):
        return StonePages(state)
    assert isinstance(state, ObjectiveState)
    return ObjectivePages(state)

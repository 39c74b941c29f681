"""The game on paper and on the scoreboard: its plan, its sheet and its part of the report."""

from typing import Any

from referee.games.skirmish.page.additions import Additions
from referee.games.skirmish.page.objectives import ObjectiveAdditions
from referee.games.skirmish.page.stones import StoneAdditions
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import StoneState


def additions_to(state: State) -> Additions[Any]:
    if isinstance(state, StoneState):
        return StoneAdditions(state)
    assert isinstance(state, ObjectiveState)
    return ObjectiveAdditions(state)

"""The dialogues of each mechanic."""

from typing import Any

from referee.games.skirmish.flows.mechanic import MechanicFlows
from referee.games.skirmish.flows.objectives.mechanic import OBJECTIVE_FLOWS
from referee.games.skirmish.flows.stones.mechanic import STONE_FLOWS
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import StoneState


def flows_of(state: State) -> MechanicFlows[Any]:
    return STONE_FLOWS if isinstance(state, StoneState) else OBJECTIVE_FLOWS

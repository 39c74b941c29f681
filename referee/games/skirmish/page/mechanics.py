"""Which mechanic adds to a game's pages."""

from referee.games.skirmish.page.additions import Additions
from referee.games.skirmish.page.stones import StoneAdditions
from scenarios.stones.state import State


def additions_to(state: State) -> Additions:
    return StoneAdditions(state)

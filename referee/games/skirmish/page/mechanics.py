"""Which mechanic adds to a game's pages."""

from referee.games.skirmish.page.additions import Additions
from referee.games.skirmish.page.stones import StoneAdditions
from scenarios.skirmish.stones.state import StoneState


def additions_to(state: StoneState) -> Additions:
    return StoneAdditions(state)

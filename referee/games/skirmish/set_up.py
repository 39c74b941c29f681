"""The table as it was laid, for the sheet that shows how to lay it."""

from referee.session.game import Game
from scenarios.skirmish.actions import Action
from scenarios.skirmish.state import AnyState


def set_up_of(game: Game[AnyState, Action]) -> AnyState:
    """The state from which round 1 was started, or else the set-up so far."""
    return next((moment.before for moment in game.moments() if moment.after.round), game.state)

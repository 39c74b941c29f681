"""What a command would change, as the rows of a before-and-after table."""

from typing import Any

from referee.dialogue.questions import Difference
from referee.language import tr
from referee.session.game import AnyGame
from referee.wording.game import WORDINGS


def compare_standings(game: AnyGame, before: Any, after: Any) -> list[Difference]:
    """Every player's score, and then the state of the game if that changes."""
    old, new = game.rules.standing(before).score, game.rules.standing(after).score
    rows = [Difference(player, str(old[player]), str(new[player])) for player in game.players]
    status = Difference(tr("Game"), _status(game, before), _status(game, after))
    return rows if status.before == status.after else [*rows, status]


def _status(game: AnyGame, state: Any) -> str:
    result = game.rules.standing(state).result
    if result is None:
        return WORDINGS[game.rules.kind].status(state)
    winner, *others = result.winners
    return tr("a draw") if others else tr("{player} wins", player=winner)

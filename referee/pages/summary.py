"""What the report and the scoreboard both say at the head of a game."""

from typing import NamedTuple

from markupsafe import Markup

from referee.language import tr
from referee.pages.game import page_of
from referee.session.game import AnyGame
from referee.wording.game import WORDINGS
from referee.wording.verdicts import say_result


class Player(NamedTuple):
    name: str
    points: int
    won: bool
    holdings: Markup


class Summary(NamedTuple):
    number: int
    title: str
    status: str  # The result and its reason, or what is going on.
    over: bool
    players: list[Player]


def summarise(game: AnyGame) -> Summary:
    wording, page = WORDINGS[game.rules.kind], page_of(game.rules.kind)
    score, result = standing = game.standing
    winners = result.winners if result else ()
    return Summary(
        game.number,
        tr(wording.title),
        say_result(game, standing) if result else wording.status(game.state),
        result is not None,
        [
            Player(name, points, name in winners, page.holdings(game.state, name))
            for name, points in score.items()
        ],
    )

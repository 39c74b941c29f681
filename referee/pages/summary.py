"""What the report and the scoreboard both say at the head of a game."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from referee.language import tr
from referee.pages.game import PAGES
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.wording import event
from referee.wording.game import WORDINGS, say_title
from referee.wording.verdicts import say_result

_LONG_NAME = 14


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

    @property
    def outcome(self) -> str:
        return self.status if self.over else tr("Not finished: {status}.", status=self.status)

    def fitted(self, sentence: str) -> Markup:
        return mark_long_names(sentence, [player.name for player in self.players])


def mark_long_names(sentence: str, players: Sequence[str]) -> Markup:
    """Mark up each long player name in the sentence, for CSS to truncate and colour by seat."""
    seats = {name: seat for seat, name in enumerate(players) if len(name) > _LONG_NAME}
    names = "|".join(map(re.escape, sorted(seats, key=len, reverse=True)))
    parts = re.split(f"({names})", sentence) if seats else [sentence]
    cut = Markup('<bdi class="long seat-{}">{}</bdi>')
    return Markup().join(cut.format(seats[p], p) if p in seats else p for p in parts)


def say_occasion(session: Session, game: AnyGame) -> str:
    """Which game it was, and when."""
    evening = session.evening
    place = event.say_place(evening, game) if evening else ""
    occasion = event.say_name_and_date(evening) if evening and place else ""
    return " · ".join(filter(None, (tr("Game {number}", number=game.number), occasion, place)))


def summarise(game: AnyGame) -> Summary:
    wording, page = WORDINGS[game.rules.kind], PAGES[game.rules.kind]
    score, result = standing = game.standing
    winners = result.winners if result else ()
    return Summary(
        game.number,
        say_title(game),
        say_result(game, standing) if result else wording.status(game.state),
        result is not None,
        [
            Player(name, points, name in winners, page.holdings(game.state, name))
            for name, points in score.items()
        ],
    )

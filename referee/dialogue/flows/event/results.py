"""Entering only a game's result, for a game played on paper or as a correction."""

from collections.abc import Iterator

from referee.dialogue.answers import reader
from referee.dialogue.forms import fill_in
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Choice,
    Field,
    Flow,
    Question,
    live,
)
from referee.dialogue.submit import confirm_if_doubtful, correct, send
from referee.language import tr
from referee.notes import Note
from referee.session.commands import Correct, Play
from referee.session.event.event_session import EventSession
from referee.session.game import AnyGame
from referee.wording.event import say_heat
from referee.wording.game import say_status
from scenarios.result_only import MAX_VP


@live
def which_result(person: Person, evening: EventSession) -> Flow:
    """Pick a game: this round's tables come first, then earlier games, the latest first."""
    rows, first = [], ""
    for number in range(evening.round, 0, -1):
        for table, game in enumerate(evening.games_of(number), 1):
            is_now = number == evening.round
            id = f"table:{table}" if is_now else f"game:{game.number}"
            score = "–".join(map(str, game.standing.score.values()))
            earlier = "" if is_now else say_heat(evening, number)
            columns = [score, say_status(game), earlier]
            rows.append(Choice(id, " – ".join(game.players), game, listed=True, columns=columns))
            if not (first or game.standing.result):
                first = id
    yield from result(person, (yield Question(tr("Whose result?"), rows, first=first)))


def result(person: Person, game: AnyGame) -> Flow:
    """Enter a game's result. In a finished game, it replaces the action that ended the game."""
    assert game.rules.result_action is not None
    person.send_commands_to(game)
    one, other = game.players
    values = yield from fill_in(f"{one} – {other}", lambda _: _fields(game), tr("record it"))
    score = (one, values["vp:0"]), (other, values["vp:1"])
    play = Play(game.rules.result_action(score, values["draw"]))
    if game.standing.result:
        yield from correct(person, Correct("amend", _ending_step(game), play))
    elif (yield from confirm_if_doubtful(person, play)):
        yield from send(person, play)


def _ending_step(game: AnyGame) -> int:
    """The number of the action that ended the game. Only notes can follow it."""
    return max(n for n, step in enumerate(game.steps, 1) if not isinstance(step.action, Note))


def _fields(game: AnyGame) -> Iterator[Field]:
    read = reader(lambda words: words.count(most=MAX_VP))
    for seat, player in enumerate(game.players):
        yield Field(f"vp:{seat}", tr("{player}'s VP", player=player), "count", read=read, seat=seat)
    outcomes = [
        Choice("score", tr("the higher score wins"), False),
        Choice("draw", tr("a draw, whatever the VP"), True),
    ]
    yield Field("draw", tr("Result"), "choice", options=outcomes)

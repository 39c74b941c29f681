"""A game's result alone: given for one that was played on paper, or corrected."""

from referee.dialogue.answers import reader
from referee.dialogue.confirmation import is_meant
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    Typed,
    Typing,
    live,
    note,
    ready_answers,
    unread,
)
from referee.dialogue.submit import correct, send
from referee.language import tr
from referee.notes import Note
from referee.session.commands import Correct, Play
from referee.session.event.evening import Evening
from referee.session.game import AnyGame
from referee.wording.game import say_status
from referee.wording.verdicts import Remark
from scenarios.reported import MAX_VP
from scenarios.tokens import Unreadable


@live
def which_result(person: Person, evening: Evening) -> Flow:
    """This round's tables, and then the earlier rounds' games, the latest first."""
    rows, first = [], ""
    for number in range(evening.round, 0, -1):
        for table, game in enumerate(evening.games_of(number), 1):
            is_now = number == evening.round
            id = f"table:{table}" if is_now else f"game:{game.number}"
            score = "–".join(map(str, game.standing.score.values()))
            earlier = "" if is_now else tr("Event, round {round}", round=number)
            columns = [score, say_status(game), earlier]
            rows.append(Choice(id, " – ".join(game.players), game, listed=True, columns=columns))
            if not (first or game.standing.result):
                first = id
    yield from result(person, (yield Question(tr("Whose result?"), rows, first=first)))


def result(person: Person, game: AnyGame) -> Flow:
    """For a finished game, the result takes the place of the action that ended it."""
    assert game.rules.result_alone is not None
    person.turn_to(game)
    one, other = game.players
    first, draw = yield from _vp(game, one, draw=False)
    second, draw = yield from _vp(game, other, draw=draw)
    play = Play(game.rules.result_alone(((one, first), (other, second)), draw))
    if game.standing.result:
        yield from correct(person, Correct("amend", _ending_step(game), play))
    elif (yield from is_meant(person, play)):
        yield from send(person, play)


def _ending_step(game: AnyGame) -> int:
    """The number of the action that ended the game. Only notes can follow it."""
    return max(n for n, step in enumerate(game.steps, 1) if not isinstance(step.action, Note))


def _vp(game: AnyGame, player: str, *, draw: bool) -> Asking[tuple[int, bool]]:
    read, typing = reader(lambda words: words.count(most=MAX_VP)), Typing("count")
    title, usual = tr("{player}'s VP", player=player), ready_answers(map(str, range(10)))
    faults: list[Remark] = []
    while True:
        if draw:
            about, label = (
                tr("{players:and} draw.", players=game.players),
                tr("the higher score wins"),
            )
        else:
            about, label = " – ".join(game.players), tr("a draw, whatever the VP")
        ways = [*usual, Choice("draw", label)]
        answer = yield Question(title, ways, faults or [note(about)], typing=typing)
        if not isinstance(answer, Typed):
            draw = not draw
            continue
        try:
            return read(answer.text), draw
        except Unreadable as error:
            faults, typing = [unread(error)], typing._replace(draft=answer.text)

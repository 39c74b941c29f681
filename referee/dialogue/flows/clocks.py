"""The time limit and the chess clock."""

from functools import partial

from referee.dialogue.answers import reader
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, Flow, Typing, choose, menu, type_in
from referee.dialogue.sending import send
from referee.language import tr
from referee.notation.reading import MAX_MINUTES
from referee.session.commands import SetClock
from referee.session.game import AnyGame


def clocks(person: Person, game: AnyGame) -> Flow:
    def sends(id: str, label: str, command: SetClock) -> Choice:
        return Choice(id, label, partial(send, person, command))

    clock = game.clock
    items = [
        sends("pause", tr("Pause the clocks"), SetClock("pause"))
        if clock.running_since
        else sends("run", tr("Start the clock"), SetClock("start")),
        Choice("time-limit", tr("Time limit for the game…"), partial(_limit, person, game)),
        Choice("chess", tr("Chess clock…"), partial(_chess, person)),
    ]
    for player in game.players if clock.allowance else ():
        label = tr("Run {player}'s clock", player=player)
        items.append(sends(f"clock:{player}", label, SetClock("switch", player=player)))
    if clock.limit or clock.allowance:
        items.append(Choice("add-time", tr("Add time…"), partial(_add_time, person, game)))
    return menu(tr("Clocks"), [*items, sends("off", tr("Put the clocks away"), SetClock("off"))])


def ask_minutes(title: str, *offers: int) -> Asking[int]:
    read = reader(lambda words: words.count(1, MAX_MINUTES))
    return type_in(title, read, list(map(str, offers)), Typing("count"))


def _limit(person: Person, game: AnyGame) -> Flow:
    minutes = yield from ask_minutes(tr("Minutes for the game"), 90, 60, 120, 150)
    if (yield from send(person, SetClock("limit", minutes))).ok and not game.clock.running_since:
        yield from send(person, SetClock("start"))


def _chess(person: Person) -> Flow:
    minutes = yield from ask_minutes(tr("Minutes for each player"), 45, 30, 60)
    yield from send(person, SetClock("chess", minutes))


def _add_time(person: Person, game: AnyGame) -> Flow:
    choices = [Choice("game-clock", tr("the game's"))] if game.clock.limit else []
    for seat, player in enumerate(game.players if game.clock.allowance else ()):
        choices.append(Choice(f"clock:{player}", player, player, seat=seat))
    whose = (yield from choose(tr("To which clock?"), choices)) if len(choices) > 1 else None
    minutes = yield from ask_minutes(tr("Minutes to add"), 5, 1, 2, 10)
    yield from send(person, SetClock("add", minutes, whose))

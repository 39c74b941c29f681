"""The time limit and the chess clock."""

from functools import partial

from referee.dialogue.answers import reader
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, Flow, TextInput, choose, live, menu, type_in
from referee.dialogue.submit import send
from referee.language import mark, tr
from referee.notation.parser import MAX_MINUTES
from referee.session.commands import ClockControl, SetClock
from referee.session.game import AnyGame

# The prompt and suggested answers (likeliest first) for each control that takes minutes.
_MINUTES: dict[ClockControl, tuple[str, list[str]]] = {
    "limit": (mark("Time limit, in minutes"), ["90", "60", "75", "120", "150"]),
    "chess": (mark("Minutes for each player"), ["45", "30", "60"]),
    "add": (mark("Minutes to add"), ["5", "1", "2", "10"]),
}


@live
def clocks(person: Person, game: AnyGame) -> Flow:
    def sends(id: str, label: str, command: SetClock) -> Choice:
        return Choice(id, label, partial(send, person, command))

    clock = game.clock
    items = [
        sends("pause", tr("Pause the clocks"), SetClock("pause"))
        if clock.running
        else sends("run", tr("Start the clock"), SetClock("start")),
        Choice("time-limit", tr("Time limit for the game…"), partial(_limit, person, game)),
        Choice("chess", tr("Chess clock…"), partial(_chess, person)),
    ]
    for player in game.players if clock.player_limit else ():
        label = tr("Run {player}'s clock", player=player)
        items.append(sends(f"clock:{player}", label, SetClock("switch", player=player)))
    if clock.limit or clock.player_limit:
        items.append(Choice("add-time", tr("Add time…"), partial(_add_time, person, game)))
    return menu(tr("Clocks"), [*items, sends("off", tr("Put the clocks away"), SetClock("off"))])


def switch_choice(person: Person, game: AnyGame) -> Choice:
    """The button that switches the chess clock. With no chess clock it is hidden."""
    label = tr("switch clocks") if game.clock.chess_runs else tr("start the clock")
    return Choice("clock", label if game.clock.player_limit else "", partial(switch, person, game))


def switch(person: Person, game: AnyGame) -> Flow:
    """Switch the chess clock. In an event, ask who begins, since a pairing does not say."""
    first = None
    if game.clock.player_limit and not game.clock.chess_has_begun and _is_in_event(person, game):
        players = enumerate(game.players)
        choices = [Choice(f"clock:{name}", name, name, seat=seat) for seat, name in players]
        first = yield from choose(tr("Who begins?"), choices)
    yield from send(person, SetClock("switch", player=first))


def _is_in_event(person: Person, game: AnyGame) -> bool:
    evening = person.session.evening
    return bool(evening and evening.place_of(game.number))


def ask_minutes(control: ClockControl) -> Asking[int]:
    title, offers = _MINUTES[control]
    read = reader(lambda words: words.count(1, MAX_MINUTES))
    return type_in(tr(title), read, offers, TextInput("count"))


def _limit(person: Person, game: AnyGame) -> Flow:
    minutes = yield from ask_minutes("limit")
    verdict = yield from send(person, SetClock("limit", minutes))
    if verdict.ok and not (game.clock.time_runs or _is_in_event(person, game)):
        yield from send(person, SetClock("start"))


def _chess(person: Person) -> Flow:
    yield from send(person, SetClock("chess", (yield from ask_minutes("chess"))))


def _add_time(person: Person, game: AnyGame) -> Flow:
    choices = [Choice("game-clock", tr("the game's"))] if game.clock.limit else []
    for seat, player in enumerate(game.players if game.clock.player_limit else ()):
        choices.append(Choice(f"clock:{player}", player, player, seat=seat))
    whose = (yield from choose(tr("To which clock?"), choices)) if len(choices) > 1 else None
    yield from send(person, SetClock("add", (yield from ask_minutes("add")), whose))

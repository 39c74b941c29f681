"""A new game of Blam!, as one form: its players, the computer's seats, who starts, the variant."""

import secrets
from collections.abc import Iterator
from functools import partial

from referee.dialogue.flows.games import name_field
from referee.dialogue.forms import Values, fill_in
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Field, Flow
from referee.dialogue.submit import send
from referee.games.blam.flows.computer import remember_seats, seat_choices
from referee.language import tr
from referee.session.commands import Begin
from scenarios.blam.rules import BLAM
from scenarios.names import find


def new_game(person: Person) -> Flow:
    title = tr("New game: {title}", title=tr("Blam!"))
    values = yield from fill_in(title, partial(_fields, person), tr("begin"))
    seats = _named_seats(values)
    first = secrets.randbelow(len(seats)) if values["first"] is None else values["first"]
    seats = seats[first:] + seats[:first]
    players = tuple(_name(values, seat) for seat in seats)
    begun = yield from send(person, Begin(BLAM.kind, players, values["variant"]))
    if begun.ok and begun.game:
        remember_seats(person, begun.game, [values[f"level:{seat}"] for seat in seats])


def _fields(person: Person, values: Values) -> Iterator[Field]:
    for seat in range(BLAM.seats[-1]):
        yield name_field(person, seat, values, optional=seat >= BLAM.seats[0])
    names = {seat: values[f"player:{seat}"] for seat in _named_seats(values)}
    for seat, name in names.items():
        label = tr("Computer plays {player}", player=name)
        yield Field(f"level:{seat}", label, "choice", options=seat_choices(), seat=seat)
    starters = [
        Choice(f"seat:{seat}", name, place, seat=seat)
        for place, (seat, name) in enumerate(names.items())
    ]
    starters.append(Choice("lot", tr("by lot")))
    yield Field("first", tr("Who starts"), "choice", options=starters)
    variants = [
        Choice("standard", tr("standard"), ()),
        Choice("overloaded", tr("Overloaded: pips push"), tuple(BLAM.variants)),
    ]
    yield Field("variant", tr("Rules"), "choice", options=variants)


def _name(values: Values, seat: int) -> str:
    """The seat's name. An unnamed seat that the computer plays is called "Computer"."""
    name: str = values[f"player:{seat}"]
    is_unnamed = values[f"level:{seat}"] and name == tr("Player {number}", number=seat + 1)
    if not is_unnamed:
        return name
    others = [other for other in _named_seats(values) if other != seat]
    names = [values[f"player:{other}"] for other in others]
    if any(values[f"level:{other}"] for other in others) or find(tr("Computer"), names):
        return tr("Computer {number}", number=seat + 1)
    return tr("Computer")


def _named_seats(values: Values) -> list[int]:
    return [seat for seat in range(BLAM.seats[-1]) if values[f"player:{seat}"]]

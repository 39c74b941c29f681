"""Adding a note to the log, and keeping a refusal as a ruling."""

from functools import partial
from textwrap import shorten

from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, TextInput, type_in
from referee.dialogue.submit import send
from referee.language import tr
from referee.notation.note import read_note
from referee.notes import MAX_NOTE, Note
from referee.session.commands import REFEREE, Play
from referee.wording.verdicts import say_ruling


def note_choice(person: Person) -> Choice:
    return Choice("note", tr("Add a note"), partial(_add_note, person))


def _add_note(person: Person) -> Flow:
    typing = TextInput(hint=tr("It goes in the log, and on the page that the players sign."))
    note = yield from type_in(tr("Note"), read_note, typing=typing)
    yield from send(person, Play(note))


def follow_up_choices(person: Person) -> list[Choice]:
    """The follow-ups to the last verdict, such as overruling it or keeping it as a ruling."""
    choices, refused = [person.follow_up] if person.follow_up else [], person.refused
    is_ruling = refused and refused.play and refused.before is not None
    if refused and is_ruling and person.role == REFEREE:
        ruling = Play(Note(shorten(say_ruling(refused), MAX_NOTE, placeholder="…")))
        choices.append(Choice("ruling", tr("keep as a ruling"), partial(send, person, ruling)))
    return choices

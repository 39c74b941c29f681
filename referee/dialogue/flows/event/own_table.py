"""What the players at a table are offered. The session refuses them all else, whatever is sent."""

from dataclasses import replace
from functools import partial

from referee.dialogue.flows.event import displays
from referee.dialogue.flows.event.event_settings import organise
from referee.dialogue.game import AnyDialogue
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, Question, Section, choose, confirm, note
from referee.dialogue.submit import send
from referee.language import tr
from referee.session.commands import UNDO, Command, SetClock
from referee.session.entries import Played, PlayedAll
from referee.session.event.commands import Call
from referee.session.event.evening import Evening


def question(person: Person, dialogue: AnyDialogue | None) -> Question:
    evening = person.session.evening
    if dialogue is None or evening is None:
        return _waiting(person)
    own = dialogue.resting(None)
    detail = (
        [note(tr("The referee has been called."))] if person.role.table in evening.calling else []
    )
    choices = [*own.choices, *_beside_the_games(person, evening, dialogue)]
    return replace(own, choices=choices, detail=detail)


def standings(person: Person, evening: Evening, label: str) -> Choice:
    return Choice("standings", label, partial(displays.standings, person, evening))


def _waiting(person: Person) -> Question:
    """The table has no game in this round."""
    evening = person.session.evening
    page = [Section(text=tr("Keep this page open: the next game at this table will show here."))]
    if evening and evening.round:
        page.append(displays.standings_page(evening))
    return Question(tr("Table {table}", table=person.role.table), page=page)


def _beside_the_games(person: Person, evening: Evening, dialogue: AnyDialogue) -> list[Choice]:
    def sends(id: str, label: str, command: Command) -> Choice:
        return Choice(id, label if person.judge(command).ok else "", partial(send, person, command))

    game = dialogue.game
    ways = [sends("undo", tr("undo"), UNDO)._replace(value=partial(_undo, person))]
    if person.role.table in evening.calling:
        ways.append(Choice("call-off", tr("cancel the call"), partial(_call_off, person)))
    else:
        ways.append(Choice("call", tr("call the referee"), partial(organise, person, Call())))
    if game.standing.result:
        return [*ways, standings(person, evening, tr("standings"))]
    ways.append(sends("clock", tr("clock"), SetClock("switch")))
    if game.clock.running_since:
        ways.append(sends("pause", tr("pause the clock"), SetClock("pause")))
    elif game.clock.elapsed:
        ways.append(sends("run", tr("start the clock"), SetClock("start")))
    return ways


def _undo(person: Person) -> Flow:
    """Players have no redo, so what this phone did not just record is shown first."""
    is_own = person.last and isinstance(person.last.entry, Played | PlayedAll)
    if not is_own and person.would_stand(UNDO):
        yield from confirm(tr("Take this back?"), tr("undo"), person.preview(UNDO))
    yield from send(person, UNDO)


def _call_off(person: Person) -> Flow:
    """Its button is where the other player may be about to call."""
    ways = [
        Choice("keep-calling", tr("keep calling"), False, main=True),
        Choice("call-off", tr("cancel the call"), True),
    ]
    if (yield from choose(tr("The referee has been called."), ways)):
        yield from organise(person, Call(False))

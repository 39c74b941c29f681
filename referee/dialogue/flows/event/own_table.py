"""What the players at a table are offered. The session refuses them all else, whatever is sent."""

from dataclasses import replace
from functools import partial

from referee.dialogue.flows.event import showing
from referee.dialogue.flows.event.preparing import organise
from referee.dialogue.game import AnyDialogue
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Question, Section, note
from referee.dialogue.sending import send
from referee.language import tr
from referee.session.commands import UNDO, Command, SetClock
from referee.session.event.deeds import Call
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
    return Choice("standings", label, partial(showing.standings, person, evening))


def _waiting(person: Person) -> Question:
    """The table has no game in this round."""
    evening = person.session.evening
    page = [Section(text=tr("Keep this page open: the next game at this table will show here."))]
    if evening and evening.round:
        page.append(showing.standings_page(evening))
    return Question(tr("Table {table}", table=person.role.table), page=page)


def _beside_the_games(person: Person, evening: Evening, dialogue: AnyDialogue) -> list[Choice]:
    def sends(id: str, label: str, command: Command) -> Choice:
        return Choice(id, label if person.judge(command).ok else "", partial(send, person, command))

    game, is_calling = dialogue.game, person.role.table in evening.calling
    call = ("call-off", tr("cancel the call")) if is_calling else ("call", tr("call the referee"))
    ways = [
        sends("undo", tr("undo"), UNDO),
        Choice(*call, partial(organise, person, Call(not is_calling))),
    ]
    if game.standing.result:
        return [*ways, standings(person, evening, tr("standings"))]
    ways.append(sends("clock", tr("clock"), SetClock("switch")))
    if game.clock.running_since:
        ways.append(sends("pause", tr("pause the clock"), SetClock("pause")))
    elif game.clock.elapsed:
        ways.append(sends("run", tr("start the clock"), SetClock("start")))
    return ways

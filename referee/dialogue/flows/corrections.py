"""The whole log, and correcting an action that is picked in it."""

from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from referee.dialogue import submit
from referee.dialogue.game import AnyDialogue
from referee.dialogue.questions import (
    Choice,
    Flow,
    Question,
    Typed,
    Typing,
    back,
    choose,
    note,
    started,
    type_in,
)
from referee.dialogue.recorder import CorrectionMade, Corrector
from referee.language import notation_style, tr
from referee.notation.export import step_line
from referee.notation.parser import read_line
from referee.session.commands import Correct, Play
from referee.wording.verdicts import Remark
from scenarios.tokens import Unreadable
from scenarios.words import ENGLISH

SIGNS = {"accepted": "✓", "refused": "✗", "warning": "!", "overruled": "!", "note": "›"}
_LONGEST = 1_000  # Entries. An older action is corrected by its number.


def pick_in_log(dialogue: AnyDialogue) -> Flow:
    remarks = [remark for entry in dialogue.person.log.last(_LONGEST) for remark in entry]
    rows = [_row(place, remark) for place, remark in enumerate(remarks)]
    numbered = {str(row.value.number): row for row in rows if row.value.number}
    title, row = tr("Pick a line, or type an action's number"), rows[-1]
    detail: list[Remark] = []
    while True:
        answer = yield Question(title, rows, detail, typing=Typing("count"), first=row.id)
        if not isinstance(answer, Typed):
            row, detail = next(row for row in rows if row.value is answer), []
        elif answer.text.strip() in numbered:
            row, detail = numbered[answer.text.strip()], []
        else:
            detail = [Remark("refused", tr("No action in the log has that number."))]
            continue
        if row.value.number:
            yield from _correct(dialogue, row.value)
            return
        yield from choose(tr("Log"), [back(tr("back"))], row.value)


def _row(place: int, remark: Remark) -> Choice:
    id = f"action:{remark.number}" if remark.number else f"remark:{place}"
    label = f"{remark.number or ''} {SIGNS[remark.tone]}".lstrip()
    text = f"{remark.text} ({remark.device})" if remark.device else remark.text
    return Choice(id, label, remark, listed=True, columns=[text])


def _correct(dialogue: AnyDialogue, remark: Remark) -> Flow:
    person, game, number = dialogue.person, dialogue.game, remark.number or 0
    # The log shows lengths rounded, but an amendment must keep what it does not change.
    style = notation_style()._replace(length=ENGLISH.length)
    line = step_line(game, game.steps[number - 1], style) if number <= len(game.steps) else ""
    ways = [
        Choice("strike", tr("strike it out"), Correct("strike", number)),
        Choice("amend", tr("amend it"), Correct("amend", number)),
        Choice("insert", tr("insert before it"), Correct("insert", number)),
    ]
    correction = yield from choose(tr("Action {number}", number=number), ways, remark)
    if correction.kind == "strike" or number > len(game.steps):
        yield from submit.correct(person, correction)
        return
    corrector = Corrector(person, game, correction)
    draft = line if correction.kind == "amend" else ""
    typed = Choice(
        "type", tr("type the action"), partial(_type_action, corrector, draft), main=True
    )
    shown = note(tr("The table is shown as it stood before action {number}.", number=number))
    choices = [*dialogue.actions(corrector), typed]
    start = yield Question(tr("What happened?"), choices, [remark, shown], state=corrector.state)
    with suppress(CorrectionMade):
        yield from _showing(corrector.state, started(start))


def _showing(state: Any, flow: Flow) -> Flow:
    """The flow, with each of its questions asked over this state."""
    answer = None
    with closing(flow), suppress(StopIteration):
        while True:
            answer = yield replace(flow.send(answer), state=state, renewed=False)


def _type_action(corrector: Corrector[Any, Any], draft: str) -> Flow:
    def read(text: str) -> Play:
        commands = read_line(text, corrector.game)
        if len(commands) != 1 or not isinstance(commands[0], Play):
            raise Unreadable("several")
        return commands[0]

    play = yield from type_in(tr("Action"), read, typing=Typing(draft=draft))
    yield from corrector.record(play.action, play.reason)

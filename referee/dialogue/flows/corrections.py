"""The whole log, and correcting an action that is picked in it."""

from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from geometry.lengths import Unit, write_length
from referee.dialogue import submit
from referee.dialogue.game import AnyDialogue
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    TextInput,
    Typed,
    back,
    choose,
    live,
    note,
    run_starter,
    type_in,
)
from referee.dialogue.recorder import CorrectionMade, Corrector
from referee.dialogue.typed_lines import ask_unit, lacks_unit
from referee.language import display, notation_style, tr
from referee.notation.export import step_line
from referee.notation.parser import read_line
from referee.session.commands import Correct, Play, StepId
from referee.wording.messages import say_finding
from referee.wording.problems import say_unreadable
from referee.wording.verdicts import Remark, say_step_warnings
from scenarios.game import hard_refusal
from scenarios.tokens import NotationError

SIGNS = {"accepted": "✓", "refused": "✗", "warning": "!", "overruled": "!", "note": "›"}
_MAX_LOG_ENTRIES = 1_000  # How many entries are listed. Older actions are corrected by number.


def pick_in_log(dialogue: AnyDialogue) -> Flow:
    first, detail = "", list[Remark]()
    while True:
        row = yield from _pick_row(dialogue, first, detail)
        if row is None:
            detail = [Remark("refused", tr("No action in the log has that number."))]
        elif row.value.target:
            yield from _correct(dialogue, row.value.target)
            return
        else:
            first, detail = row.id, []
            yield from choose(tr("Log"), [back(tr("back"))], row.value.remark)


class _LogLine(NamedTuple):
    remark: Remark
    target: StepId | None  # None if the line is not an action.


@live
def _pick_row(dialogue: AnyDialogue, first: str, detail: list[Remark]) -> Asking[Choice | None]:
    remarks = [remark for entry in dialogue.person.log.last(_MAX_LOG_ENTRIES) for remark in entry]
    rows = [_row(dialogue, place, remark) for place, remark in enumerate(remarks)]
    typing = TextInput("count", hint=tr("Pick a line, or type an action's number"))
    answer = yield Question(tr("Log"), rows, detail, typing=typing, first=first or rows[-1].id)
    if isinstance(answer, Typed):
        return next((row for row in rows if row.id == f"action:{answer.text.strip()}"), None)
    return next(row for row in rows if row.value is answer)


def _row(dialogue: AnyDialogue, place: int, remark: Remark) -> Choice:
    id = f"action:{remark.number}" if remark.number else f"remark:{place}"
    label = f"{remark.number or ''} {SIGNS[remark.tone]}".lstrip()
    is_anothers = remark.device not in ("", dialogue.person.device)
    text = f"{remark.text} ({remark.device})" if is_anothers else remark.text
    target = dialogue.game.ids[remark.number - 1] if remark.number else None
    return Choice(id, label, _LogLine(remark, target), listed=True, columns=[text])


@live
def _correct(dialogue: AnyDialogue, target: StepId) -> Flow:
    person, game = dialogue.person, dialogue.game
    if (number := game.number_of(target)) is None:
        person.tell(say_finding(hard_refusal("history.stale", "gone"), None), "refused")
        return
    remark = Remark("accepted", person.log.narrate(game, next(game.replay(number - 1))), "", number)
    line = step_line(game, game.steps[number - 1], notation_style()._replace(length=_exact))
    ways = [
        Choice("strike", tr("strike it out"), "strike"),
        Choice("amend", tr("amend it"), "amend"),
        Choice("insert", tr("insert before it"), "insert"),
    ]
    step, written = game.steps[number - 1], note(tr("In notation: `{line}`", line=line))
    unmeasured = [note(tr("It was not measured."))] if step.unmeasured else []
    detail = remark, *say_step_warnings(game, step), *unmeasured, written
    kind = yield from choose(tr("Action {number}", number=number), ways, *detail)
    correction = Correct(kind, game.number_of(target) or number, targets=(target,))
    if kind == "strike" or game.number_of(target) is None:
        yield from submit.correct(person, correction)
        return
    corrector = Corrector(person, game, correction)
    draft = line if correction.kind == "amend" else ""
    typing = partial(_type_action, corrector, draft)
    typed = Choice("type", tr("type the action"), typing, main=person.front_end.on_laptop)
    number = correction.number
    shown = note(tr("The table is shown as it stood before action {number}.", number=number))
    choices = [*dialogue.actions(corrector), typed]
    title = tr("What happened instead?") if kind == "amend" else tr("What happened before it?")
    start = yield Question(
        title,
        choices,
        [remark, shown],
        state=corrector.state,
        suggestions=partial(dialogue.suggestions, corrector=corrector),
    )
    with suppress(CorrectionMade):
        yield from _showing(corrector.state, run_starter(start))


def _showing(state: Any, flow: Flow) -> Flow:
    """Run the flow with this earlier state on the screen instead of the present one."""
    answer = None
    with closing(flow), suppress(StopIteration):
        while True:
            answer = yield replace(flow.send(answer), state=state, renewed=False, live=False)


def _exact(inches: float) -> str:
    """A length with all its digits, so that amending a line does not round its other figures."""
    text = write_length(inches)
    return f"{text}in" if display().unit == "cm" and text[-1].isdigit() else text


def _type_action(corrector: Corrector[Any, Any], draft: str) -> Flow:
    def read(text: str, unit: Unit = "in") -> Play:
        commands = read_line(text, corrector.game, unit)
        if len(commands) != 1 or not isinstance(commands[0], Play):
            raise NotationError("several")
        return commands[0]

    def checked(text: str) -> str:
        read(text)
        return text

    text = yield from type_in(tr("Action"), checked, typing=TextInput(draft=draft))
    unit: Unit | None = (yield from ask_unit(text)) if lacks_unit(partial(read, text)) else "in"
    if unit:
        try:
            play = read(text, unit)
        # A length that is in range in inches may be out of range in cm.
        except NotationError as error:
            corrector.person.tell(say_unreadable(error), "refused")
            return
        yield from corrector.record(play.action, play.reason)

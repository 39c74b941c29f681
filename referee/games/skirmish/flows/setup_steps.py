"""One set-up question: a piece is accepted on the referee's word, or by one tape reading."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from referee.dialogue.answers import length_reader, with_unit
from referee.dialogue.flows.notes import follow_up_choices
from referee.dialogue.questions import Choice, Flow, Question, TextInput, Typed, back, note
from referee.dialogue.search import search, suggest
from referee.dialogue.submit import ask_reason
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.gaps import say_gap
from referee.games.skirmish.text.setup import next_name, say_next_piece
from referee.language import tr
from referee.wording.verdicts import Remark
from scenarios.skirmish.actions import Action
from scenarios.skirmish.engine.next_piece import NextPiece
from scenarios.skirmish.gaps import Gap
from scenarios.skirmish.state import State
from scenarios.token_reader import TokenReader
from scenarios.tokens import NotationError

_READING_AND_WORD = re.compile(r"(.*?)\s*([a-zà-ÿ]+)\s*", re.IGNORECASE)


class Step(NamedTuple):
    """A question, with handlers for a chosen value and for typed text."""

    question: Question
    chosen: Callable[[Any], Flow | None]
    typed: Callable[[str], Flow | None] | None = None


# Builds a step from the next piece and, if still allowed, a choice to let the other player begin.
PieceSteps = Callable[[NextPiece, Sequence[Choice]], Step]


def piece_question(state: State, piece: NextPiece, choices: Sequence[Choice]) -> Question:
    name, detail = next_name(state, piece), [note(say_next_piece(state, piece))]
    return Question(
        terms.capitalised(name), choices, detail, highlights=Highlights(lines=piece.lines)
    )


def accept_choice() -> Choice:
    return Choice("confirm", tr("accept"), main=True)


def measured_step(
    recorder: SkirmishRecorder,
    question: Question,
    gaps: Sequence[Gap],
    action: Callable[[Any, float | None], Action],
    after_reading: Question | None = None,
) -> Step:
    """Build a step that accepts a piece on the referee's word (a choice) or by a typed reading.

    `action` builds the action from the choice's value and the reading. If a reading also needs a
    choice, `after_reading` is asked, or else the same question again.
    """
    read, follow_up = length_reader(TokenReader.size), after_reading or question
    answers = [choice for choice in follow_up.choices if not callable(choice.value)]
    legal = [choice for choice in answers if choice.label]

    def record(value: Any, tape: float | None = None, reason: str | None = None) -> Flow:
        yield from recorder.record(action(value, tape), reason)

    def reading_remarks(text: str) -> list[Remark]:
        reading, chosen = _split_reading(text, answers)
        with suppress(NotationError):  # The person may still be typing.
            if chosen or not after_reading:
                remarks = recorder.preview(action((chosen or legal[0]).value, read(reading)))
                faults = [remark for remark in remarks if remark.tone != "note"]
                return faults[:1] or [Remark("accepted", tr("That gap is legal."))]
        return []

    def is_refused(choice: Choice, tape: float) -> bool:
        return any(each.tone == "refused" for each in recorder.preview(action(choice.value, tape)))

    def typed(text: str) -> Flow:
        reading, chosen = _split_reading(text, answers)
        tape = read(reading)
        if chosen or len(legal) == 1:
            yield from record((chosen or legal[0]).value, tape)
        elif not after_reading and all(is_refused(choice, tape) for choice in legal):
            yield from refuse(text)
        else:
            detail = [*reading_remarks(text), *follow_up.detail]
            yield from record((yield replace(follow_up, choices=answers, detail=detail)), tape)

    def refuse(text: str) -> Flow:
        """Refuse the reading. A colour or half chosen next goes with it, so is refused too."""
        yield from record(legal[0].value, read(text))
        # The default offer would overrule with the first legal choice, without asking which.
        if recorder.person.follow_up:
            recorder.person.offer_follow_up(tr("overrule"), partial(overrule, text))
        keys = [choice._replace(label="") for choice in answers]
        ways = [*keys, *follow_up_choices(recorder.person), back(tr("back"))]
        answer = yield replace(question, choices=ways, typing=typing._replace(preview=None))
        if isinstance(answer, Typed):
            yield from typed(answer.text)
        elif callable(answer):
            yield from answer()
        elif answer:
            yield from record(answer, read(text))

    def overrule(text: str) -> Flow:
        value = yield replace(question, choices=answers)
        yield from record(value, read(text), (yield from ask_reason()))

    def preview(text: str) -> Question:
        return replace(asked, detail=[*question.detail, *reading_remarks(text)])

    if not gaps:
        return unmeasured_step(recorder, question, record, tr("There is no gap to measure here."))
    several = tr("Any one of its gaps") if after_reading else tr("Its smallest gap")
    hint = say_gap(gaps[0]) if len(gaps) == 1 else several
    typing = TextInput("length", preview=preview, hint=with_unit(hint))
    asked = replace(question, typing=typing)
    return Step(asked, record, typed)


def _split_reading(text: str, choices: Sequence[Choice]) -> tuple[str, Choice | None]:
    """Split text such as `6 n` or `7 1/2 fire` into the reading and the choice after it."""
    # A colour that would be refused has no button, but is still judged if it is typed.
    named = (suggest(each, each.label or terms.colour_name(str(each.value))) for each in choices)
    if parts := _READING_AND_WORD.fullmatch(text):
        rows, sure = search(named, parts[2])
        if sure:
            return parts[1], rows[0].choice
    return text, None


def unmeasured_step(
    recorder: SkirmishRecorder, question: Question, chosen: Callable[[Any], Flow | None], why: str
) -> Step:
    """A step with nothing to measure. Typing a reading out of habit shows `why`."""

    def typed(text: str) -> None:
        recorder.person.tell(why, "warning")

    return Step(replace(question, typing=TextInput("count")), chosen, typed)

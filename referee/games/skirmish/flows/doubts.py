"""Asking the referee to settle a distance that a photo's margin of error leaves in doubt."""

from dataclasses import replace
from typing import TypeVar

from referee.dialogue.answers import length_reader, with_unit
from referee.dialogue.questions import Asking, Choice, Question, TextInput, Typed, unreadable_remark
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.wording import say_fault
from referee.language import tr
from referee.session.commands import REFEREE
from referee.wording.verdicts import Remark
from scenarios.game import Finding
from scenarios.skirmish.actions import Action, Approach, ReadGap
from scenarios.skirmish.engine.faults import Doubt
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.gaps import DOUBT
from scenarios.skirmish.models import mark_seen_if_stale
from scenarios.skirmish.state import HALVES
from scenarios.token_reader import TokenReader
from scenarios.tokens import NotationError

_Action = TypeVar("_Action", bound=Action)


def resolve_range_doubt(recorder: SkirmishRecorder, action: _Action) -> Asking[_Action]:
    """If the range is too close to call, ask for a tape reading or the referee's word."""
    refusals = judge_quickly(recorder.state, mark_seen_if_stale(recorder.state, action)).refusals
    doubt = next((finding for finding in refusals if finding.case == DOUBT), None)
    if not (doubt and isinstance(action, Approach) and recorder.person.role == REFEREE):
        return action
    reading = yield from _ask_tape_reading(tr("Too close to call"), doubt)
    return replace(action, at=None, tape=reading, seen=reading is None)


def _ask_tape_reading(title: str, doubt: Finding) -> Asking[float | None]:
    """Ask for a tape reading. Return None if the referee declares the gap legal instead."""
    word = Choice("seen", tr("legal, on my word"), "seen")
    detail, typing = _doubt_remarks(doubt), TextInput("length", hint=with_unit(tr("Tape reading")))
    while True:
        answer = yield Question(
            title, [word], detail, typing=typing, highlights=_doubt_highlights(doubt)
        )
        if not isinstance(answer, Typed):
            return None
        try:
            return length_reader(TokenReader.size)(answer.text)
        except NotationError as error:
            detail, typing = (
                [*_doubt_remarks(doubt), unreadable_remark(error)],
                typing._replace(draft=answer.text),
            )


def resolve_doubt(title: str, doubt: Doubt) -> Asking[ReadGap]:
    finding, gap = doubt
    if finding.rule != "component.half":
        return replace(gap, tape=(yield from _ask_tape_reading(title, finding)))
    choices = [
        *(Choice(half, terms.compass_name(half), replace(gap, half=half)) for half in HALVES),
        Choice("median", tr("on the median"), replace(gap, tape=0.0)),
    ]
    answer: ReadGap = yield Question(
        title, choices, _doubt_remarks(finding), highlights=_doubt_highlights(finding)
    )
    return answer


def _doubt_remarks(doubt: Finding) -> list[Remark]:
    return [Remark("warning", say_fault(doubt, bare=True), doubt.rule)]


def _doubt_highlights(doubt: Finding) -> Highlights:
    return Highlights(marked=list(doubt.pieces))

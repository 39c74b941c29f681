"""Settling what a photo's margins leave in doubt."""

from dataclasses import replace

from referee.dialogue.answers import measurer, with_unit
from referee.dialogue.questions import Asking, Choice, Question, Typed, Typing, unread
from referee.games.skirmish.highlights import Marks
from referee.games.skirmish.text import terms
from referee.language import tr
from referee.wording.messages import say_finding
from referee.wording.verdicts import Remark
from scenarios.game import Finding
from scenarios.skirmish.actions import ReadGap
from scenarios.skirmish.engine.faults import Doubt
from scenarios.skirmish.state import HALVES
from scenarios.tokens import Unreadable
from scenarios.words import Words


def reading_or_word(title: str, doubt: Finding) -> Asking[float | None]:
    """The reading, or None for the referee's word."""
    word = Choice("seen", tr("legal, on my word"), "seen")
    detail, typing = _said(doubt), Typing("length", hint=with_unit(tr("Tape reading")))
    while True:
        answer = yield Question(title, [word], detail, typing=typing, marks=_marked(doubt))
        if not isinstance(answer, Typed):
            return None
        try:
            return measurer(Words.size)(answer.text)
        except Unreadable as error:
            detail, typing = [*_said(doubt), unread(error)], typing._replace(draft=answer.text)


def settled(title: str, doubt: Doubt) -> Asking[ReadGap]:
    finding, gap = doubt
    if gap.to != "median":
        return replace(gap, tape=(yield from reading_or_word(title, finding)))
    choices = [
        *(Choice(half, terms.compass_name(half), replace(gap, half=half)) for half in HALVES),
        Choice("median", tr("on the median"), replace(gap, tape=0.0)),
    ]
    answer: ReadGap = yield Question(title, choices, _said(finding), marks=_marked(finding))
    return answer


def _said(doubt: Finding) -> list[Remark]:
    return [Remark("warning", say_finding(doubt, "stones"), doubt.rule)]


def _marked(doubt: Finding) -> Marks:
    return Marks(marked=list(doubt.pieces))

"""What the referee decided in a game: rulings and notes, overrules and corrections."""

from typing import NamedTuple

from referee.language import tr
from referee.notes import Note
from referee.pages.game import PAGES
from referee.session.differences import corrections_in_place
from referee.session.game import AnyGame
from referee.wording.corrections import say_past_correction
from referee.wording.verdicts import Remark, say_step


class RecordSection(NamedTuple):
    title: str
    remarks: list[Remark]


def decision_sections(game: AnyGame) -> list[RecordSection]:
    """The record's sections that are not empty. The house rules section is always there."""
    notes, overrules = [], []
    for moment in game.replay():
        if isinstance(moment.step.action, Note):
            notes.append(Remark("accepted", moment.step.action.text, number=moment.number))
        elif moment.step.overruled:
            action, *remarks = say_step(game, moment)
            overrules += [action, *(each for each in remarks if each.tone == "overruled")]
    corrections = [say_past_correction(game, placed) for placed in corrections_in_place(game)]
    house_rules = PAGES[game.rules.kind].house_rules(game)
    headings = [
        RecordSection(tr("Rulings and notes"), notes),
        RecordSection(tr("Overrules"), overrules),
        RecordSection(tr("Corrections"), _remarks(corrections)),
        RecordSection(
            tr("House rules"),
            _remarks(house_rules or [tr("None: the standard rules were played.")]),
        ),
    ]
    return [heading for heading in headings if heading.remarks]


def _remarks(sentences: list[str]) -> list[Remark]:
    return [Remark("accepted", sentence) for sentence in sentences]

"""A finger finds a place on the table roughly. Arrows then move it by a step of the tape."""

from typing import NamedTuple

from geometry.discs import Point
from referee.dialogue.answers import inches_per_unit
from referee.dialogue.questions import WAYS, Question
from referee.language import display, mark, tr

_STEPS = {"in": 1 / 4, "cm": 1 / 2}
_ARROWS = {
    "toward:w": ("←", mark("west")),
    "toward:n": ("↑", mark("north")),
    "toward:s": ("↓", mark("south")),
    "toward:e": ("→", mark("east")),
}


class Nudge(NamedTuple):
    arrow: str
    name: str
    to: Point
    choice: str  # To be taken instead, where the question moves in its own way.


def point_step() -> float:
    return _STEPS[display().unit] * inches_per_unit()


def nudges(question: Question) -> list[Nudge]:
    if (pointer := question.pointer) is None:
        return []
    step = point_step()
    return [
        Nudge(arrow, tr(name), pointer.moved(*WAYS[way], step), way if question.choice(way) else "")
        for way, (arrow, name) in _ARROWS.items()
    ]

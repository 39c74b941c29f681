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
    """On a line, north and south go to the next one."""
    if (pointer := question.pointer) is None:
        return []
    (x, y), step = pointer.at, point_step()

    def moved(east: int, north: int) -> Point:
        if not pointer.lines:
            return Point(x + east * step, y + north * step)
        ahead = (line for line in pointer.lines if (line - y) * north > 0)
        return Point(x + east * step, min(ahead, key=lambda line: abs(line - y), default=y))

    return [
        Nudge(arrow, tr(name), moved(*WAYS[way]), way if question.choice(way) else "")
        for way, (arrow, name) in _ARROWS.items()
    ]

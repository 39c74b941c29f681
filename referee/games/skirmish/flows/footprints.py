"""Asking for a terrain piece's shape and position."""

import re
from dataclasses import replace

from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Poly, Rect, flaw
from referee.dialogue.answers import measurer, with_unit
from referee.dialogue.questions import (
    Asking,
    Choice,
    Pointer,
    Question,
    Typed,
    Typing,
    choose,
    type_in,
    unread,
)
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.pointer import on_table, point_at, read_position, say_position
from referee.games.skirmish.highlights import Highlights
from referee.language import display, tr
from referee.wording.verdicts import Remark
from scenarios.skirmish.actions import PlaceTerrain
from scenarios.skirmish.grammar import MAX_OUTLINE_POINTS
from scenarios.tokens import Unreadable
from scenarios.words import Words

_RECTANGLES = {
    "in": ("6 x 4", "4 x 4", "8 x 4", "6 x 6", "8 x 2", "6 x 1"),
    "cm": ("15 x 10", "10 x 10", "20 x 10", "15 x 15", "20 x 5", "15 x 2"),
}
_DIAMETERS = {"in": ("4", "3", "5", "6", "8"), "cm": ("10", "8", "12", "15", "20")}
_TWO_SIZES = re.compile(r"(.+?) ?(?:[x×*]|by|sur) ?(.+?) ?([mc]m)?", re.IGNORECASE)
_TURN = 15  # Degrees.
_NOWHERE = Point(0, 0)


def place_terrain(
    recorder: SkirmishRecorder, player: str | None, who: str, start: Point | None
) -> Asking[bool]:
    """Ask for a terrain piece's shape and position. Each title begins with `who`."""
    shapes = [
        Choice("rectangle", tr("rectangle"), _rectangle, main=True),
        Choice("circle", tr("circle"), _circle),
        Choice("outline", tr("outline")),
    ]
    ask_size = yield from choose(who + tr("Which shape?"), shapes)
    if ask_size is None:
        outline = yield from _outline(recorder, who + with_unit(tr("Corner at")), start)
        verdict = yield from recorder.record(PlaceTerrain(player, outline))
        return verdict.step is not None and not verdict.step.warnings
    action = PlaceTerrain(player, (yield from ask_size()))
    turn = Choice("turn", tr("turn {degrees}°", degrees=_TURN), _turned)
    variations = [turn] if isinstance(action.footprint, Rect) else []
    return (yield from point_at(recorder, who + tr("Centre at"), action, start, variations))


def _rectangle() -> Asking[Footprint]:
    size = measurer(_size)
    both = measurer(lambda words: Rect(_NOWHERE, _size(words), _size(words)))

    def read(text: str) -> Footprint:
        sizes = _TWO_SIZES.fullmatch(text.strip())
        if sizes is None:
            return both(text)
        width, depth, unit = sizes.groups("")
        shared = unit if width[-1].isnumeric() else ""  # In `15 x 10 cm`, both sizes are cm.
        return Rect(_NOWHERE, size(width + shared), size(depth + unit))

    return type_in(
        with_unit(tr("Width and depth")), read, _RECTANGLES[display().unit], measured=True
    )


def _circle() -> Asking[Footprint]:
    read = measurer(lambda words: Circle(_NOWHERE, _size(words)))
    return type_in(
        with_unit(tr("Diameter")), read, _DIAMETERS[display().unit], Typing("length"), measured=True
    )


def _size(words: Words) -> float:
    return words.size(may_be_zero=False)


def _turned(action: PlaceTerrain) -> PlaceTerrain:
    assert isinstance(action.footprint, Rect)
    degrees = (action.footprint.degrees + _TURN) % 180
    return replace(action, footprint=replace(action.footprint, degrees=degrees))


def _outline(recorder: SkirmishRecorder, title: str, start: Point | None) -> Asking[Footprint]:
    table = recorder.state.scenario.table
    at = start or recorder.last_point or table.centre
    corners: list[Point] = []
    is_given = start is not None  # Enter alone must not add a corner that nobody pointed at.
    errors: list[Remark] = []
    while len(corners) < MAX_OUTLINE_POINTS:
        shape = Poly((*corners, at))
        choices = [Choice("confirm", tr("add the corner"), "add", main=True)] if is_given else []
        if corners:
            choices.append(Choice("undo", tr("remove the last"), "remove"))
        if len(corners) >= 3:
            choices.append(Choice("close", tr("close the outline"), "close"))
        highlights = Highlights(None if flaw(shape) else shape, pins=dict.fromkeys(corners, "o"))
        detail, errors = [say_position(table, at), *errors], []
        answer = yield Question(
            title, choices, detail, typing=Typing(), pointer=Pointer(at), highlights=highlights
        )
        match answer:
            case Point():
                at, is_given = on_table(table, answer), True
            case Typed(text):
                try:
                    at = read_position(text, table, Pointer(at)).at
                    corners.append(at)
                    is_given = False
                except Unreadable as error:
                    errors = [unread(error)]
            case "add":
                corners.append(at)
                is_given = False
            case "remove":
                corners.pop()
            case _:
                break
    return Poly(tuple(corners))

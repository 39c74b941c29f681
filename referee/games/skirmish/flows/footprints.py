"""Asking for a terrain piece's shape and position."""

import re
from dataclasses import replace

from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Poly, Rect, flaw
from referee.dialogue.answers import length_reader, with_unit
from referee.dialogue.questions import (
    Asking,
    Choice,
    Pointer,
    Question,
    TextInput,
    Typed,
    choose,
    type_in,
    unreadable_remark,
)
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.pointer import (
    ask_position,
    clamp_to_table,
    read_position,
    say_position,
)
from referee.games.skirmish.highlights import Highlights
from referee.language import display, tr
from referee.wording.verdicts import Remark
from scenarios.skirmish.actions import PlaceTerrain
from scenarios.skirmish.grammar import MAX_OUTLINE_POINTS
from scenarios.token_reader import TokenReader
from scenarios.tokens import NotationError

_RECTANGLES = {
    "in": ("6 x 4", "4 x 4", "8 x 4", "6 x 6", "8 x 2", "6 x 1"),
    "cm": ("15 x 10", "10 x 10", "20 x 10", "15 x 15", "20 x 5", "15 x 2"),
}
_DIAMETERS = {"in": ("4", "3", "5", "6", "8"), "cm": ("10", "8", "12", "15", "20")}
_TWO_SIZES = re.compile(r"(.+?) ?(?:[x×*]|by|sur) ?(.+?) ?([mc]m)?", re.IGNORECASE)
_ROTATION_STEP = 15  # Degrees.
_ORIGIN = Point(0, 0)


def place_terrain(
    recorder: SkirmishRecorder, player: str | None, title_prefix: str, start: Point | None
) -> Asking[bool]:
    """Ask for a terrain piece's shape and position. Each title begins with `title_prefix`."""
    shapes = [
        Choice("rectangle", tr("rectangle"), _rectangle, main=True),
        Choice("circle", tr("circle"), _circle),
        Choice("outline", tr("outline")),
    ]
    ask_size = yield from choose(title_prefix + tr("Which shape?"), shapes)
    if ask_size is None:
        outline = yield from _outline(recorder, title_prefix + with_unit(tr("Corner at")), start)
        verdict = yield from recorder.record(PlaceTerrain(player, outline))
        return verdict.step is not None and not verdict.step.warnings
    action = PlaceTerrain(player, (yield from ask_size()))
    turn = Choice("turn", tr("turn {degrees}°", degrees=_ROTATION_STEP), _rotated)
    variations = [turn] if isinstance(action.footprint, Rect) else []
    return (
        yield from ask_position(recorder, title_prefix + tr("Centre at"), action, start, variations)
    )


def _rectangle() -> Asking[Footprint]:
    size = length_reader(_size)
    both = length_reader(lambda words: Rect(_ORIGIN, _size(words), _size(words)))

    def read(text: str) -> Footprint:
        sizes = _TWO_SIZES.fullmatch(text.strip())
        if sizes is None:
            return both(text)
        width, depth, unit = sizes.groups("")
        shared = unit if width[-1].isnumeric() else ""  # In `15 x 10 cm`, both sizes are cm.
        return Rect(_ORIGIN, size(width + shared), size(depth + unit))

    return type_in(
        with_unit(tr("Width and depth")), read, _RECTANGLES[display().unit], no_default=True
    )


def _circle() -> Asking[Footprint]:
    read = length_reader(lambda words: Circle(_ORIGIN, _size(words)))
    return type_in(
        with_unit(tr("Diameter")),
        read,
        _DIAMETERS[display().unit],
        TextInput("length"),
        no_default=True,
    )


def _size(words: TokenReader) -> float:
    return words.size(may_be_zero=False)


def _rotated(action: PlaceTerrain) -> PlaceTerrain:
    assert isinstance(action.footprint, Rect)
    degrees = (action.footprint.degrees + _ROTATION_STEP) % 180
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
            title, choices, detail, typing=TextInput(), pointer=Pointer(at), highlights=highlights
        )
        match answer:
            case Point():
                at, is_given = clamp_to_table(table, answer), True
            case Typed(text):
                try:
                    at = read_position(text, table, Pointer(at)).at
                    corners.append(at)
                    is_given = False
                except NotationError as error:
                    errors = [unreadable_remark(error)]
            case "add":
                corners.append(at)
                is_given = False
            case "remove":
                corners.pop()
            case _:
                break
    return Poly(tuple(corners))

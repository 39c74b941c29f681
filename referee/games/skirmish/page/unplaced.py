"""The stones that have no position: each on its line, or else by who dropped it."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.drawing.fonts import shortened
from referee.drawing.shapes import GREY, INK, Drawing, Group, Paint, Shape, Text, box, line
from referee.games.skirmish.page import symbols
from referee.games.skirmish.page.labels import clipped
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.falls import whereabouts
from referee.language import tr
from scenarios.stones.state import (
    COLOURS,
    LINES,
    Colour,
    Half,
    Line,
    State,
    Stone,
    lines_from_north,
)

_LABELS = 0.36  # The share of the width that the lines' names take.
_PAD = 8.0
_ROW, _LARGE_ROW, _ZONE = 26.0, 48.0, 28.0
_SIZE = 10.0


class _Lying(NamedTuple):
    line: Line
    colour: Colour
    mark: Sequence[Shape]


def draw_lines(state: State, width: float, gone: Sequence[Stone]) -> Drawing:
    """The four lines in place of a map, for a game in which nothing has a position."""
    lying, height = _on_lines(state, gone), 2 * _ZONE + len(LINES) * _LARGE_ROW
    shapes: list[Shape] = [
        box(0, 0, width, height, symbols.GROUND),
        *_zone(state, "north", 0, width),
        *_zone(state, "south", height - _ZONE, width),
        line((0, height / 2), (width, height / 2), symbols.MEDIAN),
    ]
    for row, stone_line in enumerate(lines_from_north(state.settings)):
        middle = _ZONE + (row + 0.5) * _LARGE_ROW
        shapes.append(Group(0, middle, _row(stone_line, lying, width, 1.6)))
    dropped = _dropped(state, width, gone)
    shapes.append(box(0, 0, width, height, Paint(stroke=INK, width=1.4)))
    if dropped.shapes:
        shapes.append(box(0, height + 1, width, dropped.height, symbols.ZONE))
        shapes.append(Group(0, height + 1, dropped.shapes))
    return Drawing(width, height + dropped.height + 1, shapes)


def draw_tray(state: State, width: float, gone: Sequence[Stone]) -> Drawing:
    """What a map cannot show, to go beneath it. It has no height if there is nothing."""
    lying, dropped = _on_lines(state, gone), _dropped(state, width, gone)
    if not lying and not dropped.shapes:
        return Drawing(width, 0, [])
    shapes: list[Shape] = [Text(_PAD, 11, tr("With no recorded position:"), _SIZE, bold=True)]
    top = 20.0
    for stone_line in lines_from_north(state.settings):
        if any(stone.line == stone_line for stone in lying):
            shapes.append(Group(0, top + _ROW / 2, _row(stone_line, lying, width, 1.0)))
            top += _ROW
    height = top + dropped.height + 2
    ground = box(0, 0, width, height, symbols.ZONE)
    return Drawing(width, height, [ground, *shapes, Group(0, top, dropped.shapes)])


def _unplaced(state: State, gone: Sequence[Stone]) -> list[tuple[Stone, list[Shape]]]:
    stones = [*(stone for stone in state.stones.values() if stone.free), *gone]
    return [
        (stone, symbols.stone(stone.colour, stone.number, gone=stone in gone))
        for stone in stones
        if stone.at is None
    ]


def _on_lines(state: State, gone: Sequence[Stone]) -> list[_Lying]:
    named = [
        _Lying(state.line_of(stone), stone.colour, mark)
        for stone, mark in _unplaced(state, gone)
        if stone.fall is None
    ]
    surveyed = (stone for stone in state.surveyed if stone.at is None)
    return named + [_Lying(each.line, each.colour, symbols.stone(each.colour)) for each in surveyed]


def _row(stone_line: Line, lying: Sequence[_Lying], width: float, size: float) -> list[Shape]:
    """Each colour has its column, since the order of the stones on the table is not known."""
    left = width * _LABELS
    pitch = (width - left) / len(COLOURS)
    name = shortened(terms.capitalised(terms.line_name(stone_line)), _SIZE + 1, left - _PAD)
    shapes: list[Shape] = [
        Text(_PAD, 0, name, _SIZE + 1, colour=GREY),
        line((left, 0), (width, 0), symbols.STONE_LINE),
    ]
    for stone in lying:
        if stone.line == stone_line:
            x = left + (COLOURS.index(stone.colour) + 0.5) * pitch
            shapes.append(Group(x, 0, stone.mark, size))
    return shapes


def _dropped(state: State, width: float, gone: Sequence[Stone]) -> Drawing:
    dropped = [(stone, mark) for stone, mark in _unplaced(state, gone) if stone.fall]
    shapes: list[Shape] = []
    for row, (stone, mark) in enumerate(dropped):
        middle, left = (row + 0.5) * _ROW + 1, _PAD + 2 * symbols.RADIUS + _PAD
        text = shortened(terms.capitalised(whereabouts(state, stone)), _SIZE, width - left - 2)
        shapes += [Group(_PAD + symbols.RADIUS, middle, mark), Text(left, middle, text, _SIZE)]
    return Drawing(width, len(dropped) * _ROW, shapes)


def _zone(state: State, half: Half, top: float, width: float) -> list[Shape]:
    owners = {side: player for player, side in state.sides.items()}
    name = clipped(owners[half]) if half in owners else terms.compass_name(half)
    label = Text(width / 2, top + _ZONE / 2, name, 12, "middle", bold=True, colour=GREY)
    return [box(0, top, width, _ZONE, symbols.ZONE), label]

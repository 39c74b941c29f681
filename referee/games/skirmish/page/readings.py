"""The sheet's lists: every piece, with its tape readings from the two nearest edges."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.drawing.fonts import shortened, text_width
from referee.drawing.shapes import GREY, INK, LINE_GREY, Drawing, Group, Paint, Shape, Text, line
from referee.games.skirmish.page import symbols
from referee.games.skirmish.scene.parts import Scene
from referee.games.skirmish.scene.tape_readings import TapeReading, reading_lists
from referee.language import tr
from scenarios.skirmish.state import State

_HEADING = 13.0
_ROW = 20.0
_GUTTER = 12.0
_INDENT = 19.0  # Room for the piece's mark.
_SIZE = 8.5
_DETAIL_SIZE = 6.8
_NAME_WIDTH = 90.0
_MAX_PADDING = 60.0  # More padding would put a reading too far from its piece's name.
_ROWS = range(8, 41)
_MAX_HEIGHT = 270.0


class _Entry(NamedTuple):
    mark: Sequence[Shape]
    name: str
    tapes: tuple[str, str]
    detail: str = ""


class _Column(NamedTuple):
    heading: str
    entries: Sequence[_Entry]

    def tape_width(self, axis: int) -> float:
        widths = (text_width(entry.tapes[axis], _SIZE, bold=True) for entry in self.entries)
        return max(widths, default=0) + 7

    @property
    def width(self) -> float:
        tapes = self.tape_width(0) + self.tape_width(1)
        needs = [text_width(self.heading, _SIZE, bold=True), 75.0]
        for entry in self.entries:
            needs.append(_INDENT + text_width(entry.name, _SIZE) + 4 + tapes)
            needs.append(_INDENT + text_width(entry.detail, _DETAIL_SIZE))
        return max(needs)


def readings(state: State, scene: Scene, width: float, *, is_laid: bool) -> Drawing:
    """The lists side by side, split into columns so that the type is as large as it can be.

    Until a table `is_laid`, only what the scenario fixes is listed.
    """
    listed = reading_lists(state, scene).items()
    lists = [_Column(heading, list(map(_entry, own))) for heading, own in listed if own or is_laid]
    if not lists:
        return Drawing(width, 0, [])

    def scale_with(rows: int) -> float:
        needed = sum(column.width + _GUTTER for column in _split(lists, rows)) - _GUTTER
        return min(1.0, width / needed, _MAX_HEIGHT / (_HEADING + rows * _ROW))

    rows = max(_ROWS, key=lambda rows: round(scale_with(rows), 1))
    columns, scale = _split(lists, rows), scale_with(rows)
    spare = (width / scale + _GUTTER - sum(c.width + _GUTTER for c in columns)) / len(columns)
    spare = min(spare, _MAX_PADDING)
    shapes: list[Shape] = []
    left = 0.0
    for column in columns:
        shapes.append(Group(left, 0, list(_draw(column, column.width + spare))))
        left += column.width + spare + _GUTTER
    height = _HEADING + _ROW * max(1, *(len(column.entries) for column in columns))
    return Drawing(width, height * scale, [Group(0, 0, shapes, scale)])


def _entry(reading: TapeReading) -> _Entry:
    piece = reading.piece
    if piece.face:
        mark = symbols.marker_of(piece)
    else:
        draw = symbols.terrain_sample if piece.role == "terrain" else symbols.component
        mark = draw(str(piece.number))
    corners = (f"{letter}: {' '.join(tapes)}" for letter, tapes in reading.corners)
    detail = " · ".join((reading.detail, *corners))
    return _Entry(mark, shortened(reading.name, _SIZE, _NAME_WIDTH), reading.tapes, detail)


def _split(lists: Sequence[_Column], rows: int) -> list[_Column]:
    return [
        _Column(heading, entries[start : start + rows])
        for heading, entries in lists
        for start in range(0, len(entries) or 1, rows)
    ]


def _draw(column: _Column, width: float) -> Iterator[Shape]:
    yield Text(0, 5, column.heading, _SIZE, bold=True)
    yield line((0, _HEADING), (width, _HEADING), Paint(stroke=INK))
    if not column.entries:
        yield Text(0, _HEADING + _ROW / 2, tr("Not recorded"), _SIZE, colour=GREY)
    second = width - column.tape_width(1) + 7
    first = second - column.tape_width(0)
    for row, entry in enumerate(column.entries):
        top = _HEADING + row * _ROW
        middle = top + _ROW / 2
        words = middle - 3.8 if entry.detail else middle
        yield Group(7.5, middle + 0.3, entry.mark, 0.76)
        if entry.name:
            yield Text(_INDENT, words, entry.name, _SIZE)
        yield Text(first, words, entry.tapes[0], _SIZE, bold=True)
        yield Text(second, words, entry.tapes[1], _SIZE, bold=True)
        if entry.detail:
            yield Text(_INDENT, middle + 5, entry.detail, _DETAIL_SIZE, colour=GREY)
        yield line((0, top + _ROW), (width, top + _ROW), Paint(stroke=LINE_GREY, width=0.3))

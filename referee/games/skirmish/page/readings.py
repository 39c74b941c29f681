"""The sheet's lists: every piece, with its tape readings from the two nearest edges."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from geometry.compare import at_most
from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Rect, bounds
from referee.drawing.fonts import shortened, text_width
from referee.drawing.shapes import GREY, INK, RULE, Drawing, Group, Paint, Shape, Text, line
from referee.games.skirmish.page import symbols
from referee.games.skirmish.scene.parts import Piece, Scene
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.directions import on_a_tape
from referee.language import figure, tr
from scenarios.skirmish.state import State

_UNREAD = "–"  # In place of a reading, for a piece that has no position.
_HEADING = 13.0
_ROW = 20.0
_GUTTER = 12.0
_INDENT = 19.0  # Room for the piece's mark.
_SIZE = 8.5
_DETAIL_SIZE = 6.8
_NAME_ROOM = 90.0
_MOST_SPARE = 60.0  # A wider column would part a reading from its piece.
_ROWS = range(8, 41)
_MOST_HEIGHT = 270.0
_CORNER_STEP = 0.25  # Corners are rounded to this, in inches, so that a tape can find them.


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


def tapes(state: State, at: Point) -> tuple[str, str]:
    """The readings from the nearer of west and east, and of south and north."""
    width, depth = state.scenario.table_width, state.scenario.table_depth
    return _tape(at.x, width, "west", "east"), _tape(at.y, depth, "south", "north")


def readings(state: State, scene: Scene, width: float, *, is_laid: bool) -> Drawing:
    """The lists side by side, split into columns so that the type is as large as it can be.

    Until a table `is_laid`, only what the scenario fixes is listed.
    """
    lists = [each for each in _lists(state, scene) if each.entries or is_laid]
    if not lists:
        return Drawing(width, 0, [])

    def scale_with(rows: int) -> float:
        needed = sum(column.width + _GUTTER for column in _split(lists, rows)) - _GUTTER
        return min(1.0, width / needed, _MOST_HEIGHT / (_HEADING + rows * _ROW))

    rows = max(_ROWS, key=lambda rows: round(scale_with(rows), 1))
    columns, scale = _split(lists, rows), scale_with(rows)
    spare = (width / scale + _GUTTER - sum(c.width + _GUTTER for c in columns)) / len(columns)
    spare = min(spare, _MOST_SPARE)
    shapes: list[Shape] = []
    left = 0.0
    for column in columns:
        shapes.append(Group(left, 0, list(_draw(column, column.width + spare))))
        left += column.width + spare + _GUTTER
    height = _HEADING + _ROW * max(1, *(len(column.entries) for column in columns))
    return Drawing(width, height * scale, [Group(0, 0, shapes, scale)])


def _tape(along: float, extent: float, near: str, far: str) -> str:
    # On a metric mat, a reading in inches falls on a tape's mark from one edge only.
    only_near = on_a_tape(along) and not on_a_tape(extent)
    is_near = only_near or at_most(along, extent / 2)
    edge, reading = (near, along) if is_near else (far, extent - along)
    return f"{symbols.edge_letter(edge)} {figure(reading)}"


def _lists(state: State, scene: Scene) -> list[_Column]:
    """One for each kind of piece that the scenario has."""
    lists = []
    if state.scenario.terrain_count:
        terrain = [_terrain(state, piece) for piece in scene.having("terrain")]
        lists.append(_Column(terms.phase_name("terrain"), terrain))
    if state.scenario.component_count:
        components = [_component(state, piece) for piece in scene.having("component")]
        lists.append(_Column(terms.phase_name("components"), components))
    if scene.faces:
        lists.append(_Column(terms.phase_name(state.steps[-2]), _markers(state, scene)))
    return lists


def _terrain(state: State, piece: Piece) -> _Entry:
    mark, shape = symbols.terrain_sample(str(piece.number)), piece.shape
    name = shortened(piece.label or (_shape_name(shape) if shape else ""), _SIZE, _NAME_ROOM)
    if piece.at and shape:
        return _Entry(mark, name, tapes(state, piece.at), _detail(state, shape))
    return _Entry(mark, name, (_UNREAD, _UNREAD), tr("no recorded position"))


def _component(state: State, piece: Piece) -> _Entry:
    mark = symbols.component(str(piece.number))
    if piece.at:
        return _Entry(mark, "", tapes(state, piece.at))
    where = tr("in the {half} half", half=terms.compass_name(piece.half)) if piece.half else ""
    return _Entry(mark, "", (_UNREAD, _UNREAD), where)


def _markers(state: State, scene: Scene) -> list[_Entry]:
    """The markers by number and from west to east. The list is empty if none has a position."""
    markers = sorted(scene.having("marker"), key=lambda each: (not each.at, each.number, each.at))
    return [
        _Entry(
            symbols.marker_of(marker),
            shortened(marker.face.name, _SIZE, _NAME_ROOM),
            tapes(state, marker.at) if marker.at else (_UNREAD, _UNREAD),
            "" if marker.at else marker.whereabouts,
        )
        for marker in markers
        if marker.face and markers[0].at
    ]


def _shape_name(footprint: Footprint) -> str:
    if isinstance(footprint, Circle):
        return tr("circle")
    return tr("rectangle") if isinstance(footprint, Rect) else tr("outline")


def _detail(state: State, footprint: Footprint) -> str:
    """The piece's size, and two of its corners if its centre does not say how it lies."""
    if isinstance(footprint, Circle):
        return f"Ø {figure(footprint.diameter)}"
    if isinstance(footprint, Rect) and footprint.degrees % 90:
        size = f"{figure(footprint.width)} × {figure(footprint.depth)}"
        size += f", {round(footprint.degrees) % 180}°"
    else:
        west, south, east, north = bounds(footprint)
        size = f"{figure(east - west)} × {figure(north - south)}"
    corners = (
        f"{letter}: {' '.join(tapes(state, _rounded(corner)))}"
        for letter, corner in symbols.guide_corners(footprint).items()
    )
    return " · ".join((size, *corners))


def _rounded(point: Point) -> Point:
    return Point(*(round(part / _CORNER_STEP) * _CORNER_STEP for part in point))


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
        yield line((0, top + _ROW), (width, top + _ROW), Paint(stroke=RULE, width=0.3))

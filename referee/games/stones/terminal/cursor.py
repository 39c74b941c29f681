"""A cursor on the map, moved by arrows, clicks or typed coordinates."""

from collections.abc import Sequence
from typing import NamedTuple

from geometry import footprints
from geometry.compare import tidy
from geometry.discs import Box, Disc, Point
from geometry.footprints import Footprint
from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.overlay import Overlay
from referee.games.stones.text import terms
from referee.language import coordinate, display, position, tr
from referee.tui.answers import inches_per_unit, measurer
from referee.tui.asks import ARROWS, Choice, Click, Typed, note
from referee.wording.problems import say_unreadable
from referee.wording.verdicts import Remark
from scenarios import coordinates
from scenarios.stones import measures
from scenarios.stones.state import Line
from scenarios.tokens import Unreadable
from scenarios.words import Words

MOST_ZOOM = 8
_STRIDES = {"in": 1, "cm": 2}  # Of an arrow key, before any zoom.


class _Step(NamedTuple):
    east: int
    north: int
    fine: bool


class _Zoom(NamedTuple):
    factor: float


class Cursor:
    """Moves an overlay's cursor and view. A stone's cursor keeps to its lines."""

    def __init__(self, board: Board, overlay: Overlay, lines: Sequence[Line] = ()) -> None:
        self.board, self.overlay, self.lines = board, overlay, lines
        self.at = Point(0, 0)
        self.error: list[Remark] = []
        self._clicked: Click | None = None  # A second click on it confirms the spot.

    @property
    def _stride(self) -> float:
        return _STRIDES[display().unit] * inches_per_unit() / self.overlay.zoom

    def choices(self) -> list[Choice]:
        step = coordinate(self._stride)
        return [
            Choice(tr("move {step}", step=step), _Step(0, 1, False), "up"),
            *(Choice("", _Step(*ARROWS[key], False), key) for key in ARROWS),
            *(Choice("", _Step(*ARROWS[key], True), f"shift+{key}") for key in ARROWS),
            Choice(tr("zoom in"), _Zoom(2), "+"),
            Choice(tr("out"), _Zoom(0.5), "-"),
            Choice("", _Zoom(2), "wheel-up"),
            Choice("", _Zoom(0.5), "wheel-down"),
        ]

    def move_to(self, point: Point) -> None:
        self.at = self.overlay.cursor = self.board.last_spot = point
        if not self.board.viewport.cell(point):
            self.overlay.centre = point

    def follow(self, answer: object) -> bool | None:
        """Whether the answer confirms the spot; None if it is not about the cursor."""
        self.error, clicked, self._clicked = [], self._clicked, None
        match answer:
            case _Step(east, north, fine):
                step = self._stride * self.overlay.zoom / MOST_ZOOM if fine else self._stride
                self.move_to(
                    self._on_table(Point(self.at.x + east * step, self._stepped(north, step, fine)))
                )
            case _Zoom(factor):
                self.overlay.zoom = min(max(int(self.overlay.zoom * factor), 1), MOST_ZOOM)
                self.overlay.centre = self.at
            case Click(column, row):
                if answer == clicked or self.board.viewport.cell(self.at) == (column, row):
                    return True
                self.move_to(self.settled(self.board.viewport.point(column, row)))
                self._clicked = answer
            case Typed(text):
                try:
                    self.move_to(measurer(self._read)(text))
                except Unreadable as error:
                    self.error = [Remark("refused", say_unreadable(error))]
                return not self.error
            case _:
                return None
        return False

    def settled(self, point: Point) -> Point:
        """The nearest point that the cursor's steps reach."""
        state, stride = self.board.state, self._stride
        x, y = (round(value / stride) * stride for value in point)
        if self.lines:
            y = measures.nearest_line(state, point.y, self.lines).y(state.settings)
        return self._on_table(Point(x, y))

    def reading(self, shape: Footprint | None = None) -> Remark:
        """The cursor's position, and what a tape would read from the two nearest edges."""
        table = self.board.state.settings.table
        text = f"{position(self.at)}  {_from_edges(table, Disc(self.at).bounds)}"
        if shape:
            text += "  " + tr(
                "outline: {readings}", readings=_from_edges(table, footprints.bounds(shape))
            )
        return note(text)

    def _stepped(self, north: int, step: float, fine: bool) -> float:
        if fine or not self.lines:
            return self.at.y + north * step
        ys = (line.y(self.board.state.settings) for line in self.lines)
        return min(
            (y for y in ys if (y - self.at.y) * north > 0),
            key=lambda y: abs(y - self.at.y),
            default=self.at.y,
        )

    def _on_table(self, point: Point) -> Point:
        table = self.board.state.settings.table
        return Point(
            *(tidy(min(max(at, 0.0), edge)) for at, edge in zip(point, table[2:], strict=True))
        )

    def _read(self, words: Words) -> Point:
        table = self.board.state.settings.table
        first = coordinates.maybe_coordinate(words, table) or words.fail()
        if self.lines and words.peek() is None and first.axis != "y":
            return Point(first.value, self.at.y)
        return coordinates.paired(first, coordinates.maybe_coordinate(words, table) or words.fail())


def _from_edges(table: Box, box: Box) -> str:
    margins = table.margins(box)
    edges = (min(pair, key=margins.__getitem__) for pair in (("west", "east"), ("south", "north")))
    return " ".join(
        terms.compass_name(edge)[0].upper() + coordinate(margins[edge]) for edge in edges
    )

"""The part of the table that the map shows, and the cursor that moves and zooms it."""

from functools import partial
from math import ceil, floor
from typing import NamedTuple

from geometry.compare import EPSILON
from geometry.discs import Box, Point
from referee.dialogue.answers import inches_per_unit
from referee.dialogue.questions import Choice, Pointer
from referee.games.skirmish.text.directions import say_exact_length
from referee.language import display, tr

_MAX_ZOOM = 8
# How far an arrow key moves the cursor before any zoom, in each unit.
_STRIDES = {"in": 1, "cm": 2}


class Viewport(NamedTuple):
    """The visible part of the table. A cell is two square pixels, one above the other."""

    west: float
    north: float
    pixel: float  # The side of a pixel, in inches.
    columns: int
    rows: int

    @classmethod
    def showing(cls, table: Box, width: int, height: int, zoom: int, centre: Point) -> "Viewport":
        whole = max(table.east / width, table.north / (2 * height))
        columns, rows = ceil(table.east / whole - EPSILON), ceil(table.north / whole / 2 - EPSILON)
        pixel = whole / zoom
        across, down = columns * pixel, 2 * rows * pixel
        west = max(min(centre.x - across / 2, table.east - across), 0)
        north = min(max(centre.y + down / 2, down), table.north)
        return cls(west, north, pixel, columns, rows)

    @property
    def box(self) -> Box:
        east, south = self.west + self.columns * self.pixel, self.north - 2 * self.rows * self.pixel
        return Box(self.west, south, east, self.north)

    def cell(self, point: Point) -> tuple[int, int] | None:
        """The column and row that show the point, if any does."""
        across, down = (point.x - self.west) / self.pixel, (self.north - point.y) / self.pixel / 2
        if not (
            -EPSILON <= across <= self.columns + EPSILON and -EPSILON <= down <= self.rows + EPSILON
        ):
            return None
        return min(max(floor(across), 0), self.columns - 1), min(max(floor(down), 0), self.rows - 1)

    def point(self, column: int, row: int) -> Point:
        return Point(
            self.west + (column + 0.5) * self.pixel, self.north - (2 * row + 1) * self.pixel
        )

    def pixel_rows(self) -> list[float]:
        """The y of the middle of each row of pixels."""
        return [self.north - (row + 0.5) * self.pixel for row in range(2 * self.rows)]

    def pixel_holding(self, point: Point) -> tuple[int, int] | None:
        column = floor((point.x - self.west) / self.pixel)
        row = floor((self.north - point.y) / self.pixel)
        return (column, row) if 0 <= column < self.columns and 0 <= row < 2 * self.rows else None


class Cursor:
    """Moves a question's pointer by the arrow keys, and zooms the map around it."""

    def __init__(self) -> None:
        self.zoom = 1
        self.centre = Point(0, 0)  # The centre of the view when it is zoomed in.
        self._fine = False  # For terminals that send Shift+arrow as the arrow alone.

    @property
    def stride(self) -> float:
        return self._stride(self._fine)

    def tools(self, pointer: Pointer) -> list[Choice]:
        other = say_exact_length(self._stride(not self._fine))
        zoom_in = tr("zoom in") if self.zoom < _MAX_ZOOM else ""
        zoom_out = tr("zoom out") if self.zoom > 1 else ""
        return [
            Choice("tool:steps", tr("steps of {step}", step=other), self._change_steps),
            Choice("tool:zoom-in", zoom_in, partial(self._zoom, pointer, 2)),
            Choice("tool:zoom-out", zoom_out, partial(self._zoom, pointer, 0.5)),
        ]

    def stepped(self, pointer: Pointer, east: int, north: int, *, fine: bool) -> Point:
        fine = fine or self._fine
        # A fine step may leave a stone's line.
        moving = Pointer(pointer.at) if fine else pointer
        return moving.moved(east, north, self._stride(fine))

    def _stride(self, fine: bool) -> float:
        return _STRIDES[display().unit] * inches_per_unit() / (_MAX_ZOOM if fine else self.zoom)

    def _change_steps(self) -> None:
        self._fine = not self._fine

    def _zoom(self, pointer: Pointer, factor: float) -> None:
        self.zoom, self.centre = int(self.zoom * factor), pointer.at

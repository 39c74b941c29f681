"""The part of the table that the map shows. A cell is two square pixels, one above the other."""

from math import ceil, floor
from typing import NamedTuple

from geometry.compare import HAIR
from geometry.discs import Box, Point


class Viewport(NamedTuple):
    west: float
    north: float
    pixel: float  # Its side, in inches.
    columns: int
    rows: int

    @classmethod
    def showing(cls, table: Box, width: int, height: int, zoom: int, centre: Point) -> "Viewport":
        whole = max(table.east / width, table.north / (2 * height))
        columns, rows = ceil(table.east / whole - HAIR), ceil(table.north / whole / 2 - HAIR)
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
        if not (-HAIR <= across <= self.columns + HAIR and -HAIR <= down <= self.rows + HAIR):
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

"""Where on the table each piece is tapped. A finger is some six inches wide at a phone's scale."""

from collections.abc import Iterator
from math import dist

from geometry.discs import Box, Point

_FINGERS_ACROSS = 7.6  # The table, on the narrowest phone.
_STEPS = 4  # To a finger's width, in the search for room.


class Targets:
    """Squares a finger wide, of which no two overlap. The first to ask get the best places."""

    def __init__(self, table: Box) -> None:
        self._finger = (table.east - table.west) / _FINGERS_ACROSS
        # Models deploy beyond the outer lines, where they need to overhang a little.
        side, end = self._finger / 2.5, self._finger / 6
        self._room = Box(table.west + side, table.south + end, table.east - side, table.north - end)
        self._taken: list[Point] = []

    def claim(self, at: Point, reach: float) -> Point | None:
        """The nearest free place, if there is one within so many fingers."""
        found = next((spot for spot in self._around(at, reach) if self._is_free(spot)), None)
        if found:
            self._taken.append(found)
        return found

    def _around(self, at: Point, reach: float) -> Iterator[Point]:
        yield self._inside(at.x, at.y)
        span, step = range(-round(reach * _STEPS), round(reach * _STEPS) + 1), self._finger / _STEPS
        grid = {self._inside(at.x + x * step, at.y + y * step) for x in span for y in span}
        yield from sorted(grid, key=lambda spot: (dist(spot, at), spot))

    def _inside(self, x: float, y: float) -> Point:
        west, south, east, north = self._room
        return Point(min(max(x, west), east), min(max(y, south), north))

    def _is_free(self, spot: Point) -> bool:
        apart = self._finger * 0.999
        return all(abs(spot.x - x) >= apart or abs(spot.y - y) >= apart for x, y in self._taken)

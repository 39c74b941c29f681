"""Places each piece's tap target. At a phone's scale, a finger covers about six inches."""

from functools import lru_cache
from itertools import product, starmap
from math import dist

from geometry.discs import Box, Point

_FINGERS_ACROSS = 7.6  # Finger widths across the table, on the narrowest phone.
_STEPS = 4  # Positions to try per finger width, when looking for a free place.


class TapTargets:
    """Squares a finger wide that never overlap. Earlier claims get the better places."""

    def __init__(self, table: Box) -> None:
        self._finger = (table.east - table.west) / _FINGERS_ACROSS
        # Targets may overhang the north and south edges more, since models deploy there.
        side, end = self._finger / 2.5, self._finger / 6
        self._bounds = Box(
            table.west + side, table.south + end, table.east - side, table.north - end
        )
        self._taken: list[Point] = []

    def claim(self, at: Point, reach: float) -> Point | None:
        """Reserve and return the nearest free place within `reach` finger widths, if any."""
        places = _around(at, self._bounds, self._finger / _STEPS, round(reach * _STEPS))
        found = next(filter(self._is_free, places), None)
        if found:
            self._taken.append(found)
        return found

    def _is_free(self, spot: Point) -> bool:
        apart = self._finger * 0.999
        return all(abs(spot.x - x) >= apart or abs(spot.y - y) >= apart for x, y in self._taken)


@lru_cache(maxsize=512)  # Most pieces are where they were at the last tap.
def _around(at: Point, room: Box, step: float, steps: int) -> list[Point]:
    """Grid points around `at`, clamped to the `room` box, the nearest first."""
    span = range(-steps, steps + 1)
    xs = {min(max(at.x + count * step, room.west), room.east) for count in span}
    ys = {min(max(at.y + count * step, room.south), room.north) for count in span}
    return sorted(starmap(Point, product(xs, ys)), key=lambda spot: (dist(spot, at), spot))

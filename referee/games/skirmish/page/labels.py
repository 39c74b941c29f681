"""Places each label of a map near what it names, clear of the pieces and of other labels."""

from collections.abc import Callable
from itertools import product
from math import cos, inf, sin, tau

from geometry.discs import Box
from referee.drawing.shapes import Spot, Text

_MAX_LABEL_LENGTH = 14
_LETTER_WIDTH = 0.58  # On average, in font sizes.
_NUDGES = [(0.0, 0.0)] + [
    (reach * sin(tau * n / 8), reach * cos(tau * n / 8))
    for reach in (6, 11, 15, 20)
    for n in (0, 4, 2, 6, 1, 3, 5, 7)
]
# The penalty for each label corner off its piece, in square points of overlap.
_OFF_PIECE_PENALTY = 4.0
# Above this many obstacles, labels are not nudged: the map is unreadable anyway, and slow to draw.
_MAX_OBSTACLES = 150


def clipped(name: str) -> str:
    return name if len(name) <= _MAX_LABEL_LENGTH else name[: _MAX_LABEL_LENGTH - 1] + "…"


class Labels:
    def __init__(self, width: float, height: float) -> None:
        self._width, self._height = width, height
        self._taken: list[Box] = []

    def keep_clear(self, spot: Spot, radius: float) -> None:
        self._taken.append(_around(spot, radius, radius))

    def keep_line_clear(self, level: float) -> None:
        self._taken.append(Box(0, level - 0.5, self._width, level + 0.5))

    def is_clear(self, spot: Spot) -> bool:
        """Whether no piece covers the spot. Lines do not count."""
        return self._overlap_area(_around(spot, 1, 1)) < 3

    def place(self, label: Text, belongs: Callable[[Spot], bool] = lambda spot: True) -> Text:
        across, up = len(label.text) * label.size * _LETTER_WIDTH / 2 + 1, label.size / 2
        x, y = self.claim((label.x, label.y), across, up, belongs)
        return label._replace(x=x, y=y, anchor="middle")

    def claim(
        self,
        wanted: Spot,
        across: float,
        up: float,
        belongs: Callable[[Spot], bool] = lambda spot: True,
    ) -> Spot:
        """Reserve the nearest free box, or the least covered one, and return its centre."""
        best, least = _around(wanted, across, up), inf
        for right, down in _NUDGES if len(self._taken) <= _MAX_OBSTACLES else ():
            x = min(max(wanted[0] + right, across), self._width - across)
            y = min(max(wanted[1] + down, up), self._height - up)
            place = _around((x, y), across, up)
            corners = product((x - across, x + across), (y - up, y + up))
            cost = self._overlap_area(place) + _OFF_PIECE_PENALTY * sum(
                not belongs(spot) for spot in corners
            )
            if cost < least:
                best, least = place, cost
            if not cost:
                break
        self._taken.append(best)
        return best.centre

    def _overlap_area(self, place: Box) -> float:
        west, south, east, north = place
        shared = (
            place.intersection(other)
            for other in self._taken
            if other.west < east
            and west < other.east
            and other.south < north
            and south < other.north
        )
        return sum((part.east - part.west) * (part.north - part.south) for part in shared)


def _around(spot: Spot, across: float, up: float) -> Box:
    x, y = spot
    return Box(x - across, y - up, x + across, y + up)

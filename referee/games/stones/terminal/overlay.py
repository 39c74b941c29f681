"""What a flow lays over the map while it lasts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from geometry.discs import Point
from geometry.footprints import Footprint, Lengths
from scenarios.stones.state import State

_CORNER = Point(0, 0)


@dataclass
class Overlay:
    cursor: Point | None = None
    zoom: int = 1
    centre: Point = _CORNER  # Of the view, once it is zoomed.
    ghost: Footprint | None = None  # The piece that the cursor holds.
    legal: Sequence[tuple[Lengths, Lengths]] = ()  # Spots to shade.
    marked: Sequence[str] = ()  # Pieces, as findings name them.
    pins: Mapping[Point, str] = field(default_factory=dict)  # A character for each point.
    proposal: State | None = None  # Shown in place of the game.

"""The parts of a scene. Lengths are in inches, and words in the reader's language."""

from collections.abc import Hashable, Iterable
from math import dist
from typing import Literal, NamedTuple

from geometry.discs import Box, Point
from geometry.footprints import Circle, Footprint
from scenarios.skirmish.state import Half

Role = Literal["terrain", "component", "model", "marker"]  # Markers are what is fought over.
Hue = Literal["blue", "green", "red", "white"]

# The share of the table's width that is kept for the lines' names, clear of unplaced markers.
NAMES_SHARE = 0.27


class Owner(NamedTuple):
    name: str
    seat: int


class Face(NamedTuple):
    """How a kind of marker looks. Its letter and outline tell it apart without colour."""

    name: str
    letter: str
    hue: Hue
    outline: Literal["circle", "square", "triangle", "diamond"]


class Drop(NamedTuple):
    """Who dropped a marker, and a sentence that says how."""

    by: str
    how: str
    is_located: bool  # Whether the marker had a position before it was taken.


class Piece(NamedTuple):
    role: Role
    name: str  # The name that findings use, such as `terrain3`.
    id: str  # The id of the choice that picks this piece.
    label: str = ""  # What the players call it, if anything.
    number: int | None = None
    at: Point | None = None  # Its centre, if that was recorded.
    shape: Footprint | None = None  # Given whenever `at` is.
    margin: float = 0.0  # How far from `at` it may really be.
    half: Half | None = None  # The half that a component is in, even if it has no position.
    owner: Owner | None = None  # A model's player, or the player who holds a marker.
    # Models only:
    carries: Face | None = None
    anonymous: bool = False  # Its label was made up by the program.
    stale: bool = False  # Its position is from an earlier round.
    # Markers only:
    face: Face | None = None
    fallback_at: Point | None = None  # Where to draw it if it has no position.
    whereabouts: str = ""  # Roughly where it is, without giving away a measurement.
    counts: str = ""  # The players' models in range as the referee counted them, such as `2–0`.
    drop: Drop | None = None
    gone: bool = False  # It has left the table.
    provisional: bool = False  # It is part of an unfinished survey, so its number will change.

    @property
    def drawn_at(self) -> Point | None:
        return self.at or self.fallback_at

    @property
    def final_number(self) -> int | None:
        return None if self.provisional else self.number


class Zone(NamedTuple):
    """A deployment zone."""

    half: Half
    box: Box
    owner: Owner | None


class Guide(NamedTuple):
    """A line across the table, from west to east."""

    role: Literal["median", "line"]
    y: float
    label: str = ""
    key: Hashable = None  # How a question's highlights refer to it.
    slots: tuple[Piece | None, ...] = ()  # Its markers. None stands for one still to come.


class Scene(NamedTuple):
    table: Box
    zones: tuple[Zone, ...]
    terrain_area: Box | None  # Terrain must stay inside it.
    guides: tuple[Guide, ...]  # From north to south.
    pieces: tuple[Piece, ...]  # From the bottom up, as they are drawn.
    has_positions: bool  # Whether the game records positions, so that a map has something to show.
    faces: tuple[Face, ...] = ()  # Every kind of marker, for the legend.
    ranges: tuple[Circle, ...] = ()  # The areas within holding range of the markers.

    def having(self, role: Role) -> list[Piece]:
        return [piece for piece in self.pieces if piece.role == role]

    def placed(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.at]

    def adding(self, guides: Iterable[Guide] = (), pieces: Iterable[Piece] = ()) -> "Scene":
        added = tuple(pieces)
        return self._replace(
            guides=tuple(sorted((*self.guides, *guides), key=lambda guide: -guide.y)),
            pieces=self.pieces + added,
            has_positions=self.has_positions or any(piece.at for piece in added),
        )


def slot_position(table: Box, y: float, slot: int, slots: int) -> Point:
    """Where to draw a marker that has no position: in one of several even slots along a line."""
    share = NAMES_SHARE + (0.99 - NAMES_SHARE) * (slot + 0.5) / slots
    return Point(round(share * table.east, 3), y)


def nearest(pieces: Iterable[Piece], point: Point) -> Piece | None:
    """The nearest piece that has a position. The topmost wins a tie."""
    distances = {piece: dist(piece.at, point) for piece in pieces if piece.at}
    return min(reversed(distances), key=distances.__getitem__, default=None)

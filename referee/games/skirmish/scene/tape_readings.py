"""Where each piece stands, as tape readings from the two nearest edges."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from geometry.compare import at_most
from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Rect, bounds, corners
from referee.games.skirmish.scene.parts import Piece, Scene
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.directions import exact_eighths
from referee.language import figure, tr
from scenarios.skirmish.state import State

Tapes = tuple[str, str]

_NO_READINGS = "–", "–"  # For a piece that has no position.
_CORNER_STEP = 0.25  # Corners are rounded to this, in inches, so that a tape can find them.


class TapeReading(NamedTuple):
    piece: Piece
    name: str
    tapes: Tapes = _NO_READINGS
    detail: str = ""  # Its size, or what is known of it if it has no position.
    corners: Sequence[tuple[str, Tapes]] = ()  # Each guide corner's letter and readings.


def reading_lists(state: State, scene: Scene) -> dict[str, list[TapeReading]]:
    """The readings for each kind of piece in the scenario, keyed by heading."""
    lists = {}
    if state.scenario.terrain_count:
        lists["terrain"] = [_terrain(state, piece) for piece in scene.having("terrain")]
    if state.scenario.component_count:
        lists["components"] = [_component(state, piece) for piece in scene.having("component")]
    if scene.faces:
        lists[state.steps[-2]] = _markers(state, scene)
    return {terms.phase_name(phase): readings for phase, readings in lists.items()}


def how_to_read(state: State) -> str:
    return tr(
        "Table of {width} by {depth}. Each reading runs from an edge ({west} west, {east} east, "
        "{south} south, {north} north) to a piece's centre, or to its corner a or b.",
        width=float(state.scenario.table_width),
        depth=float(state.scenario.table_depth),
        **{edge: edge_letter(edge) for edge in ("west", "east", "south", "north")},
    )


def tapes(state: State, at: Point) -> Tapes:
    """Two readings: from the nearer of the west and east edges, and of the south and north."""
    width, depth = state.scenario.table_width, state.scenario.table_depth
    return _tape(at.x, width, "west", "east"), _tape(at.y, depth, "south", "north")


def edge_letter(edge: str) -> str:
    return terms.compass_name(edge)[0].upper()


def guide_corners(footprint: Footprint) -> dict[str, Point]:
    """The ends of the longest side, as "a" and "b". Empty for a circle or an unturned rectangle."""
    if isinstance(footprint, Circle) or (
        isinstance(footprint, Rect) and not footprint.degrees % 90
    ):
        return {}
    points = corners(footprint)
    sides = zip(points, (*points[1:], points[0]), strict=True)
    return dict(zip("ab", max(sides, key=lambda side: round(dist(*side), 6)), strict=True))


def _tape(along: float, extent: float, near: str, far: str) -> str:
    # On a metric mat, a position is a whole number of eighths of an inch from one edge only.
    only_near = exact_eighths(along) and not exact_eighths(extent)
    is_near = only_near or at_most(along, extent / 2)
    edge, reading = (near, along) if is_near else (far, extent - along)
    return f"{edge_letter(edge)} {figure(reading)}"


def _terrain(state: State, piece: Piece) -> TapeReading:
    if not (piece.at and piece.shape):
        return TapeReading(piece, piece.label, detail=tr("no recorded position"))
    guides = guide_corners(piece.shape).items()
    return TapeReading(
        piece,
        piece.label or _shape_name(piece.shape),
        tapes(state, piece.at),
        _size(piece.shape),
        [(letter, tapes(state, _rounded(corner))) for letter, corner in guides],
    )


def _component(state: State, piece: Piece) -> TapeReading:
    if piece.at:
        return TapeReading(piece, "", tapes(state, piece.at))
    where = tr("in the {half} half", half=terms.compass_name(piece.half)) if piece.half else ""
    return TapeReading(piece, "", detail=where)


def _markers(state: State, scene: Scene) -> list[TapeReading]:
    """The markers by number and from west to east. The list is empty if none has a position."""
    markers = sorted(scene.having("marker"), key=lambda each: (not each.at, each.number, each.at))
    return [
        TapeReading(marker, marker.face.name, tapes(state, marker.at))
        if marker.at
        else TapeReading(marker, marker.face.name, detail=marker.whereabouts)
        for marker in markers
        if marker.face and markers[0].at
    ]


def _shape_name(footprint: Footprint) -> str:
    if isinstance(footprint, Circle):
        return tr("circle")
    return tr("rectangle") if isinstance(footprint, Rect) else tr("outline")


def _size(footprint: Footprint) -> str:
    if isinstance(footprint, Circle):
        return f"Ø {figure(footprint.diameter)}"
    if isinstance(footprint, Rect) and footprint.degrees % 90:
        size = f"{figure(footprint.width)} × {figure(footprint.depth)}"
        return f"{size}, {round(footprint.degrees) % 180}°"
    west, south, east, north = bounds(footprint)
    return f"{figure(east - west)} × {figure(north - south)}"


def _rounded(point: Point) -> Point:
    return Point(*(round(part / _CORNER_STEP) * _CORNER_STEP for part in point))

"""The terrain that a layout may use: a club's own, or pieces of ordinary sizes."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from geometry.compare import round_off_noise
from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Poly, Rect, bounds, moved
from scenarios.names import folded
from scenarios.skirmish.layout import tape
from scenarios.skirmish.library.files import standard_scenario
from scenarios.skirmish.scenario import Scenario
from scenarios.skirmish.state import Terrain

ORIGIN = Point(0.0, 0.0)
# The limit on widening pieces for a large tolerance. Wider pieces would not fit, and the error
# would blame them instead of the tolerance.
_MAX_WIDENED = 6.0
# The narrowest width of the ordinary polygons. Unlike other shapes, they cannot be widened.
_OUTLINE_WIDTH = 2.0
_MIN_OUTLINE_SCALE = 0.5  # Any smaller, and rounding could fold an outline flat.


class StockPiece(NamedTuple):
    shape: Footprint  # Its position is ignored.
    name: str | None = None
    height: float | None = None  # The height of the surface that components stand on, for photos.


TerrainStock = Sequence[StockPiece]


def _outline(*corners: tuple[float, float]) -> Poly:
    return Poly(tuple(Point(*corner) for corner in corners))


DEFAULT_STOCK = (
    StockPiece(Rect(ORIGIN, 6, 4), "ruin"),
    StockPiece(_outline((0, 0), (6, 0), (6, 2), (2, 2), (2, 5), (0, 5)), "ruin"),
    StockPiece(Rect(ORIGIN, 5, 4), "house"),
    StockPiece(Rect(ORIGIN, 4, 3), "house"),
    StockPiece(Rect(ORIGIN, 7, 4), "barn"),
    StockPiece(Rect(ORIGIN, 3, 3), "tower"),
    StockPiece(Rect(ORIGIN, 6, 1), "wall"),
    StockPiece(Rect(ORIGIN, 8, 1.5), "hedge"),
    StockPiece(Circle(ORIGIN, 6), "wood"),
    StockPiece(Circle(ORIGIN, 5), "wood"),
    StockPiece(Circle(ORIGIN, 7), "hill"),
    StockPiece(Circle(ORIGIN, 4), "pond"),
    StockPiece(Circle(ORIGIN, 3), "rocks"),
    StockPiece(_outline((0, 1), (3, 0), (5, 1), (4, 4), (1, 3)), "rocks"),
)


def default_stock(scenario: Scenario, growth: float, names: Mapping[str, str]) -> TerrainStock:
    """Enough ordinary pieces for the table, smaller if it would be crowded."""
    scale = growth * min(
        sqrt(_ground_per_piece(scenario) / _ground_per_piece(standard_scenario())), 1
    )
    # Wide enough to hold a component despite tape errors.
    least = min(tape.mark_above(2 * tape.max_gap_error(scenario)), _MAX_WIDENED)
    pieces = [
        StockPiece(_scaled(shape, scale, least), name and names.get(name, name))
        for shape, name, _ in DEFAULT_STOCK
        if not isinstance(shape, Poly) or least <= _OUTLINE_WIDTH
    ]
    return pieces * (scenario.terrain_count // len(pieces) + 1)


def unused(stock: TerrainStock, placed: Sequence[Terrain]) -> TerrainStock:
    """The stock less the pieces already placed, which are matched by name or else by size."""
    left = list(stock)
    for footprint, name, *_ in placed:
        named = [
            piece for piece in left if name and piece.name and folded(piece.name) == folded(name)
        ]
        size = _size(footprint) if footprint else None
        alike = [piece for piece in named or left if _size(piece.shape) == size]
        if found := alike or named:
            left.remove(found[0])
    return left


def orientations(shape: Footprint) -> list[Footprint]:
    """The rotations of a piece that players can copy by eye.

    A rectangle's unslanted rotations are listed twice, to make them twice as likely. A rectangle or
    circle is centred on the origin. A polygon has the corner of its bounding box there, so that its
    corners stay on half inches.
    """
    if isinstance(shape, Circle):
        return [Circle(ORIGIN, shape.diameter)]
    if isinstance(shape, Rect):
        square = [Rect(ORIGIN, shape.width, shape.depth), Rect(ORIGIN, shape.depth, shape.width)]
        diagonal = [Rect(ORIGIN, shape.width, shape.depth, degrees) for degrees in (45.0, 135.0)]
        return [*square, *square, *diagonal]
    turns: list[Footprint] = []
    for _ in range(4):
        west, south, _east, _north = bounds(shape)
        turns.append(placed_at(shape, Point(-west, -south)))
        shape = Poly(tuple(Point(-y, x) for x, y in shape.points))
    return turns


def placed_at(orientation: Footprint, spot: Point) -> Footprint:
    """The footprint, moved so that its origin is on the spot."""
    if isinstance(orientation, Poly):
        return Poly(
            tuple(
                Point(round_off_noise(x + spot.x), round_off_noise(y + spot.y))
                for x, y in orientation.points
            )
        )
    return moved(orientation, spot)


def _ground_per_piece(scenario: Scenario) -> float:
    west, south, east, north = scenario.table.shrunk(scenario.terrain_margin.length)
    return (east - west) * (north - south) / scenario.terrain_count


def _scaled(shape: Footprint, scale: float, least: float) -> Footprint:
    def rounded(length: float) -> float:
        return round(round_off_noise(length * scale / tape.MARK)) * tape.MARK

    if isinstance(shape, Circle):
        return Circle(ORIGIN, max(rounded(shape.diameter), least))
    if isinstance(shape, Rect):
        return Rect(ORIGIN, max(rounded(shape.width), least), max(rounded(shape.depth), least))
    scale = max(scale, _MIN_OUTLINE_SCALE)
    return Poly(tuple(Point(rounded(x), rounded(y)) for x, y in shape.points))


def _size(shape: Footprint) -> tuple[str, list[float]]:
    west, south, east, north = bounds(orientations(shape)[0])
    return shape.kind, sorted((round_off_noise(east - west), round_off_noise(north - south)))

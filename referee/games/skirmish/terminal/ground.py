"""The map's background, as a grid of pixels that each hold one kind of ground."""

from enum import IntEnum
from functools import lru_cache
from math import ceil, floor

from geometry.footprints import Circle, Footprint, centre, crossings
from geometry.regions import Region
from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.scene.parts import Scene, Zone
from referee.games.skirmish.terminal.tokens import is_marked
from referee.games.skirmish.terminal.viewport import Viewport

Pixels = list[bytearray]  # Rows from north to south, with a `Ground` for each column.

_MIN_REACH = 4.5  # The smallest diameter of a marker's shaded range, in pixels.


class Ground(IntEnum):
    """A kind of pixel. If a cell can show only one of its two pixels, the later kind wins."""

    OFF = 0
    TABLE = 1
    ZONE = 2
    TERRAIN = 3
    LEGAL = 4
    LEGAL_TERRAIN = 5
    BASE = 6
    GHOST = 7


def pixels(scene: Scene, highlights: Highlights, viewport: Viewport, reach: float = 0.0) -> Pixels:
    """The map's ground. The area within `reach` of a highlighted marker is shaded as legal."""
    terrain = tuple(piece.shape for piece in scene.having("terrain") if piece.shape)
    table = _table(scene.zones, scene.ranges, terrain, tuple(highlights.legal), viewport)
    ground = list(map(bytearray, table))
    for marker in scene.having("marker") if reach else ():
        if isinstance(marker.shape, Circle) and is_marked(marker, highlights):
            # On a small map, a range drawn to scale would be hidden by the marker's token.
            across = max(marker.shape.diameter + 2 * reach, _MIN_REACH * viewport.pixel)
            _fill(ground, Circle(marker.shape.centre, across), Ground.LEGAL, viewport)
    for model in scene.having("model"):
        # A smaller base is hidden by its token.
        if isinstance(model.shape, Circle) and model.shape.diameter > 3 * viewport.pixel:
            _fill(ground, model.shape, Ground.BASE, viewport)
    if highlights.ghost:
        _fill(ground, highlights.ghost, Ground.GHOST, viewport)
    return ground


@lru_cache(maxsize=8)  # This layer does not change when models or the cursor move.
def _table(
    zones: tuple[Zone, ...],
    ranges: tuple[Circle, ...],
    terrain: tuple[Footprint, ...],
    legal: tuple[Region, ...],
    viewport: Viewport,
) -> Pixels:
    ground = []
    for y in viewport.pixel_rows():
        in_zone = any(zone.box.south <= y <= zone.box.north for zone in zones)
        kind = Ground.OFF if y < 0 else Ground.ZONE if in_zone else Ground.TABLE
        ground.append(bytearray([kind]) * viewport.columns)
    for circle in ranges:
        _fill(ground, circle, Ground.ZONE, viewport)
    for shape in terrain:
        # A thin wall could fall between the centres of pixels.
        is_thin = not _fill(ground, shape, Ground.TERRAIN, viewport)
        if is_thin and (pixel := viewport.pixel_holding(centre(shape))):
            ground[pixel[1]][pixel[0]] = Ground.TERRAIN
    shaded = set().union(*(_region_pixels(region, viewport) for region in legal))
    for column, row in shaded:
        on_terrain = ground[row][column] == Ground.TERRAIN
        ground[row][column] = Ground.LEGAL_TERRAIN if on_terrain else Ground.LEGAL
    return ground


def _fill(ground: Pixels, shape: Footprint, kind: Ground, viewport: Viewport) -> bool:
    """Fill the pixels whose centres are on the shape, and say whether there were any."""
    filled = False
    rows = viewport.pixel_rows()
    for row, spans in zip(ground, crossings(shape, rows), strict=True):
        for west, east in spans:
            first = max(ceil((west - viewport.west) / viewport.pixel - 0.5), 0)
            last = min(floor((east - viewport.west) / viewport.pixel - 0.5), viewport.columns - 1)
            if first <= last:
                row[first : last + 1], filled = bytes([kind]) * (last + 1 - first), True
    return filled


def _region_pixels(region: Region, viewport: Viewport) -> set[tuple[int, int]]:
    """The pixels that hold any of the region's spots, of which there may be 100,000."""
    xs, ys = region.spots(viewport.box)
    columns = ((xs - viewport.west) / viewport.pixel).astype(int).clip(0, viewport.columns - 1)
    rows = ((viewport.north - ys) / viewport.pixel).astype(int).clip(0, 2 * viewport.rows - 1)
    places = set((rows * viewport.columns + columns).tolist())
    return {(place % viewport.columns, place // viewport.columns) for place in places}

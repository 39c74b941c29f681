"""The map's ground: what kind of pixel lies where."""

from enum import IntEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from geometry.footprints import Footprint, Lengths, Mask, centre, covered
from geometry.regions import Region
from referee.games.stones.marks import Marks
from referee.games.stones.terminal.viewport import Viewport
from scenarios.stones.settings import Settings
from scenarios.stones.state import HALVES, State

Pixels = NDArray[np.int8]


class Ground(IntEnum):
    """Where a cell can show only one of its two pixels, the later kind wins."""

    OFF = 0
    TABLE = 1
    ZONE = 2
    TERRAIN = 3
    LEGAL = 4
    LEGAL_TERRAIN = 5
    BASE = 6
    GHOST = 7


def pixels(state: State, marks: Marks, viewport: Viewport) -> Pixels:
    shapes = tuple(piece.footprint for piece in state.terrain if piece.footprint)
    ground = _table(state.settings, shapes, viewport).copy()
    for region in marks.legal:
        legal = _shaded(region, viewport)
        ground[legal & (ground == Ground.TERRAIN)] = Ground.LEGAL_TERRAIN
        ground[legal & (ground < Ground.TERRAIN)] = Ground.LEGAL
    xs, ys = viewport.pixel_centres()
    for model in state.living():
        # Below this size, a base is all hidden by its token.
        if (base := model.disc) and base.radius > 1.5 * viewport.pixel:
            ground[np.hypot(xs - base.centre.x, ys - base.centre.y) <= base.radius] = Ground.BASE
    if marks.ghost:
        ground[covered(marks.ghost, xs, ys)] = Ground.GHOST
    return ground


@lru_cache(maxsize=8)
def _table(settings: Settings, shapes: tuple[Footprint, ...], viewport: Viewport) -> Pixels:
    xs, ys = viewport.pixel_centres()
    ground = np.where(ys >= 0, Ground.TABLE, Ground.OFF).astype(np.int8)
    for half in HALVES:
        zone = State((), settings).beyond_median(half, settings.deploy_distance)
        ground[(ys >= zone.south) & (ys <= zone.north)] = Ground.ZONE
    for shape in shapes:
        under = covered(shape, xs, ys)
        ground[under] = Ground.TERRAIN
        # A thin wall could fall between the centres of pixels.
        if not under.any():
            middle = np.array([centre(shape)])
            ground[_holding(viewport, middle[:, 0], middle[:, 1])] = Ground.TERRAIN
    return ground


@lru_cache(maxsize=8)  # It stays as it is while the cursor moves.
def _shaded(region: Region, viewport: Viewport) -> Mask:
    return _holding(viewport, *region.spots())


def _holding(viewport: Viewport, xs: Lengths, ys: Lengths) -> Mask:
    """The pixels that hold any of the points."""
    columns = np.floor((xs - viewport.west) / viewport.pixel).astype(int)
    rows = np.floor((viewport.north - ys) / viewport.pixel).astype(int)
    mask = np.zeros((2 * viewport.rows, viewport.columns), dtype=np.bool_)
    inside = (columns >= 0) & (columns < mask.shape[1]) & (rows >= 0) & (rows < mask.shape[0])
    mask[rows[inside], columns[inside]] = True
    return mask

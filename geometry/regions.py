"""Regions of the table, sampled at the points ("spots") of a 1/8" grid."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil, dist, floor
from typing import NamedTuple

import numpy as np

from geometry.compare import EPSILON
from geometry.discs import Box, Disc, Point
from geometry.footprints import Footprint, Lengths, Mask, covered

GRID = 1 / 8
_SEARCH_RADII = (1.5, 8.0)  # Most answers are close by, and a small window is far quicker.

PointTest = Callable[[Lengths, Lengths], Mask]


class Region(NamedTuple):
    """The points of a box that pass every test. A box with no depth is a line."""

    box: Box
    tests: tuple[PointTest, ...] = ()

    def contains(self, point: Point) -> bool:
        """Whether the point is in the region. It need not be on the grid."""
        xs, ys = np.array([point.x]), np.array([point.y])
        return self.box.nearest(point) == point and all(test(xs, ys)[0] for test in self.tests)

    def relative_to(self, origin: Point) -> "Region":
        """The same region, in coordinates whose origin is this point."""
        (x, y), (west, south, east, north) = origin, self.box

        def moved(test: PointTest) -> PointTest:
            return lambda xs, ys: test(xs + x, ys + y)

        return Region(Box(west - x, south - y, east - x, north - y), tuple(map(moved, self.tests)))

    def spots(self, window: Box | None = None) -> tuple[Lengths, Lengths]:
        """The x and y of each spot, in the window if one is given."""
        west, south, east, north = self.box if window is None else self.box.intersection(window)
        on_line = self.box.south == self.box.north and south == north
        rows = np.array([south]) if on_line else _ticks(south, north)
        xs, ys = (axis.ravel() for axis in np.meshgrid(_ticks(west, east), rows))
        for test in self.tests:
            passed = test(xs, ys)
            xs, ys = xs[passed], ys[passed]
        return xs, ys


def _ticks(low: float, high: float) -> Lengths:
    first, last = ceil((low - EPSILON) / GRID), floor((high + EPSILON) / GRID)
    return np.arange(first, last + 1, dtype=np.float64) * GRID


def distance_test(compare: Callable[[Lengths, float], Mask], limit: float, disc: Disc) -> PointTest:
    """A test that compares each point's distance from the disc's edge with the limit."""
    x, y = disc.centre
    return lambda xs, ys: compare(np.hypot(xs - x, ys - y) - disc.radius, limit)


def on_any(footprints: Sequence[Footprint]) -> PointTest:
    def test(xs: Lengths, ys: Lengths) -> Mask:
        mask = np.zeros(xs.shape, dtype=np.bool_)
        for footprint in footprints:
            mask |= covered(footprint, xs, ys)
        return mask

    return test


def pointwise_test(holds: Callable[[Point], bool]) -> PointTest:
    """A test that calls `holds` for each point. It is slow, so use it for small regions only."""
    return lambda xs, ys: np.fromiter(map(holds, map(Point, xs.tolist(), ys.tolist())), np.bool_)


def nearest_spot(regions: Sequence[Region], point: Point) -> Point | None:
    for radius in _SEARCH_RADII:
        spot = _nearest_in(regions, point, Disc(point, radius).bounds)
        if spot is not None and dist(spot, point) <= radius:
            return spot
    return _nearest_in(regions, point, None)


def _nearest_in(regions: Iterable[Region], point: Point, window: Box | None) -> Point | None:
    found = []
    for region in regions:
        xs, ys = region.spots(window)
        if xs.size:
            best = np.argmin(np.hypot(xs - point.x, ys - point.y))
            found.append(Point(float(xs[best]), float(ys[best])))
    return min(found, key=lambda spot: dist(spot, point), default=None)

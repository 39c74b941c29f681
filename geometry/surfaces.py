"""How much ground some footprints cover, and how far points are from a footprint's outline."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
import shapely

from geometry.discs import Box, Point
from geometry.footprints import Circle, Footprint, Lengths, Mask, bounds, centre, corners, distance
from geometry.regions import PointTest

_SIDES_PER_QUARTER = 32  # A circle's area comes out 0.04% short.


def areas_within(footprints: Iterable[Footprint], windows: Sequence[Box]) -> list[float]:
    """The area covered in each window. Ground under two footprints counts once."""
    ground = shapely.union_all([_surface(footprint) for footprint in footprints])
    return [ground.intersection(shapely.box(*window)).area for window in windows]


def area(footprint: Footprint) -> float:
    return _surface(footprint).area


def signed_distance(footprint: Footprint, xs: Lengths, ys: Lengths) -> Lengths:
    """How far each point is from the outline: negative inside it."""
    if isinstance(footprint, Circle):
        x, y = footprint.centre
        return np.hypot(xs - x, ys - y) - footprint.diameter / 2
    surface = _surface(footprint)
    distances = shapely.distance(surface.exterior, shapely.points(xs, ys))
    return np.where(shapely.contains_xy(surface, xs, ys), -distances, distances)


def depth_in(footprint: Footprint, point: Point) -> float:
    """How far the point is inside the outline: negative outside it."""
    if away := distance(footprint, point):  # The usual case, and far quicker.
        return -away
    return -float(signed_distance(footprint, np.array([point.x]), np.array([point.y]))[0])


def deep_in_any(depths: Sequence[tuple[Footprint, float]]) -> PointTest:
    """A test that a point is inside any of the footprints by at least the depth paired with it."""

    def test(xs: Lengths, ys: Lengths) -> Mask:
        inside = [signed_distance(footprint, xs, ys) <= -depth for footprint, depth in depths]
        mask: Mask = np.logical_or.reduce(inside)
        return mask

    return test


def _surface(footprint: Footprint) -> shapely.Polygon:
    if isinstance(footprint, Circle):
        centre = shapely.Point(footprint.centre)
        return centre.buffer(footprint.diameter / 2, quad_segs=_SIDES_PER_QUARTER)
    return shapely.Polygon(corners(footprint))


def separation_test(
    moving: Footprint, compare: Callable[[Lengths, float], Mask], limit: float, other: Footprint
) -> PointTest:
    """A test that compares the gap to `other` with the limit, for `moving` centred on a point."""
    (x, y), reach = centre(moving), bounds(moving)
    west, south, east, north = bounds(other).shrunk(-limit - 1)

    def gaps(xs: Lengths, ys: Lengths) -> Lengths:
        if isinstance(moving, Circle):
            return np.maximum(signed_distance(other, xs, ys) - moving.diameter / 2, 0)
        if isinstance(other, Circle):
            seen_from = other.centre.x - xs + x, other.centre.y - ys + y
            return np.maximum(signed_distance(moving, *seen_from) - other.diameter / 2, 0)
        outlines = np.array(corners(moving)) + np.stack([xs - x, ys - y], axis=1)[:, None]
        return np.asarray(shapely.distance(shapely.polygons(outlines), _surface(other)))

    def test(xs: Lengths, ys: Lengths) -> Mask:
        # Where the bounds are well apart, nothing needs measuring.
        near = (xs - x + reach.east > west) & (xs - x + reach.west < east)
        near &= (ys - y + reach.north > south) & (ys - y + reach.south < north)
        passed = ~near
        passed[near] = compare(gaps(xs[near], ys[near]), limit)
        return passed

    return test

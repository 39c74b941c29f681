"""The ground that a piece of terrain covers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, radians, sin, sqrt
from typing import Literal, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from geometry.compare import at_most, less_than, more_than
from geometry.discs import Box, Disc, Point

Lengths = NDArray[np.float64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Rect:
    centre: Point
    width: float
    depth: float
    degrees: float = 0.0
    kind: Literal["rect"] = "rect"


@dataclass(frozen=True)
class Circle:
    centre: Point
    diameter: float
    kind: Literal["circle"] = "circle"


@dataclass(frozen=True)
class Poly:
    points: tuple[Point, ...]
    kind: Literal["poly"] = "poly"


Footprint = Rect | Circle | Poly


class Flaw(NamedTuple):
    kind: Literal["negative", "flat", "crossed"]
    at: Point | None = None


def flaw(footprint: Footprint) -> Flaw | None:
    """Why the shape is not valid, if it is not. The other functions assume that it is valid."""
    match footprint:
        case Rect(_, width, depth):
            return _size_flaw(min(width, depth))
        case Circle(_, diameter):
            return _size_flaw(diameter)
    if len(set(footprint.points)) < 3:
        return Flaw("flat")
    polygon = _polygon(footprint)
    if at_most(polygon.convex_hull.area, 0):
        return Flaw("flat")
    if polygon.is_valid:
        return None
    reason = str(shapely.is_valid_reason(polygon))  # Such as "Self-intersection[5 7.5]".
    return Flaw("crossed", Point(*map(float, reason[reason.index("[") + 1 : -1].split())))


def _size_flaw(size: float) -> Flaw | None:
    if more_than(size, 0):
        return None
    return Flaw("negative" if less_than(size, 0) else "flat")


def corners(footprint: Rect | Poly) -> tuple[Point, ...]:
    if isinstance(footprint, Poly):
        return footprint.points
    x, y = footprint.centre
    along, across = cos(radians(footprint.degrees)), sin(radians(footprint.degrees))
    east, north = footprint.width / 2, footprint.depth / 2
    offsets = (-east, -north), (east, -north), (east, north), (-east, north)
    return tuple(Point(x + e * along - n * across, y + e * across + n * along) for e, n in offsets)


def bounds(footprint: Footprint) -> Box:
    if isinstance(footprint, Circle):
        return Disc(footprint.centre, footprint.diameter / 2).bounds
    xs, ys = zip(*corners(footprint), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def centre(footprint: Footprint) -> Point:
    """The footprint's centre. For a polygon, it is the centre of the bounding box."""
    return bounds(footprint).centre if isinstance(footprint, Poly) else footprint.centre


def moved(footprint: Footprint, to: Point) -> Footprint:
    """The same footprint with its centre at the point."""
    if not isinstance(footprint, Poly):
        return replace(footprint, centre=to)
    start = centre(footprint)
    east, north = to.x - start.x, to.y - start.y
    return Poly(tuple(Point(x + east, y + north) for x, y in footprint.points))


def distance(footprint: Footprint, point: Point) -> float:
    """How far the point is from the footprint: zero on it."""
    if isinstance(footprint, Circle):
        return max(dist(footprint.centre, point) - footprint.diameter / 2, 0.0)
    return _polygon(footprint).distance(shapely.Point(point))


def separation(one: Footprint, other: Footprint) -> float:
    """The distance from edge to edge: zero where they touch or overlap."""
    if isinstance(one, Circle):
        return max(distance(other, one.centre) - one.diameter / 2, 0.0)
    if isinstance(other, Circle):
        return separation(other, one)
    return _polygon(one).distance(_polygon(other))


def overlap(one: Footprint, other: Footprint) -> bool:
    """Whether they share some area. Touching is not overlapping."""
    if isinstance(one, Circle) and isinstance(other, Circle):
        return less_than(dist(one.centre, other.centre), (one.diameter + other.diameter) / 2)
    if isinstance(one, Circle):
        return less_than(distance(other, one.centre), one.diameter / 2)
    if isinstance(other, Circle):
        return overlap(other, one)
    return more_than(_polygon(one).intersection(_polygon(other)).area, 0)


def covered(footprint: Footprint, xs: Lengths, ys: Lengths) -> Mask:
    """Which of many points are on the footprint, outline included."""
    if isinstance(footprint, Circle):
        x, y = footprint.centre
        return at_most(np.hypot(xs - x, ys - y), footprint.diameter / 2)
    west, south, east, north = bounds(footprint)
    mask: Mask = (xs >= west) & (xs <= east) & (ys >= south) & (ys <= north)
    mask[mask] = shapely.intersects_xy(_polygon(footprint), xs[mask], ys[mask])
    return mask


def crossings(footprint: Footprint, ys: Iterable[float]) -> Iterator[list[tuple[float, float]]]:
    """For each y, the stretches of x that are on the footprint. It is for drawing, not judging."""
    if isinstance(footprint, Circle):
        (x, middle), radius = footprint.centre, footprint.diameter / 2
        for y in ys:
            half = sqrt(radius**2 - (y - middle) ** 2) if abs(y - middle) < radius else None
            yield [] if half is None else [(x - half, x + half)]
        return
    points = corners(footprint)
    sides = list(pairwise((*points, points[0])))
    for y in ys:
        cut = ((a, b) for a, b in sides if (a.y > y) != (b.y > y))
        xs = sorted(a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y) for a, b in cut)
        yield list(zip(xs[::2], xs[1::2], strict=True))


def outline_points(footprint: Footprint, window: Box, spacing: float) -> list[Point]:
    """Points along the outline of the part of the footprint that lies in the window."""
    if isinstance(footprint, Circle):
        # An inscribed polygon, so each of its points is on the circle or inside it.
        shape = shapely.Point(footprint.centre).buffer(footprint.diameter / 2, quad_segs=24)
    else:
        shape = _polygon(footprint)
    part = shapely.segmentize(shape.intersection(shapely.box(*window)), spacing)
    return [Point(x, y) for x, y in shapely.get_coordinates(part).tolist()]


@lru_cache(maxsize=256)
def _polygon(footprint: Rect | Poly) -> shapely.Polygon:
    return shapely.Polygon(corners(footprint))

"""Points, boxes and discs.

Discs are measured by arithmetic, since shapely's polygon for a circle is slightly too small.
"""

from collections.abc import Iterable
from math import dist, hypot, sqrt
from typing import NamedTuple

from geometry.compare import EPSILON, at_most, more_than

Span = tuple[float, float]


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    west: float
    south: float
    east: float
    north: float

    @property
    def centre(self) -> Point:
        return Point((self.west + self.east) / 2, (self.south + self.north) / 2)

    def shrunk(self, margin: float) -> "Box":
        return Box(self.west + margin, self.south + margin, self.east - margin, self.north - margin)

    def intersection(self, other: "Box") -> "Box":
        """The intersection of the boxes. If they do not meet, its width or depth is negative."""
        return Box(
            max(self.west, other.west),
            max(self.south, other.south),
            min(self.east, other.east),
            min(self.north, other.north),
        )

    def nearest(self, point: Point) -> Point:
        """The point itself if it is in the box, and otherwise the nearest that is."""
        return Point(
            min(max(point.x, self.west), self.east), min(max(point.y, self.south), self.north)
        )

    def margins(self, inner: "Box") -> dict[str, float]:
        """How far the inner box stands from each side; negative where it sticks out."""
        return {
            "west": inner.west - self.west,
            "south": inner.south - self.south,
            "east": self.east - inner.east,
            "north": self.north - inner.north,
        }


class Disc(NamedTuple):
    centre: Point
    radius: float = 0.0

    @property
    def bounds(self) -> Box:
        x, y = self.centre
        return Box(x - self.radius, y - self.radius, x + self.radius, y + self.radius)


def gap(one: Disc, other: Disc) -> float:
    """The distance from edge to edge; negative where they overlap.

    >>> gap(Disc(Point(0, 0), 1), Disc(Point(3, 4), 4))
    0.0
    """
    return dist(one.centre, other.centre) - one.radius - other.radius


def heading(start: Point, end: Point) -> Point:
    """The unit vector from start to end. It points east if they coincide."""
    length = dist(start, end)
    if length <= EPSILON:
        return Point(1.0, 0.0)
    return Point((end.x - start.x) / length, (end.y - start.y) / length)


def step(start: Point, direction: Point, length: float) -> Point:
    scale = length / hypot(*direction)
    return Point(start.x + direction.x * scale, start.y + direction.y * scale)


def middle_of_gap(one: Disc, other: Disc) -> Point:
    return step(one.centre, heading(one.centre, other.centre), one.radius + gap(one, other) / 2)


def touching_both(one: Disc, other: Disc, radius: float) -> tuple[Point, ...]:
    """The centres at which a disc of this radius touches both discs.

    The left one, looking from `one` to `other`, comes first. If the radius is zero or the disc
    cannot touch both, the only result is the middle of the gap.
    """
    apart = dist(one.centre, other.centre)
    near, far = one.radius + radius, other.radius + radius
    if not radius or not abs(near - far) < apart < near + far:
        return (middle_of_gap(one, other),)
    ahead = (near**2 - far**2 + apart**2) / (2 * apart)
    aside = sqrt(max(near**2 - ahead**2, 0))
    forward = heading(one.centre, other.centre)
    foot, left = step(one.centre, forward, ahead), Point(-forward.y, forward.x)
    return step(foot, left, aside), step(foot, left, -aside)


def in_hull(point: Point, one: Disc, other: Disc) -> bool:
    """Whether the point is in the discs' convex hull, outline included."""
    apart = dist(one.centre, other.centre)
    growth = other.radius - one.radius
    if at_most(apart, abs(growth)):
        return at_most(min(gap(Disc(point), one), gap(Disc(point), other)), 0)
    # The hull is swept by a disc that grows from one into the other. Find the nearest such disc.
    forward = heading(one.centre, other.centre)
    east, north = point.x - one.centre.x, point.y - one.centre.y
    ahead, aside = east * forward.x + north * forward.y, abs(north * forward.x - east * forward.y)
    along = min(max(ahead + aside * growth / sqrt(apart**2 - growth**2), 0), apart)
    return at_most(hypot(ahead - along, aside), one.radius + growth * along / apart)


def clear_spans(y: float, whole: Span, discs: Iterable[Disc]) -> list[Span]:
    """What is left of the span, west to east, once the discs and their outlines are taken out."""
    blocked = []
    for (disc_x, disc_y), radius in discs:
        if at_most(abs(disc_y - y), radius):
            reach = sqrt(max(radius**2 - (disc_y - y) ** 2, 0))
            blocked.append((disc_x - reach, disc_x + reach))
    start, end = whole
    spans = []
    for west, east in sorted(blocked):
        spans.append((start, min(west, end)))
        start = max(start, east)
    return [(west, east) for west, east in [*spans, (start, end)] if more_than(east, west)]

from itertools import pairwise
from math import dist

import numpy as np
import pytest

from geometry import footprints
from geometry.discs import Box, Point
from geometry.footprints import Circle, Flaw, Poly, Rect


def poly(*figures):
    return Poly(tuple(map(Point, figures[::2], figures[1::2])))


SLAB = Rect(Point(10, 5), 6, 2)
POND = Circle(Point(10, 5), 6)
ELL = poly(1, 2, 7, 2, 7, 4, 3, 4, 3, 10, 1, 10)


@pytest.mark.parametrize(
    ("footprint", "flaw"),
    [
        (ELL, None),
        (Rect(Point(0, 0), 0.001, 0.001), None),
        (Circle(Point(0, 0), 0.001), None),
        (poly(0, 0, 1, 0, 0, 0.001), None),
        (poly(0, 0, 4, 0, 0, 4, 0, 0), None),
        (Rect(Point(0, 0), 0, 2), Flaw("flat")),
        (Rect(Point(0, 0), 2, -0.5), Flaw("negative")),
        (Circle(Point(0, 0), 0), Flaw("flat")),
        (Circle(Point(0, 0), -1), Flaw("negative")),
        (poly(0, 0, 4, 4), Flaw("flat")),
        (poly(0, 0, 4, 4, 0, 0), Flaw("flat")),
        (poly(0.1, 0.1, 0.2, 0.4, 0.3, 0.7), Flaw("flat")),
        (poly(10, 0, 14, 5, 14, 0, 10, 5), Flaw("crossed", Point(12, 2.5))),
    ],
)
def test_flaws(footprint, flaw):
    assert footprints.flaw(footprint) == flaw


def test_a_rectangle_turns_anticlockwise():
    turned = Rect(Point(10, 5), 10, 5, 36.86989764584402)
    expected = [(7.5, 0), (15.5, 6), (12.5, 10), (4.5, 4)]
    assert np.array(footprints.corners(turned)) == pytest.approx(np.array(expected))


@pytest.mark.parametrize(
    ("footprint", "bounds"), [(SLAB, (7, 4, 13, 6)), (POND, (7, 2, 13, 8)), (ELL, (1, 2, 7, 10))]
)
def test_a_footprint_moves_with_its_centre(footprint, bounds):
    assert footprints.bounds(footprint) == bounds
    x, y = Box(*bounds).centre
    assert footprints.centre(footprint) == (x, y)
    west, south, east, north = bounds
    moved = footprints.moved(footprint, Point(x + 1, y - 2))
    assert footprints.bounds(moved) == (west + 1, south - 2, east + 1, north - 2)


@pytest.mark.parametrize(
    ("footprint", "point", "distance"),
    [
        (SLAB, (10, 5), 0),
        (SLAB, (13, 6), 0),
        (SLAB, (7, 4), 0),
        (SLAB, (16, 10), 5),
        (POND, (11, 6), 0),
        (POND, (11.8, 7.4), 0),
        (POND, (13, 9), 2),
        (POND, (13.001, 5), 0.001),
        (ELL, (2, 9), 0),
        (ELL, (4, 8), 1),
    ],
)
def test_a_point_is_covered_where_its_distance_is_zero(footprint, point, distance):
    assert footprints.distance(footprint, Point(*point)) == pytest.approx(distance)
    xs, ys = np.array([point, (40, 40)], dtype=float).T
    assert footprints.covered(footprint, xs, ys).tolist() == [not distance, False]


@pytest.mark.parametrize(
    ("one", "other", "separation", "overlap"),
    [
        (SLAB, Rect(Point(16, 5), 2, 2), 2, False),
        (SLAB, Rect(Point(14, 5), 2, 2), 0, False),
        (SLAB, Rect(Point(13.99, 5), 2, 2), 0, True),
        (SLAB, Circle(Point(16, 10), 6), 2, False),
        (SLAB, Circle(Point(16, 10), 10), 0, False),
        (SLAB, Circle(Point(16, 10), 10.01), 0, True),
        (POND, Circle(Point(13, 9), 3), 0.5, False),
        (POND, Circle(Point(13, 9), 4), 0, False),
        (POND, Circle(Point(13, 9), 4.01), 0, True),
        (POND, Circle(Point(10, 5), 1), 0, True),
        (ELL, Circle(Point(6, 8), 2), 2, False),
    ],
)
def test_touching_is_not_overlapping(one, other, separation, overlap):
    for pair in (one, other), (other, one):
        assert footprints.separation(*pair) == pytest.approx(separation)
        assert footprints.overlap(*pair) == overlap


def test_a_rim_follows_the_part_in_the_window():
    window = Box(0, 0, 9, 20)
    assert set(footprints.outline_points(SLAB, window, 100)) == {(7, 4), (9, 4), (9, 6), (7, 6)}
    assert (
        max(map(dist, *zip(*pairwise(footprints.outline_points(SLAB, window, 0.5)), strict=True)))
        == 0.5
    )
    assert footprints.outline_points(SLAB, Box(20, 20, 30, 30), 1) == []


def test_the_rim_of_a_circle_never_leaves_it():
    radii = [
        dist(point, POND.centre)
        for point in footprints.outline_points(POND, Box(0, 0, 20, 20), 0.1)
    ]
    assert 2.998 < min(radii) < max(radii) == pytest.approx(3)


def test_a_centre_is_exactly_as_it_was_given():
    assert footprints.centre(Rect(Point(0.1, 0.7), 9, 7, 30)) == (0.1, 0.7)


@pytest.mark.parametrize(
    "shape",
    [
        Rect(Point(5, 5), 6, 2, 30),
        Circle(Point(5, 5), 7),
        Poly((Point(1, 1), Point(9, 1), Point(9, 9), Point(5, 3), Point(1, 9))),
    ],
)
def test_the_stretches_that_are_drawn_are_the_points_that_are_covered(shape):
    ticks = np.arange(0.013, 10, 0.1)
    for y, spans in zip(ticks, footprints.crossings(shape, ticks), strict=True):
        drawn = [any(west <= x <= east for west, east in spans) for x in ticks]
        assert drawn == footprints.covered(shape, ticks, np.full_like(ticks, y)).tolist()

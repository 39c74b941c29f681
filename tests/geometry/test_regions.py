from math import dist

from hypothesis import given
from hypothesis import strategies as st

from geometry.compare import at_least, at_most, more_than
from geometry.discs import Box, Disc, Point
from geometry.footprints import Circle, Rect
from geometry.regions import Region, distance_test, nearest_spot, on_any, pointwise_test


def spots(region, window=None):
    return list(zip(*region.spots(window), strict=True))


def test_spots_lie_on_the_grid_with_the_sides_included():
    box = Box(0.1, 8.3 - 1.3, 0.55 - 0.3, 7.2)
    assert spots(Region(box)) == [(0.125, 7), (0.25, 7), (0.125, 7.125), (0.25, 7.125)]
    assert spots(Region(box), Box(0.2, 0, 9, 40.3 - 33.3)) == [(0.25, 7)]
    assert spots(Region(box), Box(5, 5, 6, 6)) == []


def test_a_line_keeps_its_own_y():
    line = Region(Box(0, 3.3, 0.125, 3.3))
    assert spots(line) == spots(line, Box(0, 0, 9, 9)) == [(0, 3.3), (0.125, 3.3)]
    assert spots(line, Box(0, 4, 9, 9)) == []


def test_a_window_that_only_touches_a_region_finds_nothing_off_the_grid():
    assert spots(Region(Box(0, 0, 1, 4.45)), Box(0, 4.45, 1, 7)) == []


def test_a_spot_passes_every_test():
    row, disc = Box(0, 2, 2, 2), Disc(Point(1, 2), 0.25)
    ring = distance_test(at_least, 0.25, disc), distance_test(at_most, 0.375, disc)
    assert [x for x, _ in spots(Region(row, ring))] == [0.375, 0.5, 1.5, 1.625]
    ground = on_any(
        [Circle(Point(0, 2), 0.25), Rect(Point(1, 2), 0.25, 1), Circle(Point(1, 2), 0.1)]
    )
    assert [x for x, _ in spots(Region(row, (ground,)))] == [0, 0.125, 0.875, 1, 1.125]
    assert spots(Region(row, (pointwise_test(lambda spot: spot == (0.5, 2)),))) == [(0.5, 2)]


def test_there_may_be_no_nearest_spot():
    assert nearest_spot([], Point(0, 0)) is None
    assert nearest_spot([Region(Box(0.01, 0, 0.1, 1))], Point(0, 0)) is None


def test_a_spot_in_the_corner_of_the_search_does_not_hide_a_nearer_one():
    corner, side = Region(Box(1.375, 1.375, 1.4, 1.4)), Region(Box(1.75, 0, 2, 1))
    assert nearest_spot([corner, side], Point(0, 0)) == (1.75, 0)


@given(st.builds(Point, st.floats(-15, 15), st.floats(-15, 15)))
def test_the_nearest_spot_is_the_nearest_of_them_all(point):
    hole = distance_test(more_than, 0.5, Disc(Point(1, 1), 0.25))
    regions = [Region(Box(0, 0, 2, 2), (hole,)), Region(Box(-4, -3, -3, -2))]
    every = [spot for region in regions for spot in spots(region)]
    found = nearest_spot(regions, point)
    assert found in every
    assert at_most(dist(found, point), min(dist(spot, point) for spot in every))

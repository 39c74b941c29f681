from math import cos, sin, sqrt, tau

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometry.discs import (
    Box,
    Disc,
    Point,
    gap,
    heading,
    in_hull,
    middle_of_gap,
    step,
    touching_both,
)

points = st.builds(Point, st.floats(-9, 9), st.floats(-9, 9))
discs = st.builds(Disc, points, st.floats(0.25, 4))


def disc(x, y, radius=0.0):
    return Disc(Point(x, y), radius)


def test_boxes():
    box = Box(1, 2, 11, 8)
    assert box.centre == (6, 5)
    assert box.shrunk(0.5) == (1.5, 2.5, 10.5, 7.5)
    assert box.intersection(Box(3, 0, 20, 7)) == Box(3, 0, 20, 7).intersection(box) == (3, 2, 11, 7)
    assert box.margins(Box(2, 4, 8, 12)) == {"west": 1, "south": 2, "east": 3, "north": -4}
    assert disc(5, 7, 2).bounds == (3, 5, 7, 9)


def test_a_gap_is_from_edge_to_edge():
    assert gap(disc(1, 1, 1), disc(4, 5, 1.5)) == 2.5
    assert gap(disc(1, 1, 4), disc(4, 5, 1.5)) == -0.5


def test_headings_and_steps():
    assert heading(Point(1, 2), Point(4, -2)) == (0.6, -0.8)
    assert heading(Point(1, 2), Point(1, 2.001)) == pytest.approx((0, 1))
    assert heading(Point(1, 2), Point(1, 2)) == (1, 0)
    assert step(Point(1, 2), Point(-3, 4), 10) == (-5, 10)


def test_the_middle_of_a_gap_is_not_the_middle_of_the_centres():
    assert middle_of_gap(disc(1, 1, 1), disc(7, 9, 5)) == pytest.approx((2.8, 3.4))


def test_a_disc_touches_two_others_on_the_left_first():
    left, right = touching_both(disc(1, 1, 2), disc(6, 1, 3), 1)
    assert left == pytest.approx((2.8, 3.4))
    assert right == pytest.approx((2.8, -1.4))
    left, right = touching_both(disc(0, 0, 0.5), disc(0, 1, 0.5), 0.25)
    assert left == pytest.approx((-sqrt(5) / 4, 0.5))
    assert right == pytest.approx((sqrt(5) / 4, 0.5))


@pytest.mark.parametrize(
    ("other", "radius"),
    [
        pytest.param(disc(2.9, 0, 2), 0, id="a point"),
        pytest.param(disc(5, 0, 2), 1, id="just reaching"),
        pytest.param(disc(6, 0, 2), 1, id="too far apart"),
        pytest.param(disc(1, 0, 2), 1, id="just inside the other"),
        pytest.param(disc(0, 0, 1), 1, id="on one spot"),
    ],
)
def test_without_two_sides_there_is_the_middle_of_the_gap(other, radius):
    assert touching_both(disc(0, 0, 1), other, radius) == (middle_of_gap(disc(0, 0, 1), other),)


@given(discs, st.floats(0, tau), st.floats(0.25, 4), st.floats(0.1, 2))
def test_both_places_touch_both_discs(one, angle, size, radius):
    other = Disc(step(one.centre, Point(cos(angle), sin(angle)), one.radius + size), size)
    places = touching_both(one, other, radius)
    gaps = [gap(Disc(place, radius), each) for place in places for each in (one, other)]
    assert gaps == pytest.approx([0] * 4, abs=1e-9)


@given(discs, discs, st.floats(0, tau))
def test_a_hull_reaches_as_far_each_way_as_the_farther_disc(one, other, angle):
    way = Point(cos(angle), sin(angle))
    tips = [step(each.centre, way, each.radius) for each in (one, other)]
    tip = max(tips, key=lambda tip: tip.x * way.x + tip.y * way.y)
    assert in_hull(tip, one, other)
    assert not in_hull(step(tip, way, 0.001), one, other)


@pytest.mark.parametrize("turn", [0, 0.9, 2.5, 4])
@pytest.mark.parametrize("side", [1, -1])
def test_a_hull_is_bounded_by_the_tangents(turn, side):
    def placed(x, y):
        return Point(
            3 + x * cos(turn) - side * y * sin(turn), 2 + x * sin(turn) + side * y * cos(turn)
        )

    # The tangent runs from (-0.6, 0.8) to (5.8, 5.6).
    ends = Disc(placed(0, 0), 1), Disc(placed(10, 0), 7)
    for x, y in (-0.44, 0.92), (1, 2), (5, 5):
        for one, other in ends, ends[::-1]:
            assert in_hull(placed(x, y), one, other)
            assert not in_hull(placed(x, y + 0.001), one, other)


@pytest.mark.parametrize("inner", [disc(0, 0, 3), disc(1, 0, 1), disc(2, 0, 1)])
def test_a_disc_inside_another_adds_nothing_to_the_hull(inner):
    for one, other in (inner, disc(0, 0, 3)), (disc(0, 0, 3), inner):
        assert in_hull(Point(0, 3), one, other)
        assert not in_hull(Point(0, 3.001), one, other)


def test_discs_a_hair_apart_have_the_hull_of_one():
    one, other = disc(0, 0, 1), disc(0, 1e-170, 1)
    assert in_hull(Point(1, 0), one, other)
    assert not in_hull(Point(1.001, 0), one, other)

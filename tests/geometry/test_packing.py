from itertools import combinations
from math import dist
from random import Random
from unittest.mock import patch

import pytest

from geometry.discs import Box, Point
from geometry.footprints import Circle, Rect
from geometry.packing import _may_fit, lacks_room

HALF = Box(0, 0, 48, 18)


def rect(width, depth, x=24, y=9):
    return Rect(Point(x, y), width, depth)


@pytest.mark.parametrize(
    ("footprints", "most"),
    [
        ([], 0),
        ([rect(4, 4, y=30)], 0),
        ([rect(2, 2)], 1),
        ([rect(3, 4)], 2),
        ([rect(2.9, 4)], 1),
        ([rect(5, 5)], 4),
        ([rect(4.9, 4.9)], 3),
        ([rect(15.5, 0.1)], 4),
        ([rect(14.9, 0.1)], 3),
        ([rect(5, 5, y=18)], 2),
        ([rect(7.1, 7.1)], 5),
        ([Circle(Point(24, 9), 7.1)], 4),
        ([Circle(Point(24, 9), 7)], 3),
        ([rect(1, 1, x) for x in (5, 15, 25, 26)], 3),
    ],
)
def test_how_many_points_fit_five_inches_apart(footprints, most):
    assert not most or not lacks_room(footprints, HALF, most, 5)
    assert most > 4 or lacks_room(footprints, HALF, most + 1, 5)


def test_room_is_found_where_the_westmost_spot_is_a_bad_start():
    specks = [rect(0.001, 0.001, x, y) for x, y in ((7, 7), (9, 4), (9.5, 10), (14, 6))]
    assert not lacks_room(specks[:3], HALF, 2, 5)
    assert not lacks_room(specks, HALF, 3, 5)
    assert lacks_room(specks, HALF, 4, 5)


def test_only_the_window_counts():
    assert lacks_room([rect(20, 20)], Box(20, 5, 23, 8), 2, 5)


def test_a_search_too_long_to_finish_finds_no_fault():
    with patch("geometry.packing._MAX_TRIES", 3):
        assert not lacks_room([rect(4.9, 4.9)], HALF, 4, 5)


def test_much_terrain_may_still_lack_room():
    assert lacks_room([rect(40, 12), rect(39, 11)], HALF, 2, 50)


def test_the_search_agrees_with_trying_every_choice():
    random = Random(1)
    for _ in range(300):
        points = [Point(random.randint(0, 10), random.randint(0, 10)) for _ in range(7)]
        count = random.randint(2, 4)
        fits = any(
            all(dist(*pair) >= 5 for pair in combinations(chosen, 2))
            for chosen in combinations(points, count)
        )
        assert _may_fit(points, count, 5) == fits, points

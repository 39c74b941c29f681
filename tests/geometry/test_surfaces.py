from math import pi

import numpy as np
import pytest

from geometry.discs import Box, Point
from geometry.footprints import Circle, Rect
from geometry.surfaces import areas_within, signed_distance


def test_shared_ground_counts_once_in_each_window():
    shapes = Rect(Point(2, 2), 4, 4), Rect(Point(4, 2), 4, 2), Circle(Point(20, 3), 2)
    areas = areas_within(shapes, [Box(0, 0, 30, 3), Box(0, 3, 30, 9), Box(40, 0, 50, 9)])
    assert areas == pytest.approx([16 + pi / 2, 4 + pi / 2, 0], abs=1e-3)


@pytest.mark.parametrize("shape", [Rect(Point(0, 0), 4, 6), Circle(Point(0, 0), 4)])
def test_the_distance_to_the_outline_is_negative_inside(shape):
    assert signed_distance(shape, np.array([0.5, 2, 5]), np.zeros(3)).tolist() == [-1.5, 0, 3]

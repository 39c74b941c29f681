import pytest

from geometry.discs import Disc, Point, clear_spans


@pytest.mark.parametrize(
    ("discs", "spans"),
    [
        ([], [(1, 40)]),
        ([(10, 2, 7)], [(1, 3), (17, 40)]),
        ([(10, 6, 5)], [(1, 7), (13, 40)]),
        ([(10, -3, 5)], [(1, 10), (10, 40)]),
        ([(10, 2.5, 0.5)], [(1, 10), (10, 40)]),
        ([(10, 7.001, 5)], [(1, 40)]),
        ([(30, 2, 2), (10, 2, 7), (12, 2, 1)], [(1, 3), (17, 28), (32, 40)]),
        ([(8, 2, 7), (22, 2, 7)], [(29, 40)]),
        ([(50, 2, 3)], [(1, 40)]),
        ([(20, 2, 20)], []),
    ],
)
def test_what_is_left_of_a_line(discs, spans):
    assert clear_spans(2, (1, 40), [Disc(Point(x, y), radius) for x, y, radius in discs]) == spans

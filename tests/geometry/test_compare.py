from math import copysign, dist

import numpy as np
import pytest

from geometry.compare import (
    EPSILON,
    at_least,
    at_most,
    compare_lengths,
    less_than,
    more_than,
    round_off_noise,
)


def verdicts(length, limit):
    return [compare(length, limit) for compare in (less_than, at_most, at_least, more_than)]


UNDER, ON, OVER = [True, True, False, False], [False, True, True, False], [False, False, True, True]


@pytest.mark.parametrize(
    ("length", "expected", "sign"),
    [
        (6.999999, UNDER, -1),
        (7 - EPSILON, ON, 0),
        (40.3 - 33.3, ON, 0),
        (7.0, ON, 0),
        (8.3 - 1.3, ON, 0),
        (7 + EPSILON, ON, 0),
        (7.000001, OVER, 1),
    ],
)
def test_a_length_against_a_limit(length, expected, sign):
    assert verdicts(length, 7) == expected
    assert compare_lengths(length, 7) == sign


def test_every_decimal_diagonal_of_seven_inches_is_on_the_limit():
    lengths = [
        dist((x / 10, y / 10), ((x + 42) / 10, (y + 56) / 10))
        for x in range(0, 400, 13)
        for y in range(0, 300, 11)
    ]
    assert min(lengths) < 7 < max(lengths)
    assert all(verdicts(length, 7) == ON for length in lengths)


def test_arrays_are_compared_as_their_items_are():
    assert np.array(verdicts(np.array([6.9, 8.3 - 1.3, 7.1]), 7)).T.tolist() == [UNDER, ON, OVER]


def test_tidy_drops_noise_but_nothing_that_decides_a_verdict():
    assert round_off_noise(8.3 - 1.3) == 7
    assert round_off_noise(7.00000000123) == 7.0000000012
    assert copysign(1, round_off_noise(-1e-15)) == 1

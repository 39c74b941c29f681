import random
from contextlib import suppress
from math import dist

import numpy as np
import pytest

from geometry.camera import Camera, Frame, Unmeasurable
from geometry.discs import Box, Point
from geometry.sightings import gap_margin, offset_margin, sight
from tests.referee.photo.drawn import Phone

TABLE = Box(0, 0, 48, 36)


def camera_of(phone, corners=None, *, focal=True, table=TABLE, slip=0):
    frame = Frame(*phone.size, phone.focal if focal else None)
    return Camera.from_corners(frame, table, corners or list(phone.corners().values()), slip)


def flaw_of(phone, corners=None, **options):
    with pytest.raises(Unmeasurable) as caught:
        camera_of(phone, corners, **options)
    return caught.value.flaw


@pytest.mark.parametrize("focal", [True, False])
@pytest.mark.parametrize("place", [(26, -14, 42), (20, 52, 44), (-16, 20, 56), (24, 14, 60)])
def test_four_corners_give_the_place_of_the_camera(place, focal):
    phone = Phone(place, aim=(24, 18, 0), focal=24)
    camera = camera_of(phone, focal=focal)
    assert dist(camera.pose.position, place) < (0.1 if focal else 8)
    assert dist(camera.locate(phone.pixel(40, 30)), (40, 30)) < 0.05


def test_a_height_is_corrected_for():
    phone = Phone()
    camera, pixel = camera_of(phone), phone.pixel(10, 30, 2)
    assert dist(camera.locate(pixel), (10, 30)) > 2
    assert dist(camera.locate(pixel, 2), (10, 30)) < 0.01
    assert dist(camera.project((10, 30), 2), pixel) < 0.1


def test_projecting_undoes_locating_through_a_lens_that_bends():
    camera = camera_of(Phone(bend=0.04), focal=False)
    pixels = np.array([[300.0, 800], [800, 600], [1200, 420]])
    assert camera.project(camera.locate(pixels, 1.5), 1.5) == pytest.approx(pixels, abs=0.01)


def test_nothing_is_sighted_above_the_horizon_or_above_the_camera():
    camera = camera_of(Phone(place=(24, -22, 22), aim=(24, 30, 0), focal=16))
    assert sight(camera, (800, 0), 0, 0.1) is None
    assert sight(camera, (800, 700), 23, 0.1) is None


def test_true_places_and_gaps_lie_within_their_margins():
    rng, places, gaps = random.Random(1), [], []
    for _ in range(25):
        place = rng.uniform(16, 32), rng.uniform(-20, -12), rng.uniform(38, 48)
        phone = Phone(place, focal=rng.uniform(22, 25), bend=rng.gauss(0, 0.012))

        def tapped(pixel):
            return rng.gauss(pixel[0], 1.4), rng.gauss(pixel[1], 1.4)

        corners = list(map(tapped, phone.corners().values()))
        camera = camera_of(phone, corners, focal=rng.random() < 0.5)
        for _ in range(12):
            x, y, height = rng.uniform(1, 40), rng.uniform(1, 35), rng.uniform(0, 2)
            one, other = (
                sight(camera, tapped(phone.pixel(east, y, height)), round(height * 4) / 4, 0.125)
                for east in (x, x + 7)
            )
            places.append(dist(one.at, (x, y)) / one.margin)
            gaps.append(abs(dist(one.at, other.at) - 7) / gap_margin(one, other))
    for shares in places, gaps:
        assert np.mean(np.less(shares, 1)) >= 0.99
        assert np.quantile(shares, 0.95) > 0.4, "the margins are wider than they need be"


def test_margins_come_from_the_picture():
    def margin(phone, at=(24, 30), height=0.0, within=0.0, **options):
        return sight(camera_of(phone, **options), phone.pixel(*at, height), height, within).margin

    usual = margin(Phone())
    assert margin(Phone(size=(640, 480))) > 1.5 * usual
    assert margin(Phone(place=(26, -34, 24))) > 1.5 * usual
    assert margin(Phone(), slip=10) > 3 * usual
    assert margin(Phone(), at=(24, 4)) < usual
    assert margin(Phone(), focal=False) > usual
    assert margin(Phone(), height=2, within=0.5) > 1.5 * usual


def test_a_gap_is_surer_than_its_ends():
    phone = Phone()
    camera = camera_of(phone, focal=False)
    one, other = (sight(camera, phone.pixel(x, 28), 0, 0) for x in (20, 27))
    assert gap_margin(one, other) < one.margin
    assert one.margin_along(Point(1, 0)) < one.margin_along(Point(0, 1)) <= one.margin


def test_points_on_one_level_move_together_if_its_height_is_wrong():
    phone = Phone()
    one, other = (sight(camera_of(phone), phone.pixel(x, 28, 3), 3, 1) for x in (20, 22))
    assert offset_margin(one, other, level=True) < offset_margin(one, other) / 3


@pytest.mark.parametrize("heights", [(0, 3), (3, 0), (0, 0), (3, 3)])
@pytest.mark.parametrize("apart", [(4, 0), (3, 3), (3, -3), (0, 4), (2, -3), (2, 3)])
def test_a_gap_is_within_its_margin_however_high_its_two_ends_stand(heights, apart):
    phone, places = Phone(), [(14, 28), (14 + apart[0], 28 + apart[1])]
    camera = camera_of(phone)
    pixels = (phone.pixel(*place, height) for place, height in zip(places, heights, strict=True))
    one, other = (sight(camera, pixel, 1.5, 1.5) for pixel in pixels)
    assert abs(dist(one.at, other.at) - dist(*places)) <= gap_margin(one, other)


@pytest.mark.parametrize(
    ("order", "flaw"),
    [("sw ne se nw", "crossed"), ("se sw nw ne", "mirrored"), ("se ne nw sw", "turned")],
)
def test_corners_in_the_wrong_order_are_refused(order, flaw):
    corners = Phone().corners()
    assert flaw_of(Phone(), [corners[name] for name in order.split()]) == flaw


def test_corners_that_are_no_table_are_refused():
    sw, se, ne, nw = Phone().corners().values()
    assert flaw_of(Phone(), [sw, tuple(np.add(sw, ne) / 2), ne, nw]) == "in-line"
    assert flaw_of(Phone(), [sw, sw, ne, nw]) == "in-line"
    assert flaw_of(Phone(), [(-5, sw[1]), se, ne, nw]) == "outside"
    assert flaw_of(Phone(), table=Box(0, 0, 48, 24)) == "proportions"


@pytest.mark.parametrize("depth", [40, 44, 48])
def test_a_mat_of_another_size_is_refused_or_else_shows_as_zoom(depth):
    phone, table = Phone(), Box(0, 0, 48, depth)
    frame = Frame(*phone.size, phone.focal)
    with suppress(Unmeasurable):
        assert Camera.from_corners(frame, table, [*phone.corners().values()]).zoomed


def test_a_picture_that_cannot_be_judged_from_is_refused():
    assert flaw_of(Phone(place=(24, -40, 18))) == "low"
    assert flaw_of(Phone(size=(400, 300))) == "small"
    assert flaw_of(Phone(place=(24, -200, 300))) == "small"

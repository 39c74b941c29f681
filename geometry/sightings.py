"""Points measured from a picture, with the margins of their positions and of their gaps.

An error in the camera moves neighbouring points together, so the gap between them is more certain
than either position.
"""

from math import hypot
from typing import NamedTuple

import numpy as np

from geometry.camera import Array, Camera, Pixel
from geometry.discs import Point

# Standard deviations in a margin. An error exceeds it on a given side once in 1,400 times.
_DEVIATIONS = 3.2
_DEVIATIONS_IN_BOUND = 2.5  # The same, for an error that has a hard bound.
_ANGLES = np.radians(np.arange(360))
_DIRECTIONS = np.array([np.cos(_ANGLES), np.sin(_ANGLES)])


class Sighting(NamedTuple):
    """A measured point.

    Each row of an array is the point's displacement by one standard deviation of one error.
    """

    at: Point
    camera_errors: Array  # The camera's errors, which are the same for every point.
    tap_errors: Array  # The errors in this point's tap and mark.
    height_error: Array  # The error in its assumed height.

    @property
    def margin(self) -> float:
        """How far from `at` the point may really be."""
        return _margin(None, self.camera_errors, self.tap_errors, self.height_error)

    def margin_along(self, direction: Point) -> float:
        return _margin(direction, self.camera_errors, self.tap_errors, self.height_error)


def sight(
    camera: Camera,
    pixel: Pixel,
    height: float,
    height_within: float,
    *,
    within: float = 0.0,
    slip: float = 0.0,
) -> Sighting | None:
    """Measure the point seen at the pixel, or return None if its ray never reaches the height.

    `height_within` is the largest error in the height, and `within` the largest error in the marked
    position, both in inches.
    """
    (x, y), tap = pixel, camera.frame.tap_deviation(slip)
    at, *tapped = camera.locate([(x, y), (x + tap, y), (x, y + tap)], height)
    own = np.vstack([np.array(tapped) - at, np.eye(2) * within / _DEVIATIONS_IN_BOUND])
    rise = camera.locate([pixel], height + height_within / _DEVIATIONS_IN_BOUND) - at
    shared = camera.deviations(pixel, height)
    if not np.isfinite(np.vstack([shared, own, rise])).all():
        return None
    return Sighting(Point(*at.tolist()), shared, own, rise)


def gap_margin(one: Sighting, other: Sighting, *, level: bool = False) -> float:
    """The margin of the distance between two points. Sideways errors lengthen the distance too.

    Points that are `level` share one height, so an error in that height moves them together.
    """
    between = np.subtract(other.at, one.at)
    longest = np.max(between @ _DIRECTIONS + _margins_between(one, other, level))
    return float(longest - np.linalg.norm(between))


def offset_margin(one: Sighting, other: Sighting, *, level: bool = False) -> float:
    """The margin of one point's position relative to the other."""
    return float(np.max(_margins_between(one, other, level)))


def _margins_between(one: Sighting, other: Sighting, level: bool) -> Array:
    """The margin of the offset between the points, along each of `_DIRECTIONS`."""
    flat = (
        np.vstack([one.camera_errors - other.camera_errors, one.tap_errors, other.tap_errors])
        @ _DIRECTIONS
    )
    rises = (
        np.vstack(
            [one.height_error - other.height_error]
            if level
            else [one.height_error, other.height_error]
        )
        @ _DIRECTIONS
    )
    # One piece may be at its lowest possible height while its neighbour is at its highest.
    extremes = _DEVIATIONS_IN_BOUND * np.abs(rises).sum(axis=0)
    by_height = np.maximum(_DEVIATIONS * np.linalg.norm(rises, axis=0), extremes)
    return np.array(np.hypot(_DEVIATIONS * np.linalg.norm(flat, axis=0), by_height))


def _margin(direction: Point | None, *errors: Array) -> float:
    moves = np.vstack(errors)
    if direction is None:
        return _DEVIATIONS * float(np.linalg.norm(moves, 2))  # The worst direction.
    return _DEVIATIONS * float(np.linalg.norm(moves @ direction)) / hypot(*direction)

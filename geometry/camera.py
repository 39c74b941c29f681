"""The camera that took a picture of a table, worked out from the table's four corners.

Four corners do not fix the camera exactly. So the best fit is kept with one perturbed copy for each
independent error, and their differences give a measurement's margin.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import asin, degrees, exp, hypot, log, sqrt
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from geometry.discs import Box

Array = NDArray[np.float64]
Pixel = tuple[float, float]
CornerFlaw = Literal[
    "outside", "in-line", "crossed", "mirrored", "turned", "proportions", "low", "small"
]

LOWEST_ANGLE = 15  # Degrees above the table, seen from its farthest corner.
SHORTEST_SIDE = 360  # Pixels.
_FEWEST_PIXELS_PER_INCH = 3.5
_FILM_HALF_DIAGONAL = 21.63  # Millimetres: focal lengths are those of a 35 mm camera.
_FLATTEST_CORNER = 0.1  # The sine of about 6 degrees.
# A sum of squared deviations. Correct corners exceed it once in 8,000 pictures.
_WORST_MISFIT = 18.0
_ROTATED_FIT_GAIN = 7.0
_MIN_ZOOM = 1.1
_DERIVATIVE_STEP = 1e-5


class Unmeasurable(ValueError):
    def __init__(self, flaw: CornerFlaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


class Frame(NamedTuple):
    """A picture's size in pixels, and its focal length in millimetres if the file gives one."""

    width: int
    height: int
    focal: float | None = None

    @property
    def half_diagonal(self) -> float:
        return hypot(self.width, self.height) / 2

    def tap_deviation(self, slip: float = 0.0) -> float:
        """The standard deviation of a tap, in pixels.

        It grows with the picture's size. `slip` is the extra deviation that a finger adds.
        """
        return hypot(1.0, self.half_diagonal / 1000, slip)

    def contains(self, pixel: Pixel) -> bool:
        return 0 <= pixel[0] <= self.width and 0 <= pixel[1] <= self.height

    def centred(self, pixels: ArrayLike) -> Array:
        """Pixels as offsets from the picture's middle, in half diagonals."""
        middle = np.array([self.width, self.height]) / 2
        centred: Array = (np.asarray(pixels, dtype=float) - middle) / self.half_diagonal
        return centred


class Pose(NamedTuple):
    """One camera pose, or several stacked in arrays. Picture lengths are in half diagonals."""

    position: Array
    axes: Array  # The camera's right, down and forward vectors, as rows.
    focal: float
    # Radial distortion: the fraction by which a pinhole would move the picture's corners out.
    distortion: float = 0.0
    principal_point: Array = np.zeros(2)  # Where the lens's axis meets the picture.

    def undistort(self, centred: Array) -> Array:
        offsets = centred - self.principal_point
        straight: Array = offsets * (1 + self.distortion * (offsets**2).sum(axis=-1, keepdims=True))
        return straight

    def through_pinhole(self, points: Array) -> Array:
        seen = (points - self.position) @ self.axes.T
        centred: Array = self.focal * seen[..., :2] / seen[..., 2:]
        return centred

    def intersect_plane(self, centred: Array, height: float) -> Array:
        """Intersect the rays with the horizontal plane at `height`. A ray that misses gives NaN."""
        straight = self.undistort(centred) / self.focal
        right, down, forward = (self.axes[..., row, :] for row in range(3))
        rays = straight[..., :1] * right + straight[..., 1:] * down + forward
        drop = height - self.position[..., 2:]
        fall = np.where((rays[..., 2:] < 0) & (drop < 0), rays[..., 2:], np.nan)
        met: Array = self.position[..., :2] + rays[..., :2] * drop / fall
        return met

    def changed(self, by: Array) -> "Pose":
        """Add ten changes: position (3), rotation (3), focal length, bend and middle (2)."""
        x, y, z = by[3:6] / 2
        cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
        turn = np.linalg.solve(np.eye(3) - cross, np.eye(3) + cross)
        focal = self.focal * exp(by[6])
        bend, middle = self.distortion + by[7], self.principal_point + by[8:]
        return Pose(self.position + by[:3], turn @ self.axes, focal, bend, middle)


class _LensPrior(NamedTuple):
    """The prior for a lens's parameters, as means and standard deviations."""

    focal: float
    focal_spread: float  # The standard deviation of the focal length's logarithm.
    distortion: float
    distortion_spread: float
    middle_spread: float = 0.015

    @classmethod
    def of(cls, frame: Frame) -> "_LensPrior":
        # A camera that records an equivalent focal length usually corrects distortion too.
        if frame.focal:
            return cls(frame.focal / _FILM_HALF_DIAGONAL, 0.04, 0.0, 0.015)
        return cls(27 / _FILM_HALF_DIAGONAL, 0.3, 0.01, 0.025)


@dataclass(frozen=True)
class Camera:
    frame: Frame
    table: Box
    pose: Pose
    perturbed_poses: Pose  # Ten poses, each perturbed slightly along one independent error.
    zoomed: bool  # The recorded focal length was too short to fit the corners, so was ignored.

    @classmethod
    def from_corners(
        cls, frame: Frame, table: Box, corners: Sequence[Pixel], slip: float = 0.0
    ) -> "Camera":
        """The corners are south-west, south-east, north-east, north-west. Raises `Unmeasurable`."""
        _check_outline(frame, table, corners)
        fit = _Fit(frame, table, corners, slip)
        pose, misfit = fit.best()
        if misfit > _ROTATED_FIT_GAIN:
            _, turned = _Fit(frame, table, [*corners[1:], corners[0]], slip).best()
            if turned < min(misfit - _ROTATED_FIT_GAIN, _WORST_MISFIT):
                raise Unmeasurable("turned")
        if zoomed := not misfit < _WORST_MISFIT:
            # Some cameras leave digital zoom out of the focal length.
            least_focal = _MIN_ZOOM * fit.lens.focal
            fit = _Fit(frame._replace(focal=None), table, corners, slip)
            pose, misfit = fit.best()
            if not (misfit < _WORST_MISFIT and pose.focal > least_focal):
                raise Unmeasurable("proportions")
        farthest = np.linalg.norm(fit.points - pose.position, axis=1).max()
        if degrees(asin(pose.position[2] / farthest)) < LOWEST_ANGLE:
            raise Unmeasurable("low")
        # If the corners fit badly, the taps were worse than assumed, so widen the errors.
        ways = fit.error_directions(pose) * sqrt(max(misfit / 4, 1))
        neighbours = _stacked([pose.changed(way * _DERIVATIVE_STEP) for way in ways])
        return cls(frame, table, pose, neighbours, zoomed)

    def locate(self, pixels: ArrayLike, height: float = 0.0) -> Array:
        """Convert pixels to table positions, for points that are `height` above the table."""
        return self.pose.intersect_plane(self.frame.centred(pixels), height)

    def project(self, places: ArrayLike, height: float = 0.0) -> Array:
        """Convert table positions to pixels, for points that are `height` above the table."""
        flat = np.asarray(places, dtype=float)
        points = np.concatenate([flat, np.full_like(flat[..., :1], height)], axis=-1)
        offsets = straight = self.pose.through_pinhole(points)
        for _ in range(8):
            offsets = straight / (
                1 + self.pose.distortion * (offsets**2).sum(axis=-1, keepdims=True)
            )
        frame = self.frame
        middle = np.array([frame.width, frame.height]) / 2
        pixels: Array = (offsets + self.pose.principal_point) * frame.half_diagonal + middle
        return pixels

    def deviations(self, pixel: Pixel, height: float) -> Array:
        """How far one standard deviation of each of the camera's errors moves this point."""
        centred = self.frame.centred(pixel)
        places = self.perturbed_poses.intersect_plane(centred, height)
        moves: Array = (places - self.pose.intersect_plane(centred, height)) / _DERIVATIVE_STEP
        return moves


def _stacked(poses: Sequence[Pose]) -> Pose:
    fields: list[Any] = [
        np.array(list(map(np.atleast_1d, each))) for each in zip(*poses, strict=True)
    ]
    return Pose(*fields)


def _check_outline(frame: Frame, table: Box, corners: Sequence[Pixel]) -> None:
    if min(frame.width, frame.height) < SHORTEST_SIDE:
        raise Unmeasurable("small")
    if not all(map(frame.contains, corners)):
        raise Unmeasurable("outside")
    sides = np.roll(corners, -1, axis=0) - np.asarray(corners)
    following = np.roll(sides, -1, axis=0)
    turns = sides[:, 1] * following[:, 0] - sides[:, 0] * following[:, 1]
    lengths = np.hypot(*sides.T) * np.hypot(*following.T)
    if (abs(turns) <= _FLATTEST_CORNER * lengths).any():
        raise Unmeasurable("in-line")
    if (turns < 0).any():
        raise Unmeasurable("mirrored" if (turns < 0).all() else "crossed")
    ground = (table.east - table.west) * (table.north - table.south)
    if turns.sum() / 4 < ground * _FEWEST_PIXELS_PER_INCH**2:
        raise Unmeasurable("small")


class _Fit:
    """A least-squares fit to the corners and the lens prior. Errors are in standard deviations."""

    def __init__(self, frame: Frame, table: Box, corners: Sequence[Pixel], slip: float) -> None:
        west, south, east, north = table
        flat = (west, south), (east, south), (east, north), (west, north)
        self.points = np.array([(x, y, 0.0) for x, y in flat])
        self.seen, self.lens = frame.centred(corners), _LensPrior.of(frame)
        self.tap = frame.tap_deviation(slip) / frame.half_diagonal

    def best(self) -> tuple[Pose, float]:
        starts = (self.lens.focal * exp(self.lens.focal_spread * step) for step in (0, -2, 2))
        return min(
            (self._refine(self._initial_pose(focal)) for focal in starts), key=lambda fit: fit[1]
        )

    def error_directions(self, pose: Pose) -> Array:
        _, stiffness, ways = np.linalg.svd(self._jacobian(pose), full_matrices=False)
        scaled: Array = ways / stiffness[:, None]
        return scaled

    def _initial_pose(self, focal: float) -> Pose:
        """Estimate a first pose from the homography, assuming a pinhole of this focal length."""
        rows = []
        for (x, y, _), (u, v) in zip(self.points, self.seen / focal, strict=True):
            rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
        solved = np.linalg.solve(np.array(rows), (self.seen / focal).ravel())
        east, north, origin = np.append(solved, 1).reshape(3, 3).T
        scale = sqrt(np.linalg.norm(east) * np.linalg.norm(north))
        left, _, right = np.linalg.svd(np.column_stack([east, north, np.cross(east, north)]))
        axes = left @ right
        return Pose(-axes.T @ origin / scale, axes, focal, self.lens.distortion)

    def _residuals(self, pose: Pose) -> Array:
        lens = self.lens
        corners = (pose.through_pinhole(self.points) - pose.undistort(self.seen)) / self.tap
        focal = log(pose.focal / lens.focal) / lens.focal_spread
        bend = (pose.distortion - lens.distortion) / lens.distortion_spread
        return np.array([*corners.ravel(), focal, bend, *pose.principal_point / lens.middle_spread])

    def _jacobian(self, pose: Pose) -> Array:
        nudged = np.array(
            [self._residuals(pose.changed(by)) for by in np.eye(10) * _DERIVATIVE_STEP]
        )
        return (nudged - self._residuals(pose)).T / _DERIVATIVE_STEP

    def _refine(self, pose: Pose) -> tuple[Pose, float]:
        misfit = float((self._residuals(pose) ** 2).sum())
        for _ in range(30):
            step = np.linalg.lstsq(self._jacobian(pose), -self._residuals(pose), rcond=None)[0]
            # Limit the step: the derivatives hold only nearby.
            step /= max(abs(step[3:]).max() * 2, 1)
            for share in 1, 0.3, 0.1, 0.01:
                tried = pose.changed(step * share)
                if (left := float((self._residuals(tried) ** 2).sum())) < misfit - 1e-3:
                    pose, misfit = tried, left
                    break
            else:
                break
        return pose, misfit

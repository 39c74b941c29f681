"""Finds the mat's corner near a rough tap, where two clear edges meet and both end.

The other taps give each edge's direction. An edge is a line across which the colour changes in the
same way all along. Lengths here are in slips: standard deviations of the tap.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from geometry.camera import Array, Pixel
from referee.photo.picture import Picture

_REACH = 4.0  # The search radius around the tap.
_OFFSETS = np.linspace(-_REACH - 1, _REACH + 1, 161)
_ANGLE_OFFSETS = np.radians(np.arange(-5, 5.1, 0.5))
_ALONG = np.linspace(3, 12, 48).reshape(4, -1)  # Where an edge is sampled, in four stretches.
_BY_THE_CORNER = np.linspace(0.3, 1.5, 16)
_SIDES = np.array([1.0, 2.0, 3.0]) / 16  # Distances from a line at which each side is sampled.
_MIN_EDGE_CONTRAST = 9.0  # The least colour change across an edge, in RGB levels.
# An edge must be this many times sharper than the median candidate line.
_MIN_SIGNAL_TO_NOISE = 3.5
_SAME_EDGE = 0.3
_MIN_TAP_ERROR = 12.0  # In pixels, so that even a precise tap searches a large enough area.


class _Edge(NamedTuple):
    through: Array
    way: Array  # The edge's direction away from the corner, one slip long.
    change: Array  # The colour change across the edge.


def corners_near(picture: Picture, taps: Sequence[Pixel], slip: float) -> list[Pixel | None]:
    """Find the corner near each of four taps, in order round the mat. An unclear corner is None."""
    levels, points = np.asarray(picture.image), np.array(taps) * picture.scale
    unit = max(slip * picture.scale, _MIN_TAP_ERROR)
    found: list[Pixel | None] = []
    for index, tap in enumerate(points):
        corner = _corner(levels, tap, [points[index - 1], points[index - 3]], unit)
        pixel = None if corner is None else tuple((corner / picture.scale).round(1).tolist())
        found.append(pixel if pixel and picture.frame.contains(pixel) else None)
    return found


def _corner(levels: Array, tap: Array, neighbours: Sequence[Array], unit: float) -> Array | None:
    """The corner near a tap. If there are two, as on a mat with a border, neither is chosen."""
    corners = []
    for one, other in product(*(_edges(levels, tap, each, unit) for each in neighbours)):
        ways = np.column_stack([one.way, -other.way])
        along, _ = np.linalg.lstsq(ways, other.through - one.through, rcond=None)[0]
        corner = one.through + along * one.way
        is_near = np.linalg.norm(corner - tap) < _REACH * unit
        if is_near and _ends_at(levels, one, corner) and _ends_at(levels, other, corner):
            corners.append(corner)
    return corners[0] if len(corners) == 1 else None


def _edges(levels: Array, tap: Array, neighbour: Array, unit: float) -> Iterator[_Edge]:
    """The clear edges that pass near the tap, on their way to the neighbouring corner."""
    right, down = neighbour - tap
    angles = np.arctan2(down, right) + _ANGLE_OFFSETS
    ways = unit * np.column_stack([np.cos(angles), np.sin(angles)])[:, None]
    throughs = tap + _OFFSETS[:, None] * _perpendicular(ways)  # By turn and by offset.
    changes = np.array([_colour_change(levels, throughs, ways, stretch) for stretch in _ALONG])
    # A speck or a shadow may spoil one stretch.
    sharpness = np.sort(np.linalg.norm(changes, axis=-1), axis=0)[:-1].mean(axis=0)
    least = max(_MIN_EDGE_CONTRAST, _MIN_SIGNAL_TO_NOISE * float(np.median(sharpness)))
    middles = _OFFSETS - _ALONG.mean() * _ANGLE_OFFSETS[:, None]
    while sharpness.max() > least:
        best = np.unravel_index(sharpness.argmax(), sharpness.shape)
        yield _Edge(throughs[best], ways[best[0], 0], changes.mean(axis=0)[best])
        least = max(least, sharpness[best] / 4)
        # Lines that cross this one where it was sampled are the same edge, seen less well.
        crossing = abs(_ANGLE_OFFSETS[:, None] - _ANGLE_OFFSETS[best[0]]) * np.ptp(_ALONG) / 2
        sharpness[abs(middles - middles[best]) < _SAME_EDGE + crossing] = 0


def _ends_at(levels: Array, edge: _Edge, corner: Array) -> bool:
    """Whether the edge stops at the corner. An edge of the table under the mat would run on."""
    before, beyond = (
        _colour_change(levels, corner, edge.way, side * _BY_THE_CORNER) @ edge.change
        for side in (1, -1)
    )
    return bool(before > edge.change @ edge.change / 2 > beyond)


def _colour_change(levels: Array, through: Array, way: Array, along: Array) -> Array:
    """The mean difference between the colours on the two sides of each line."""
    points = through[..., None, :] + along[:, None] * way[..., None, :]
    steps = _SIDES[:, None, None] * _perpendicular(way)[..., None, None, :]
    one, other = (_sampled(levels, points[..., None, :, :] + side * steps) for side in (1, -1))
    change: Array = one.mean(axis=(-2, -3)) - other.mean(axis=(-2, -3))
    return change


def _perpendicular(ways: Array) -> Array:
    turned: Array = ways[..., ::-1] * (1, -1)
    return turned


def _sampled(levels: Array, points: Array) -> Array:
    (height, width), whole = levels.shape[:2], points.astype(int)
    found: Array = levels[whole[..., 1].clip(0, height - 1), whole[..., 0].clip(0, width - 1)]
    return found

"""Checks whether a number of points fit on some footprints with a minimum spacing."""

from collections.abc import Sequence

import numpy as np

from geometry.compare import at_least
from geometry.discs import Box, Point
from geometry.footprints import Footprint, Mask, covered, outline_points

_RIM_SPACINGS = (100.0, 0.125)  # A quick pass on the corners alone settles most tables.
_MAX_CANDIDATES = 2_000
_MAX_TRIES = 100_000


def lacks_room(footprints: Sequence[Footprint], window: Box, count: int, apart: float) -> bool:
    """Whether the footprints, within the window, cannot hold `count` points this far `apart`.

    Candidates lie along the outlines and on a 1" grid inside them. If the search would take too
    long, the answer is False, so that there is no false alarm.
    """
    candidates: list[Point] = []
    for spacing in _RIM_SPACINGS:
        candidates = [
            point for shape in footprints for point in outline_points(shape, window, spacing)
        ]
        if _greedy_count(candidates, apart) >= count:
            return False
    xs, ys = np.meshgrid(np.arange(window.west, window.east), np.arange(window.south, window.north))
    for footprint in footprints:
        inside = covered(footprint, xs, ys)
        candidates += map(Point, xs[inside].tolist(), ys[inside].tolist())
    thinned = candidates[:: len(candidates) // _MAX_CANDIDATES + 1]
    return not thinned or not _may_fit(thinned, count, apart)


def _greedy_count(candidates: Sequence[Point], apart: float) -> int:
    """Count the points that fit when each is put on the westmost free candidate."""
    left, placed = np.array(sorted(candidates)), 0
    while len(left):
        left = left[1:][at_least(np.hypot(*(left[1:] - left[0]).T), apart)]
        placed += 1
    return placed


def _may_fit(candidates: Sequence[Point], count: int, apart: float) -> bool:
    points = np.array(sorted(candidates))
    # Sets of candidates are bit masks. Each cluster holds candidates that are all too close to each
    # other, so the number of clusters left limits how many more points can fit.
    far = [_bits(at_least(np.hypot(*(points - point).T), apart)) for point in points]
    clusters: list[int] = []
    for index, others in enumerate(far):
        for at, cluster in enumerate(clusters):
            if not cluster & others:
                clusters[at] |= 1 << index
                break
        else:
            clusters.append(1 << index)
    tries = 0

    def fits(left: int, needed: int) -> bool:
        nonlocal tries
        while needed and sum(1 for cluster in clusters if cluster & left) >= needed:
            tries += 1
            index = left.bit_length() - 1
            left ^= 1 << index
            if tries > _MAX_TRIES or fits(left & far[index], needed - 1):
                return True
        return not needed

    return fits((1 << len(points)) - 1, count)


def _bits(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")

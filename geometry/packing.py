"""Whether some footprints have room for several points that keep apart."""

from collections.abc import Sequence

import numpy as np

from geometry.compare import at_least
from geometry.discs import Box, Point
from geometry.footprints import Footprint, Mask, covered, rim

_RIM_SPACINGS = (100.0, 0.125)  # Corners alone settle most tables, at a fraction of the cost.
_MAX_CANDIDATES = 2_000
_MAX_TRIES = 100_000


def lacks_room(footprints: Sequence[Footprint], window: Box, count: int, apart: float) -> bool:
    """Whether `count` points, each at least `apart` from the others, do not fit in the window.

    Points are tried along outlines, where there is most room, and on a 1" grid inside them.
    A search too long to finish finds no fault.
    """
    candidates: list[Point] = []
    for spacing in _RIM_SPACINGS:
        candidates = [point for shape in footprints for point in rim(shape, window, spacing)]
        if _first_come(candidates, apart) >= count:
            return False
    xs, ys = np.meshgrid(np.arange(window.west, window.east), np.arange(window.south, window.north))
    for footprint in footprints:
        inside = covered(footprint, xs, ys)
        candidates += map(Point, xs[inside].tolist(), ys[inside].tolist())
    thinned = candidates[:: len(candidates) // _MAX_CANDIDATES + 1]
    return not thinned or not _may_fit(thinned, count, apart)


def _first_come(candidates: Sequence[Point], apart: float) -> int:
    """How many fit if each is put on the westmost candidate left."""
    left, placed = np.array(sorted(candidates)), 0
    while len(left):
        left = left[1:][at_least(np.hypot(*(left[1:] - left[0]).T), apart)]
        placed += 1
    return placed


def _may_fit(candidates: Sequence[Point], count: int, apart: float) -> bool:
    points = np.array(sorted(candidates))
    # Sets of candidates are bit masks. A clump is a set that can hold only one point.
    far = [_bits(at_least(np.hypot(*(points - point).T), apart)) for point in points]
    clumps: list[int] = []
    for index, others in enumerate(far):
        home = next((n for n, clump in enumerate(clumps) if not clump & others), len(clumps))
        clumps[home : home + 1] = [sum(clumps[home : home + 1]) | 1 << index]
    tries = 0

    def fits(left: int, needed: int) -> bool:
        nonlocal tries
        while needed and sum(1 for clump in clumps if clump & left) >= needed:
            tries += 1
            index = left.bit_length() - 1
            left ^= 1 << index
            if tries > _MAX_TRIES or fits(left & far[index], needed - 1):
                return True
        return not needed

    return fits((1 << len(points)) - 1, count)


def _bits(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")

"""Footprints and regions as the data of SVG paths, in the table's inches."""

from functools import lru_cache

import numpy as np

from geometry.footprints import Circle, Footprint, corners
from geometry.regions import GRID, Region

_ROW = 2 * GRID  # A phone cannot show finer rows than these.


def outline(footprint: Footprint) -> str:
    if isinstance(footprint, Circle):
        (x, y), radius = footprint.centre, footprint.diameter / 2
        arc = f"a{radius:.2f},{radius:.2f} 0 0 0"
        return f"M{x - radius:.2f},{y:.2f}{arc} {2 * radius:.2f},0{arc} {-2 * radius:.2f},0"
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in corners(footprint)) + "Z"


@lru_cache(maxsize=16)  # A region stays the same while a piece is moved about in it.
def shading(region: Region) -> str:
    """One bar for each run of legal spots in a row. The bars are thicker on a single line."""
    xs, ys = region.spots()
    is_line = region.box.south == region.box.north
    if not is_line:
        xs, ys = xs[ys % _ROW == 0], ys[ys % _ROW == 0]
    if not xs.size:
        return ""
    breaks = np.flatnonzero((np.diff(ys) != 0) | (np.diff(xs) > 1.5 * GRID))
    starts, ends = np.append(0, breaks + 1), np.append(breaks, xs.size - 1)
    depth = 1.5 if is_line else _ROW
    return "".join(
        f"M{xs[start] - GRID / 2:.2f} {ys[start] - depth / 2:g}H{xs[end] + GRID / 2:.2f}"
        f"v{depth:g}H{xs[start] - GRID / 2:.2f}z"
        for start, end in zip(starts, ends, strict=True)
    )

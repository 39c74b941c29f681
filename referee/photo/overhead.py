"""The table as if seen from straight above, where a token has one size wherever it lies."""

from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from geometry.camera import Camera
from geometry.discs import Point
from referee.photo.picture import Picture

FloatArray = NDArray[np.float32]

_BORDER = 2.0  # Inches beyond the table, so that a token at its edge has surroundings.
_MAX_CELLS_PER_INCH = 20  # Cells to the inch.
_MAX_CELLS = 1_500_000
_PATCH = 32  # The side of a mesh square, in cells. It is small enough to ignore perspective within.


class Overhead(NamedTuple):
    image: Image.Image  # Its rows run from south to north.
    per_inch: float

    def cell(self, at: Point) -> tuple[float, float]:
        """The point's row and column, which are whole numbers at a cell's middle."""
        return (at.y + _BORDER) * self.per_inch - 0.5, (at.x + _BORDER) * self.per_inch - 0.5

    def place(self, row: float, column: float) -> Point:
        return Point(
            (column + 0.5) / self.per_inch - _BORDER, (row + 0.5) / self.per_inch - _BORDER
        )


def overhead_view(picture: Picture, camera: Camera, height: float) -> Overhead:
    width, depth = camera.table.east + 2 * _BORDER, camera.table.north + 2 * _BORDER
    per_inch = min(_MAX_CELLS_PER_INCH, sqrt(_MAX_CELLS / (width * depth)))
    columns, rows = (ceil(side * per_inch / _PATCH) for side in (width, depth))
    knots = np.stack(np.meshgrid(np.arange(columns + 1), np.arange(rows + 1)), axis=-1) * _PATCH
    pixels = camera.project(knots / per_inch - _BORDER, height) * picture.scale
    quads = np.concatenate([pixels[:-1, :-1], pixels[1:, :-1], pixels[1:, 1:], pixels[:-1, 1:]], -1)
    boxes = np.concatenate([knots[:-1, :-1], knots[1:, 1:]], axis=-1)
    mesh = list(zip(boxes.reshape(-1, 4).tolist(), quads.reshape(-1, 8).tolist(), strict=True))
    size = columns * _PATCH, rows * _PATCH
    image = picture.image.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
    return Overhead(image, per_inch)

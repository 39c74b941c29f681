"""Lines and labels in a picture's pixels. They are drawn by the page's script, or by Pillow."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from geometry.camera import Camera, Pixel
from geometry.discs import Box, Point
from referee.drawing import FONT_FILE
from referee.photo.picture import Picture

_STEP = 3.0  # Inches between sample points on a straight line, since a lens bends it.
_DIRECTIONS = (0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)
_FILL_OPACITY = 56  # A filled shape's opacity, of 255.


class Stroke(NamedTuple):
    pixels: Sequence[Pixel]
    colour: str
    weight: float = 1.0
    filled: bool = False


class Label(NamedTuple):
    piece: Box  # The labelled piece's box in pixels, which labels avoid.
    text: str
    colour: str


def project_line(camera: Camera, places: Sequence[Point], height: float = 0.0) -> list[Pixel]:
    """The pixels of a line through the places."""
    legs = [
        np.linspace(start, end, int(np.hypot(*np.subtract(end, start)) / _STEP) + 1, endpoint=False)
        for start, end in pairwise(places)
    ]
    pixels = camera.project(np.vstack([*legs, places[-1]]), height)
    return [(x, y) for x, y in pixels.round(1).tolist()]


def draw_overlay(
    picture: Picture, strokes: Iterable[Stroke], labels: Sequence[Label]
) -> Image.Image:
    image, scale = picture.image.copy(), picture.scale
    pen, unit = ImageDraw.Draw(image, "RGBA"), max(image.size) / 800
    for pixels, colour, weight, filled in strokes:
        points = [(x * scale, y * scale) for x, y in pixels]
        if filled:
            pen.polygon(points, (*ImageColor.getrgb(colour), _FILL_OPACITY))
        if weight:
            pen.line(points, (0, 0, 0, 110), round((weight + 1.2) * unit), "curve")
            pen.line(points, colour, max(round(weight * unit), 1), "curve")
    font, pad = ImageFont.truetype(FONT_FILE, max(10 * unit, 10)), 3 * unit
    pieces = [Box(*(side * scale for side in label.piece)) for label in labels]
    taken, whole = list(pieces), Box(0, 0, *image.size)
    for piece, (_, text, colour) in zip(pieces, labels, strict=True):
        places = _label_positions(piece, font.getlength(text) + 2 * pad, font.size + 2 * pad)
        inside = [box for box in places if box.intersection(whole) == box] or places
        box = next(
            (box for box in inside if not any(map(partial(_overlap, box), taken))), inside[0]
        )
        taken.append(box)
        pen.line([box.centre, piece.nearest(box.centre)], colour, max(round(unit), 1))
        pen.rounded_rectangle(box, pad, colour)
        pen.text(box.centre, text, "black", font, "mm")
    return image


def _label_positions(piece: Box, width: float, height: float) -> list[Box]:
    """The places for a label round its piece, the nearest first."""
    (x, y), places = piece.centre, []
    for gap in (height * step / 2 for step in range(1, 9)):
        across = (piece.east - piece.west + width) / 2 + gap
        along = (piece.north - piece.south + height) / 2 + gap
        for right, down in _DIRECTIONS:
            left, top = x + right * across - width / 2, y + down * along - height / 2
            places.append(Box(left, top, left + width, top + height))
    return places


def _overlap(one: Box, other: Box) -> bool:
    left, top, right, bottom = one.intersection(other)
    return left < right and top < bottom

"""What is drawn on a picture, in its pixels: by a page's script, or here."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from geometry.camera import Camera, Pixel
from geometry.discs import Box, Point
from referee.drawing import FONT_FILE
from referee.photo.picture import Picture

_STEP = 3.0  # Inches between the points of a straight line, which a lens bends.
_SHADE = 56  # A filled shape's opacity, of 255.


class Stroke(NamedTuple):
    pixels: Sequence[Pixel]
    colour: str
    weight: float = 1.0
    filled: bool = False


class Label(NamedTuple):
    pixel: Pixel  # The label stands above it.
    text: str
    colour: str


def traced(camera: Camera, places: Sequence[Point], height: float = 0.0) -> list[Pixel]:
    """The pixels of a line through the places."""
    legs = [
        np.linspace(start, end, int(np.hypot(*np.subtract(end, start)) / _STEP) + 1, endpoint=False)
        for start, end in pairwise(places)
    ]
    pixels = camera.project(np.vstack([*legs, places[-1]]), height)
    return [(x, y) for x, y in pixels.round(1).tolist()]


def painted(picture: Picture, strokes: Iterable[Stroke], labels: Iterable[Label]) -> Image.Image:
    image, scale = picture.image.copy(), picture.scale
    pen, unit = ImageDraw.Draw(image, "RGBA"), max(image.size) / 800
    for pixels, colour, weight, filled in strokes:
        points = [(x * scale, y * scale) for x, y in pixels]
        if filled:
            pen.polygon(points, (*ImageColor.getrgb(colour), _SHADE))
        if weight:
            pen.line(points, (0, 0, 0, 110), round((weight + 1.2) * unit), "curve")
            pen.line(points, colour, max(round(weight * unit), 1), "curve")
    font, pad = ImageFont.truetype(FONT_FILE, max(10 * unit, 10)), 3 * unit
    taken: list[Box] = []
    for (x, y), text, colour in labels:
        width, height = font.getlength(text) + 2 * pad, font.size + 2 * pad
        left, bottom = min(max(x * scale - width / 2, 0), image.width - width), y * scale - 3 * pad
        while any(_overlap(Box(left, bottom - height, left + width, bottom), box) for box in taken):
            bottom -= pad
        taken.append(box := Box(left, bottom - height, left + width, bottom))
        pen.rounded_rectangle(box, pad, colour)
        pen.text(box.centre, text, "black", font, "mm")
    return image


def _overlap(one: Box, other: Box) -> bool:
    left, top, right, bottom = one.shared(other)
    return left < right and top < bottom

"""Draws a table as a phone would see it, with a camera that shares no code with the product's."""

import random
from dataclasses import dataclass, field
from io import BytesIO
from math import cos, hypot, radians, sin, tau
from typing import NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageDraw, ImageFilter

MATS = {
    "grass": ((70, 104, 44), (104, 122, 56)),
    "sand": ((204, 176, 120), (168, 138, 90)),
    "slate": ((62, 64, 72), (112, 112, 114)),
    "snow": ((226, 231, 242), (186, 192, 204)),
    "mud": ((88, 62, 40), (62, 56, 34)),
    "sea": ((40, 84, 130), (74, 122, 156)),
}
PAINTS = {
    "plain": {
        "water": (36, 112, 226), "earth": (124, 74, 34),
        "fire": (226, 58, 30), "air": (242, 240, 232),
    },
    "pastel": {
        "water": (110, 210, 220), "earth": (30, 30, 32),
        "fire": (240, 130, 170), "air": (240, 220, 90),
    },
}  # fmt: skip
_FROM_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


@dataclass(frozen=True)
class Phone:
    place: tuple = (26, -14, 42)
    aim: tuple = (24, 15, 0)
    focal: float = 26
    bend: float = 0.0
    size: tuple = (1600, 1200)

    def pixel(self, x, y, height=0.0):
        forward = np.subtract(self.aim, self.place, dtype=float)
        forward /= np.linalg.norm(forward)
        right = np.cross(forward, (0, 0, 1))
        right /= np.linalg.norm(right)
        offset = np.subtract((x, y, height), self.place)
        seen = np.array([offset @ right, offset @ np.cross(forward, right)]) / (offset @ forward)
        seen *= self.focal / 21.63
        seen *= 1 - self.bend * (seen @ seen)
        return tuple((seen * hypot(*self.size) / 2 + np.divide(self.size, 2)).tolist())

    def corners(self, width=48, depth=36):
        places = {"sw": (0, 0), "se": (width, 0), "ne": (width, depth), "nw": (0, depth)}
        return {name: self.pixel(*place) for name, place in places.items()}


class Terrain(NamedTuple):
    outline: list
    height: float
    paint: tuple

    @property
    def centre(self):
        return tuple(np.mean(self.outline, axis=0).tolist())


def ring(x, y, radius, sides=24, degrees=0):
    angles = (tau * side / sides + radians(degrees) for side in range(sides))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def block(x, y, width, depth):
    signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return [(x + east * width / 2, y + north * depth / 2) for east, north in signs]


def _terrain():
    return [
        Terrain(block(7.5, 11, 5, 3.5), 0.0, (196, 168, 104)),
        Terrain(ring(19, 11, 2.2), 0.0, (70, 130, 176)),
        Terrain(block(30, 10.6, 4, 3), 1.0, (140, 136, 130)),
        Terrain(ring(41, 11, 2.2), 1.0, (96, 140, 60)),
        Terrain(ring(7.5, 24.6, 2.2), 1.0, (96, 140, 60)),
        Terrain(block(19, 24.2, 4, 3), 2.0, (132, 96, 66)),
        Terrain(block(30, 25, 5, 3.5), 0.0, (196, 168, 104)),
        Terrain(ring(41, 25, 2.2), 0.0, (112, 88, 56)),
    ]


def _stones():
    lines = {
        14.5: (("water", 4), ("fire", 13.5), ("air", 24.5), ("earth", 35.5)),
        21.5: (("earth", 12.5), ("air", 24), ("water", 34.5), ("fire", 44)),
        7.5: (("fire", 12), ("earth", 23.5), ("water", 35), ("air", 44.5)),
        28.5: (("air", 3.5), ("water", 13), ("earth", 25), ("fire", 36)),
    }
    return [(colour, x, y) for y, line in lines.items() for colour, x in line]


@dataclass
class Table:
    """A legal table, until a test moves something."""

    phone: Phone = field(default_factory=Phone)
    mat: str = "grass"
    make: str = "bead"
    paints: str = "plain"
    terrain: list = field(default_factory=_terrain)
    components: list = field(default_factory=lambda: [piece.centre for piece in _terrain()])
    stones: list = field(default_factory=_stones)
    dice: tuple = ((6, 2.5), (40, 18), (20, 33))
    seed: int = 0

    def ground(self, x, y):
        """The height of what is there."""
        for outline, height, _ in self.terrain:
            (west, south), (east, north) = np.min(outline, axis=0), np.max(outline, axis=0)
            if west < x < east and south < y < north:
                return height
        return 0.0

    def marks(self, tap=0.0):
        rng = random.Random(self.seed)

        def tapped(pixel):
            return [rng.gauss(value, tap) for value in pixel]

        def piece(kind, number, places, level, **more):
            pixels = [tapped(self.phone.pixel(x, y, level)) for x, y in places]
            return {"id": f"{kind}{number}", "kind": kind, "pixels": pixels, **more}

        pieces = [
            piece("terrain", number, outline, height, height=height)
            for number, (outline, height, _) in enumerate(self.terrain, 1)
        ]
        for number, at in enumerate(self.components, 1):
            height = self.ground(*at) + 0.25
            pieces.append(piece("component", number, [at], height, height=height))
        for number, (colour, *at) in enumerate(self.stones, 1):
            pieces.append(piece("stone", number, [at], 0.15, colour=colour))
        corners = {name: tapped(pixel) for name, pixel in self.phone.corners().items()}
        return {"corners": corners, "pieces": pieces}

    def image(self):
        return _Painter(self).image

    def file(self, orientation=1):
        return saved(self.image(), "JPEG", orientation, round(self.phone.focal))


def troubled():
    """Stones 1 and 2 are in doubt, and terrain 1 is at fault."""
    table = Table()
    table.stones[0] = "water", 6.45, 14.5
    table.terrain[0] = Terrain(block(6, 11, 8, 3.5), 0.0, (196, 168, 104))
    return table


def saved(image, form="JPEG", orientation=1, focal=None):
    exif, content = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    if focal is not None:
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.FocalLengthIn35mmFilm] = focal
    if orientation in _FROM_UPRIGHT:
        image = image.transpose(_FROM_UPRIGHT[orientation])
    image.save(content, form, exif=exif, quality=88, compress_level=1, method=0)
    return content.getvalue()


def _shaded(paint, light):
    return tuple(min(round(level * light), 255) for level in paint)


class _Painter:
    def __init__(self, table):
        self.table, self.rng = table, np.random.default_rng(table.seed)
        size = table.phone.size
        self.image = Image.new("RGB", size, (58, 54, 52))
        self.pen = ImageDraw.Draw(self.image, "RGBA")
        self.flat(block(24, 18, 60, 41), 0, (158, 112, 66))
        self.mat()
        for outline, height, paint in sorted(table.terrain, key=lambda piece: -piece.centre[1]):
            self.prism(outline, 0, height, paint)
        paints = PAINTS[table.paints]
        for colour, x, y in table.stones:
            self.token(table.make, x, y, table.ground(x, y), paints[colour])
        for (x, y), paint in zip(table.components, 10 * [*paints.values()], strict=False):
            self.prism(ring(x, y, 0.6), table.ground(x, y), 0.12, (22, 22, 24))
            self.token("bead", x, y, table.ground(x, y) + 0.12, paint, 0.25)
        for (x, y), paint in zip(table.dice, paints.values(), strict=False):
            self.prism(ring(x, y, 0.44, 4, 20), 0, 0.62, paint)
        light = self.blotches((4, 3), size).point(lambda level: level // 4)
        self.image.paste((0, 0, 0), mask=light)
        self.image = self.image.filter(ImageFilter.BoxBlur(0.6))

    def blotches(self, cells, size):
        levels = self.rng.integers(0, 256, cells[::-1], dtype=np.uint8)
        return Image.fromarray(levels).resize(size, Image.Resampling.BILINEAR)

    def mat(self):
        size, (one, other) = self.image.size, MATS[self.table.mat]
        mat = Image.new("RGB", size, one)
        grain = Image.blend(self.blotches((40, 40), size), self.blotches((170, 190), size), 0.6)
        mat.paste(other, mask=grain.point(lambda level: min(max(2 * level - 140, 0), 255)))
        edge = [
            np.add(np.multiply(start, 1 - share), np.multiply(end, share))
            for start, end in self.sides(block(24, 18, 48, 36))
            for share in np.arange(0, 1, 0.1)
        ]
        mask = Image.new("L", size)
        ImageDraw.Draw(mask).polygon([self.table.phone.pixel(x, y) for x, y in edge], 255)
        self.image.paste(mat, mask=mask)

    @staticmethod
    def sides(outline):
        return list(zip(outline, [*outline[1:], outline[0]], strict=True))

    def flat(self, outline, height, paint):
        self.pen.polygon([self.table.phone.pixel(x, y, height) for x, y in outline], paint)

    def prism(self, outline, foot, height, paint):
        phone = self.table.phone
        self.flat([(x + height / 3, y + height / 4) for x, y in outline], foot, (0, 0, 0, 70))
        for (x, y), (u, v) in self.sides(outline):
            if (v - y) * (phone.place[0] - x) - (u - x) * (phone.place[1] - y) > 0:
                wall = (x, y, foot), (u, v, foot), (u, v, foot + height), (x, y, foot + height)
                light = 0.6 - 0.2 * (v - y) / hypot(u - x, v - y)
                self.pen.polygon([phone.pixel(*point) for point in wall], _shaded(paint, light))
        self.flat(outline, foot + height, paint)

    def token(self, make, x, y, foot, paint, radius=0.36):
        if make == "cube":
            self.prism(ring(x, y, 0.25, 4, self.rng.uniform(0, 90)), foot, 0.35, paint)
        elif make == "bead":
            self.prism(ring(x, y, radius, 16), foot, 0.14, _shaded(paint, 0.85))
            self.flat(ring(x, y, radius * 0.7, 12), foot + 0.22, paint)
            self.flat(ring(x - 0.08, y, 0.05, 6), foot + 0.26, (255, 255, 255, 190))
        else:
            self.prism(ring(x, y, 0.5, 20), foot, 0.08, paint)
            if make == "printed":
                sign = ring(x, y, 0.24, 3, self.rng.uniform(0, 120))
                self.flat(sign, foot + 0.08, (20, 20, 20) if sum(paint) > 400 else (235, 235, 235))

"""How each piece is marked, around the origin. Shape and letter tell them apart without colour."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Rect, corners
from referee.drawing.shapes import (
    GREY,
    INK,
    WHITE,
    Dot,
    Drawing,
    Group,
    Paint,
    Shape,
    Text,
    box,
    line,
    regular,
)
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.stones.state import COLOURS, Colour, State

RADIUS = 10.0  # About that of a stone's or a component's mark.
GROUND = Paint("#fffdf8")
ZONE = Paint("#efece4", "#a9a498", 0.5)
TERRAIN = Paint("#d6d0bf", "#6d6656", 0.9)
MEDIAN = Paint(stroke=GREY, width=1.0, dash=(7, 2.5, 1.5, 2.5))
STONE_LINE = Paint(stroke=GREY, width=0.6, dash=(1.5, 2.5))
_FILLS = {"water": "#9ccdf5", "earth": "#b3d68f", "fire": "#f9a688", "air": WHITE}


class KeyEntry(NamedTuple):
    mark: Sequence[Shape]
    name: str


class LyingStone(NamedTuple):
    colour: Colour
    number: int | None  # A surveyed stone has none until the survey is done.
    at: Point


def lying_stones(state: State) -> list[LyingStone]:
    """The stones that have a position, line by line and from west to east."""
    named = [LyingStone(s.colour, s.number, s.at) for s in state.stones.values() if s.at]
    surveyed = [LyingStone(stone.colour, None, stone.at) for stone in state.surveyed if stone.at]
    return [*sorted(named, key=lambda stone: (stone.number, stone.at.x)), *surveyed]


def guide_corners(footprint: Footprint) -> dict[str, Point]:
    """The ends of the longest side, by their letters, for an outline or a turned rectangle."""
    if isinstance(footprint, Circle) or (
        isinstance(footprint, Rect) and not footprint.degrees % 90
    ):
        return {}
    points = corners(footprint)
    sides = zip(points, (*points[1:], points[0]), strict=True)
    return dict(zip("ab", max(sides, key=lambda side: round(dist(*side), 6)), strict=True))


def edge_letter(edge: str) -> str:
    return terms.compass_name(edge)[0].upper()


def stone(colour: Colour, number: int | None = None, *, gone: bool = False) -> list[Shape]:
    paint = Paint(GROUND.fill, GREY, 0.8, (2, 1.6)) if gone else Paint(_FILLS[colour], INK, 0.9)
    outlines: dict[Colour, Shape] = {
        "water": Dot(0, 0, 9, paint),
        "earth": regular(4, 11.3, paint, turn=1 / 8),
        "fire": regular(3, 12.5, paint),
        "air": regular(4, 11.3, paint),
    }
    label = f"{terms.colour_letter(colour)}{number or ''}"
    size, ink = 7.8 if number else 9.5, GREY if gone else INK
    lower = 0.6 if colour == "fire" else 0.0  # A triangle is wider there.
    return [outlines[colour], Text(0, lower, label, size, "middle", True, ink)]


def component(label: str = "") -> list[Shape]:
    hexagon = regular(6, 7.8, Paint(INK, WHITE, 0.6), turn=1 / 12)
    return [hexagon, Text(0, 0, label, 8.5, "middle", True, WHITE)] if label else [hexagon]


def terrain_sample(label: str = "") -> list[Shape]:
    ground = box(-9, -7.5, 18, 15, TERRAIN)
    return [ground, Text(0, 0, label, 10.5, "middle", True)] if label else [ground]


def cross() -> list[Shape]:
    """The centre of a terrain piece, to which its readings run."""
    return [line((-3, 0), (3, 0), Paint(stroke=INK)), line((0, -3), (0, 3), Paint(stroke=INK))]


def line_sample(paint: Paint) -> list[Shape]:
    return [line((-10, 0), (10, 0), paint)]


def stone_key() -> list[KeyEntry]:
    return [KeyEntry(stone(colour), terms.colour_name(colour)) for colour in COLOURS]


def piece_key() -> list[KeyEntry]:
    return [
        *stone_key(),
        KeyEntry(component(), tr("component")),
        KeyEntry(terrain_sample(), tr("terrain")),
    ]


def icon(mark: Sequence[Shape], title: str = "") -> Drawing:
    """The mark alone, to stand in a line of text."""
    return Drawing(24, 25, [Group(12, 13, mark)], title)

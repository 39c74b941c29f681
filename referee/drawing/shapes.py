"""A picture as plain shapes, ready for SVG or PDF. Lengths are points, from the top left."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import Literal, NamedTuple

Spot = tuple[float, float]
Anchor = Literal["start", "middle", "end"]

INK, GREY, LINE_GREY, TINT, WHITE = "#1d2126", "#596069", "#b4b8bd", "#eeece6", "#ffffff"
BASELINE = 0.35  # From the middle of a capital letter down to the baseline, in font sizes.


class PlayerColours(NamedTuple):
    """A player's colour, and the colour of text written on it."""

    fill: str
    ink: str


# Dark and light in turn, so that two players differ on a black and white print.
SEATS = (
    PlayerColours("#5f3fa6", WHITE),
    PlayerColours("#f0b429", INK),
    PlayerColours("#0b7a73", WHITE),
    PlayerColours("#f2a0c0", INK),
)


class Paint(NamedTuple):
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.75
    dash: tuple[float, ...] = ()


class Outline(NamedTuple):
    points: Sequence[Spot]
    paint: Paint
    closed: bool = True


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    paint: Paint


class Text(NamedTuple):
    x: float
    y: float  # Halfway up a capital letter, not at the baseline.
    text: str
    size: float
    anchor: Anchor = "start"
    bold: bool = False
    colour: str = INK

    @property
    def baseline(self) -> float:
        return self.y + BASELINE * self.size


class Group(NamedTuple):
    """Shapes that are translated and scaled together."""

    x: float
    y: float
    shapes: "Sequence[Shape]"
    scale: float = 1.0


class Window(NamedTuple):
    """Shapes that are cut off at the edges of a box, whose top left is the origin."""

    width: float
    height: float
    shapes: "Sequence[Shape]"


Shape = Outline | Dot | Text | Group | Window


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: Sequence[Shape]
    title: str = ""  # The alternative text, for screen readers.


def line(start: Spot, end: Spot, paint: Paint) -> Outline:
    return Outline((start, end), paint, closed=False)


def box(x: float, y: float, width: float, height: float, paint: Paint) -> Outline:
    right, bottom = x + width, y + height
    return Outline(((x, y), (right, y), (right, bottom), (x, bottom)), paint)


def regular_polygon(sides: int, radius: float, paint: Paint, turn: float = 0.0) -> Outline:
    """A polygon around the origin, with a corner at the top until it is turned clockwise."""
    angles = (tau * (corner / sides + turn) for corner in range(sides))
    return Outline([(radius * sin(angle), -radius * cos(angle)) for angle in angles], paint)

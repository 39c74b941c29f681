"""Each piece's symbol, centred on the origin. Shapes and letters make colour unnecessary."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.drawing.shapes import (
    GREY,
    INK,
    SEATS,
    WHITE,
    Dot,
    Drawing,
    Group,
    Paint,
    Shape,
    Text,
    box,
    line,
    regular_polygon,
)
from referee.games.skirmish.scene.parts import Face, Hue, Owner, Piece, Scene
from referee.language import tr

RADIUS = 10.0  # The approximate radius of a marker's or a component's symbol.
GROUND = Paint("#fffdf8")
ZONE = Paint("#efece4", "#a9a498", 0.5)
TERRAIN = Paint("#d6d0bf", "#6d6656", 0.9)
MEDIAN = Paint(stroke=GREY, width=1.0, dash=(7, 2.5, 1.5, 2.5))
LINE = Paint(stroke=GREY, width=0.6, dash=(1.5, 2.5))
RANGE = Paint(stroke=GREY, width=0.6, dash=(3, 2))
_FILLS: dict[Hue, str] = {"blue": "#9ccdf5", "green": "#b3d68f", "red": "#f9a688", "white": WHITE}


class LegendEntry(NamedTuple):
    mark: Sequence[Shape]
    name: str


def marker(
    face: Face, number: int | None = None, holder: Owner | None = None, *, gone: bool = False
) -> list[Shape]:
    """A marker's symbol. It has its holder's colour, or is only an outline if it is `gone`."""
    fill, ink = SEATS[holder.seat] if holder else (_FILLS[face.hue], INK)
    paint = Paint(fill, INK, 0.9)
    if gone:
        paint, ink = Paint(GROUND.fill, GREY, 0.8, (2, 1.6)), GREY
    outlines: dict[str, Shape] = {
        "circle": Dot(0, 0, 9, paint),
        "square": regular_polygon(4, 11.3, paint, turn=1 / 8),
        "triangle": regular_polygon(3, 12.5, paint),
        "diamond": regular_polygon(4, 11.3, paint),
    }
    label, size = f"{face.letter}{number or ''}", 7.8 if number else 9.5
    lower = 0.6 if face.outline == "triangle" else 0.0  # A triangle is wider lower down.
    return [outlines[face.outline], Text(0, lower, label, size, "middle", True, ink)]


def marker_of(piece: Piece) -> list[Shape]:
    assert piece.face is not None
    return marker(piece.face, piece.final_number, piece.owner, gone=piece.gone)


def component(label: str = "") -> list[Shape]:
    hexagon = regular_polygon(6, 7.8, Paint(INK, WHITE, 0.6), turn=1 / 12)
    return [hexagon, Text(0, 0, label, 8.5, "middle", True, WHITE)] if label else [hexagon]


def terrain_sample(label: str = "") -> list[Shape]:
    ground = box(-9, -7.5, 18, 15, TERRAIN)
    return [ground, Text(0, 0, label, 10.5, "middle", True)] if label else [ground]


def cross() -> list[Shape]:
    """A cross for a terrain piece's centre, which its tape readings refer to."""
    return [line((-3, 0), (3, 0), Paint(stroke=INK)), line((0, -3), (0, 3), Paint(stroke=INK))]


def line_sample(paint: Paint) -> list[Shape]:
    return [line((-10, 0), (10, 0), paint)]


def marker_legend(faces: Sequence[Face]) -> list[LegendEntry]:
    return [LegendEntry(marker(face), face.name) for face in faces]


def ground_legend(scene: Scene) -> list[LegendEntry]:
    """The key's entries for terrain, components and ranges, if the map has them."""
    roles = {piece.role for piece in scene.placed()}
    entries = [
        (bool(scene.ranges), LegendEntry([Dot(0, 0, 9, RANGE)], tr("in range"))),
        ("component" in roles, LegendEntry(component(), tr("component"))),
        ("terrain" in roles, LegendEntry(terrain_sample(), tr("terrain"))),
    ]
    return [entry for is_drawn, entry in entries if is_drawn]


def icon(mark: Sequence[Shape], title: str = "") -> Drawing:
    """The symbol as a small drawing, for use in a line of text."""
    return Drawing(24, 25, [Group(12, 13, mark)], title)

"""The Blam! board as a drawing. Seats' pyramids point different ways, for greyscale prints."""

from collections.abc import Iterator

from referee.drawing.shapes import (
    GREY,
    INK,
    SEATS,
    Drawing,
    Group,
    Paint,
    Shape,
    Text,
    box,
    regular_polygon,
)
from referee.language import tr
from scenarios.blam.board import FILES, SIDE, Pyramid
from scenarios.blam.game import State

_SQUARE = 44.0
_MARGIN = 18.0
_SHADES = Paint("#dcd6c6"), Paint("#fffdf8")  # a1 is dark.
_FRAME = Paint("#efece4", INK, 1.4)
_LAST_MOVE = Paint(stroke="#c2410c", width=2.5)
_RADII = {1: 14.0, 2: 18.5, 3: 23.0}
_ROTATIONS = 0, 1 / 2, 1 / 4, 3 / 4  # The clockwise rotation of each seat's pyramids, in turns.
# Each seat's offset away from the triangle's tip, to centre it in the square.
_SHIFTS = (0, 1), (0, -1), (-1, 0), (1, 0)


def draw_board(state: State) -> Drawing:
    size = SIDE * _SQUARE + 2 * _MARGIN
    shapes: list[Shape] = [
        box(1, 1, size - 2, size - 2, _FRAME),
        Group(_MARGIN, _MARGIN, list(_board(state))),
    ]
    return Drawing(size, size, shapes, tr("The board"))


def pyramid_icon(pyramid: Pyramid) -> Drawing:
    """A pyramid at one fixed size, to stand in a line of text."""
    return Drawing(32, 32, [_pyramid(pyramid, 16, 16, _RADII[2])], _pips(pyramid))


def pyramid_face(pyramid: Pyramid) -> Drawing:
    """A pyramid at its true size, for a square of the board."""
    middle = _SQUARE / 2
    return Drawing(_SQUARE, _SQUARE, [_pyramid(pyramid, middle, middle, _RADII[pyramid.pips])])


def _pips(pyramid: Pyramid) -> str:
    return tr("{pips}-pip pyramid", pips=pyramid.pips)


def _board(state: State) -> Iterator[Shape]:
    edge = SIDE * _SQUARE
    for square, pyramid in enumerate(state.position.squares):
        rank, file = divmod(square, SIDE)
        left, top = file * _SQUARE, edge - (rank + 1) * _SQUARE
        yield box(left, top, _SQUARE, _SQUARE, _SHADES[(rank + file) % 2])
        if state.last and state.last.square == square:
            yield box(left + 1.25, top + 1.25, _SQUARE - 2.5, _SQUARE - 2.5, _LAST_MOVE)
        if pyramid:
            yield _pyramid(pyramid, left + _SQUARE / 2, top + _SQUARE / 2, _RADII[pyramid.pips])
    yield box(0, 0, edge, edge, Paint(stroke=GREY))
    for index, letter in enumerate(FILES):
        along = (index + 0.5) * _SQUARE
        for beside in -_MARGIN / 2 + 0.5, edge + _MARGIN / 2 - 0.5:
            yield Text(along, beside - 0.5, letter, 11, "middle", colour=GREY)
            yield Text(beside, edge - along, str(index + 1), 11, "middle", colour=GREY)


def _pyramid(pyramid: Pyramid, x: float, y: float, radius: float) -> Group:
    seat, (right, down) = SEATS[pyramid.seat], _SHIFTS[pyramid.seat]
    shapes: list[Shape] = [
        regular_polygon(3, radius, Paint(seat.fill, INK, 1), _ROTATIONS[pyramid.seat]),
        Text(0, 0, str(pyramid.pips), 0.85 * radius, "middle", True, seat.ink),
    ]
    return Group(x + right * radius / 4, y + down * radius / 4, shapes)

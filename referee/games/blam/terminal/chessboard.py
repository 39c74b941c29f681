"""The chessboard. A pyramid is its owner's shape, once for each pip, so no colour is needed."""

from itertools import product
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from referee.language import tr
from referee.tui.look import SEAT_GLYPHS, Look
from scenarios.blam.board import FILES, SIDE, Move, Position, Pyramid, shock_wave, square_name

_ARROWS = {
    (0, 1): "↑", (1, 1): "↗", (1, 0): "→", (1, -1): "↘",
    (0, -1): "↓", (-1, -1): "↙", (-1, 0): "←", (-1, 1): "↖",
}  # fmt: skip
_SQUARES = {True: ("#20252e", "#313947"), False: ("#cfd6c4", "#f1f0e4")}  # By whether it is dark.
_LEAST_WIDTH = 5
_MARGIN = 2  # Columns for the ranks.


class Cell(NamedTuple):
    """The size of a square on the screen."""

    width: int
    height: int

    @classmethod
    def fitting(cls, width: int, height: int) -> "Cell":
        rows = max(min(height // SIDE, ((width - _MARGIN) // SIDE - 1) // 2), 1)
        return cls(max(2 * rows + 1, _LEAST_WIDTH), rows)

    @property
    def middle(self) -> int:
        return (self.height - 1) // 2

    def square(self, column: int, row: int) -> int | None:
        file, rank = (column - _MARGIN) // self.width, SIDE - 1 - row // self.height
        return rank * SIDE + file if 0 <= file < SIDE and 0 <= rank < SIDE else None


def glyphs(pyramid: Pyramid) -> str:
    return SEAT_GLYPHS[pyramid.seat] * pyramid.pips


def draw_board(
    position: Position,
    cell: Cell,
    look: Look,
    last: int | None,
    cursor: int | None,
    move: Move | None,
) -> list[Strip]:
    """The board, with the shock wave of the move that is being considered."""
    faint = Style(color=look.palette.faint)
    faces = {
        square: (glyphs(pyramid), look.seat(pyramid.seat))
        for square, pyramid in enumerate(position.squares)
        if pyramid
    }
    # Under a pyramid: that it came last, or where it would go. The first rank carries the files.
    notes = {square: (FILES[square], faint) for square in range(SIDE)}
    accent = Style(color=look.palette.accent, bold=True)
    if move and position.to_move is not None:
        faces[move.square] = (
            glyphs(Pyramid(position.to_move, move.pips)),
            look.seat(position.to_move),
        )
        for pyramid, start, end in shock_wave(position, move):
            arrow = _arrow(move.square, start)
            fall = "✗" if end is None else ""
            faces[start] = glyphs(pyramid) + arrow + fall, look.seat(pyramid.seat)
            notes[start] = tr("off") if end is None else square_name(end), accent
    elif last is not None and last in faces:
        notes[last] = "^" * len(faces[last][0]), accent

    def segment(square: int, row: int) -> Segment:
        shade = _SQUARES[look.dark][sum(divmod(square, SIDE)) % 2]
        ground = Style(bgcolor=None if look.colourless else shade)
        if row == cell.middle:
            text, style = faces.get(square, ("·" if look.glyphs_only else "", faint))
            if square == cursor:
                text, style = f"[{text:^{cell.width - 2}}]", style + Style(reverse=True)
        else:
            text, style = notes.get(square, ("", faint)) if row == cell.middle + 1 else ("", faint)
        return Segment(f"{text:^{cell.width}}", ground + style)

    strips = []
    for rank, row in product(reversed(range(SIDE)), range(cell.height)):
        margin = Segment(f"{rank + 1 if row == cell.middle else '':<{_MARGIN}}", faint)
        strips.append(Strip([margin, *(segment(rank * SIDE + file, row) for file in range(SIDE))]))
    if cell.height == 1:
        files = "".join(f"{file:^{cell.width}}" for file in FILES)
        strips.append(Strip([Segment(" " * _MARGIN + files, faint)]))
    return strips


def _arrow(origin: int, square: int) -> str:
    (rank, file), (to_rank, to_file) = divmod(origin, SIDE), divmod(square, SIDE)
    return _ARROWS[(to_file > file) - (to_file < file), (to_rank > rank) - (to_rank < rank)]

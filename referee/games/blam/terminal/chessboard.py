"""The chessboard, with the shock wave of the move that is being considered."""

from itertools import product
from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from referee.games.blam.highlights import Marks
from referee.games.blam.terminal.pyramids import MOST_ROWS, draw_pyramid
from referee.tui.look import Look
from scenarios.blam.board import FILES, SIDE, Pyramid, shock_wave
from scenarios.blam.game import State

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
        rows = max(min(height // SIDE, ((width - _MARGIN) // SIDE - 1) // 2, MOST_ROWS), 1)
        return cls(max(2 * rows + 1, _LEAST_WIDTH), rows)

    def square(self, column: int, row: int) -> int | None:
        file, rank = (column - _MARGIN) // self.width, SIDE - 1 - row // self.height
        return rank * SIDE + file if 0 <= file < SIDE and 0 <= rank < SIDE else None


def draw_board(state: State, marks: Marks, cell: Cell, height: int, look: Look) -> list[Text]:
    """The files have a row of their own if the height allows, and else stand in the top squares."""
    pyramids, signs = list(state.position.squares), dict[int, str]()
    if marks.move and (mover := state.position.to_move) is not None:
        pyramids[marks.move.square] = Pyramid(mover, marks.move.pips)
        for _, start, end in shock_wave(state.position, marks.move):
            signs[start] = "✗" if end is None else _arrow(marks.move.square, start)
    elif state.last:
        signs[state.last.square] = "*"
    has_row_for_files, faint = height > SIDE * cell.height, look.palette.faint

    def square(at: int) -> list[Text]:
        rank, file = divmod(at, SIDE)
        pyramid, is_dark = pyramids[at], (rank + file) % 2 == 0
        rows = draw_pyramid(pyramid, cell.height, look) if pyramid else [Text()] * cell.height
        if pyramid is None and look.glyphs_only:
            rows[-1] = Text("·", faint)
        letter = " " if has_row_for_files or rank < SIDE - 1 else FILES[file]
        west, east = ("[", "]") if at == marks.square else (letter, signs.get(at, " "))
        accent = Style(color=look.palette.accent, bold=True)
        top = _centred(rows[0], cell.width - 2)
        rows[0] = Text.assemble((west, faint if west == letter else accent), top, (east, accent))
        shade = look.palette.legal if at == marks.square else _SQUARES[look.dark][not is_dark]
        ground = Style(bgcolor=None if look.colourless else shade)
        return [Text.assemble(_centred(row, cell.width), style=ground) for row in rows]

    squares = list(map(square, range(SIDE * SIDE)))
    lines = [
        Text.assemble(
            (f"{rank + 1 if row == cell.height // 2 else '':<{_MARGIN}}", faint),
            *(squares[rank * SIDE + file][row] for file in range(SIDE)),
        )
        for rank, row in product(reversed(range(SIDE)), range(cell.height))
    ]
    files = Text(" " * _MARGIN + "".join(file.center(cell.width) for file in FILES), faint)
    return [*lines, files] if has_row_for_files else lines


def _centred(text: Text, width: int) -> Text:
    west = (width - text.cell_len) // 2
    return Text.assemble(" " * west, text, " " * (width - text.cell_len - west))


def _arrow(origin: int, square: int) -> str:
    (rank, file), (to_rank, to_file) = divmod(origin, SIDE), divmod(square, SIDE)
    return _ARROWS[(to_file > file) - (to_file < file), (to_rank > rank) - (to_rank < rank)]

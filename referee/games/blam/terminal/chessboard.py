"""The chessboard and its pyramids, with a preview of the move that is being considered."""

from itertools import product
from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from referee.games.blam.highlights import Highlights
from referee.tui.theme import SEAT_GLYPHS, Look
from scenarios.blam.board import FILES, SIDE, Pyramid, shock_wave
from scenarios.blam.game import State

_ARROWS = {
    (0, 1): "↑", (1, 1): "↗", (1, 0): "→", (1, -1): "↘",
    (0, -1): "↓", (-1, -1): "↙", (-1, 0): "←", (-1, 1): "↖",
}  # fmt: skip
# The colours of the dark and light squares, keyed by whether the theme is dark.
_SQUARES = {True: ("#20252e", "#313947"), False: ("#cfd6c4", "#f1f0e4")}
_MIN_WIDTH = 5
_MARGIN = 2  # Columns for the rank numbers.
_ASCII = str.maketrans("▗▟▖▙▄█", "//\\\\^#")
# The height of each pyramid size in half rows, keyed by the number of rows available.
_HEIGHTS = {2: (2, 3, 4), 3: (2, 4, 6), 4: (3, 5, 7), 5: (4, 6, 9), 6: (4, 7, 10)}
MAX_ROWS = max(_HEIGHTS)


class Cell(NamedTuple):
    """The size of a square on the screen."""

    width: int
    height: int

    @classmethod
    def fitting(cls, width: int, height: int) -> "Cell":
        rows = max(min(height // SIDE, ((width - _MARGIN) // SIDE - 1) // 2, MAX_ROWS), 1)
        return cls(max(2 * rows + 1, _MIN_WIDTH), rows)

    def square(self, column: int, row: int) -> int | None:
        file, rank = (column - _MARGIN) // self.width, SIDE - 1 - row // self.height
        return rank * SIDE + file if 0 <= file < SIDE and 0 <= rank < SIDE else None


def draw_board(
    state: State, highlights: Highlights, cell: Cell, height: int, look: Look
) -> list[Text]:
    """The board. The file letters get their own row if there is room, or else share the top one."""
    pyramids, signs = list(state.position.squares), dict[int, str]()
    if highlights.move and (mover := state.position.to_move) is not None:
        pyramids[highlights.move.square] = Pyramid(mover, highlights.move.pips)
        for _, start, end in shock_wave(state.position, highlights.move):
            signs[start] = "✗" if end is None else _arrow(highlights.move.square, start)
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
        west, east = ("[", "]") if at == highlights.square else (letter, signs.get(at, " "))
        accent = Style(color=look.palette.accent, bold=True)
        top = _centred(rows[0], cell.width - 2)
        rows[0] = Text.assemble((west, faint if west == letter else accent), top, (east, accent))
        shade = look.palette.legal if at == highlights.square else _SQUARES[look.dark][not is_dark]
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


def draw_pyramid(pyramid: Pyramid, rows: int, look: Look) -> list[Text]:
    """A pyramid in `rows` rows of block characters.

    In a single row it is one glyph for each pip.
    """
    colour, glyph = Style(color=look.palette.seats[pyramid.seat]), SEAT_GLYPHS[pyramid.seat]
    if rows == 1:
        return [Text.assemble((glyph * pyramid.pips, colour))]
    height = _HEIGHTS[rows][pyramid.pips - 1]
    lines = [_row(step) for step in range(1 - height % 2, height, 2)]
    *upper, base = (line.translate(_ASCII) if look.ascii_only else line for line in lines)
    middle, owner = len(base) // 2, (glyph, colour + Style(reverse=True))
    return [
        *(Text() for _ in range(rows - len(lines))),
        *(Text.assemble((line, colour)) for line in upper),
        Text.assemble((base[:middle], colour), owner, (base[middle + 1 :], colour)),
    ]


def _row(step: int) -> str:
    """Draw one row of a pyramid. Each half row is half a cell wider each side than the last."""
    if step == 0:
        return "▄"
    return f"▗{'█' * step}▖" if step % 2 else f"▟{'█' * (step - 1)}▙"

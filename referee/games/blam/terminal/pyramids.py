"""A pyramid in block characters, with its owner's shape in its base so that no colour is needed."""

from rich.style import Style
from rich.text import Text

from referee.tui.look import SEAT_GLYPHS, Look
from scenarios.blam.board import Pyramid

_ASCII = str.maketrans("▗▟▖▙▄█", "//\\\\^#")
# By the rows that there is room for: the height of each size, in half rows.
_HEIGHTS = {2: (2, 3, 4), 3: (2, 4, 6), 4: (3, 5, 7), 5: (4, 6, 9), 6: (4, 7, 10)}
MOST_ROWS = max(_HEIGHTS)


def draw_pyramid(pyramid: Pyramid, rows: int, look: Look) -> list[Text]:
    """It stands on the last of so many rows, each of an odd width. In one, it is a shape a pip."""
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
    """Each half row is half a cell wider on either side than the one above it."""
    if step == 0:
        return "▄"
    return f"▗{'█' * step}▖" if step % 2 else f"▟{'█' * (step - 1)}▙"

"""A grid of terminal cells: a background of half blocks, with characters written over it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from rich.cells import cell_len, split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from referee.games.skirmish.terminal.ground import Ground, Pixels
from referee.games.skirmish.terminal.tokens import Token
from referee.tui.theme import Look, Palette

_TEXTURES = {
    Ground.OFF: " ",
    Ground.TABLE: " ",
    Ground.ZONE: "░",
    Ground.TERRAIN: "▒",
    Ground.LEGAL: "+",
    Ground.LEGAL_TERRAIN: "+",
    Ground.BASE: "o",
    Ground.GHOST: "%",
}
_NUDGES = (0, 0), (-1, 0), (1, 0), (0, 1), (0, -1), (-2, 0), (2, 0), *product((-1, 1), repeat=2)


class _HorizontalLine(NamedTuple):
    glyph: str
    style: Style
    over_shading: bool


class Spot(NamedTuple):
    """Where something was written."""

    column: int
    row: int
    width: int


class Canvas:
    def __init__(self, pixels: Pixels, look: Look) -> None:
        self._pixels, self._look = pixels, look
        self._rows, self._columns = len(pixels) // 2, len(pixels[0])
        self._horizontal_lines: dict[int, _HorizontalLine] = {}
        self._written: list[dict[int, Token]] = [{} for _ in range(self._rows)]
        # The cells that are occupied by pieces and labels.
        self._taken = [bytearray(self._columns) for _ in range(self._rows)]

    def draw_line(self, row: int, glyph: str, style: Style, *, over_shading: bool = False) -> None:
        """Draw a line across the map. It shows only on bare ground, or also `over_shading`."""
        self._horizontal_lines[row] = _HorizontalLine(glyph, style, over_shading)

    def write(
        self, column: int, row: int, tokens: Sequence[Token], gaps: tuple[int, int] = (0, 0)
    ) -> Spot | None:
        """Write the tokens if they fit, with `gaps` free cells to their west and east."""
        width = _width(tokens)
        if not (0 <= row < self._rows and 0 <= column <= self._columns - width):
            return None
        if any(self._taken[row][max(column - gaps[0], 0) : column + width + gaps[1]]):
            return None
        self._written[row].update(enumerate(_cells(tokens), column))
        self._taken[row][column : column + width] = b"\1" * width
        return Spot(column, row, width)

    def erase(self, spot: Spot) -> None:
        for column in range(spot.column, spot.column + spot.width):
            del self._written[spot.row][column]
            self._taken[spot.row][column] = False

    def write_near(
        self, column: int, row: int, tokens: Sequence[Token], gap: int = 0
    ) -> Spot | None:
        """Write a piece in or near its cell, `gap` cells clear of the others if possible."""
        last = self._columns - _width(tokens)
        for apart, (east, south) in product((gap, 0), _NUDGES):
            start = min(max(column + east, 0), last)
            if spot := self.write(start, row + south, tokens, (apart, apart)):
                return spot
        return None

    def caption(self, column: int, rows: Iterable[int], token: Token, gap: int = 1) -> Spot | None:
        """Centre the token on the column, in the first of the rows where it hides nothing."""
        width = cell_len(token[0])
        start = min(max(column - width // 2, 0), self._columns - width)
        return next(filter(None, (self.write(start, r, [token], (gap, gap)) for r in rows)), None)

    def write_beside(self, piece: Spot, name: Sequence[Token]) -> Spot | None:
        """Write a piece's name to its east or west, or else above or below it."""
        column, row, width = piece
        ways = [(column + width, row, (0, 1)), (column - _width(name), row, (1, 0))]
        start = min(column, self._columns - _width(name))
        ways += [(start, row - 1, (1, 1)), (start, row + 1, (1, 1))]
        return next(filter(None, (self.write(x, y, name, gaps) for x, y, gaps in ways)), None)

    def restyle(self, column: int, row: int, glyph: str, style: Style) -> None:
        """Restyle a cell. It shows the glyph, unless a piece's character is already there."""
        piece = self._written[row].get(column) if self._taken[row][column] else None
        self._written[row][column] = piece[0] if piece else glyph, style

    def strips(self) -> list[Strip]:
        pixels, look = self._pixels, self._look
        return [
            _strip(
                bytes(pixels[2 * row]),
                bytes(pixels[2 * row + 1]),
                self._horizontal_lines.get(row),
                tuple(written.items()),
                look.palette,
                look.glyphs_only,
            )
            for row, written in enumerate(self._written)
        ]


def _width(tokens: Sequence[Token]) -> int:
    return sum(cell_len(text) for text, _ in tokens)


def _cells(tokens: Sequence[Token]) -> Iterator[Token]:
    """One token for each column. A wide character is followed by an empty cell."""
    for text, style in tokens:
        for start, end, width in split_graphemes(text)[0]:
            yield from [(text[start:end], style), ("", style)][:width]


@lru_cache(maxsize=512)  # Nearly every row is unchanged between key presses.
def _strip(
    uppers: bytes,
    lowers: bytes,
    rule: _HorizontalLine | None,
    written: tuple[tuple[int, Token], ...],
    palette: Palette,
    glyphs_only: bool,
) -> Strip:
    over = dict(written)

    def cell(column: int) -> tuple[int, int, Token | None]:
        kind = max(uppers[column], lowers[column])
        bare = kind <= Ground.ZONE or (rule and rule.over_shading and kind == Ground.LEGAL)
        return (
            uppers[column],
            lowers[column],
            over.get(column) or (rule[:2] if rule and bare else None),
        )

    segments = []
    for (upper, lower, character), run in groupby(map(cell, range(len(uppers)))):
        glyph, style = _cell_token(upper, lower, character, palette, glyphs_only)
        segments.append(Segment(glyph * len(list(run)), style))
    return Strip(segments, len(uppers))


@lru_cache(maxsize=1024)
def _cell_token(
    upper: int, lower: int, character: Token | None, palette: Palette, glyphs_only: bool
) -> Token:
    shades = (
        palette.paper, palette.table, palette.zone, palette.terrain,
        palette.legal, palette.legal_terrain, palette.base, palette.ghost,
    )  # fmt: skip
    kind = Ground(max(upper, lower))
    legal = kind in (Ground.LEGAL, Ground.LEGAL_TERRAIN)
    backdrop = Style(bgcolor=None if glyphs_only else shades[kind])
    if character:
        return character[0], backdrop + character[1]
    if glyphs_only:
        return _TEXTURES[kind], Style(color=palette.good if legal else palette.faint)
    if upper == lower == Ground.TERRAIN:
        return "░", backdrop + Style(color=palette.ghost)
    if upper == lower:
        return "·" if legal else " ", backdrop + Style(color=palette.good)
    return "▀", Style(color=shades[upper], bgcolor=shades[lower])

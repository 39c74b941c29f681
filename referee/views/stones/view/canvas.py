"""A grid of cells: half blocks of ground, with characters written over them."""

from functools import lru_cache
from itertools import groupby, product

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from referee.tui.look import Look, Palette
from referee.views.stones.view.ground import Ground, Pixels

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
_NUDGES = (0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0), (0, 1), (0, -1)
_Cell = tuple[str, Style]


class Canvas:
    def __init__(self, pixels: Pixels, look: Look) -> None:
        self._look = look
        rows: list[list[int]] = pixels.tolist()
        self._pairs = [
            list(zip(a, b, strict=True)) for a, b in zip(rows[::2], rows[1::2], strict=True)
        ]
        plain = look.palette, look.glyphs_only
        self._cells = [[_ground_cell(*pair, *plain) for pair in row] for row in self._pairs]
        self._taken: set[tuple[int, int]] = set()

    def rule(self, row: int, glyph: str, style: Style, *, over_shading: bool = False) -> None:
        """A line across the map, broken wherever there is more than bare table."""
        for column, pair in enumerate(self._pairs[row]):
            if max(pair) <= Ground.ZONE or (over_shading and max(pair) == Ground.LEGAL):
                self._cells[row][column] = glyph, self._over(column, row) + style

    def label(self, column: int, row: int, text: str, style: Style) -> None:
        """Write from the cell on, moved just enough to stay on the map."""
        start = max(min(column, len(self._cells[row]) - len(text)), 0)
        for place, character in zip(range(start, len(self._cells[row])), text, strict=False):
            self._cells[row][place] = character, self._over(place, row) + style

    def put(self, column: int, row: int, token: str, style: Style) -> None:
        """Write a piece as near its cell as the pieces before it allow, in short if need be."""
        columns, rows = len(self._cells[row]), len(self._cells)
        for text, (east, south) in product((token, token[0]), _NUDGES):
            start, line = min(max(column + east, 0), columns - len(text)), row + south
            cells = {(start + offset, line) for offset in range(len(text))}
            if 0 <= line < rows and self._taken.isdisjoint(cells):
                self.label(start, line, text, style)
                self._taken |= cells
                return

    def restyle(self, column: int, row: int, glyph: str, style: Style) -> None:
        """Mark a cell with the glyph, unless a piece is written there."""
        shown = self._cells[row][column][0] if (column, row) in self._taken else glyph
        self._cells[row][column] = shown, style

    def strips(self) -> list[Strip]:
        return [Strip(_segments(row), len(row)) for row in self._cells]

    def _over(self, column: int, row: int) -> Style:
        return _backdrop(max(self._pairs[row][column]), self._look.palette, self._look.glyphs_only)


def _segments(row: list[_Cell]) -> list[Segment]:
    runs = groupby(row, key=lambda cell: cell[1])
    return [Segment("".join(glyph for glyph, _ in cells), style) for style, cells in runs]


def _shade(kind: int, palette: Palette) -> str:
    return (
        palette.paper, palette.table, palette.zone, palette.terrain,
        palette.legal, palette.legal_terrain, palette.faint, palette.ghost,
    )[kind]  # fmt: skip


@lru_cache(maxsize=64)
def _backdrop(kind: int, palette: Palette, glyphs_only: bool) -> Style:
    return Style() if glyphs_only else Style(bgcolor=_shade(kind, palette))


@lru_cache(maxsize=256)
def _ground_cell(upper: int, lower: int, palette: Palette, glyphs_only: bool) -> _Cell:
    kind = Ground(max(upper, lower))
    legal = kind in (Ground.LEGAL, Ground.LEGAL_TERRAIN)
    if glyphs_only:
        return _TEXTURES[kind], Style(color=palette.good if legal else palette.faint)
    if legal and upper == lower:
        return "·", Style(color=palette.good, bgcolor=_shade(kind, palette))
    if upper == lower:
        return " ", Style(bgcolor=_shade(kind, palette))
    return "▀", Style(color=_shade(upper, palette), bgcolor=_shade(lower, palette))

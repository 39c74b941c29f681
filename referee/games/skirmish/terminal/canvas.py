"""A grid of cells: half blocks of ground, with characters written over them."""

from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from referee.games.skirmish.terminal.ground import Ground, Pixels
from referee.tui.look import Look, Palette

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


class _Rule(NamedTuple):
    glyph: str
    style: Style
    over_shading: bool


class Canvas:
    def __init__(self, pixels: Pixels, look: Look) -> None:
        self._pixels, self._look = pixels, look
        self._rows, self._columns = len(pixels) // 2, len(pixels[0])
        self._rules: dict[int, _Rule] = {}
        self._written: list[dict[int, tuple[str, Style]]] = [{} for _ in range(self._rows)]
        self._taken = [bytearray(self._columns) for _ in range(self._rows)]  # By pieces and names.

    def rule(self, row: int, glyph: str, style: Style, *, over_shading: bool = False) -> None:
        """A line across the map, broken wherever there is more than bare table."""
        self._rules[row] = _Rule(glyph, style, over_shading)

    def figure(self, column: int, row: int, text: str, style: Style) -> None:
        """A figure of the scale, left out where it would run into a piece."""
        if self._is_free(column - 2, row, len(text) + 3):
            start = max(min(column, self._columns - len(text)), 0)
            for place, character in zip(range(start, self._columns), text, strict=False):
                self._written[row][place] = character, style

    def put(self, column: int, row: int, token: str, style: Style) -> None:
        """Write a piece as near its cell as the others allow: apart, or touching, or in short."""
        ways = (token, 1), (token, 0), (token[0], 0)
        for (text, gap), (east, south) in product(ways, _NUDGES):
            start, line = min(max(column + east, 0), self._columns - len(text)), row + south
            if 0 <= line < self._rows and self._is_free(start - gap, line, len(text) + 2 * gap):
                self._take(start, line, text, style)
                return

    def caption(self, column: int, row: int, text: str, style: Style) -> None:
        """Write it about the cell, or on a row beside it, wherever it hides no piece."""
        start = min(max(column - len(text) // 2, 0), self._columns - len(text))
        for line in row, row - 1, row + 1:
            if 0 <= line < self._rows - 1 and self._is_free(start, line, len(text)):
                self._take(start, line, text, style)
                return

    def restyle(self, column: int, row: int, glyph: str, style: Style) -> None:
        """Mark a cell with the glyph, unless a piece is written there."""
        piece = self._written[row].get(column) if self._taken[row][column] else None
        self._written[row][column] = piece[0] if piece else glyph, style

    def strips(self) -> list[Strip]:
        pixels, look = self._pixels, self._look
        return [
            _strip(
                bytes(pixels[2 * row]),
                bytes(pixels[2 * row + 1]),
                self._rules.get(row),
                tuple(written.items()),
                look.palette,
                look.glyphs_only,
            )
            for row, written in enumerate(self._written)
        ]

    def _is_free(self, start: int, row: int, cells: int) -> bool:
        return not any(self._taken[row][max(start, 0) : start + cells])

    def _take(self, start: int, row: int, text: str, style: Style) -> None:
        for place, character in zip(range(max(start, 0), self._columns), text, strict=False):
            self._written[row][place], self._taken[row][place] = (character, style), True


@lru_cache(maxsize=512)  # From one key to the next, nearly every row stays as it was.
def _strip(
    uppers: bytes,
    lowers: bytes,
    rule: _Rule | None,
    written: tuple[tuple[int, tuple[str, Style]], ...],
    palette: Palette,
    glyphs_only: bool,
) -> Strip:
    over = dict(written)

    def cell(column: int) -> tuple[int, int, tuple[str, Style] | None]:
        kind = max(uppers[column], lowers[column])
        bare = kind <= Ground.ZONE or (rule and rule.over_shading and kind == Ground.LEGAL)
        return (
            uppers[column],
            lowers[column],
            over.get(column) or (rule[:2] if rule and bare else None),
        )

    segments = []
    for (upper, lower, character), run in groupby(map(cell, range(len(uppers)))):
        glyph, style = _look_of(upper, lower, character, palette, glyphs_only)
        segments.append(Segment(glyph * len(list(run)), style))
    return Strip(segments, len(uppers))


@lru_cache(maxsize=1024)
def _look_of(
    upper: int, lower: int, character: tuple[str, Style] | None, palette: Palette, glyphs_only: bool
) -> tuple[str, Style]:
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
    if upper == lower:
        return "·" if legal else " ", backdrop + Style(color=palette.good)
    return "▀", Style(color=shades[upper], bgcolor=shades[lower])

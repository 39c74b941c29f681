"""The map of the table, to scale."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil

from rich.cells import cell_len
from rich.style import Style
from textual.strip import Strip

from geometry.discs import Point
from geometry.footprints import centre
from geometry.lengths import Unit
from referee.dialogue.answers import inches_per_unit
from referee.games.skirmish.highlights import Marks
from referee.games.skirmish.pieces import Piece, pieces
from referee.games.skirmish.terminal import ground, tokens
from referee.games.skirmish.terminal.canvas import Canvas
from referee.games.skirmish.terminal.keys import model_keys
from referee.games.skirmish.terminal.viewport import Viewport
from referee.games.skirmish.text.terms import colour_letter
from referee.language import display, harmless
from referee.tui.look import Look, cut
from referee.tui.typeset import clickable
from scenarios.stones.state import COLOURS, LINES, ModelId, State, Stone

_TICKS = {"in": (1, 2, 3, 6, 12, 24, 48), "cm": (2, 5, 10, 20, 50, 100)}
_PIXELS_BETWEEN_TICKS = 5
_NAME_WIDTH = 8


def draw_map(
    state: State, marks: Marks, cursor: Point | None, viewport: Viewport, look: Look
) -> list[Strip]:
    canvas = Canvas(ground.pixels(state, marks, viewport), look)
    palette, settings = look.palette, state.settings
    faint = Style(color=palette.faint)
    lines = [*((line.y(settings), "┄") for line in LINES), (settings.median, "═")]
    for y, glyph in lines:
        if cell := viewport.cell(Point(viewport.west, y)):
            canvas.rule(cell[1], glyph, faint, over_shading=y == settings.median)
    alarm = Style(color=palette.bad, bgcolor=palette.paper, bold=True, reverse=True)
    carried, letters = state.carried(), model_keys(state)
    # Marked pieces and then stones keep their true cells, and the rest step aside.
    bottom_up = sorted(pieces(state), key=lambda each: each.name in marks.marked)
    for piece in reversed(bottom_up):
        marked = piece.name in marks.marked
        if (cell := viewport.cell(piece.at)) and (
            token := _token(state, piece, carried, letters, look, marked)
        ):
            column, row = cell
            if marked:
                canvas.put(column - 1, row, f">{token[0]}<", alarm)
            else:
                canvas.put(column, row, *token)
    _unplaced(canvas, state, viewport, look)
    _scales(canvas, viewport, faint)
    if not state.round:
        _name_terrain(canvas, state, viewport, look)
    for point, glyph in marks.pins.items():
        if cell := viewport.cell(point):
            canvas.restyle(
                *cell, glyph, Style(color=palette.accent, bgcolor=palette.paper, bold=True)
            )
    if cursor and (cell := viewport.cell(cursor)):
        canvas.restyle(
            *cell, "┼", Style(color=palette.ink, bgcolor=palette.paper, bold=True, reverse=True)
        )
    return canvas.strips()


def _unplaced(canvas: Canvas, state: State, viewport: Viewport, look: Look) -> None:
    """A stone with no position stands, with a `?`, where it was taken or else along its line."""
    for stone in state.stones.values():
        if stone.at or not stone.free:
            continue
        along = state.settings.table_width * (COLOURS.index(stone.colour) + 0.5) / len(COLOURS)
        at = stone.taken_at or Point(along, state.line_of(stone).y(state.settings))
        if cell := viewport.cell(at):
            style = tokens.stone_style(stone.colour, look) + clickable(
                "choice", f"stone:{stone.name}"
            )
            canvas.put(*cell, f"{colour_letter(stone.colour)}{stone.number}?", style)


def _name_terrain(canvas: Canvas, state: State, viewport: Viewport, look: Look) -> None:
    for piece in state.terrain:
        if piece.name and piece.footprint and (cell := viewport.cell(centre(piece.footprint))):
            # The canvas has one character to a cell.
            name = "".join(c if cell_len(c) == 1 else "?" for c in harmless(piece.name))
            canvas.caption(
                *cell, cut(name, _NAME_WIDTH), Style(color=look.palette.ink, italic=True)
            )


def _token(
    state: State,
    piece: Piece,
    carried: Mapping[ModelId, Stone],
    letters: Mapping[ModelId, str],
    look: Look,
    marked: bool,
) -> tuple[str, Style] | None:
    if piece.colour:
        number = piece.stone.number if piece.stone else piece.name.removeprefix("stone")
        return f"{colour_letter(piece.colour)}{number}", tokens.stone_style(piece.colour, look)
    if piece.model:
        text, style = tokens.model_token(state, piece.model, letters.get(piece.model.id, ""), look)
        if stone := carried.get(piece.model.id):
            return text + colour_letter(stone.colour), style + Style(underline=True)
        return text, style
    if piece.name.startswith("component"):
        return tokens.COMPONENT_GLYPH, Style(color=look.palette.ink)
    return (piece.name.removeprefix("terrain"), Style()) if marked else None


def _scales(canvas: Canvas, viewport: Viewport, style: Style) -> None:
    """Figures along the south and west sides of the view."""
    west, south, east, north = viewport.box
    for label, x in _ticks(west, east, viewport.pixel, display().unit):
        if cell := viewport.cell(Point(x, north)):
            canvas.figure(cell[0], viewport.rows - 1, label, style)
    for label, y in _ticks(south, north, viewport.pixel, display().unit):
        if (cell := viewport.cell(Point(west, y))) and cell[1] < viewport.rows - 1:
            canvas.figure(0, cell[1], label, style)


@lru_cache(maxsize=8)
def _ticks(low: float, high: float, pixel: float, shown_in: Unit) -> list[tuple[str, float]]:
    unit, steps = inches_per_unit(), _TICKS[shown_in]
    step = next((s for s in steps if s * unit >= _PIXELS_BETWEEN_TICKS * pixel), steps[-1])
    ticks = range(max(ceil(low / unit / step), 0) * step, int(high / unit + 1e-6) + 1, step)
    return [(str(tick), tick * unit) for tick in ticks]

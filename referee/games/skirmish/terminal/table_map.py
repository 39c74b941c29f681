"""The map of the table, to scale."""

import re
from functools import lru_cache
from math import ceil

from rich.cells import cell_len
from rich.style import Style
from textual.strip import Strip

from geometry.discs import Point
from geometry.lengths import Unit
from referee.dialogue.answers import inches_per_unit
from referee.games.skirmish.highlights import Marks
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Piece, Scene
from referee.games.skirmish.terminal import ground, tokens
from referee.games.skirmish.terminal.canvas import Canvas
from referee.games.skirmish.terminal.viewport import Viewport
from referee.language import display, harmless
from referee.tui.look import Look, cut
from referee.tui.typeset import clickable
from scenarios.skirmish.stones.state import StoneState

_TICKS = {"in": (1, 2, 3, 6, 12, 24, 48), "cm": (2, 5, 10, 20, 50, 100)}
_PIXELS_BETWEEN_TICKS = 5
_NAME_WIDTH = 8
_TAG_LETTERS = 2


def draw_map(
    state: StoneState, marks: Marks, cursor: Point | None, viewport: Viewport, look: Look
) -> list[Strip]:
    scene, palette = scene_of(state), look.palette
    canvas = Canvas(ground.pixels(scene, marks, viewport), look)
    faint = Style(color=palette.faint)
    # The median comes last, so that it wins a row that it shares with a line.
    for guide in sorted(scene.guides, key=lambda guide: guide.role == "median"):
        if cell := viewport.cell(Point(viewport.west, guide.y)):
            is_median = guide.role == "median"
            canvas.rule(cell[1], "═" if is_median else "┄", faint, over_shading=is_median)
    _pieces(canvas, scene, marks, viewport, look)
    _scales(canvas, viewport, faint)
    if not state.round:
        _name_terrain(canvas, scene, viewport, look)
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


def _pieces(canvas: Canvas, scene: Scene, marks: Marks, viewport: Viewport, look: Look) -> None:
    """The first to be written keep their true cells: marked pieces, then the topmost."""
    alarm = Style(color=look.palette.bad, bgcolor=look.palette.paper, bold=True, reverse=True)
    pieces = list(reversed(scene.pieces))
    pieces.sort(key=lambda piece: (not piece.at, piece.name not in marks.marked))
    for piece in pieces:
        if not (piece.drawn_at and (cell := viewport.cell(piece.drawn_at))):
            continue
        column, row = cell
        text, style = _token(piece, look)
        if not piece.at:
            canvas.put(column, row, f"{text}?", style + clickable("choice", piece.id))
        elif piece.name in marks.marked:
            canvas.put(column - 1, row, f">{text}<", alarm)
        elif piece.role != "terrain":
            canvas.put(column, row, text, style)


def _token(piece: Piece, look: Look) -> tuple[str, Style]:
    if piece.face:
        return tokens.marker_token(piece.face, piece.number, look, piece.owner)
    if piece.owner:
        text, style = tokens.seat_token(piece.owner.seat, _tag(piece), look, stale=piece.stale)
        if piece.carries:
            return text + piece.carries.letter, style + Style(underline=True)
        return text, style
    text = tokens.COMPONENT_GLYPH if piece.role == "component" else str(piece.number)
    return text, Style(color=look.palette.ink)


def _tag(model: Piece) -> str:
    """The start of its name, and any number that ends it."""
    letters = (c for c in model.label if c.isalpha() and cell_len(c) == 1)
    number = re.search("[0-9]{0,2}$", model.label)
    return (
        "" if model.anonymous else "".join(letters)[:_TAG_LETTERS] + (number[0] if number else "")
    )


def _name_terrain(canvas: Canvas, scene: Scene, viewport: Viewport, look: Look) -> None:
    for piece in scene.having("terrain"):
        if piece.label and piece.at and (cell := viewport.cell(piece.at)):
            # The canvas has one character to a cell.
            name = "".join(c if cell_len(c) == 1 else "?" for c in harmless(piece.label))
            canvas.caption(
                *cell, cut(name, _NAME_WIDTH), Style(color=look.palette.ink, italic=True)
            )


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

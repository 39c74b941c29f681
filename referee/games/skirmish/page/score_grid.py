"""The sheet's score grids, to be filled in with a pencil."""

from collections.abc import Iterator, Sequence
from typing import Any

from referee.drawing.fonts import shortened
from referee.drawing.shapes import GREY, INK, TINT, Drawing, Group, Paint, Shape, Text, box
from referee.games.skirmish.page import symbols
from referee.games.skirmish.page.mechanic import MechanicPages
from referee.games.skirmish.page.symbols import LegendEntry
from referee.games.skirmish.scene.parts import Face
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.skirmish.state import State

_HEAD = 15.0
_ROW, _TALLEST_ROW = 19.0, 34.0
# The first column's width, in the small grid and in the full one.
_NAME_WIDTH, _LABEL_WIDTH = 104.0, 150.0
_TALLY = 40.0
_USUAL_ROUNDS, _MAX_ROUNDS = 8, 12
_MAX_ROWS = 6  # With more markers, or more awards, than this, they share a single row.
_CELL, _TINTED = Paint(stroke=GREY, width=0.5), Paint(TINT, GREY, 0.5)


def small_grid(state: State, faces: Sequence[Face], boxes: int, width: float) -> Drawing:
    """A row for each player: the VP of each round, their total, and any boxes to tick."""
    tallied = faces if boxes else ()
    columns, left = _columns(state), width - len(tallied) * _TALLY
    cell = (left - 8 * bool(tallied) - _NAME_WIDTH) / len(columns)
    shapes = list(_heading(tr("VP by round"), columns, _NAME_WIDTH, cell))
    for column, face in enumerate(tallied):
        shapes.append(Group(left + (column + 0.5) * _TALLY, 7, symbols.marker(face), 0.62))
    for seat, player in enumerate(state.players):
        row = list(_row(LegendEntry((), player), len(columns), _NAME_WIDTH, cell, _ROW))
        row += [Group(left + n * _TALLY, 0, _tally(boxes)) for n in range(len(tallied))]
        shapes.append(Group(0, _HEAD + seat * _ROW, row))
    return Drawing(width, _HEAD + len(state.players) * _ROW, shapes)


def full_grid(state: State, pages: MechanicPages[Any], width: float, room: float) -> Drawing:
    """A block for each player, with a row for everything that scores and one for the VP."""
    markers = pages.score_sheet_rows()
    if len(markers) > _MAX_ROWS:
        markers = [LegendEntry((), terms.phase_name(state.steps[-2]))]
    awards = [LegendEntry((), f"{vp:+} {label}") for label, vp in state.scenario.awards.items()]
    if not 0 < len(awards) <= _MAX_ROWS:
        awards = [LegendEntry((), tr("Awards"))]
    entries = [*markers, *awards, LegendEntry((), tr("VP by round"))]
    columns, blocks = _columns(state), len(state.players)
    cell = (width - _LABEL_WIDTH) / len(columns)
    height = min((room / blocks - 2 * _HEAD) / len(entries), _TALLEST_ROW)
    block = 2 * _HEAD + height * len(entries)
    shapes: list[Shape] = []
    for seat, player in enumerate(state.players):
        top = seat * block + _HEAD
        shapes.append(Group(0, top, list(_heading(player, columns, _LABEL_WIDTH, cell))))
        for n, entry in enumerate(entries):
            row = _row(entry, len(columns), _LABEL_WIDTH, cell, height, sums=n == len(entries) - 1)
            shapes.append(Group(0, top + _HEAD + n * height, list(row)))
    return Drawing(width, blocks * block, shapes)


def _columns(state: State) -> list[str]:
    limit = state.scenario.rounds
    rounds = _USUAL_ROUNDS if limit == "none" else min(limit, _MAX_ROUNDS)
    return [*map(str, range(1, rounds + 1)), tr("Total")]


def _heading(title: str, columns: Sequence[str], left: float, cell: float) -> Iterator[Shape]:
    yield Text(0, _HEAD / 2, shortened(title, 9.5, left, bold=True), 9.5, bold=True)
    for column, heading in enumerate(columns):
        yield Text(left + (column + 0.5) * cell, _HEAD / 2, heading, 8, "middle")


def _row(
    entry: LegendEntry, columns: int, left: float, cell: float, height: float, *, sums: bool = True
) -> Iterator[Shape]:
    """Draw a row of boxes. With `sums`, the last box is outlined as the total."""
    indent = 24 if entry.mark else 5
    yield box(0, 0, left, height, _TINTED)
    yield Group(12, height / 2, entry.mark, 0.62)
    yield Text(indent, height / 2, shortened(entry.name, 9, left - indent - 5), 9)
    for column in range(columns):
        is_total = sums and column == columns - 1
        paint = Paint(stroke=INK, width=1.4) if is_total else _CELL
        yield box(left + column * cell, 0, cell, height, paint)


def _tally(boxes: int) -> list[Shape]:
    pitch = (_TALLY - 4) / boxes
    ticks = (box(3 + n * pitch, _ROW / 2 - 3.5, pitch - 2, 7, _CELL) for n in range(boxes))
    return [box(0, 0, _TALLY, _ROW, _CELL), *ticks]

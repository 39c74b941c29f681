"""The sheet's score grid, to be filled in with a pencil."""

from referee.drawing.fonts import shortened
from referee.drawing.shapes import GREY, INK, TINT, Drawing, Group, Paint, Shape, Text, box
from referee.games.skirmish.page import symbols
from referee.games.skirmish.page.additions import SheetAdditions
from referee.language import tr
from scenarios.skirmish.state import State

_HEAD = 15.0
_ROW = 19.0
_NAMES = 104.0
_TALLY = 40.0
_USUAL_ROUNDS, _MOST_ROUNDS = 8, 12
_SIZE = 8.0
_CELL, _TINTED = Paint(stroke=GREY, width=0.5), Paint(TINT, GREY, 0.5)


def score_grid(state: State, additions: SheetAdditions, width: float) -> Drawing:
    """For each player: the VP of each round, their total, and any boxes to tick."""
    scenario = state.scenario
    rounds = _USUAL_ROUNDS if scenario.rounds == "none" else min(scenario.rounds, _MOST_ROUNDS)
    headings = [*map(str, range(1, rounds + 1)), tr("Total")]
    tallies = width - len(additions.tallies) * _TALLY
    cell = (tallies - 8 - _NAMES) / len(headings)
    shapes: list[Shape] = [Text(0, _HEAD / 2, tr("VP by round"), 8.5, bold=True)]
    for column, heading in enumerate(headings):
        shapes.append(Text(_NAMES + (column + 0.5) * cell, _HEAD / 2, heading, _SIZE, "middle"))
    for column, tally in enumerate(additions.tallies):
        shapes.append(Group(tallies + (column + 0.5) * _TALLY, 7, symbols.marker(tally.face), 0.62))
    for row, player in enumerate(state.players):
        top = _HEAD + row * _ROW
        shapes += [
            box(0, top, _NAMES, _ROW, _TINTED),
            Text(5, top + _ROW / 2, shortened(player, 9, _NAMES - 10), 9),
            *(box(_NAMES + column * cell, top, cell, _ROW, _CELL) for column in range(rounds)),
            box(_NAMES + rounds * cell, top, cell, _ROW, Paint(stroke=INK, width=1.1)),
        ]
        for column, tally in enumerate(additions.tallies):
            shapes.append(Group(tallies + column * _TALLY, top, _tally(tally.boxes)))
    bottom = _HEAD + len(state.players) * _ROW
    shapes.append(Text(0, bottom + 8, shortened(additions.scoring, 7.5, width), 7.5, colour=GREY))
    return Drawing(width, bottom + 12, shapes)


def _tally(boxes: int) -> list[Shape]:
    pitch = (_TALLY - 4) / boxes
    ticks = (box(3 + n * pitch, _ROW / 2 - 3.5, pitch - 2, 7, _CELL) for n in range(boxes))
    return [box(0, 0, _TALLY, _ROW, _CELL), *ticks]

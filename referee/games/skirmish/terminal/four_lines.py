"""A game without positions: the score in large figures, and the four lines with their stones."""

from collections.abc import Iterator

from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from referee.games.skirmish.highlights import Marks
from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.text import terms
from referee.language import length, tr
from referee.tui.large_figures import HEIGHT, large
from referee.tui.look import Look, padded
from referee.tui.typeset import clickable, faint, strip
from scenarios.stones.state import (
    COLOURS,
    HALVES,
    Half,
    Line,
    State,
    Stone,
    lines_from_north,
)

_WIDEST = 72
_STONE_WIDTH = 5
_OTHER_ROWS = 8  # Of the names, the lines and the median, with a space.


def draw_lines(state: State, marks: Marks, look: Look, width: int, height: int) -> list[Strip]:
    width = min(width, _WIDEST)
    north_first = lines_from_north(state.settings)
    table = [_line(state, line, marks, look, width) for line in north_first]
    table.insert(len(table) // 2, faint(" " + "═" * (width - 2), look))
    if state.round:
        head = list(
            _score(state, look, width, max((height - _OTHER_ROWS - 4) // HEIGHT // 2 * 2, 1))
        )
    else:
        head = []
        south, north = (_edge(state, half, look) for half in HALVES)
        table = [north, *table, south]
    if len(head) + 2 * len(table) <= height:
        table = [row for text in table for row in (Text(), text)]
    elif head:
        head.append(Text())
    return [strip(text, width) for text in (*head, *table)]


def _score(state: State, look: Look, width: int, scale: int) -> Iterator[Text]:
    half = width // len(state.players)
    columns = []
    for seat, (player, points) in enumerate(state.score.items()):
        figures = large(str(points), scale, half, "#" if look.ascii_only else "█")
        column = [tokens.player_token(state, player, half - 2, look)]
        column += [Text(row, look.seat(seat)) for row in figures]
        for text in column:
            text.align("center", half)
        columns.append(column)
    yield Text()
    yield from (Text.assemble(*row) for row in zip(*columns, strict=True))


def _line(state: State, line: Line, marks: Marks, look: Look, width: int) -> Text:
    """Each colour has a column of its own, so that a gap says what was taken."""
    is_open = line in marks.lines
    room = width - 2 - _STONE_WIDTH * len(COLOURS)
    name = terms.line_name(line)
    if not state.round and room >= len(name) + 8:
        name += f" {length(line.from_edge(state.settings))}"
    style = Style(color=look.palette.accent, bold=True) if is_open else look.palette.faint
    text = Text.assemble(("▶" if is_open else " ", style), (padded(name, room), style), " ")
    stones = {s.colour: s for s in state.stones.values() if state.line_of(s) == line}
    for colour in COLOURS:
        cell = _stone(stones[colour], marks, look) if colour in stones else faint(" ┄┄", look)
        cell.truncate(_STONE_WIDTH, pad=True)
        text += cell
    return text


def _stone(stone: Stone, marks: Marks, look: Look) -> Text:
    """One that was dropped stays in the place that it was taken from, with an arrow."""
    if not stone.free:
        return faint(" ··", look)
    token = tokens.stone_token(stone.colour, stone.number, look)
    around = "><" if stone.name in marks.marked else " ↓" if stone.fall else "  "
    text = Text.assemble((around[0], look.palette.bad), token, (around[1], look.palette.bad))
    text.stylize(clickable("choice", f"stone:{stone.name}"))
    return text


def _edge(state: State, half: Half, look: Look) -> Text:
    """With the half's components, and the player whose side it is."""
    text = faint(" " + tr("{half} edge", half=terms.compass_name(half)) + "  ", look)
    count = sum(state.half_holding(component) == half for component in state.components)
    text.append(f"{tokens.COMPONENT_GLYPH} " * count, look.palette.ink)
    for player, side in state.sides.items():
        if side == half:
            text += Text(" ") + tokens.player_token(state, player, 18, look)
    return text

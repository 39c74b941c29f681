"""A game without positions: the score in large figures, and each line with its markers."""

from collections.abc import Iterator

from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from referee.games.skirmish.highlights import Marks
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Guide, Piece, Scene, Zone
from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.text import terms
from referee.language import length, tr
from referee.tui.large_figures import HEIGHT, large
from referee.tui.look import Look, padded
from referee.tui.typeset import clickable, faint, strip
from scenarios.skirmish.stones.state import StoneState

_WIDEST = 72
_SLOT_WIDTH = 5
_OTHER_ROWS = 8  # Of the names, the lines and the median, with a space.


def draw_lines(state: StoneState, marks: Marks, look: Look, width: int, height: int) -> list[Strip]:
    scene, width = scene_of(state), min(width, _WIDEST)
    table = [
        _line(scene, guide, marks, look, width, measured=not state.round)
        if guide.slots
        else faint(" " + "═" * (width - 2), look)
        for guide in scene.guides
    ]
    if state.round:
        head = list(
            _score(state, look, width, max((height - _OTHER_ROWS - 4) // HEIGHT // 2 * 2, 1))
        )
    else:
        head = []
        south, north = (_edge(scene, zone, look) for zone in scene.zones)
        table = [north, *table, south]
    if len(head) + 2 * len(table) <= height:
        table = [row for text in table for row in (Text(), text)]
    elif head:
        head.append(Text())
    return [strip(text, width) for text in (*head, *table)]


def _score(state: StoneState, look: Look, width: int, scale: int) -> Iterator[Text]:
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


def _line(
    scene: Scene, guide: Guide, marks: Marks, look: Look, width: int, *, measured: bool
) -> Text:
    """Each marker keeps its column, so that a gap shows which one was taken."""
    is_open = guide.key in marks.lines
    room = width - 2 - _SLOT_WIDTH * len(guide.slots)
    name = guide.label
    if measured and room >= len(name) + 8:
        name += f" {length(min(guide.y, scene.table.north - guide.y))}"
    style = Style(color=look.palette.accent, bold=True) if is_open else look.palette.faint
    text = Text.assemble(("▶" if is_open else " ", style), (padded(name, room), style), " ")
    for marker in guide.slots:
        cell = _slot(marker, marks, look)
        cell.truncate(_SLOT_WIDTH, pad=True)
        text += cell
    return text


def _slot(marker: Piece | None, marks: Marks, look: Look) -> Text:
    """A dropped marker stays in the slot that it was taken from, with an arrow."""
    if marker is None or marker.face is None:
        return faint(" ┄┄", look)
    if marker.gone:
        return faint(" ··", look)
    token = tokens.marker_token(marker.face, marker.number, look, marker.owner)
    around = "><" if marker.name in marks.marked else " ↓" if marker.drop else "  "
    text = Text.assemble((around[0], look.palette.bad), token, (around[1], look.palette.bad))
    text.stylize(clickable("choice", marker.id))
    return text


def _edge(scene: Scene, zone: Zone, look: Look) -> Text:
    """The edge's name, the components in its half, and the player whose side it is."""
    text = faint(" " + tr("{half} edge", half=terms.compass_name(zone.half)) + "  ", look)
    count = sum(component.half == zone.half for component in scene.having("component"))
    text.append(f"{tokens.COMPONENT_GLYPH} " * count, look.palette.ink)
    if zone.owner:
        text += Text(" ") + tokens.owner_token(zone.owner, 18, look)
    return text

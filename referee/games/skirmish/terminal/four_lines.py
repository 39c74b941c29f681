"""A game without positions: each line with its markers."""

from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from referee.games.skirmish.highlights import Marks
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Guide, Piece, Scene, Zone
from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.text import terms
from referee.language import length, tr
from referee.tui.look import Look, padded
from referee.tui.typeset import clickable, faint, strip
from scenarios.skirmish.stones.state import StoneState

_WIDEST = 90
_SLOT_WIDTH = 4
_NAME_WIDTH = 30  # Where there is room for the lines' names.
_MOST_SPACING = 4  # Rows from one line to the next.


def draw_lines(state: StoneState, marks: Marks, look: Look, width: int, height: int) -> list[Strip]:
    scene, width = scene_of(state), min(width, _WIDEST)
    table = [
        _line(scene, guide, marks, look, width, measured=not state.round)
        if guide.slots
        else faint(" " + "═" * (width - 2), look)
        for guide in scene.guides
    ]
    south, north = (_edge(scene, zone, look) for zone in scene.zones)
    table = [north, *table, south]
    spacing = min((height - 1) // (len(table) - 1), _MOST_SPACING) or 1
    rows = [row for text in table for row in (*[Text()] * (spacing - 1), text)]
    return [strip(text, width) for text in rows[spacing - 1 :]]


def _line(
    scene: Scene, guide: Guide, marks: Marks, look: Look, width: int, *, measured: bool
) -> Text:
    """Each marker keeps its column, so that a gap shows which one was taken."""
    is_open = guide.key in marks.lines
    style = Style(color=look.palette.accent if is_open else look.palette.faint, bold=is_open)
    name = guide.label
    if measured:
        name += f" {length(min(guide.y, scene.table.north - guide.y))}"
    name_width = _NAME_WIDTH if width >= _NAME_WIDTH + _SLOT_WIDTH * len(guide.slots) + 2 else 0
    text = Text.assemble(("▶" if is_open else " ", style))
    text.append(padded(name, name_width) if name_width else "", style)
    room = (width - 2 - name_width) // len(guide.slots) - _SLOT_WIDTH
    for marker in guide.slots:
        left, right = "┄" * (room // 2), "┄" * (room - room // 2)
        text += Text.assemble((left, style), _slot(marker, marks, look), (right, style))
    return text


def _slot(marker: Piece | None, marks: Marks, look: Look) -> Text:
    """A dropped marker stays in the slot that it was taken from, with an arrow."""
    if marker is None or marker.face is None:
        return faint("┄" * _SLOT_WIDTH, look)
    if marker.gone:
        return faint(" ·· ", look)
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

"""The table when nothing has a position: the two zones, and between them each line's markers."""

from collections.abc import Sequence
from math import ceil

from rich.style import Style
from rich.text import Text

from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Guide, Piece, Scene, Zone
from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.text.directions import say_exact_length
from referee.tui.theme import Look, padded, shorten
from referee.tui.typeset import clickable
from scenarios.skirmish.state import State

_SLOT_WIDTH = 6
_MAX_IN_A_ROW = 8
_NAME_WIDTH = 24  # The width of a line's name, which only a wide diagram shows.
_DISTANCE_WIDTH = 8
_WIDE = 80
_ZONE_SHARE = 7  # Each zone takes the height divided by this.


def draw_lines(
    state: State, highlights: Highlights, look: Look, width: int, height: int
) -> list[Text]:
    """The table as rows. They fill the height, but each line gets at least one."""
    scene = scene_of(state)
    lines = [
        rows
        for guide in scene.guides
        for rows in _Line(scene, guide, highlights, look, measured=not state.round).draw(width)
    ]
    deep = max(height // _ZONE_SHARE, 1)
    room = max(height - 2 * deep, len(lines))
    step = max(room // len(lines), 1)
    step += (len(lines) - 1) * (step + 1) + 3 <= room
    middle = [Text()] * room
    top = (room - (len(lines) - 1) * step - 1) // 2
    for row, (line, under) in zip(range(top, room, step), lines, strict=False):
        middle[row] = line
        if step > 1 and row + 1 < room:
            middle[row + 1] = under
    south, north = (_zone(state, scene, zone, look, deep) for zone in scene.zones)
    return [*north, *(_with_background(look.palette.table, row, look) for row in middle), *south]


def _zone(state: State, scene: Scene, zone: Zone, look: Look, rows: int) -> list[Text]:
    """A deployment zone. During the set-up it also counts the components in its half."""
    text = Text.assemble(" ", tokens.zone_token(zone, look, deploying=not state.round))
    count = sum(component.half == zone.half for component in scene.having("component"))
    if not state.round:
        text.append("  " + f"{tokens.COMPONENT_GLYPH} " * count)
    lines = [text if row == (rows - 1) // 2 else Text() for row in range(rows)]
    lines = lines if zone.half == "north" else lines[::-1]
    return [_with_background(look.palette.zone, line, look) for line in lines]


def _with_background(ground: str, text: Text, look: Look) -> Text:
    return Text.assemble(text, style=Style(bgcolor=None if look.colourless else ground))


class _Line:
    def __init__(
        self, scene: Scene, guide: Guide, highlights: Highlights, look: Look, *, measured: bool
    ) -> None:
        """With `measured`, the line shows its distance from the nearer edge."""
        self._guide, self._highlights, self._look = guide, highlights, look
        self._is_open = guide.key in highlights.lines
        colour = look.palette.accent if self._is_open else look.palette.faint
        self._style = Style(color=colour, bold=self._is_open)
        self._distance = (
            say_exact_length(min(guide.y, scene.table.north - guide.y)) if measured else ""
        )

    def draw(self, width: int) -> list[tuple[Text, Text]]:
        """Return (row, caption row) pairs. A line with many markers wraps onto several rows."""
        head, slots = self._head(width), self._guide.slots
        width -= head.cell_len + 1
        if not slots:
            return [(head + Text("═" * width, self._style), Text())]
        rows = ceil(len(slots) / min(width // _SLOT_WIDTH, _MAX_IN_A_ROW))
        size = ceil(len(slots) / rows)
        return [self._row(head, slots[at : at + size], width) for at in range(0, len(slots), size)]

    def _head(self, width: int) -> Text:
        text = "▶" if self._is_open else " "
        if self._guide.label:
            text += padded(self._guide.label, _NAME_WIDTH) if width >= _WIDE else ""
            text += self._distance and padded(self._distance, _DISTANCE_WIDTH)
        return Text.assemble((text, self._style))

    def _row(self, head: Text, slots: Sequence[Piece | None], width: int) -> tuple[Text, Text]:
        """A line's markers. Each keeps its column, so that a gap shows which one was taken."""
        glyph = (
            "═" if self._guide.role == "median" and len(slots) == len(self._guide.slots) else "┄"
        )
        line, under = head.copy(), Text(" " * head.cell_len, self._look.palette.faint)
        for place, marker in enumerate(slots):
            room = width * (place + 1) // len(slots) - width * place // len(slots)
            token = self._slot(marker)
            west = (room - token.cell_len) // 2
            east = room - token.cell_len - west
            line += Text.assemble((glyph * west, self._style), token, (glyph * east, self._style))
            under.append(shorten(_marker_caption(marker), room - 1).center(room))
        return line, under

    def _slot(self, marker: Piece | None) -> Text:
        """A dropped marker stays in the slot that it was taken from, with an arrow."""
        if marker is None:
            return Text()
        if marker.gone:
            return Text(" ·· ", self._look.palette.faint)
        west = east = " ", Style()
        if tokens.is_marked(marker, self._highlights):
            style = tokens.mark_style(self._highlights, self._look)
            west, east = (">", style), ("<", style)
        elif marker.drop:
            east = tokens.DROP_GLYPH, Style(color=self._look.palette.bad)
        text = Text.assemble(west, tokens.piece_token(marker, self._look), east)
        text.stylize(clickable("choice", marker.id))
        return text


def _marker_caption(marker: Piece | None) -> str:
    """Who holds the marker, or who dropped it."""
    if marker is None or marker.gone:
        return ""
    return marker.owner.name if marker.owner else marker.drop.by if marker.drop else ""

"""A rule about a distance, drawn as two things with a tape between them. It is not to scale."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from rich.style import Style
from rich.text import Text

from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.text import directions, terms
from referee.games.skirmish.text.gaps import say_limit
from referee.games.skirmish.text.setup import next_name
from referee.language import tr
from referee.tui.theme import SEAT_GLYPHS, Look, shorten
from scenarios.game import Finding
from scenarios.skirmish.engine.next_piece import next_piece
from scenarios.skirmish.gaps import Comparison, Gap, Limit
from scenarios.skirmish.setup.turns import to_deploy
from scenarios.skirmish.state import State

_WIDEST = 60
_TALLEST = 3  # The most rows in a drawing, not counting its captions.


class _TapeEnd(NamedTuple):
    """The object drawn at one end of the tape."""

    caption: str
    middle: Text  # The row that the tape touches.
    other: Text  # The row drawn both above and below `middle`.


def tape(label: str, width: int, style: Style) -> Text:
    return Text.assemble(("◀" + f" {label} ".center(width - 2, "─") + "▶", style))


def say_measured_gap(fault: Finding) -> str:
    return directions.reading(max(fault.measured or 0.0, 0.0), fault.limit or 0.0)


def fault_tape(fault: Finding, look: Look) -> Text:
    """The gap that was refused, and the one that the rule asks for."""
    limit = Limit(cast(Comparison, fault.facts["comparison"]), fault.limit or 0.0)
    gap = tape(say_measured_gap(fault), 0, Style(color=look.palette.bad, bold=True))
    return Text.assemble(gap, " ", tr("needs {limit}", limit=say_limit(limit)))


def reach_tape(limit: Limit, look: Look) -> Text:
    label = tr("base {limit} away", limit=say_limit(limit))
    return tape(label, 0, Style(color=look.palette.accent, bold=True))


def draw_rules(state: State, look: Look, width: int, height: int) -> list[Text]:
    """Draw each gap that the set-up's next piece must keep, as tall as the height allows."""
    placing, gaps = _next_piece_and_gaps(state, look)
    if placing is None or not gaps or height < 2 * len(gaps):
        return []
    is_tall = height >= (_TALLEST + 2) * len(gaps) - 1
    spacer = [Text()] if height >= 3 * len(gaps) - 1 else []
    inner = min(width - 2, _WIDEST)
    rows = [
        row
        for gap in gaps
        for row in (
            *spacer,
            *_draw(_tape_end(state, gap.to, look), gap, placing, look, inner, is_tall),
        )
    ]
    return [Text.assemble(" " * ((width - inner) // 2), row) for row in rows[len(spacer) :]]


def _next_piece_and_gaps(state: State, look: Look) -> tuple[_TapeEnd | None, Sequence[Gap]]:
    if piece := next_piece(state, {}):
        return _tape_end(state, piece.kind, look)._replace(
            caption=next_name(state, piece)
        ), piece.gaps
    waiting, gap = to_deploy(state, {}), state.scenario.deploy_gap
    if not (waiting and gap.limit.length):
        return None, ()
    seats = (state.players.index(player) for player in waiting)
    bases = Text(" ").join(Text(SEAT_GLYPHS[seat], look.seat(seat)) for seat in seats)
    return _TapeEnd(tr("nearest base"), bases, Text()), [gap]


def _tape_end(state: State, kind: str, look: Look) -> _TapeEnd:
    palette, scenario = look.palette, state.scenario
    ground = Style(color=palette.ghost, bgcolor=None if look.glyphs_only else palette.terrain)
    texture = "▒" if look.glyphs_only else "░"
    terrain = Text.assemble((texture * 5, ground))
    if kind in ("edge", "median"):
        line = Text("│" if kind == "edge" else "║", "bold")
        return _TapeEnd(tr("table edge") if kind == "edge" else tr("median"), line, line)
    if kind == "terrain":
        return _TapeEnd(tr("other terrain"), terrain, terrain)
    if kind == "component":
        return _TapeEnd(tr("other component"), Text(tokens.COMPONENT_GLYPH), Text())
    faces = scene_of(state).faces
    caption = tr("other stone")
    if kind == "objective":
        caption = tr("nearest {name}", name=terms.in_language(*terms.objective_names(scenario)))
    marker = tokens.face_token(faces[0], look) if len(faces) == 1 else ("  ", "reverse")
    return _TapeEnd(caption, Text.assemble(marker), Text())


def _draw(
    west: _TapeEnd, gap: Gap, east: _TapeEnd, look: Look, width: int, is_tall: bool
) -> list[Text]:
    def between(left: Text, right: Text) -> Text:
        return Text.assemble(left, " " * (width - left.cell_len - right.cell_len), right)

    room = width - west.middle.cell_len - east.middle.cell_len
    style = Style(color=look.palette.accent, bold=True)
    middle = Text.assemble(west.middle, tape(say_limit(gap.limit), room, style), east.middle)
    other = [between(west.other, east.other)] if is_tall and (west.other or east.other) else []
    name = shorten(east.caption, width // 2)
    captions = between(
        Text(shorten(west.caption, width - len(name) - 1), look.palette.faint), Text(name)
    )
    return [*other, middle, *other, captions]

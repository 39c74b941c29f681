"""A table's sheet: the map and tape readings to lay it from, or else a score sheet."""

from collections.abc import Sequence
from typing import Literal

from referee.drawing.fonts import shortened, text_width, wrapped
from referee.drawing.pdf import PAPERS, pdf_file
from referee.drawing.shapes import GREY, INK, WHITE, Drawing, Group, Paint, Shape, Text, box, line
from referee.drawing.templates import svg_file
from referee.games.skirmish.page import pages_of, symbols
from referee.games.skirmish.page.plan import draw_plan
from referee.games.skirmish.page.readings import readings
from referee.games.skirmish.page.score_grid import full_grid, small_grid
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Scene
from referee.games.skirmish.scene.tape_readings import how_to_read
from referee.games.skirmish.text import terms
from referee.language import joined, tr
from referee.session.game import Game
from scenarios.skirmish.actions import Action
from scenarios.skirmish.state import AnyState, State

_MARGIN = 32.0
_GAP = 9.0
_SMALL = 7.5
_LEADING = 10.0
_MAX_NOTE_LINES = 12


def sheet_bytes(
    state: State,
    kind: Literal["pdf", "svg"],
    paper: Literal["a4", "letter"],
    notes: Sequence[str] = (),
) -> bytes:
    """The sheet as a file. The `notes`, such as the seed, go at the foot of the page."""
    sheet = draw_sheet(state, paper, notes)
    return pdf_file(sheet) if kind == "pdf" else svg_file(sheet)


def draw_sheet(state: State, paper: str, notes: Sequence[str] = (), title: str = "") -> Drawing:
    page_width, page_height = PAPERS[paper]
    width = page_width - 2 * _MARGIN
    name = terms.scenario_title(state.scenario)
    head = _head(state, width, title or name, name if title else "")
    foot = [
        _paragraphs([" ".join([*pages_of(state).scoring_summary(), *_awards(state)])], width),
        _paragraphs([*_house_rules(state), *notes], width),
    ]
    room = page_height - 2 * _MARGIN - _height(head, *foot)
    shapes: list[Shape] = [box(0, 0, page_width, page_height, Paint(WHITE))]
    top = _MARGIN
    for part in head, *_body(state, width, room), *foot:
        shapes.append(Group((page_width - part.width) / 2, top, part.shapes))
        top += part.height + _GAP
    return Drawing(page_width, page_height, shapes, f"{name} · {joined(state.players)}")


def _body(state: State, width: float, room: float) -> list[Drawing]:
    """The map, the readings and the score grid. The grid is larger on an emptier table."""
    scene, pages = scene_of(state), pages_of(state)
    if not scene.has_positions:
        return [full_grid(state, pages, width, room - _GAP)]
    is_laid = any(piece.name not in state.scenario.fixed_pieces for piece in scene.placed())
    how = _paragraphs([how_to_read(state)], width)
    below = [_legend(scene, width), readings(state, scene, width, is_laid=is_laid)]
    if is_laid:
        below.append(small_grid(state, scene.faces, pages.tally_boxes, width))
    else:
        below.append(full_grid(state, pages, width, (room - _height(*below)) / 2))
    return [how, draw_plan(scene, (width, room - _height(how, *below)), for_set_up=True), *below]


def _height(*parts: Drawing) -> float:
    return sum(part.height + _GAP for part in parts)


def _head(state: State, width: float, title: str, subtitle: str) -> Drawing:
    title = shortened(title, 18, 0.65 * width, bold=True)
    room = width - text_width(title, 18, bold=True) - 2 * _GAP
    names = [shortened(player, 11, room / 2 - 15) for player in state.players]
    credit = " · ".join(filter(None, (subtitle, state.scenario.credit)))
    shapes: list[Shape] = [
        Text(0, 7, title, 18, bold=True),
        Text(width, 9.5, joined(names), 11, "end"),
        line((0, 20), (width, 20), Paint(stroke=INK, width=1.2)),
        Text(0, 28, shortened(credit, _SMALL, width), _SMALL, colour=GREY),
    ]
    return Drawing(width, 25 if credit else 15, shapes)


def _legend(scene: Scene, width: float) -> Drawing:
    """The map's key on one line, scaled down if it is too wide."""
    entries = [*symbols.marker_legend(scene.faces), *symbols.ground_legend(scene)]
    if any(piece.at for piece in scene.having("terrain")):
        entries.append(symbols.LegendEntry([Group(0, 0, symbols.cross(), 1.4)], tr("its centre")))
    entries.append(symbols.LegendEntry(symbols.line_sample(symbols.MEDIAN), tr("median")))
    if any(guide.role == "line" for guide in scene.guides):
        entries.append(symbols.LegendEntry(symbols.line_sample(symbols.LINE), tr("stone line")))
    zone = scene.zones[0].box
    zone_name = tr("deployment zone, {depth} deep", depth=float(zone.north - zone.south))
    entries.append(symbols.LegendEntry([box(-9, -6, 18, 12, symbols.ZONE)], zone_name))
    shapes: list[Shape] = []
    left = 0.0
    for sample, name in entries:
        shapes += [Group(left + 7, 7, sample, 0.72), Text(left + 17, 7, name, _SMALL)]
        left += 25 + text_width(name, _SMALL)
    scale = min(width / left, 1)
    return Drawing(left * scale, 14, [Group(0, 0, shapes, scale)])


def _awards(state: State) -> list[str]:
    awards = state.scenario.awards.items()
    return [tr("{label}: {vp} VP.", label=label, vp=vp) for label, vp in awards]


def _house_rules(state: State) -> list[str]:
    rules = ", ".join(
        f"{terms.setting_name(name)} {terms.setting_value(value, name)}"
        for name, value in state.scenario.differences(pages_of(state).standard_scenario()).items()
    )
    return [tr("House rules: {rules}.", rules=rules)] if rules else []


def _paragraphs(texts: Sequence[str], width: float) -> Drawing:
    """Wrap the texts. Short ones share a line."""
    lines: list[str] = []
    for text in texts:
        if lines and text_width(shared := f"{lines[-1]} · {text}", _SMALL) <= width:
            lines[-1] = shared
        else:
            lines += wrapped(text, _SMALL, width)
    if len(lines) > _MAX_NOTE_LINES:
        lines[_MAX_NOTE_LINES - 1 :] = ["…"]
    shapes = [
        Text(0, (row + 0.5) * _LEADING, text, _SMALL, colour=GREY) for row, text in enumerate(lines)
    ]
    return Drawing(width, len(lines) * _LEADING, shapes)


def set_up_of(game: Game[AnyState, Action]) -> AnyState:
    """The state from which round 1 was started, or else the set-up so far."""
    return next((moment.before for moment in game.replay() if moment.after.round), game.state)

"""The map of the table, to scale. Where texts would overlap, the one drawn first wins."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from rich.style import Style
from textual.strip import Strip

from geometry.discs import Point
from geometry.footprints import bounds
from geometry.lengths import Unit
from referee.dialogue.answers import inches_per_unit
from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.scene.parts import Piece, Scene
from referee.games.skirmish.terminal import ground, tokens
from referee.games.skirmish.terminal.canvas import Canvas, Spot
from referee.games.skirmish.terminal.holdings import reach_of
from referee.games.skirmish.terminal.rule_drawing import say_measured_gap
from referee.games.skirmish.terminal.tokens import Token
from referee.games.skirmish.terminal.viewport import Viewport
from referee.language import display, harmless
from referee.tui.theme import Look, shorten
from referee.tui.typeset import clickable
from scenarios.game import Finding
from scenarios.skirmish.state import State

_TICKS = {"in": (1, 2, 3, 6, 12, 24, 48), "cm": (2, 5, 10, 20, 50, 100)}
_PIXELS_BETWEEN_TICKS = 5
_NAME_WIDTHS = 5, 7, 10, 14, 24
_TERRAIN_NAME_WIDTH = 8  # The minimum. A wide piece has room for a longer name.


class TableMap:
    def __init__(
        self,
        state: State,
        scene: Scene,
        highlights: Highlights,
        viewport: Viewport,
        look: Look,
        *,
        pointing: bool = False,
    ) -> None:
        """While the person is `pointing`, a click on a piece picks that position, not the piece."""
        self._state, self._highlights, self._viewport, self._look = (
            state,
            highlights,
            viewport,
            look,
        )
        self._scene, self._pointing = scene, pointing
        self._carried = tokens.carried_markers(state, self._scene)
        self._highlight_style = tokens.mark_style(highlights, look)
        reach = reach_of(state).length if state.round and not pointing else 0.0
        self._canvas = Canvas(ground.pixels(self._scene, highlights, viewport, reach), look)

    def draw(self, cursor: Point | None = None) -> list[Strip]:
        palette, canvas = self._look.palette, self._canvas
        self._guides()
        models = self._pieces()
        for point, glyph in self._highlights.pins.items():
            if cell := self._viewport.cell(point):
                pin = Style(color=palette.accent, bgcolor=palette.paper, bold=True)
                if not canvas.write(*cell, [(glyph, pin)]):
                    canvas.restyle(*cell, glyph, pin)
        if fault := self._highlights.gap_at_fault:
            self._tape(fault)
        self._name_models(models)
        self._name_zones()
        self._name_terrain()
        self._scales()
        if cursor and (cell := self._viewport.cell(cursor)):
            style = Style(color=palette.ink, bgcolor=palette.paper, bold=True, reverse=True)
            canvas.restyle(*cell, "┼", style)
        return canvas.strips()

    def _guides(self) -> None:
        """Draw the lines. The median is last, so that it wins a row that it shares with a line."""
        style = Style(color=self._look.palette.frame)
        for guide in sorted(self._scene.guides, key=lambda guide: guide.role == "median"):
            if cell := self._viewport.cell(Point(self._viewport.west, guide.y)):
                is_median = guide.role == "median"
                self._canvas.draw_line(
                    cell[1], "═" if is_median else "┄", style, over_shading=is_median
                )

    def _pieces(self) -> dict[Piece, Spot]:
        """Draw the pieces, and return where each named model was drawn.

        Pieces with a position get their cells first, then highlighted ones, then the topmost.
        """
        pieces = list(reversed(self._scene.pieces))
        pieces.sort(key=lambda piece: (not piece.at, not tokens.is_marked(piece, self._highlights)))
        models = {}
        for piece in pieces:
            is_marked = tokens.is_marked(piece, self._highlights)
            cell = piece.drawn_at and self._viewport.cell(piece.drawn_at)
            if cell is None or (piece.role == "terrain" and not is_marked):
                continue
            token = self._clickable(piece, *self._token(piece))
            if is_marked and piece.role != "model":
                token = [(">", self._highlight_style), *token, ("<", self._highlight_style)]
                cell = cell[0] - 1, cell[1]
            spot = self._canvas.write_near(*cell, token, gap=int(piece.role == "marker"))
            if spot and piece.role == "model" and not piece.anonymous:
                models[piece] = spot
        return models

    def _token(self, piece: Piece) -> Iterator[Token]:
        text, style = tokens.piece_token(piece, self._look)
        if piece.role == "model" and tokens.is_marked(piece, self._highlights):
            style = self._highlight_style + Style(reverse=True)
        yield text + "?" * (piece.at is None), style
        if piece.drop:
            yield tokens.DROP_GLYPH, Style(color=self._look.palette.bad, bold=True)
        if piece.name in self._carried:
            yield tokens.piece_token(self._carried[piece.name], self._look)

    def _clickable(self, piece: Piece, *token: Token) -> list[Token]:
        if self._pointing or piece.role in ("terrain", "component"):
            return list(token)
        return [(text, style + clickable("choice", piece.id)) for text, style in token]

    def _name_models(self, models: dict[Piece, Spot]) -> None:
        """Label the models. All get a short name before any gets a longer one."""
        shown = dict[str, tuple[Spot, Token]]()
        styles = {model.id: self._name_style(model) for model in models}
        for width in _NAME_WIDTHS:
            names = tokens.short_names((model.label for model in models), width)
            for model, spot in models.items():
                old, name = shown.get(model.id), (names[model.label], styles[model.id])
                if old and old[1] == name:
                    continue
                if old:
                    self._canvas.erase(old[0])
                if place := self._canvas.write_beside(spot, [name]):
                    shown[model.id] = place, name
                elif old:
                    self._canvas.write(old[0].column, old[0].row, [old[1]])

    def _name_style(self, model: Piece) -> Style:
        is_marked = tokens.is_marked(model, self._highlights)
        style = self._highlight_style if is_marked else tokens.piece_token(model, self._look)[1]
        ((_, style),) = self._clickable(model, ("", style))
        return style

    def _tape(self, fault: Finding) -> None:
        """Draw a line along the gap that breaks a rule, labelled with its length."""
        ends = [self._viewport.cell(end) for end in self._ends(fault)]
        if len(ends) < 2 or ends[0] is None or ends[1] is None:
            return
        (column, row), across, down = ends[0], ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]
        steps = max(abs(across), abs(down), 1)
        glyph = "─" if not down else "│" if not across else "·"
        line = [
            (column + round(across * step / steps), row + round(down * step / steps))
            for step in range(steps + 1)
        ]
        for cell in line:
            self._canvas.write(*cell, [(glyph, self._highlight_style)])
        column, row = line[steps // 2]
        beside = row - 1, row + 1, row - 2, row + 2
        self._canvas.caption(
            column, beside, (say_measured_gap(fault), self._highlight_style), gap=0
        )

    def _ends(self, fault: Finding) -> list[Point]:
        """The ends of the gap at fault: the spot or model, and the other piece, edge or median."""
        scene, spot = self._scene, self._highlights.spot
        places = {piece.name: piece.at for piece in scene.pieces}
        if spot is None:
            return list(filter(None, map(places.get, fault.pieces[:2])))
        others = [name for name in fault.pieces if name != fault.facts.get("model")]
        if others:
            return [spot, *filter(None, [places.get(others[0])])]
        edges = {
            "west": spot._replace(x=scene.table.west),
            "east": spot._replace(x=scene.table.east),
            "south": spot._replace(y=scene.table.south),
            "north": spot._replace(y=scene.table.north),
        }
        landmark = edges.get(str(fault.facts.get("edge")))
        if fault.rule == self._state.scenario.deploy_gap.rule:
            landmark = spot._replace(y=self._state.scenario.median)
        return [spot, landmark] if landmark else []

    def _name_zones(self) -> None:
        viewport = self._viewport
        for zone in self._scene.zones:
            token = tokens.zone_token(zone, self._look, deploying=not self._state.round)
            rows = [
                row
                for row in range(viewport.rows - 1)  # The last row holds the scale.
                if zone.box.south - viewport.pixel <= viewport.point(0, row).y <= zone.box.north
            ]
            rows = rows or [viewport.rows - 2]  # A shallow south zone has only that last row.
            rows = rows if zone.half == "north" else rows[::-1]
            for column in viewport.columns // 2, viewport.columns, 0:
                if self._canvas.caption(column, rows, token):
                    break

    def _name_terrain(self) -> None:
        """Label the terrain. Once the rounds begin, a name must fit on its own piece."""
        viewport, style = self._viewport, Style(color=self._look.palette.ink, italic=True)
        for piece in self._scene.having("terrain"):
            if piece.label and piece.shape and piece.at and (cell := viewport.cell(piece.at)):
                box, name, (column, row) = bounds(piece.shape), harmless(piece.label), cell
                room = round((box.east - box.west) / viewport.pixel)
                rows = [row, row - 1, row + 1]
                if self._state.round:
                    rows = [r for r in rows if box.south <= viewport.point(0, r).y <= box.north]
                if len(name) <= room or not self._state.round:
                    name = shorten(name, max(room, _TERRAIN_NAME_WIDTH))
                    self._canvas.caption(column, rows, (name, style), gap=0)

    def _scales(self) -> None:
        """Draw the scales along the south and west sides of the view."""
        viewport, style = self._viewport, Style(color=self._look.palette.faint)
        west, south, east, north = viewport.box
        for label, x in _ticks(west, east, viewport.pixel, display().unit):
            if cell := viewport.cell(Point(x, north)):
                self._canvas.caption(cell[0], [viewport.rows - 1], (label, style))
        for label, y in _ticks(south, north, viewport.pixel, display().unit):
            if (cell := viewport.cell(Point(west, y))) and cell[1] < viewport.rows - 1:
                self._canvas.caption(0, [cell[1]], (label, style))


@lru_cache(maxsize=8)
def _ticks(low: float, high: float, pixel: float, shown_in: Unit) -> list[tuple[str, float]]:
    unit, steps = inches_per_unit(), _TICKS[shown_in]
    step = next((s for s in steps if s * unit >= _PIXELS_BETWEEN_TICKS * pixel), steps[-1])
    ticks = range(max(ceil(low / unit / step), 0) * step, int(high / unit + 1e-6) + 1, step)
    return [(str(tick), tick * unit) for tick in ticks]

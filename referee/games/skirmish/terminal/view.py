"""A skirmish in the terminal: the table, and the panels beside it."""

from collections.abc import Mapping
from math import dist

from rich.text import Text
from textual.strip import Strip

from geometry.discs import Point
from referee.dialogue.questions import Choice, Pointer, Question, Section
from referee.games.skirmish.highlights import NO_HIGHLIGHTS, Highlights
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Scene, nearest
from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.terminal.help import help_sections
from referee.games.skirmish.terminal.holdings import reach_of
from referee.games.skirmish.terminal.player_panel import PlayerPanel
from referee.games.skirmish.terminal.rule_drawing import draw_rules, fault_tape, reach_tape
from referee.games.skirmish.terminal.setup_panel import setup_panel
from referee.games.skirmish.terminal.table_diagram import draw_lines
from referee.games.skirmish.terminal.table_map import TableMap
from referee.games.skirmish.terminal.viewport import Cursor, Viewport
from referee.language import display, tr
from referee.session.game import Game
from referee.tui.theme import Look
from referee.tui.typeset import heading, strip
from referee.tui.view import GameView, Panel
from scenarios.skirmish.actions import Action
from scenarios.skirmish.engine.outlook import Outlook, outlook
from scenarios.skirmish.state import State

_CLICK_REACH = 2.5  # A click within this many pixels of a piece selects it.


class View(GameView[State, Action]):
    def __init__(self, game: Game[State, Action], look: Look) -> None:
        super().__init__(game, look)
        self.viewport: Viewport | None = None  # None while no map is shown.
        self._cursor = Cursor()
        # The last click's column and row, and the table point that it gave.
        self._clicked: tuple[int, int, Point] | None = None
        self._outlook_cache: tuple[State, Mapping[str, Outlook]] | None = None
        self._scene_cache: tuple[State, object, Scene] | None = None

    def board(self, question: Question, width: int, height: int) -> list[Strip]:
        state, pointer = self.state(question), question.pointer
        highlights = question.highlights or NO_HIGHLIGHTS
        if pointer is None:
            self._cursor = Cursor()
        if not self._has_map(question):
            self.viewport = None
            return [
                strip(row, width)
                for row in self._draw_without_map(state, highlights, width, height)
            ]
        cursor, table = self._cursor, state.scenario.table
        self.viewport = Viewport.showing(table, width, height, cursor.zoom, cursor.centre)
        if pointer and not self.viewport.cell(pointer.at):
            cursor.centre = pointer.at
            self.viewport = Viewport.showing(table, width, height, cursor.zoom, cursor.centre)
        at = pointer.at if pointer and not _arrows_select_pieces(question) else None
        return TableMap(
            state, self._scene(state), highlights, self.viewport, self.look, pointing=bool(pointer)
        ).draw(at)

    def footer(self, question: Question, width: int) -> Text:
        """The refused gap or the range to check, or else who would win, or else the legend."""
        state, highlights, look = (
            self.state(question),
            question.highlights or NO_HIGHLIGHTS,
            self.look,
        )
        scene = self._scene(state)
        if fault := highlights.gap_at_fault:
            return fault_tape(fault, look)
        is_approach = any(tokens.is_marked(each, highlights) for each in scene.having("marker"))
        if is_approach and state.round and not question.pointer and reach_of(state):
            return reach_tape(reach_of(state), look)
        for player, ahead in self._outlook(state).items():
            if ahead.wins_now:
                return heading(tr("{player} wins if the round ends now.", player=player), look)
        return tokens.legend(scene, look, width)

    def panels(self, question: Question) -> list[Panel]:
        state, highlights = self.state(question), question.highlights or NO_HIGHLIGHTS
        if not self.side_by_side(question):
            return [setup_panel(state, self.look, with_rules=self._has_map(question))]
        ahead = self._outlook(state)
        return [
            PlayerPanel(state, self._scene(state), p, ahead.get(p), highlights, self.look).panel
            for p in state.players
        ]

    def side_by_side(self, question: Question) -> bool:
        return self.state(question).stage in ("rounds", "over")

    def tools(self, question: Question) -> list[Choice]:
        pointer = question.pointer
        return (
            self._cursor.tools(pointer) if pointer and not _arrows_select_pieces(question) else []
        )

    def move_pointer(self, pointer: Pointer, east: int, north: int, *, fine: bool) -> Point:
        return self._cursor.stepped(pointer, east, north, fine=fine)

    def click_target(self, question: Question, column: int, row: int) -> str | Point | None:
        if (viewport := self.viewport) is None:
            return None
        point, pointer = viewport.point(column, row), question.pointer
        if pointer and not _arrows_select_pieces(question):
            # A second click, or one on the cursor, confirms the spot.
            if (column, row, pointer.at) == self._clicked or viewport.cell(pointer.at) == (
                column,
                row,
            ):
                return "confirm"
            point = pointer.snapped(point, self._cursor.stride)
            self._clicked = column, row, point
            return point
        pieces = self._scene(self.state(question)).pieces
        piece = nearest((each for each in pieces if question.choice(each.id)), point)
        reach = _CLICK_REACH * viewport.pixel
        if piece and piece.at and not pointer and dist(piece.at, point) <= reach:
            return piece.id
        return point

    def help(self) -> list[Section]:
        return help_sections(self.game.state)

    def _has_map(self, question: Question) -> bool:
        state, highlights = self.state(question), question.highlights or NO_HIGHLIGHTS
        is_placing = question.pointer or highlights.pins or state.stage == "survey"
        return bool(is_placing) or self._scene(state).has_positions

    def _draw_without_map(
        self, state: State, highlights: Highlights, width: int, height: int
    ) -> list[Text]:
        """The table when nothing has a position.

        In the set-up, the rules' drawings get room first.
        """
        least = len(draw_lines(state, highlights, self.look, width, 0))
        rules = draw_rules(state, self.look, width, height - least - 1)
        if not rules and (alone := draw_rules(state, self.look, width, height)):
            return alone
        margin = [Text()] * (height - len(rules) > 2 * least)
        rules = [*margin, *rules, Text()] if rules else []
        return rules + draw_lines(state, highlights, self.look, width, height - len(rules))

    def _scene(self, state: State) -> Scene:
        """The scene, cached for the board, its footer and the panels.

        Its labels depend on the language.
        """
        worded_in = display().language, display().unit
        if (
            self._scene_cache is None
            or self._scene_cache[0] is not state
            or self._scene_cache[1] != worded_in
        ):
            self._scene_cache = state, worded_in, scene_of(state)
        return self._scene_cache[2]

    def _outlook(self, state: State) -> Mapping[str, Outlook]:
        """Each player's outlook. It is cached, since it scores the round several times."""
        if self._outlook_cache is None or self._outlook_cache[0] is not state:
            self._outlook_cache = state, outlook(state) if state.stage == "rounds" else {}
        return self._outlook_cache[1]


def _arrows_select_pieces(question: Question) -> bool:
    """Whether the arrows go from piece to piece, as in the ruler."""
    return question.choice("toward:n") is not None

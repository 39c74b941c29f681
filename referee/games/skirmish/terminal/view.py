"""The stone game in the terminal: the map, or the four lines if nothing has a position."""

from collections.abc import Mapping
from math import dist

from rich.text import Text
from textual.strip import Strip

from geometry.discs import Point
from referee.dialogue.questions import Choice, Pointer, Question, Section
from referee.games.skirmish.highlights import NO_MARKS
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import nearest
from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.terminal.cursor import Cursor
from referee.games.skirmish.terminal.four_lines import draw_lines
from referee.games.skirmish.terminal.help import help_sections
from referee.games.skirmish.terminal.player_panel import PlayerPanel
from referee.games.skirmish.terminal.setup_panel import setup_panel
from referee.games.skirmish.terminal.table_map import draw_map
from referee.games.skirmish.terminal.viewport import Viewport
from referee.language import tr
from referee.session.game import Game
from referee.tui.look import Look
from referee.tui.typeset import heading
from referee.tui.view import GameView, Panel
from referee.wording.verdicts import say_result
from scenarios.skirmish.actions import Action
from scenarios.skirmish.engine.outlook import Outlook, outlook
from scenarios.skirmish.stones.state import StoneState

_CLICK_REACH = 2.5  # Pixels around a piece in which a click means it.


class View(GameView[StoneState, Action]):
    def __init__(self, game: Game[StoneState, Action], look: Look) -> None:
        super().__init__(game, look)
        self.viewport: Viewport | None = None  # Of the map, if that is on show.
        self._cursor = Cursor()
        self._clicked: tuple[int, int, Point] | None = None  # With the point that it gave.
        self._ahead: tuple[StoneState, Mapping[str, Outlook]] | None = None

    def board(self, question: Question, width: int, height: int) -> list[Strip]:
        state, pointer = self.state(question), question.pointer
        marks = question.marks or NO_MARKS
        if pointer is None:
            self._cursor = Cursor()
        if not (pointer or marks.pins or state.stage == "survey" or scene_of(state).mapped):
            self.viewport = None
            return draw_lines(state, marks, self.look, width, height)
        cursor, table = self._cursor, state.scenario.table
        self.viewport = Viewport.showing(table, width, height, cursor.zoom, cursor.centre)
        if pointer and not self.viewport.cell(pointer.at):
            cursor.centre = pointer.at
            self.viewport = Viewport.showing(table, width, height, cursor.zoom, cursor.centre)
        at = pointer.at if pointer and not _jumps(question) else None
        return draw_map(state, marks, at, self.viewport, self.look)

    def footer(self, question: Question, width: int) -> Text:
        """Who has won or is about to, or else the key to the stones' letters."""
        state, look = self.state(question), self.look
        if state.result:
            return heading(say_result(self.game, self.game.rules.standing(state)), look)
        for player, ahead in self._outlook(state).items():
            if ahead.wins_now:
                return heading(tr("{player} wins if the round ends now.", player=player), look)
        return tokens.legend(look, width)

    def panels(self, question: Question) -> list[Panel]:
        state, marks = self.state(question), question.marks or NO_MARKS
        if not self.side_by_side(question):
            return [setup_panel(state, self.look)]
        ahead = self._outlook(state)
        return [PlayerPanel(state, p, ahead.get(p), marks, self.look).panel for p in state.players]

    def side_by_side(self, question: Question) -> bool:
        return self.state(question).stage in ("rounds", "over")

    def tools(self, question: Question) -> list[Choice]:
        pointer = question.pointer
        return self._cursor.tools(pointer) if pointer and not _jumps(question) else []

    def stepped(self, pointer: Pointer, east: int, north: int, *, fine: bool) -> Point:
        return self._cursor.stepped(pointer, east, north, fine=fine)

    def clicked(self, question: Question, column: int, row: int) -> str | Point | None:
        if (viewport := self.viewport) is None:
            return None
        point, pointer = viewport.point(column, row), question.pointer
        if pointer and not _jumps(question):
            # A second click, or one on the cursor, confirms the spot.
            if (column, row, pointer.at) == self._clicked or viewport.cell(pointer.at) == (
                column,
                row,
            ):
                return "confirm"
            point = pointer.settled(point, self._cursor.stride)
            self._clicked = column, row, point
            return point
        pieces = scene_of(self.state(question)).pieces
        piece = nearest((each for each in pieces if question.choice(each.id)), point)
        reach = _CLICK_REACH * viewport.pixel
        if piece and piece.at and not pointer and dist(piece.at, point) <= reach:
            return piece.id
        return point

    def help(self) -> list[Section]:
        return help_sections(in_set_up=not self.game.state.round)

    def _outlook(self, state: StoneState) -> Mapping[str, Outlook]:
        """It scores the round several times over, so is worked out once for each state."""
        if self._ahead is None or self._ahead[0] is not state:
            self._ahead = state, outlook(state) if state.stage == "rounds" else {}
        return self._ahead[1]


def _jumps(question: Question) -> bool:
    """Whether the arrows go from piece to piece, as in the ruler."""
    return question.choice("toward:n") is not None

"""The stone game in the terminal: the map, or the four lines if nothing has a position."""

from collections.abc import Mapping
from math import dist

from rich.text import Text
from textual.strip import Strip

from geometry.discs import Point
from referee.dialogue.questions import Question
from referee.games.skirmish.highlights import NO_MARKS
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import nearest
from referee.games.skirmish.terminal import keys
from referee.games.skirmish.terminal.cursor import Cursor
from referee.games.skirmish.terminal.four_lines import draw_lines
from referee.games.skirmish.terminal.help import help_sections
from referee.games.skirmish.terminal.panel import panel
from referee.games.skirmish.terminal.table_map import draw_map
from referee.games.skirmish.terminal.viewport import Viewport
from referee.session.game import Game
from referee.tui.kept import Kept
from referee.tui.keys import Keys
from referee.tui.look import Look
from referee.tui.view import GameView, HelpRows, Tool
from scenarios.skirmish.actions import Action
from scenarios.skirmish.stones.state import StoneState

_CLICK_REACH = 2.5  # Pixels around a piece in which a click means it.


class View(GameView[StoneState, Action]):
    KEYS = keys.KEYS

    def __init__(self, game: Game[StoneState, Action], look: Look) -> None:
        super().__init__(game, look)
        self.viewport: Viewport | None = None  # Of the map, if that is on show.
        self._cursor = Cursor()
        self._clicked: tuple[int, int, Point] | None = None  # With the point that it gave.
        self._panel = Kept[list[Text]]()

    def board(self, question: Question, width: int, height: int) -> list[Strip]:
        state, pointer = self.state(question), question.pointer
        marks = question.marks or NO_MARKS
        if pointer is None:
            self._cursor = Cursor()
        if not (pointer or marks.pins or state.stage == "survey" or scene_of(state).mapped):
            self.viewport = None
            return draw_lines(state, marks, self.look, width, height)
        cursor, table = self._cursor, state.settings.table
        self.viewport = Viewport.showing(table, width, height, cursor.zoom, cursor.centre)
        if pointer and not self.viewport.cell(pointer.at):
            cursor.centre = pointer.at
            self.viewport = Viewport.showing(table, width, height, cursor.zoom, cursor.centre)
        at = pointer.at if pointer and not _jumps(question) else None
        return draw_map(state, marks, at, self.viewport, self.look)

    def side(self, question: Question, width: int, height: int) -> list[Text]:
        # The look ahead scores the round several times over, so it is not redone for each key.
        state, mapped = self.state(question), self.viewport is not None
        return self._panel.showing(
            (state, width, height, mapped, self.look.fingerprint),
            lambda: panel(self.game, state, self.look, width, height, mapped=mapped),
        )

    def keys(self, question: Question) -> Keys:
        if question.typing and question.typing.kind == "notation":
            return {}
        return keys.piece_keys(self.state(question), question.choices)

    def tools(self, question: Question) -> list[Tool]:
        pointer = question.pointer
        return self._cursor.tools(pointer) if pointer and not _jumps(question) else []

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

    def help(self) -> Mapping[str, HelpRows]:
        return help_sections(in_set_up=not self.game.state.round)


def _jumps(question: Question) -> bool:
    """Whether the arrows go from piece to piece, as in the ruler."""
    return question.choice("toward:n") is not None

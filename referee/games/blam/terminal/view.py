"""Blam! in the terminal: the board with the move that is being considered, and the players."""

from textual.strip import Strip

from referee.dialogue.questions import Question, Section
from referee.games.blam.highlights import Highlights
from referee.games.blam.terminal.chessboard import Cell, draw_board
from referee.games.blam.terminal.panel import player_panel
from referee.language import tr
from referee.tui.typeset import strip
from referee.tui.view import GameView, Panel
from scenarios.blam.actions import Action
from scenarios.blam.board import SIDE, square_name
from scenarios.blam.game import State


class View(GameView[State, Action]):
    framed, least_rows = False, 2 * SIDE
    _cell = Cell(5, 2)

    def board(self, question: Question, width: int, height: int) -> list[Strip]:
        self._cell = Cell.fitting(width, height)
        highlights = question.highlights or Highlights()
        lines = draw_board(self.state(question), highlights, self._cell, height, self.look)
        return [strip(line, lines[0].cell_len) for line in lines]

    def panels(self, question: Question) -> list[Panel]:
        state, highlights = self.state(question), question.highlights or Highlights()
        scores = enumerate(self.game.rules.standing(state).score.values())
        return [player_panel(state, seat, score, highlights, self.look) for seat, score in scores]

    def click_target(self, question: Question, column: int, row: int) -> str | None:
        square = self._cell.square(column, row)
        return None if square is None else f"square:{square_name(square)}"

    def help(self) -> list[Section]:
        rows = [
            ("blam Ana Ben Cleo", tr("Begin a game of Blam!")),
            ("←↑↓→", tr("Choose the square. Enter, or a second click, plays.")),
            ("d4", tr("Play there, with the size that is chosen.")),
            ("3d4  3d4 1e5 2a1", tr("Pips and square, one move or several.")),
            ("→  ✗  *", tr("Beside a pyramid: it would be pushed, would fall, or came last.")),
        ]
        return [Section(tr("Blam!"), rows=rows)]

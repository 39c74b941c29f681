"""Blam! in the terminal: the board with the move that is being considered, and the players."""

from rich.text import Text
from textual.strip import Strip

from referee.dialogue.questions import Question, Section
from referee.games.blam.highlights import Marks
from referee.games.blam.terminal.chessboard import Cell, draw_board
from referee.games.blam.terminal.panel import player_panel
from referee.language import tr
from referee.tui.typeset import heading
from referee.tui.view import GameView, Panel
from referee.wording.verdicts import say_result
from scenarios.blam.actions import Action
from scenarios.blam.board import square_name
from scenarios.blam.game import State


class View(GameView[State, Action]):
    _cell = Cell(5, 2)

    def board(self, question: Question, width: int, height: int) -> list[Strip]:
        state, marks = self.state(question), question.marks or Marks()
        self._cell = Cell.fitting(width, height)
        last = state.last and state.last.square
        return draw_board(state.position, self._cell, self.look, last, marks.square, marks.move)

    def title(self) -> str:
        return tr("Overloaded") if self.game.state.position.overloaded else tr("Board")

    def footer(self, question: Question, width: int) -> Text:
        state = self.state(question)
        if (standing := self.game.rules.standing(state)).result:
            return heading(say_result(self.game, standing), self.look)
        if state.repeated:
            return Text(tr("The position repeats. You may stop."), self.look.palette.wary)
        return Text(tr("Last move: {move}", move=str(state.last)) if state.last else "")

    def panels(self, question: Question) -> list[Panel]:
        state, marks = self.state(question), question.marks or Marks()
        scores = enumerate(self.game.rules.standing(state).score.values())
        return [player_panel(state, seat, score, marks, self.look) for seat, score in scores]

    def clicked(self, question: Question, column: int, row: int) -> str | None:
        square = self._cell.square(column, row)
        return None if square is None else f"square:{square_name(square)}"

    def help(self) -> list[Section]:
        rows = [
            ("blam Ana Ben Cleo", tr("Begin a game of Blam!")),
            ("←↑↓→", tr("Choose the square. Enter, or a second click, plays.")),
            ("d4", tr("Play there, with the size that is chosen.")),
            ("3d4  3d4 1e5 2a1", tr("Pips and square, one move or several.")),
            ("●  ●●  ●●●", tr("A pyramid: its owner's shape, once a pip.")),
            ("●●→  e5  ✗", tr("The preview: where it goes, or that it falls.")),
        ]
        return [Section(tr("Blam!"), rows=rows)]

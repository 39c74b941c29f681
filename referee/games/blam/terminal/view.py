"""Blam! in the terminal: its keys, and the board with the move that is being considered."""

from collections.abc import Mapping
from typing import ClassVar

from rich.text import Text
from textual.strip import Strip

from referee.dialogue.questions import Question
from referee.games.blam.highlights import Marks
from referee.games.blam.terminal.chessboard import Cell, draw_board
from referee.games.blam.terminal.panel import panel
from referee.language import mark, tr
from referee.tui.keys import Key
from referee.tui.view import GameView, HelpRows
from scenarios.blam.actions import Action
from scenarios.blam.board import square_name
from scenarios.blam.game import State

_BLAM = mark("Blam!")


class View(GameView[State, Action]):
    KEYS: ClassVar = {
        "larger": Key("+", mark("A larger pyramid."), _BLAM),
        "smaller": Key("-", mark("A smaller pyramid."), _BLAM),
        "hint": Key("=", mark("A hint."), _BLAM),
        "computer": Key("*", mark("Give a seat to the computer."), _BLAM),
        "stop": Key(".", mark("Stop, when all agree."), _BLAM),
    }
    _cell = Cell(5, 2)

    def board(self, question: Question, width: int, height: int) -> list[Strip]:
        state, marks = self.state(question), question.marks or Marks()
        self._cell = Cell.fitting(width, height)
        last = state.last and state.last.square
        return draw_board(state.position, self._cell, self.look, last, marks.square, marks.move)

    def side(self, question: Question, width: int, height: int) -> list[Text]:
        marks = question.marks or Marks()
        levels = marks.levels or [None] * len(self.game.players)
        return panel(self.game, self.state(question), levels, marks.pips, self.look, width)

    def clicked(self, question: Question, column: int, row: int) -> str | None:
        square = self._cell.square(column, row)
        return None if square is None else f"square:{square_name(square)}"

    def help(self) -> Mapping[str, HelpRows]:
        rows = [
            ("←↑↓→", tr("Choose the square. Enter, or a second click, plays.")),
            ("3d4  3d4 1e5 2a1", tr("Pips and square, one move or several.")),
            ("●  ●●  ●●●", tr("A pyramid: its owner's shape, once a pip.")),
            ("●●→  e5  ✗", tr("The preview: where it goes, or that it falls.")),
        ]
        return {_BLAM: rows}

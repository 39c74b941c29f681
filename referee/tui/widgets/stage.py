"""The middle of the screen: the board, and what stands beside it."""

from collections import defaultdict
from functools import partial

from rich.text import Text
from textual import events
from textual.strip import Strip

from referee.dialogue.questions import Question
from referee.tui.controls import Controls
from referee.tui.kept import Kept
from referee.tui.widgets.pane import Pane
from referee.tui.widgets.used import Used

_SIDE_WIDTH = 35  # The least that is left beside the board.


class Stage(Pane):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._board_width = 0
        self._rows = defaultdict[int, Kept[Strip]](Kept)

    def draw(self, question: Question, width: int, height: int) -> list[Strip]:
        view = self.controls.view
        assert view is not None
        board = view.board(question, width - _SIDE_WIDTH - 1, height)[:height]
        self._board_width = board[0].cell_length
        board += [Strip.blank(self._board_width)] * (height - len(board))
        room = width - self._board_width - 1
        side = view.side(question, room, height)
        beside = self.set([*side, *[Text()] * (height - len(side))][:height], room)
        return [
            self._rows[row].showing(halves, partial(_side_by_side, *halves))
            for row, halves in enumerate(zip(board, beside, strict=True))
        ]

    def clicked(self, column: int, row: int) -> None:
        if column < self._board_width:
            self.controls.click(column, row)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel("wheel+up")

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel("wheel+down")

    def _wheel(self, key: str) -> None:
        self.controls.press(key)
        self.post_message(Used())


def _side_by_side(left: Strip, right: Strip) -> Strip:
    return Strip.join([left, Strip.blank(1), right])

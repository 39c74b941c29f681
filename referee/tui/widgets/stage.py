"""The middle of the screen: the board and what stands beside it, or a page."""

from rich.text import Text
from textual import events
from textual.strip import Strip

from referee.tui import typeset
from referee.tui.asks import Ask, Click
from referee.tui.widgets.pane import Pane

_SIDE_WIDTH = 35  # The least that is left beside the board.
_COLUMN_WIDTH = 38


class Stage(Pane):
    _board_width = 0

    def draw(self, ask: Ask, width: int, height: int) -> list[Strip]:
        view = self.desk.view
        if ask.page is not None or view is None:
            self._board_width = 0
            lines = [Text.assemble(" ", line) for line in self._page(ask, width - 2, height)]
            return self.set(_filled(lines, height), width)
        board = view.board(width - _SIDE_WIDTH - 1, height)
        self._board_width = board[0].cell_length
        board += [Strip.blank(self._board_width)] * (height - len(board))
        room = width - self._board_width - 1
        side = self.set(_filled(view.side(room, height), height), room)
        return [
            Strip.join([left, Strip.blank(1), right])
            for left, right in zip(board, side, strict=False)
        ]

    def _page(self, ask: Ask, width: int, height: int) -> list[Text]:
        dialogue = self.dialogue
        text = typeset.wrapped(ask.page or (), width)
        listed = [(index, choice) for index, choice in enumerate(ask.choices) if choice.listed]
        if not listed:
            dialogue.scroll = min(dialogue.scroll, max(len(text) - height, 0))
            return text[dialogue.scroll :][:height]
        room = max(height - len(text), 1)
        short = len(listed) <= 2 * room and all(len(c.label) < _COLUMN_WIDTH - 2 for _, c in listed)
        if len(listed) > room and not short:
            row = next((n for n, (index, _) in enumerate(listed) if index == dialogue.highlight), 0)
            listed = listed[min(max(row - room // 2, 0), len(listed) - room) :][:room]
        rows = [
            typeset.button(c, index, self.look, index == dialogue.highlight) for index, c in listed
        ]
        if len(rows) > room:
            half = (len(rows) + 1) // 2
            pairs = zip(rows[:half], _filled(rows[half:], half), strict=True)
            rows = [Text.assemble(a, " " * (_COLUMN_WIDTH + 1 - a.cell_len), b) for a, b in pairs]
        return [*text, *rows]

    def clicked(self, column: int, row: int) -> None:
        if column < self._board_width:
            self.dialogue.click(Click(column, row))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel("wheel-up" if self._board_width else "up")

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel("wheel-down" if self._board_width else "down")

    def _wheel(self, key: str) -> None:
        self.dialogue.press(key)
        self.post_message(self.Used())


def _filled(lines: list[Text], height: int) -> list[Text]:
    return [*lines, *[Text()] * (height - len(lines))][:height]

"""A part of the screen that is drawn line by line, and repainted only where it changed."""

import os
from itertools import zip_longest

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from referee.dialogue.conversation import say_crash
from referee.dialogue.questions import Question
from referee.tui import typeset
from referee.tui.controls import Controls
from referee.tui.widgets.used import Used


class Pane(Widget):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.controls, self.look = controls, controls.look
        self._lines: list[Strip] = []
        self._ground = Style()

    def draw(self, question: Question, width: int, height: int) -> list[Strip]:
        """The lines to show. The height is the most that there is room for."""
        raise NotImplementedError

    def redraw(self, question: Question, width: int, height: int) -> int:
        """Draw again, and return the number of rows taken."""
        try:
            lines = self.draw(question, width, height)
        except Exception as error:  # The other panes, and the game, go on without this one.
            if os.environ.get("REFEREE_DEBUG"):
                raise
            lines = self.set(typeset.wrapped([Text(say_crash(error))], width), width)[:height]
        if self.look.ascii_only:
            plain = self.look.printable
            lines = [Strip([Segment(plain(s.text), s.style) for s in line]) for line in lines]
        if len(lines) != len(self._lines):
            self.styles.height = len(lines)
        changed = [
            row for row, (old, new) in enumerate(zip_longest(self._lines, lines)) if old != new
        ]
        self._lines = [
            line if row in changed else self._lines[row] for row, line in enumerate(lines)
        ]  # A line that is kept keeps what Textual has worked out about it.
        if changed:
            self.refresh(*(Region(0, row, width, 1) for row in changed))
        return len(lines)

    @staticmethod
    def set(texts: list[Text], width: int) -> list[Strip]:
        return [typeset.strip(text, width) for text in texts]

    def render_lines(self, crop: Region) -> list[Strip]:
        self._ground = self.rich_style  # Textual works it out anew each time it is asked.
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        line = self._lines[y] if y < len(self._lines) else Strip.blank(self.size.width)
        return line.apply_style(self._ground).adjust_cell_length(self.size.width)

    def on_click(self, event: events.Click) -> None:
        meta = event.style.meta
        if "choice" in meta:
            self.controls.pick(meta["choice"])
        elif "key" in meta:
            self.controls.press(meta["key"])
        elif "text" in meta:
            self.controls.text = meta["text"]
        else:
            self.clicked(event.x, event.y)
        self.post_message(Used())

    def clicked(self, column: int, row: int) -> None:
        """A click on nothing that is a button."""

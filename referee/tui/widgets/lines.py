"""A widget that is drawn line by line, and repainted only where it changed."""

import os
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest

from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from referee.dialogue.conversation import say_crash
from referee.tui import typeset
from referee.tui.controls import Controls

Drawing = Callable[[int, int], Sequence[Strip]]  # Takes the width and height.


class RedrawRequested(Message):
    """A key, a paste or a click was acted on."""


class Lines(Widget):
    def __init__(self, controls: Controls, id: str | None = None) -> None:
        super().__init__(id=id)
        self.controls, self.look = controls, controls.look
        self._drawing: Drawing = lambda width, height: ()
        self._lines: list[Strip] = []
        self._drawn_size = Size()
        self._background = Style()

    def show_drawing(self, drawing: Drawing) -> None:
        """Show the drawing. It is called again whenever the widget's size changes."""
        self._drawing, old = drawing, self._lines
        self._draw()
        pairs = enumerate(zip_longest(old, self._lines))
        changed = [Region(0, y, self.size.width, 1) for y, (was, now) in pairs if was is not now]
        if not self.size:  # It is hidden, so which rows will change is not known yet.
            self.refresh()
        elif changed:
            self.refresh(*changed)

    def show_texts(self, texts: Sequence[Text]) -> None:
        """Show the texts, one to a row, and set the widget's height to match."""
        self.set_height(len(texts))
        self.show_drawing(lambda width, _: strips(texts, width))

    def set_height(self, rows: int) -> None:
        if (height := self.styles.height) is None or height.cells != rows:
            self.styles.height = rows

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.size != self._drawn_size:
            self._draw()
        self._background = self.rich_style  # Stored, because Textual recomputes it on every access.
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        line = self._lines[y] if y < len(self._lines) else Strip([])
        return line.adjust_cell_length(self.size.width, Style()).apply_style(self._background)

    def on_click(self, event: events.Click) -> None:
        meta = event.style.meta
        if "choice" in meta:
            self.controls.pick(meta["choice"])
        elif "text" in meta:
            self.controls.edit(meta["text"])
        else:
            self.clicked(event.x - self.gutter.left, event.y - self.gutter.top)
        self.post_message(RedrawRequested())

    def clicked(self, column: int, row: int) -> None:
        """Called for a click that is on no button. The frame's top edge is row -1."""

    def _draw(self) -> None:
        self._drawn_size = width, height = self.size
        try:
            lines = self._drawing(width, height) if width and height else ()
        except Exception as error:  # A failure in one widget must not stop the others or the game.
            if os.environ.get("REFEREE_DEBUG"):
                raise
            lines = strips(typeset.wrapped([Text(say_crash(error))], width), width)
        # Reusing an unchanged line keeps Textual's caches for it.
        pairs = zip_longest(self._lines[: len(lines)], lines)
        self._lines = [old if old == new else new for old, new in pairs]


def strips(texts: Iterable[Text], width: int) -> list[Strip]:
    return [typeset.strip(text, width) for text in texts]


class Framed(Widget):
    """A widget with titles in its border. They are `Text`, so are never read as markup."""

    _titles: tuple[Text, Text] | None = None

    def set_titles(self, title: Text, footer: Text | None = None) -> None:
        titles = title, footer or Text()
        if titles != self._titles:  # Setting them repaints the whole frame.
            self._titles = titles
            self.border_title, self.border_subtitle = (text or None for text in titles)

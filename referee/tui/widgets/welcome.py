"""The name in large letters, for a screen that has no game to show."""

from rich.text import Text
from textual.strip import Strip

from referee.language import tr
from referee.tui import typeset
from referee.tui.widgets.lines import Lines, strips

_NAME = (
    "█▀▀█ █▀▀▀ █▀▀▀ █▀▀▀ █▀▀█ █▀▀▀ █▀▀▀",
    "█▀█▀ █▀▀  █▀▀  █▀▀  █▀█▀ █▀▀  █▀▀ ",
    "▀  ▀ ▀▀▀▀ ▀    ▀▀▀▀ ▀  ▀ ▀▀▀▀ ▀▀▀▀",
)
_PLAIN_NAME = "R E F E R E E", "============="


class Welcome(Lines):
    def show(self) -> None:
        self.show_drawing(self._centred)

    def _centred(self, width: int, height: int) -> list[Strip]:
        name = _PLAIN_NAME if self.look.ascii_only else _NAME
        promise = tr("Every action is saved as it is entered, so quit whenever you like.")
        lines = [typeset.heading(row, self.look) for row in name]
        lines = [*lines, typeset.faint(promise, self.look)][-height:]
        for line in lines:
            line.align("center", width)
        return strips([*[Text()] * ((height - len(lines) + 1) // 2), *lines], width)

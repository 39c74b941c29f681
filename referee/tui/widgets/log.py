"""The last verdicts, and under them whatever the open question has to show."""

from rich.text import Text
from textual.strip import Strip

from referee.language import tr
from referee.tui import typeset
from referee.tui.asks import Ask
from referee.tui.widgets.pane import Pane


class Log(Pane):
    least = 4  # Rows. It takes more when the last verdict needs them.

    def draw(self, ask: Ask, width: int, height: int) -> list[Strip]:
        entries = [*self.desk.journal.last(self.least), *filter(None, [ask.detail])]
        latest = typeset.remark_lines(entries.pop(), self.look, width, True) if entries else []
        if len(latest) > height:
            more = typeset.faint("      " + tr("… The log has the rest."), self.look)
            latest = [*latest[: height - 1], more]
        lines = latest
        while entries and len(lines) < self.least:
            older = typeset.remark_lines(entries.pop(), self.look, width, False)
            lines = older[: self.least - len(lines)] + lines  # Its beginning says the most.
        rows = max(self.least, len(latest))
        return self.set([*[Text()] * rows, *lines][-rows:], width)

    def clicked(self, column: int, row: int) -> None:
        if not self.desk.asking and not self.desk.text:
            self.dialogue.press("pageup")

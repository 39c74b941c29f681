"""The last verdicts."""

from collections.abc import Sequence

from rich.text import Text
from textual.strip import Strip

from referee.language import tr
from referee.tui import typeset
from referee.tui.widgets.lines import Framed, Lines, strips
from referee.wording.verdicts import Remark

_FRAME = 2  # The width of the two borders.
_MAX_ROWS = 6  # The most rows that one verdict may take from the board.


class Log(Lines, Framed):
    _shown: object = None

    def show(self, room: int, *, may_grow: bool) -> None:
        """Draw the log in `room` rows. With `may_grow`, a refusal or a warning may take more."""
        controls, frame = self.controls, self.gutter.height
        last = [remark for entry in controls.person.log.last(1) for remark in entry]
        is_news = (
            may_grow and (controls.person.last_verdict or controls.is_idle) and not controls.text
        )
        if is_news and (room > frame or any(each.tone in ("refused", "warning") for each in last)):
            rows = len(
                typeset.remark_lines(_without_codes(last), self.look, self.app.size.width - _FRAME)
            )
            room = max(room, min(rows, _MAX_ROWS) + frame)
        self.display = bool(last) and room > frame
        self.set_height(max(room, 0))
        if (shown := (self.controls.version, last)) != self._shown:
            self._shown = shown
            self.set_titles(Text(tr("Log")))
            self.show_drawing(self._latest)

    def clicked(self, column: int, row: int) -> None:
        self.controls.command("log")

    def _latest(self, width: int, height: int) -> Sequence[Strip]:
        lines: list[Text] = []
        for entry in reversed(self.controls.person.log.last(height)):
            if (room := height - len(lines)) <= 0:
                break
            own = typeset.remark_lines(_without_codes(entry), self.look, width, dimmed=bool(lines))
            if len(own) > room:  # Keep the start of a verdict, which matters most.
                last = own[room - 1].copy()
                last.rstrip()
                own = [*own[: room - 1], last + typeset.faint(" …", self.look)]
            lines = own + lines
        return strips([*[Text()] * (height - len(lines)), *lines], width)


def _without_codes(remarks: Sequence[Remark]) -> list[Remark]:
    """Strip the rule codes, which an entry's detail view and the rules page still show."""
    return [remark._replace(rule="") for remark in remarks]

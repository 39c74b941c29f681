"""The last verdicts, and under them whatever the open question has to show."""

from collections.abc import Sequence

from rich.text import Text
from textual.strip import Strip

from referee.dialogue.questions import Question
from referee.language import tr
from referee.tui import typeset
from referee.tui.widgets.pane import Pane
from referee.wording.verdicts import Remark


class Log(Pane):
    least = 4  # Rows. It takes more when the last verdict needs them.

    def draw(self, question: Question, width: int, height: int) -> list[Strip]:
        person = self.controls.person
        entries = person.log.last(self.least)
        detail = list(question.detail)
        if complaint := self.controls.complaint(question):
            detail.append(Remark("refused", f"{complaint} " + tr("Esc clears it.")))
        # A refusal or a warning stays whole above the question that follows it.
        last = entries[-1] if entries else ()
        needs_reading = person.last and any(r.tone in ("refused", "warning") for r in last)
        if entries and (needs_reading or not detail):
            detail = [*entries.pop(), *(each for each in detail if not _repeats(each, last))]
        latest = typeset.remark_lines(detail, self.look, width, True)
        if len(latest) > height:
            more = typeset.faint("      " + tr("… The log has the rest."), self.look)
            latest = [*latest[: height - 1], more]
        lines = latest
        while entries and len(lines) < self.least:
            older = typeset.remark_lines(entries.pop(), self.look, width, False)
            lines = self._beginning(older, self.least - len(lines)) + lines
        rows = max(self.least, len(latest))
        return self.set([*[Text()] * rows, *lines][-rows:], width)

    def _beginning(self, lines: list[Text], rows: int) -> list[Text]:
        """The beginning of a verdict says the most."""
        if len(lines) <= rows:
            return lines
        last = lines[rows - 1].copy()
        last.rstrip()
        return [*lines[: rows - 1], last + typeset.faint(" …", self.look)]

    def clicked(self, column: int, row: int) -> None:
        if not self.controls.conversation.asking and not self.controls.text:
            self.controls.pick("log")


def _repeats(remark: Remark, entry: Sequence[Remark]) -> bool:
    return remark.tone == "refused" and any(remark.text in other.text for other in entry)

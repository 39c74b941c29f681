"""The box around the prompt: the question, the matches for the typed text, and their verdicts."""

from collections.abc import Iterator

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Label

from referee.dialogue.finder import initials, is_complete_answer
from referee.dialogue.search import Suggestion
from referee.language import harmless, mark, tr, trn
from referee.tui import typeset
from referee.tui.controls import Controls, PromptState
from referee.tui.form_controls import accepts_text
from referee.tui.theme import SEAT_GLYPHS
from referee.tui.widgets.lines import Framed, Lines
from referee.tui.widgets.prompt import Prompt
from referee.wording.verdicts import Remark

_FRAME = 2  # The width of the two borders.
_MIN_ROWS, _MIN_MATCHES = 4, 2
_FIELD_HINTS = {
    "text": mark("Type here. Enter moves on"),
    "count": mark("Type a number. Enter moves on"),
    "choice": mark("← → or a few letters choose. Enter moves on"),
    "flow": mark("Type, click or press → to set it. Enter moves on"),
}


class CommandBox(Vertical, Framed):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls, self._look = controls, controls.look
        self._lines, self.prompt = Lines(controls), Prompt(controls)

    def compose(self) -> ComposeResult:
        yield self._lines
        yield Horizontal(Label("›"), self.prompt)

    def show(self, offers: PromptState, *, in_panel: bool, spare_rows: int) -> int:
        """Draw the box, and return how many rows it takes. The matches shrink to fit `spare_rows`.

        With `in_panel`, a panel already shows the question's title and list.
        """
        question, (width, height) = offers.question, self.app.size
        rows = () if in_panel and not (question.form or question.comparison) else offers.rows
        remarks = offers.preview.remarks
        if not (remarks or (rows and self._controls.is_idle)):
            remarks = [each for each in question.detail if not self._is_in_the_log(each)]
        if question.comparison:  # The page shows the notes under the comparison table.
            remarks = [each for each in remarks if each.tone != "note"]
        lines = typeset.remark_lines(remarks, self._look, width - _FRAME - 1, numbered=False)
        if rows:
            # A fixed height avoids laying the screen out again at each letter.
            steady = min(max(height // 6, _MIN_ROWS), spare_rows - 1 - self.gutter.height)
            least = _MIN_MATCHES if steady >= _MIN_ROWS else 1
            room = max(steady - len(lines), least)
            matches = list(self._matches(offers, room))
            lines = [*matches, *[Text()] * (room - len(matches)), *lines]
        self._lines.show_texts(lines := lines[: height // 2])
        title = offers.field.label if offers.field else "" if in_panel else question.title
        self.set_titles(Text(harmless(title)), self._footer(offers))
        self.prompt.placeholder = self._look.printable(f" {self._hint(offers)}")
        self.prompt.sync_text()
        return len(lines) + 1 + self.gutter.height

    def _is_in_the_log(self, remark: Remark) -> bool:
        person = self._controls.person
        if remark.tone != "refused" or self._controls.text or not person.refused:
            return False
        return any(remark.text in each.text for entry in person.log.last(1) for each in entry)

    def _matches(self, offers: PromptState, room: int) -> Iterator[Text]:
        """Draw the visible matches. The rules are run for these rows only."""
        choices = [row.choice for row in offers.rows]
        place = choices.index(offers.marked) if offers.marked in choices else 0
        for row in offers.rows[max(place - room + 1, 0) :][:room]:
            yield self._match(row, is_marked=row.choice is offers.marked)

    def _match(self, row: Suggestion, *, is_marked: bool) -> Text:
        choice, look, palette = row.choice, self._look, self._look.palette
        text = Text.assemble((" ▶ " if is_marked else "   ", palette.accent))
        if choice.seat is not None:
            text.append(f"{SEAT_GLYPHS[choice.seat]} ", look.seat(choice.seat))
        text.append(typeset.label(choice))
        if fault := next((r for r in row.preview().remarks if r.tone == "refused"), None):
            why = "" if is_marked else look.with_fractions(harmless(fault.text))
            text.append(f"  ✗ {why}", palette.bad)
        text.style = typeset.clickable("choice", choice.id)
        if is_marked:
            text.style += Style(bgcolor=palette.bar, bold=True)
        return text

    def _footer(self, offers: PromptState) -> Text:
        if self._controls.text:
            return Text(self._advice(offers))
        return typeset.faint(tr("? for help"), self._look)

    def _advice(self, offers: PromptState) -> str:
        controls, question, count = self._controls, offers.question, len(offers.rows)
        if offers.field and accepts_text(offers.field):
            return tr("Enter moves on")
        if not controls.text.strip() or offers.marked or question.searchable:
            return ""
        if is_complete_answer(controls.conversation, question, controls.text):
            return tr("Enter judges the line") if controls.is_idle else ""
        if count:
            return trn("{count} fits: ↓ marks it", "{count} fit: type on, or ↓ to mark one", count)
        if controls.is_idle and any(controls.completion()[1:]):
            return ""  # It may yet become a line of notation.
        return tr("Nothing fits. Esc clears it")

    def _hint(self, offers: PromptState) -> str:
        controls, question = self._controls, offers.question
        typing, dialogue = question.typing, controls.conversation.dialogue
        if question.form:
            return tr(_FIELD_HINTS[offers.field.kind]) if offers.field else ""
        if controls.is_idle and dialogue and (example := dialogue.example()):
            return tr("Type a few letters, such as “{example}”, or click", example=example)
        if typing and typing.hint:
            return typing.hint
        if initials(controls.conversation, question):
            return tr("Press an underlined letter, or click")
        if question.searchable or offers.has_list:
            return tr("Type to search")
        if not controls.is_idle and typing and typing.kind != "notation":
            return tr("Type here")
        return tr("Type a few letters, or click")

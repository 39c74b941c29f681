"""The keys that apply now, or the words that could come next. Each can be clicked."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from referee.dialogue.completion import complete
from referee.dialogue.questions import Choice, Question
from referee.language import joined, tr
from referee.tui import typeset
from referee.tui.widgets.pane import Pane

_LEAST_ROWS = 2


class KeyBar(Pane):
    def draw(self, question: Question, width: int, height: int) -> list[Strip]:
        if self.controls.text and not self.controls.conversation.asking:
            rows = typeset.flowed(self._completions(), width - 1)[:_LEAST_ROWS]
        elif self.controls.text and not question.searchable:
            rows = [self._while_typing(question)]
        else:
            rows = self._buttons(question, width - 1, height)
        lines = [Text.assemble(" ", Text("  ").join(row)) for row in rows]
        return self.set(lines + [Text()] * (_LEAST_ROWS - len(lines)), width)

    def _buttons(self, question: Question, width: int, height: int) -> list[list[Text]]:
        controls = self.controls
        keys, highlighted = controls.keys(question), controls.highlighted(question)
        buttons, wanted = self._hints(question), None
        for choice in question.choices:
            own = [key for key in keys[choice.id] if key.startswith(controls.begun)]
            if choice.label and not choice.listed and (own or not controls.begun):
                button = typeset.button(choice, own, self.look, short=True)
                button.style = typeset.clickable("choice", choice.id)
                if highlighted and choice.id == highlighted.id:
                    wanted, button.style = button, button.style + Style(reverse=True)
                buttons.append(button)
        rows = typeset.flowed(buttons, width)
        row = next((n for n, items in enumerate(rows) if any(i is wanted for i in items)), 0)
        return rows[max(row - height + 1, 0) :][:height]

    def _while_typing(self, question: Question) -> list[Text]:
        """Characters are text now, and no longer keys."""
        clear = (["escape"], tr("clear"))
        is_stray = self.controls.complaint(question)
        return self._key_buttons([clear] if is_stray else [(["enter"], tr("answer")), clear])

    def _hints(self, question: Question) -> list[Text]:
        """The keys that belong to no one choice."""
        hints = [(tool.keys, tool.label) for tool in self.controls.tools(question) if tool.label]
        arrow = question.choice("toward:n")
        if any(choice.listed for choice in question.choices):
            hints.append((["up"], tr("choose")))
            if self.controls.highlighted(question):
                hints.append((["enter"], tr("go")))
        elif question.page:
            hints.append((["up"], tr("scroll")))
        elif arrow and not arrow.label:
            hints.append((["up"], tr("choose")))
        return self._key_buttons(hints)

    def _key_buttons(self, hints: Sequence[tuple[Sequence[str], str]]) -> list[Text]:
        buttons = [typeset.button(Choice("", label), keys, self.look) for keys, label in hints]
        for button, (keys, _) in zip(buttons, hints, strict=True):
            button.style = typeset.clickable("key", keys[0])
        return buttons

    def _completions(self) -> list[Text]:
        completion = complete(self.controls.conversation, self.controls.text)
        items = []
        if completion.kinds:
            items.append(typeset.faint(joined(completion.kinds, "or"), self.look))
        for index, word in enumerate(completion.words):
            item = Text(word) if index else typeset.button(Choice("", word), ["tab"], self.look)
            item.style = typeset.clickable("text", completion.taking(word))
            items.append(item)
        return items or [typeset.faint(tr("Enter judges the line. Esc clears it."), self.look)]

"""The keys that apply now, or the words that could come next. Each can be clicked."""

from rich.text import Text
from textual.strip import Strip

from referee.language import joined, tr
from referee.tui import typeset
from referee.tui.asks import Ask, Choice
from referee.tui.completion import complete
from referee.tui.widgets.pane import Pane

_LEAST_ROWS = 2


class KeyBar(Pane):
    def draw(self, ask: Ask, width: int, height: int) -> list[Strip]:
        if self.desk.text and not self.desk.asking:
            rows = typeset.flowed(self._completions(), width - 1)[:_LEAST_ROWS]
        else:
            rows = self._buttons(ask, width - 1, height)
        lines = [Text.assemble(" ", Text("  ").join(row)) for row in rows]
        return self.set(lines + [Text()] * (_LEAST_ROWS - len(lines)), width)

    def _buttons(self, ask: Ask, width: int, height: int) -> list[list[Text]]:
        highlight = self.dialogue.highlight
        buttons = {
            index: typeset.button(choice, index, self.look, index == highlight)
            for index, choice in enumerate(ask.choices)
            if choice.label and not choice.listed
        }
        rows = typeset.flowed(buttons.values(), width)
        wanted = buttons.get(-1 if highlight is None else highlight)
        row = next((n for n, items in enumerate(rows) if any(i is wanted for i in items)), 0)
        return rows[max(row - height + 1, 0) :][:height]

    def _completions(self) -> list[Text]:
        completion = complete(self.desk)
        items = (
            [typeset.faint(joined(completion.kinds, "or"), self.look)] if completion.kinds else []
        )
        for index, word in enumerate(completion.words):
            item = (
                Text(word)
                if index
                else typeset.button(Choice(word, None, "tab"), 0, self.look, False)
            )
            item.style = typeset.clickable("text", completion.taking(word))
            items.append(item)
        return items or [typeset.faint(tr("Enter judges the line. Esc clears it."), self.look)]

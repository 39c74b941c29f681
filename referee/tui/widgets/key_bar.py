"""The keys that apply now, or the words that could come next. Each can be clicked."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from referee.dialogue.completion import complete
from referee.dialogue.questions import Choice, Question
from referee.language import joined, tr
from referee.tui import typeset
from referee.tui.controls import Controls
from referee.tui.kept import Kept
from referee.tui.widgets.pane import Pane

_LEAST_ROWS = 2


class Button(NamedTuple):
    choice: Choice
    keys: Sequence[str]
    highlighted: bool = False


class KeyBar(Pane):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._kept = Kept[list[Strip]]()

    def draw(self, question: Question, width: int, height: int) -> list[Strip]:
        controls = self.controls
        if controls.text and not controls.conversation.asking:
            return self._set(typeset.flowed(self._completions(), width - 1)[:_LEAST_ROWS], width)
        if controls.text and not question.searchable:
            return self._set([self._while_typing(question)], width)
        buttons = [*self._hints(question), *self._choices(question)]
        return self._kept.showing(
            (buttons, width, height, self.look.fingerprint),
            lambda: self._set(self._in_rows(buttons, width - 1, height), width),
        )

    def _set(self, rows: list[list[Text]], width: int) -> list[Strip]:
        lines = [Text.assemble(" ", Text("  ").join(row)) for row in rows]
        return self.set(lines + [Text()] * (_LEAST_ROWS - len(lines)), width)

    def _choices(self, question: Question) -> Iterator[Button]:
        controls = self.controls
        keys, highlighted = controls.keys(question), controls.highlighted(question)
        for choice in question.choices:
            own = [key for key in keys[choice.id] if key.startswith(controls.begun)]
            if choice.label and not choice.listed and (own or not controls.begun):
                is_wanted = highlighted is not None and choice.id == highlighted.id
                yield Button(Choice(choice.id, choice.label, seat=choice.seat), own, is_wanted)

    def _in_rows(self, buttons: Sequence[Button], width: int, height: int) -> list[list[Text]]:
        """If they are too many, the rows up to that of the highlighted one."""
        rows = typeset.flowed(map(self._text, buttons), width)
        wanted = next((n for n, button in enumerate(buttons) if button.highlighted), 0)
        row = bisect(list(accumulate(map(len, rows))), wanted)
        return rows[max(row - height + 1, 0) :][:height]

    def _text(self, button: Button) -> Text:
        choice, keys, highlighted = button
        text = typeset.button(choice, keys, self.look, short=True)
        click = ("choice", choice.id) if choice.id else ("key", keys[0])
        text.style = typeset.clickable(*click) + Style(reverse=highlighted or None)
        return text

    def _while_typing(self, question: Question) -> list[Text]:
        """Characters are text now, and no longer keys."""
        buttons = [_hint("enter", tr("answer")), _hint("escape", tr("clear"))]
        return [*map(self._text, buttons[1:] if self.controls.complaint(question) else buttons)]

    def _hints(self, question: Question) -> Iterator[Button]:
        for tool in self.controls.tools(question):
            if tool.label:
                yield Button(Choice("", tool.label), tool.keys)
        arrow = question.choice("toward:n")
        if any(choice.listed for choice in question.choices):
            yield _hint("up", tr("choose"))
            if self.controls.highlighted(question):
                yield _hint("enter", tr("go"))
        elif question.page:
            yield _hint("up", tr("scroll"))
        elif arrow and not arrow.label:
            yield _hint("up", tr("choose"))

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


def _hint(key: str, label: str) -> Button:
    """A key that belongs to no one choice."""
    return Button(Choice("", label), [key])

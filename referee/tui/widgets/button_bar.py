"""The few things to do now, or while notation is typed, the words that could come next."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate

from rich.style import Style
from rich.text import Text

from referee.dialogue.finder import initials
from referee.dialogue.questions import Choice
from referee.language import joined, mark, tr
from referee.tui import typeset
from referee.tui.controls import Offers
from referee.tui.look import SEAT_GLYPHS, cut
from referee.tui.widgets.lines import Lines

_KEYS = {"cancel": mark("Esc"), "help": "?"}
_WIDEST = 44
_USUAL_ROWS, _MOST_ROWS = 2, 4


class ButtonBar(Lines):
    def show(self, offers: Offers) -> int:
        """Returns the number of rows that it takes."""
        controls, width = self.controls, self.app.size.width - 1
        if controls.text and controls.at_rest:
            rows = typeset.flowed(self._completions() or self._hints(offers), width, gap=1)[:1]
        else:
            rows = typeset.flowed(self._buttons(offers, short=False), width, gap=1)
            if len(rows) > _USUAL_ROWS:
                rows = typeset.flowed(self._buttons(offers, short=True), width, gap=1)
            # If they are too many, the rows up to that of the one that is marked.
            place = offers.buttons.index(offers.marked) if offers.marked in offers.buttons else 0
            row = bisect(list(accumulate(map(len, rows))), place)
            rows = rows[max(row - _MOST_ROWS + 1, 0) :][:_MOST_ROWS]
        self.show_texts([Text.assemble(" ", Text(" ").join(row)) for row in rows] or [Text()])
        return len(rows) or 1

    def _buttons(self, offers: Offers, *, short: bool) -> Iterator[Text]:
        quick = initials(self.controls.conversation, offers.question).values()
        for choice in offers.buttons:
            shown = choice._replace(label=choice.short) if short and choice.short else choice
            yield self._button(shown, choice is offers.marked, choice in quick)

    def _button(self, choice: Choice, is_marked: bool, has_initial: bool) -> Text:
        text = Text(cut(self.look.with_fractions(typeset.label(choice)), _WIDEST))
        text.stylize("underline bold" if has_initial else "", 0, 1)
        if choice.seat is not None:
            style = "" if is_marked else self.look.seat(choice.seat)
            text = Text.assemble((f"{SEAT_GLYPHS[choice.seat]} ", style), text)
        if choice.id in _KEYS:
            style = "" if is_marked else self.look.palette.accent
            text = Text.assemble((f"{tr(_KEYS[choice.id])} ", style), text)
        return self._pill(text, typeset.clickable("choice", choice.id), is_marked)

    def _pill(self, text: Text, click: Style, is_marked: bool) -> Text:
        palette = self.look.palette
        left, right = "[]" if self.look.colourless else "  "
        style = Style(bgcolor=palette.bar)
        if is_marked:
            style = Style(color=palette.accent, bold=True, reverse=True)
        return Text.assemble(left, text, right, style=style + click)

    def _hints(self, offers: Offers) -> list[Text]:
        hint = tr("Enter takes the marked line. ↑ ↓ mark another. Esc clears.")
        return [typeset.faint(f" {hint}", self.look)] if offers.rows else []

    def _completions(self) -> list[Text]:
        completion, items = self.controls.completion(), []
        if completion.kinds:
            items.append(typeset.faint(joined(completion.kinds, "or"), self.look))
        for place, word in enumerate(completion.words):
            text = Text.assemble(("" if place else f"{tr('Tab')} ", self.look.palette.accent), word)
            items.append(
                self._pill(text, typeset.clickable("text", completion.taking(word)), False)
            )
        return items

"""The row of buttons. While notation is typed, it shows the completions instead."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate

from rich.text import Text

from referee.dialogue.finder import initials
from referee.dialogue.questions import Choice
from referee.language import joined, mark, tr
from referee.tui import typeset
from referee.tui.controls import PromptState
from referee.tui.theme import SEAT_GLYPHS
from referee.tui.widgets.lines import Lines

_KEYS = {"cancel": mark("Esc"), "help": "?"}
_ALWAYS_SHOWN = "undo", "offer", "menu"
_WIDEST = 44
_UNDO_WIDTHS = range(38, 17, -1)  # Undo's label is shortened before a main button is hidden.
_MAX_ROWS = 4


class ButtonBar(Lines):
    def show(self, offers: PromptState) -> int:
        """Draw the bar, and return how many rows it takes."""
        controls, width = self.controls, self.app.size.width - 1
        if controls.text and controls.is_idle:
            rows = typeset.pack_into_rows(self._completions() or self._hints(offers), width, gap=1)[
                :1
            ]
        elif controls.shows_more:
            rows = self._all_rows(offers, offers.buttons, width)
        else:
            rows = self._collapsed_rows(offers, width)
        self.show_texts([Text.assemble(" ", Text(" ").join(row)) for row in rows] or [Text()])
        return len(rows) or 1

    def _collapsed_rows(self, offers: PromptState, width: int) -> list[list[Text]]:
        """One row of buttons, with "more" for the rest. A question's answers are never hidden."""
        shown = [each for each in offers.buttons if not (offers.question.form and each.main)]
        spare = [
            each
            for each in shown
            if (each.minor or (self.controls.is_idle and each.id not in _ALWAYS_SHOWN))
            and not (each.main or each is offers.marked)
        ]
        spare.sort(key=lambda each: each.minor)
        more: list[Choice] = []
        while True:
            is_last_resort = not (spare and spare[-1].minor)
            for undo_width in _WIDEST, *(_UNDO_WIDTHS if is_last_resort else _UNDO_WIDTHS[:1]):
                rows = self._rows(offers, [*shown, *more], width, undo_width)
                if len(rows) <= 1:
                    return rows
            if not spare:
                return self._all_rows(offers, [*shown, *more], width)
            shown.remove(spare.pop())
            more = [self.controls.more]

    def _all_rows(
        self, offers: PromptState, choices: Sequence[Choice], width: int
    ) -> list[list[Text]]:
        """Lay out every button. With too many rows, scroll to keep the marked button in view."""
        rows = self._rows(offers, choices, width, _WIDEST)
        place = choices.index(offers.marked) if offers.marked in choices else 0
        row = bisect(list(accumulate(map(len, rows))), place)
        return rows[max(row - _MAX_ROWS + 1, 0) :][:_MAX_ROWS]

    def _rows(
        self, offers: PromptState, choices: Sequence[Choice], width: int, undo_width: int
    ) -> list[list[Text]]:
        quick = initials(self.controls.conversation, offers.question).values()
        buttons = []
        for choice in choices:
            is_short = choice.short and choice.id != "undo" and undo_width < _WIDEST
            label = typeset.label(choice._replace(label=choice.short) if is_short else choice)
            most = undo_width if choice.id == "undo" else _WIDEST
            text = Text(self.look.with_fractions(label))
            text.truncate(most, overflow="ellipsis")
            text.stylize("underline bold" if choice in quick else "", 0, 1)
            buttons.append(self._button(choice, text, is_marked=choice is offers.marked))
        return typeset.pack_into_rows(buttons, width, gap=1)

    def _button(self, choice: Choice, text: Text, *, is_marked: bool) -> Text:
        if choice.seat is not None:
            style = "" if is_marked else self.look.seat(choice.seat)
            text = Text.assemble((f"{SEAT_GLYPHS[choice.seat]} ", style), text)
        if choice.id in _KEYS:
            style = "" if is_marked else self.look.palette.accent
            text = Text.assemble((f"{tr(_KEYS[choice.id])} ", style), text)
        click = typeset.clickable("choice", choice.id)
        return typeset.pill(text, click, self.look, is_marked=is_marked)

    def _hints(self, offers: PromptState) -> list[Text]:
        hint = tr("Enter takes the marked line. ↑ ↓ mark another. Esc clears.")
        return [typeset.faint(f" {hint}", self.look)] if offers.rows else []

    def _completions(self) -> list[Text]:
        completion, items = self.controls.completion(), []
        if completion.kinds:
            items.append(typeset.faint(joined(completion.kinds, "or"), self.look))
        for place, word in enumerate(completion.words):
            text = Text.assemble(("" if place else f"{tr('Tab')} ", self.look.palette.accent), word)
            click = typeset.clickable("text", completion.line_with(word))
            items.append(typeset.pill(text, click, self.look))
        return items

"""A question's listed choices, in columns. They are grouped under headings except in a search."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from rich.text import Text
from textual import events
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from referee.dialogue.finder import number_of
from referee.dialogue.questions import Choice
from referee.tui import typeset
from referee.tui.controls import Controls, PromptState
from referee.tui.widgets.lines import RedrawRequested

_WIDEST_CELL = 54  # So that one long name hides no other column. The last cell has no limit.


class ChoiceList(OptionList, can_focus=False):
    def __init__(self, controls: Controls) -> None:
        super().__init__(compact=True, markup=False)
        self._controls = controls
        self._choices: list[Choice] = []
        self._fingerprint: object = None

    def show(self, offers: PromptState) -> None:
        choices = [row.choice._replace(value=None) for row in offers.rows]
        choices = choices if self._controls.text else list(_under_headings(choices))
        ids, old = [choice.id for choice in choices], self._choices
        self.display = bool(choices)
        if (choices, self._controls.look.fingerprint) != (old, self._fingerprint):
            self._choices, self._fingerprint = choices, self._controls.look.fingerprint
            rows = self._rows(choices)
            # Update in place, so that ticking clocks do not reset the scroll position.
            if ids == [choice.id for choice in old]:
                for place, row in enumerate(rows):
                    self.replace_option_prompt_at_index(place, row)
            else:
                pairs = zip(rows, ids, strict=True)
                self.set_options(Option(row, disabled=not id) for row, id in pairs)
                # The new options have no position until the next refresh.
                self.call_after_refresh(self.scroll_to_highlight)
        marked = offers.marked.id if offers.marked else ""
        self.highlighted = ids.index(marked) if marked in ids else None

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if (place := event.style.meta.get("option", len(self._choices))) < len(self._choices):
            self._controls.pick(self._choices[place].id)
            self.post_message(RedrawRequested())

    def _rows(self, choices: Sequence[Choice]) -> list[Text]:
        """Each group has columns of its own, so that one long row does not squeeze another's."""
        groups = groupby(choices, lambda choice: choice.group)
        return [row for _, own in groups for row in self._in_columns(list(own))]

    def _in_columns(self, choices: Sequence[Choice]) -> list[Text]:
        look = self._controls.look
        rows = [
            [typeset.cell(f"{number_of(c)} {c.label}".strip(), look)]
            + [typeset.cell(text, look) for text in c.columns]
            for c in choices
        ]
        for choice, row in zip(choices, rows, strict=True):
            if choice.group:
                row[0].pad_left(2)
        for column in zip_longest(*(row[:-1] for row in rows)):
            cells = [cell for cell in column if cell is not None]
            width = min(max(cell.cell_len for cell in cells), _WIDEST_CELL)
            for cell in cells:
                cell.truncate(width, overflow="ellipsis", pad=True)
        return [Text.assemble(" ", Text("  ").join(row)) for row in rows]


def _under_headings(choices: Sequence[Choice]) -> Iterator[Choice]:
    """Add a heading row, which has no id, above each group. The rows then use short labels."""
    for place, (group, own) in enumerate(groupby(choices, lambda choice: choice.group)):
        if group:
            yield from [Choice("", "")] * bool(place)
            yield Choice("", group)
        for choice in own:
            yield choice._replace(label=choice.short) if group and choice.short else choice

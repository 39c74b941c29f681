"""A question's listed choices, in columns."""

from rich.text import Text
from textual import events
from textual.widgets import DataTable

from referee.dialogue.questions import Choice, Question
from referee.tui import typeset
from referee.tui.controls import Controls
from referee.tui.widgets.used import Used

_WIDEST_CELL = 44  # But for the last of a row, so that one long name hides no other column.
_MARGINS = 1  # The page's padding. A scrollbar takes the last cell's own.


class Rows(DataTable[Text], can_focus=False):
    def __init__(self, controls: Controls) -> None:
        super().__init__(
            show_header=False, cursor_type="row", cursor_foreground_priority="renderable"
        )
        self._controls = controls
        self._ids: list[str] = []
        self._shown: object = None
        self._cursor: object = None

    def show(self, question: Question) -> None:
        controls = self._controls
        listed = [choice for choice in question.choices if choice.listed and choice.label]
        keys = controls.keys(question)
        self.display = bool(listed)
        contents = [(c._replace(value=None), keys[c.id]) for c in listed]
        shown = contents, controls.look.fingerprint, self.app.size.width
        if shown != self._shown:
            ids = [c.id for c in listed]
            rows = [self._cells(c, keys[c.id]) for c in listed]
            self._fill(rows, same_list=ids == self._ids)
            self._shown, self._ids = shown, ids
        highlighted = controls.highlighted(question)
        self.show_cursor = highlighted is not None and highlighted.id in self._ids
        if highlighted and self.show_cursor:
            cursor = self._ids, self._ids.index(highlighted.id)
            has_moved, self._cursor = cursor != self._cursor, cursor
            # Rows that were just added have no place yet.
            self.call_after_refresh(self._put_cursor, cursor[1], has_moved)

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if 0 <= (row := event.style.meta.get("row", -1)) < len(self._ids):
            self._controls.pick(self._ids[row])
            self.post_message(Used())

    def _put_cursor(self, row: int, has_moved: bool) -> None:
        """A list that was scrolled by the mouse stays there until the cursor moves."""
        scrolled = self.scroll_y
        self.move_cursor(row=row, scroll=has_moved)
        if not has_moved:
            self.scroll_to(y=scrolled, animate=False)

    def _fill(self, rows: list[list[Text]], *, same_list: bool) -> None:
        """A list whose clocks tick keeps its place."""
        scrolled = self.scroll_y
        self.clear(columns=True)
        count = max(map(len, rows), default=0)
        self.add_columns(*[""] * count)
        rows = [[*cells, *(Text() for _ in range(count - len(cells)))] for cells in rows]
        self._cut_to_fit(rows)
        self.add_rows(rows)
        if same_list:
            self.scroll_y = self.scroll_target_y = scrolled

    def _cut_to_fit(self, rows: list[list[Text]]) -> None:
        """The window's edge would cut a cell without saying so."""
        room = self.app.size.width - _MARGINS
        for column in zip(*rows, strict=True):
            room -= 2 * self.cell_padding
            for cell in column:
                cell.truncate(max(room, 1), overflow="ellipsis")
                cell.plain = self._controls.look.printable(cell.plain)
            room -= max(cell.cell_len for cell in column)

    def _cells(self, choice: Choice, keys: list[str]) -> list[Text]:
        look = self._controls.look
        cells = [
            typeset.button(choice, keys, look),
            *(typeset.cell(c, look) for c in choice.columns),
        ]
        for cell in cells[:-1]:
            cell.truncate(_WIDEST_CELL, overflow="ellipsis")
        return cells

"""Shows a list as a table, where the user can edit or drop rows and say what columns hold."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from referee.dialogue.lists.parsed_list import Column, Item, ListEdits, Row, Table
from referee.dialogue.questions import (
    Asking,
    Choice,
    Emphasised,
    Flow,
    Question,
    Section,
    TextInput,
    Typed,
    back,
)
from referee.language import harmless, tr, trn
from referee.wording.verdicts import Remark


class _Place(NamedTuple):
    row: int
    item: int = 0


class Review(Generic[Item]):
    """The review of one list. The list is parsed again after every edit."""

    def __init__(
        self,
        read: Callable[[ListEdits], Table[Item]],
        cells: Callable[[Item], Sequence[str]],
        roles: Mapping[str, str],
    ) -> None:
        """`cells` gives an item's cells, name first. `roles` has each role's untranslated label."""
        self._read, self._cells, self._roles = read, cells, roles
        self._answers = ListEdits()
        self._left_out: set[_Place] = set()
        self._table = read(self._answers)

    @property
    def items(self) -> list[Item]:
        return [
            item
            for at, row in enumerate(self._table.rows)
            for index, item in enumerate(() if row.doubt else row.items)
            if _Place(at, index) not in self._left_out
        ]

    @property
    def is_empty(self) -> bool:
        return not (self._table.items or self._table.doubts)

    @property
    def is_plain(self) -> bool:
        """Whether nothing is in doubt, and nothing was passed over."""
        rows, columns, _ = self._table
        return not (columns or any(row.doubt or row.note for row in rows))

    @property
    def in_doubt(self) -> bool:
        return next(self._doubts(), None) is not None

    def ask(
        self,
        title: str,
        heading: str,
        accept_choices: Sequence[Choice],
        exit_choices: Sequence[Choice],
        detail: Sequence[Remark] = (),
    ) -> Asking[Any]:
        """Show the table once. Return the chosen value, or None if a row or column was edited.

        The `accept_choices` choices are offered only when nothing is in doubt.
        """
        if doubts := list(self._doubts()):
            sentence, settle = doubts[0]
            title = trn("{count} doubt to settle", "{count} doubts to settle", len(doubts))
            accept_choices = [Choice("settle", tr("settle it"), settle, main=True)]
            detail = [Remark("warning", sentence)]
        elif not self.items:
            accept_choices = []
        page = [Section(heading, tr("Pick a row to mend it or leave it out."))]
        rows = [*self._row_choices(), *self._column_choices()]
        answer = yield Question(title, [*rows, *accept_choices, *exit_choices], detail, page)
        if not isinstance(answer, partial):
            return answer
        yield from answer()
        self._table = self._read(self._answers)
        return None

    def _doubts(self) -> Iterator[tuple[str, Callable[[], Flow]]]:
        columns = [(at, each) for at, each in enumerate(self._table.columns) if each.doubt]
        for at, column in columns:
            yield column.doubt, partial(self._name_column, at, column)
        for at, row in enumerate(() if columns else self._table.rows):
            if row.doubt and _Place(at) not in self._left_out:
                sentence = tr("Line {line}: {sentence}", line=row.line, sentence=row.doubt)
                yield sentence, partial(self._resolve_row, _Place(at), row)

    def _row_choices(self) -> Iterator[Choice]:
        shown = (
            (_Place(at, index), row, cells)
            for at, row in enumerate(self._table.rows)
            for index, cells in enumerate(self._shown(row))
        )
        for number, (place, row, (label, *cells)) in enumerate(shown, 1):
            cells = [tr("left out")] if place in self._left_out else cells
            settle = partial(self._resolve_row, place, row)
            yield Choice(f"member:{number}", label, settle, listed=True, columns=cells)

    def _shown(self, row: Row[Item]) -> list[Sequence[str]]:
        if row.items and not row.doubt:
            return [self._cells(item) for item in row.items]
        if not (row.doubt or row.note):
            return []
        return [(_label(row), Emphasised(tr("in doubt")) if row.doubt else tr("passed over"))]

    def _column_choices(self) -> Iterator[Choice]:
        for at, column in enumerate(self._table.columns):
            if column.title:
                role = tr(self._roles[column.role]) if column.role else tr("passed over")
                yield Choice(
                    f"column:{at + 1}",
                    _title(column),
                    partial(self._name_column, at, column),
                    listed=True,
                    columns=[Emphasised(tr("in doubt")) if column.doubt else role],
                )

    def _resolve_row(self, place: _Place, row: Row[Item]) -> Flow:
        """Keep, mend or leave out a row. A doubt has no default, so Enter cannot settle it."""
        ways = [Choice("mend", tr("mend it"), "mend"), back(tr("back"))]
        page, title = [_as_written(row)], tr("Line {line}", line=row.line)
        if place in self._left_out:
            ways.insert(0, Choice("put-back", tr("put it back"), "toggle", main=True))
        elif row.items or row.doubt:
            ways.insert(0, Choice("leave-out", tr("leave it out"), "toggle", main=not row.doubt))
        if row.doubt and row.items:
            ways.insert(0, Choice("keep", tr("keep it as shown"), "keep"))
            page.append(Section(tr("It would be read as"), rows=list(map(self._cells, row.items))))
        elif row.items:
            title = self._cells(row.items[place.item])[0]
        match (yield Question(title, ways, _warning(row.doubt), page)):
            case "toggle":
                self._left_out ^= {place}
            case "keep":
                self._answers.kept.add(place.row)
                self._left_out.discard(place)
            case "mend":
                yield from self._edit_row(place.row, row)

    def _edit_row(self, at: int, row: Row[Item]) -> Flow:
        title, typing = tr("Line {line}", line=row.line), TextInput(draft=_label(row))
        typed = yield Question(
            title, [back(tr("back"))], _warning(row.doubt), [_as_written(row)], typing=typing
        )
        if isinstance(typed, Typed):
            self._answers.edited[at] = typed.text
            self._answers.kept.discard(at)
            self._left_out = {place for place in self._left_out if place.row != at}

    def _name_column(self, at: int, column: Column) -> Flow:
        labels = {role: tr(label) for role, label in self._roles.items()}
        roles = [
            Choice(f"role:{role or 'other'}", label, role, listed=True)
            for role, label in (labels | {"": tr("Something else: pass it over")}).items()
        ]
        title = tr("What is in this column?")
        role = yield Question(title, [*roles, back(tr("back"))], page=[Section(_title(column))])
        if role is not None:
            self._answers.roles[at] = role


def _title(column: Column) -> str:
    return tr("Column: {title}", title=harmless(column.title))


def _label(row: Row[Any]) -> str:
    return harmless(" ".join(row.text.split()))


def _as_written(row: Row[Any]) -> Section:
    return Section(tr("As it was written"), _label(row))


def _warning(doubt: str) -> list[Remark]:
    return [Remark("warning", doubt)] if doubt else []

"""A parsed list: the items in each row, and any doubts about them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar
from unicodedata import category

from referee.wording.problems import say_unreadable
from scenarios.tokens import NotationError, plain_text

Item = TypeVar("Item")

_BULLET = re.compile(
    r"""\s* (?: (?P<sign> [-–—+>•◦▪▫‣⁃●○■□·\uf0b7] | \*(?=\s) )
              | \(?[0-9]{1,3} (?: [.)](?![0-9]) | \ [-–](?=\s|$) ) | [a-z]\) )
        \s* (?:\[[ xX]\]\s)?""",
    re.VERBOSE,
)
_HORIZONTAL_RULE = re.compile(r"[-–—=_*\s]{3,}|\s*```[a-z]*")
_JOINERS = "\u200c\u200d"  # Invisible, but some scripts and emoji are spelt with them.


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple, Generic[Item]):
    line: int
    text: str
    items: Sequence[Item] = ()  # With a doubt, these are only the likeliest reading.
    doubt: str = ""  # Tells the user what is unclear and how to fix it.
    note: str = ""  # Tells the user which text was skipped.


class Column(NamedTuple):
    title: str  # Its heading, or else its first cells.
    role: str = ""  # What the column holds. A column with no role is ignored.
    doubt: str = ""


class Table(NamedTuple, Generic[Item]):
    rows: Sequence[Row[Item]]
    columns: Sequence[Column] = ()
    header: int = 1  # The line at which a doubt about a column is reported.

    @property
    def items(self) -> list[Item]:
        return [item for row in self.rows if not row.doubt for item in row.items]

    @property
    def doubts(self) -> list[Line]:
        """Doubts about columns, or if there are none, about rows. Rows depend on their columns."""
        of_columns = [Line(self.header, column.doubt) for column in self.columns if column.doubt]
        return of_columns or [Line(row.line, row.doubt) for row in self.rows if row.doubt]


@dataclass
class ListEdits:
    """The user's edits to a list, by row or column index."""

    edited: dict[int, str] = field(default_factory=dict)
    kept: set[int] = field(default_factory=set)  # Doubtful rows that the user accepted as read.
    roles: dict[int, str] = field(default_factory=dict)

    def applied(
        self, rows: Sequence[Row[Item]], read: Callable[[Line], Row[Item]]
    ) -> list[Row[Item]]:
        mended = (
            read_row(Line(row.line, tidied(self.edited[at])), read) if at in self.edited else row
            for at, row in enumerate(rows)
        )
        return [
            row._replace(doubt="") if at in self.kept and row.items else row
            for at, row in enumerate(mended)
        ]


def read_row(line: Line, read: Callable[[Line], Row[Item]]) -> Row[Item]:
    """Read one row. If it is unreadable it becomes a doubt, and the other rows are still read."""
    try:
        return read(line) if line.text.strip() else Row(*line)
    except NotationError as error:
        return Row(*line, doubt=say_unreadable(error))


def numbered_lines(text: str) -> list[Line]:
    """The text's lines, with any that is only a horizontal rule made blank."""
    lines = map(tidied, re.split(r"\r\n|[\r\n\u2028]", text))
    return [
        Line(at, "" if _HORIZONTAL_RULE.fullmatch(line) else line)
        for at, line in enumerate(lines, 1)
    ]


def tidied(text: str) -> str:
    """Remove what chats and word processors add. Tabs are kept, since they may separate cells."""
    visible = "".join(each for each in text if category(each) != "Cf" or each in _JOINERS)
    return "\t".join(map(plain_text, visible.split("\t"))).rstrip(" ")


def split_bullet(text: str) -> tuple[str, str]:
    """Split a line into its bullet and the rest. Any number or letter is returned as `1.`."""
    if bullet := _BULLET.match(text):
        return bullet["sign"] or "1.", text[bullet.end() :].strip()
    return "", text.strip()

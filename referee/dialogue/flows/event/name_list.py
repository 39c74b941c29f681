"""Reads a list of players: one to a line, or all on one line between commas."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from referee.dialogue.answers import read_name
from referee.dialogue.lists.parsed_list import (
    Column,
    Line,
    ListEdits,
    Row,
    Table,
    numbered_lines,
    read_row,
    split_bullet,
)
from referee.dialogue.lists.sheet import Sheet, cells_of, find_sheet, skipped_row
from referee.language import mark, tr
from referee.wording.problems import quotable
from scenarios.names import folded, loose_form
from scenarios.token_reader import Keywords

COLUMN_ROLES = {
    "name": mark("The name, or the surname"),
    "first": mark("The first name"),
    "warband": mark("A saved warband"),
}
_HEADINGS = Keywords[str]({
    "name": [
        "names", "full name", "last name", "surname", "player", "players", "player name",
        "nom", "noms", "nom complet", "nom de famille", "joueur", "joueurs",
        "participant", "participants", "inscrits",
    ],
    "first": ["first name", "firstname", "given name", "prénom"],
    "warband": ["bande"],
})  # fmt: skip
_BETWEEN_COMMAS = re.compile(r"""\s*("(?:[^"]|"")*"[^,;]*|[^,;]+)""")
_NAME_AND_WARBAND = re.compile(r'(?P<name>".*"|.*?)(?: ?: (?P<warband>.*))?')
_BETWEEN_CELLS = re.compile(r"[\t;,<>]|\s(?:[&+]|and|et)\s")
_ROW_NUMBER = re.compile(r"^[0-9]+(?:\t|$)")
# An address, a telephone number or a date.
_CONTACT = re.compile(r"[^\s@]+@\S+|[0-9+][0-9 ./:+-]*")
_MORE_THAN_A_NAME = re.compile(
    r"""[\t;@(?] | ,.*, | \s(?:[-–—&+/]|and|et)\s | [0-9][.)]?\s | [0-9]{3} | ^(?:\S+\s+){5}
      | \b(?:names?|noms?|prénom|players|joueurs|list|liste|total)\b""",
    re.VERBOSE | re.IGNORECASE,
)


class ListedPlayer(NamedTuple):
    name: str
    warband: str = ""  # The name of a saved warband.


def read_players(
    text: str, known: Sequence[str] = (), answers: ListEdits | None = None
) -> Table[ListedPlayer]:
    """Read the list. A name that resembles a known or earlier one is marked as a doubt."""
    answers, lines = answers or ListEdits(), numbered_lines(text)
    written = [line for line in lines if line.text.strip()]
    is_row = _has_cells if re.search("[\t;]", text) else _has_contact
    if sheet := find_sheet(lines, _header_likeness, is_row) if len(written) > 1 else None:
        table = _read_sheet(sheet, answers)
    else:
        table = Table(answers.applied(list(_read_lines(written)), _read_line))
    return table._replace(rows=list(_with_lookalikes(table.rows, known, answers)))


def _read_lines(lines: Sequence[Line]) -> Iterator[Row[ListedPlayer]]:
    if len(lines) == 1 and "@" not in lines[0].text:
        names = _BETWEEN_COMMAS.findall(lines[0].text)
        lines = [Line(lines[0].number, name) for name in names if name.strip()]
    bullets = [_split_mark(line.text)[0] for line in lines]
    for at, line in enumerate(lines):
        row = read_row(line, _read_line)
        if len(lines) > 1 and _HEADINGS.meaning(line.text.strip()):
            row = skipped_row(line)
        elif row.items and not bullets[at] and bullets.count("") < len(lines) / 2:
            row = row._replace(doubt=_say_unclear(line.text))
        yield row


def _split_mark(text: str) -> tuple[str, str]:
    return split_bullet(_ROW_NUMBER.sub("1. ", text))


def _read_line(line: Line) -> Row[ListedPlayer]:
    text = _split_mark(line.text)[1].rstrip(",; ")
    parts = _NAME_AND_WARBAND.fullmatch(text)
    if not (parts and parts["name"]) or text.endswith(":"):
        return skipped_row(line)
    name, warband = parts["name"], parts["warband"] or ""
    if name.startswith('"') or not _MORE_THAN_A_NAME.search(name):
        return Row(*line, [ListedPlayer(read_name(name), warband)])
    cells = [cell.strip() for cell in _BETWEEN_CELLS.split(name) if cell.strip()]
    names = [cell for cell in cells if not _CONTACT.fullmatch(cell)]
    if names and (names != cells or "\t" in name):
        names = [" ".join(names)]  # One person's row of a spreadsheet.
    return Row(
        *line, [ListedPlayer(read_name(each), warband) for each in names], _say_unclear(text)
    )


def _say_unclear(text: str) -> str:
    text = quotable(" ".join(text.split()))
    return tr("`{text}` may not be one player's name.", text=text)


def _header_likeness(cells: Sequence[str]) -> int:
    return sum(_HEADINGS.meaning(cell) in ("name", "first") for cell in cells)


def _has_cells(cells: Sequence[str]) -> bool:
    return any(cells[1:])


def _has_contact(cells: Sequence[str]) -> bool:
    """Whether a row has an address, a number or a date. If not, it may be `Dupont, Jean`."""
    return any(map(_CONTACT.fullmatch, cells[1:]))


def _read_sheet(sheet: Sheet, answers: ListEdits) -> Table[ListedPlayer]:
    found = list(sheet.columns())
    worded = [at for at, (*_, cells) in enumerate(found) if not all(map(_CONTACT.fullmatch, cells))]
    columns = []
    for at, (heading, title, _) in enumerate(found):
        role, doubt = _HEADINGS.meaning(heading) or "", ""
        if at in answers.roles:
            role = answers.roles[at]
        elif not sheet.headings and worded == [at]:
            role = "name"
        elif not sheet.headings and at in worded:
            doubt = tr("It is not clear what the column `{text}` holds.", text=quotable(title))
        columns.append(Column(title, role, doubt))
    read = partial(_read_cells, columns=columns)
    rows = [*map(skipped_row, sheet.above), *(read_row(line, read) for line in sheet.lines)]
    return Table(answers.applied(rows, read), columns, sheet.header)


def _read_cells(line: Line, columns: Sequence[Column]) -> Row[ListedPlayer]:
    cells = list(zip(columns, cells_of(line.text), strict=False))
    first, name, warband = (
        " ".join(cell for column, cell in cells if column.role == role)
        for role in ("first", "name", "warband")
    )
    if not (whole := f"{first} {name}".strip()):
        return Row(*line, doubt=_say_unclear(line.text))
    doubt = _say_unclear(whole) if _MORE_THAN_A_NAME.search(whole) else ""
    return Row(*line, [ListedPlayer(read_name(whole), warband)], doubt)


def _with_lookalikes(
    rows: Sequence[Row[ListedPlayer]], known: Sequence[str], answers: ListEdits
) -> Iterator[Row[ListedPlayer]]:
    seen = {loose_form(name): name for name in known}
    exact = set(map(folded, known))
    for at, row in enumerate(rows):
        doubt = row.doubt
        for name, _ in () if doubt else row.items:
            other = seen.setdefault(loose_form(name), name)
            if (
                folded(name) not in exact
                and folded(name) != folded(other)
                and at not in answers.kept
            ):
                doubt = tr("Is {name} the same player as {other}?", name=name, other=other)
                doubt += " " + tr("If so, leave this one out.")
        yield row._replace(doubt=doubt)

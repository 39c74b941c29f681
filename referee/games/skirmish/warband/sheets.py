"""A warband kept in a spreadsheet: rows under a header in either language."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from referee.games.skirmish.warband.asides import is_total
from referee.games.skirmish.warband.members import (
    NAME_HEADINGS,
    Copies,
    Member,
    PassedOver,
    on_line,
)
from referee.games.skirmish.warband.models import (
    DETAILS,
    literal_name,
    with_no_take_as_keyword,
    with_profile,
    without_count,
    words_in,
)
from scenarios.stones.naming import MAX_MODELS
from scenarios.stones.vocabulary import NO_TAKE, PROFILE
from scenarios.tokens import Unreadable, plain_text
from scenarios.words import Keywords

_SEPARATORS = "\t;,|"
_HEADINGS = Keywords[str]({
    "count": [
        "number", "quantity", "qty", "copies", "amount",
        "nombre", "nombre de figurines", "nbre", "nb", "quantité", "qté", "effectif",
    ],
    "base": [*PROFILE.spellings["base"], "base size", "size", "taille", "taille du socle"],
    "ap": [*PROFILE.spellings["ap"], "action points", "points d'action", "points d’action"],
    "no-take": [*NO_TAKE.spellings["no-take"], "no take", "sans prise"],
})  # fmt: skip
_ANSWERS = Keywords[str]({
    "yes": ["oui", "x", "1", "y", "o", "true", "vrai", "no-take", *NO_TAKE.spellings["no-take"]],
    "no": ["non", "0", "n", "false", "faux"],
})  # fmt: skip
_UNIT = re.compile(r"[ (\[]+(?:in |en )?(mm|cm|in|inches|po|pouces)[)\]]?$", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9.,]+")
_TIMES = re.compile(r"^[xX×] ?|(?<=[0-9]) ?[xX×]$")
_EMPTY = re.compile(r"[-–—:= ]*|n/a", re.IGNORECASE)


class Header(NamedTuple):
    line: int
    separator: str
    titles: list[str]


def find_header(lines: Sequence[str]) -> Header | None:
    """The first line that names columns."""
    filled = [(number, line) for number, line in enumerate(lines, 1) if _is_filled(line)]
    for number, line in filled:
        for separator in _SEPARATORS:
            with on_line(number):
                titles = _cells(line, separator) if separator in line else []
            columns = [_column(title) for title in titles if title]
            is_first = number == filled[0][0]
            has_figures = any(title[:1].isdigit() for title in titles)
            if "name" in columns and not has_figures and (is_first or len({*columns} - {None}) > 1):
                return Header(number, separator, titles)
    return _lone_header(filled)


def _lone_header(filled: Sequence[tuple[int, str]]) -> Header | None:
    """`Name` above bare names. Above `chief ap 3` it is a model, as in any other list."""
    if len(filled) < 2:
        return None
    number, title = filled[0][0], plain_text(filled[0][1]).strip()
    has_details = any(DETAILS.meaning(word) for _, line in filled for word in line.split())
    if has_details or not NAME_HEADINGS.meaning(title):
        return None
    return Header(number, "\t", [title])


def read_sheet(lines: Sequence[str], header: Header) -> tuple[list[Copies], list[PassedOver]]:
    passed_over = [
        PassedOver(number, "title", plain_text(line).strip(f' "{_SEPARATORS}'))
        for number, line in enumerate(lines[: header.line - 1], 1)
        if _is_filled(line)
    ]
    with on_line(header.line):
        columns = _columns(header.titles)
    unread = [title for at, title in enumerate(header.titles) if at not in columns.values()]
    passed_over += [PassedOver(header.line, "column", title) for title in unread if title]
    asked = []
    for number, cells in _rows(lines, header):
        with on_line(number, in_sheet=True):
            if all(map(_EMPTY.fullmatch, cells)) or cells == header.titles:
                continue
            member, copies = _read_row(cells, columns, header)
        if copies and not is_total(f"{member.name} {copies}"):
            asked.append(Copies(number, member, copies))
        else:
            passed_over.append(PassedOver(number, "row", member.name))
    return asked, passed_over


def _is_filled(line: str) -> bool:
    text = plain_text(line).strip(f' "{_SEPARATORS}')
    is_comment = re.match(r"#(?![,;\t|])", line.lstrip())  # `#` may head the rows' numbers.
    return bool(text) and not is_comment and text.lower() != "sep="


def _cells(line: str, separator: str) -> list[str]:
    try:
        return _tidied(next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
    except csv.Error:
        raise Unreadable("control", line) from None


def _tidied(cells: Sequence[str]) -> list[str]:
    return [plain_text(" ".join(cell.split())).strip() for cell in cells]


def _rows(lines: Sequence[str], header: Header) -> list[tuple[int, list[str]]]:
    """Each row with its first line, since a quoted cell may hold several."""
    below = [
        f"{line}\n" if _is_filled(line) or '"' in line else "" for line in lines[header.line :]
    ]
    reader = csv.reader(below, delimiter=header.separator, skipinitialspace=True, strict=True)
    rows, number = [], header.line + 1
    try:
        for cells in reader:
            if not lines[number - 1].lstrip().startswith("# "):
                rows.append((number, _tidied(cells)))
            number = header.line + reader.line_num + 1
    except csv.Error:
        with on_line(number):
            raise Unreadable("quote", lines[number - 1]) from None
    return rows


def _column(title: str) -> str | None:
    title = _UNIT.sub("", title.replace("_", " ")).rstrip(" .:*")
    return "name" if NAME_HEADINGS.meaning(title) else _HEADINGS.meaning(title)


def _columns(titles: Sequence[str]) -> dict[str, int]:
    """Where each column that is read stands. Beside `Name`, a `Profile` or `Unit` is not read."""
    names = [at for at, title in enumerate(titles) if _column(title) == "name"]
    columns = {"name": min(names, key=lambda at: NAME_HEADINGS.meaning(titles[at]) != "name")}
    for at, title in enumerate(titles):
        column = _column(title)
        if column is None or column == "name":
            continue
        if column in columns:
            raise Unreadable("twice", title)
        columns[column] = at
    return columns


def _read_row(cells: Sequence[str], columns: dict[str, int], header: Header) -> tuple[Member, int]:
    if beyond := [cell for cell in cells[len(header.titles) :] if cell]:
        raise Unreadable("long-row", beyond[0])
    row = {
        column: cells[at]
        for column, at in columns.items()
        if at < len(cells) and not _EMPTY.fullmatch(cells[at])
    }
    if "name" not in row:
        raise Unreadable("nameless-row")
    name, copies = without_count(row["name"], marked=True)
    if "count" in row:
        if copies > 1:
            raise Unreadable("two-counts", row["name"])
        words = words_in(_whole(_TIMES.sub("", row["count"])))
        copies = words.count(most=MAX_MODELS)
        words.finish()
    profile = []
    if base := row.get("base"):
        unit = _UNIT.search(header.titles[columns["base"]].replace("_", " "))
        profile += ["base", base + unit[1] if unit and _NUMBER.fullmatch(base) else base]
    if "ap" in row:
        profile += ["ap", _whole(re.sub(r"(?i) ?(ap|pa)$", "", row["ap"]))]
    is_marked = "no-take" in row and words_in(row["no-take"]).keyword(_ANSWERS) == "yes"
    others = (cell for at, cell in enumerate(cells) if at not in columns.values())
    if is_marked or "no-take" in map(DETAILS.meaning, map(with_no_take_as_keyword, others)):
        profile.append("no-take")
    return with_profile(literal_name(name), " ".join(profile)), copies


def _whole(cell: str) -> str:
    """A spreadsheet may write 3 as `3.0`."""
    return re.sub(r"(?<=[0-9])[.,]0{1,2}$", "", cell)

"""A warband kept in a spreadsheet, with headings in either language."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from referee.dialogue.lists.parsed_list import Column, Line, ListEdits, Row, Table, read_row
from referee.dialogue.lists.sheet import Sheet, cells_of, skipped_row
from referee.games.skirmish.warband import doubts
from referee.games.skirmish.warband.members import NAME_HEADINGS, Member
from referee.games.skirmish.warband.models import (
    details_in,
    read_count,
    read_model,
    with_profile,
    words_in,
)
from referee.language import mark, tr
from scenarios.token_reader import Keywords

ROLES = {
    "name": mark("The name"),
    "count": mark("How many"),
    "base": mark("The base"),
    "ap": mark("Action points"),
    "no-take": mark("Takes no stone"),
}
_HEADINGS = Keywords[str]({
    "count": [
        "number", "quantity", "qty", "copies", "amount",
        "nombre", "nombre de figurines", "nbre", "nb", "quantité", "qté", "effectif",
    ],
    "base": ["socle", "base size", "size", "taille", "taille du socle"],
    "ap": ["pa", "action points", "points d'action", "points d’action"],
    "no-take": ["sans-prise", "no take", "sans prise"],
    "notes": ["points", "pts", "cost", "coût", "prix", "total", "#", "n°", "id", "hp", "pv"],
})  # fmt: skip
_YES_OR_NO = Keywords[str]({
    "yes": ["oui", "x", "1", "y", "o", "true", "vrai", "no-take", "sans-prise"],
    "no": ["non", "0", "n", "false", "faux"],
})  # fmt: skip
_UNIT = re.compile(r"[ _(\[]+(?:in |en )?(mm|cm|in|inches|po|pouces)[)\]]?$", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
_AROUND_A_COUNT = re.compile(r"^[x×] ?|(?:[.,]00?| ?[x×]| ?ap| ?pa)$", re.IGNORECASE)

_UNKNOWN_COLUMN = mark(
    "It is not clear what the column `{text}` holds. "
    "Head it `name`, `count`, `base`, `ap` or `notes` in a first line."
)
_AMBIGUOUS_ROW = mark(
    "`{text}` could be a heading, a total or a model. Take it out, or fill it in."
)
_LONG_ROW = mark("`{text}` has more cells than headings. Put quotes round a cell with a comma.")
_NAMELESS = mark("`{text}` has no name. Give it one, or take it out.")
_DIGITS_IN_NAME = mark("The name in `{text}` has figures. Give them columns of their own.")


def header_score(cells: Sequence[str]) -> int:
    roles = set(map(_role, cells)) - {""}
    has_figures = any(cell[:1].isdigit() for cell in cells)
    is_header = "name" in roles or "count" in roles or {"base", "ap"} <= roles
    return len(roles) if is_header and not has_figures else 0


def is_row(cells: Sequence[str]) -> bool:
    """Whether the cells look like a sheet's row: a bare number, with no word to label it."""
    has_number = any(map(_NUMBER.fullmatch, cells[1:])) and not details_in(" ".join(cells[1:]))
    return has_number and not any(_role(cell) in ("base", "ap") for cell in cells)


def read_sheet(sheet: Sheet, answers: ListEdits) -> Table[Member]:
    columns = list(_columns(sheet, answers))
    read = partial(_read_row, columns=columns, sheet=sheet)
    rows = [*map(skipped_row, sheet.above), *(read_row(line, read) for line in sheet.lines)]
    return Table(answers.applied(rows, read), columns, sheet.header)


def _role(heading: str) -> str:
    heading = _UNIT.sub("", heading).replace("_", " ").rstrip(" .:*")
    return "name" if NAME_HEADINGS.meaning(heading) else _HEADINGS.meaning(heading) or ""


def _columns(sheet: Sheet, answers: ListEdits) -> Iterator[Column]:
    found = list(sheet.columns())[: len(sheet.headings) or None]
    roles = [_role(heading) for heading, _, _ in found] if sheet.headings else [""] * len(found)
    if not sheet.headings and not all(map(_NUMBER.fullmatch, found[0][2])):
        roles[0] = "name"
    # If several columns could be the name, prefer `Name` to `Profile` or `Unit`.
    names = [at for at, role in enumerate(roles) if role == "name"]
    for at in sorted(names, key=lambda at: NAME_HEADINGS.meaning(found[at][0]) != "name")[1:]:
        roles[at] = ""
    for at, role in answers.roles.items():
        roles = ["notes" if each == role else each for each in roles]
        roles[at] = role or "notes"
    for at, (role, (heading, title, cells)) in enumerate(zip(roles, found, strict=True)):
        if role:
            counts_rows = cells[1:] and cells == [str(n + 1) for n in range(len(cells))]
            is_twice = role != "notes" and role in roles[:at]
            in_doubt = is_twice or (counts_rows and heading.lower() == "number")
        else:
            may_count = "count" not in roles and all(map(_NUMBER.fullmatch, cells))
            in_doubt = bool(cells) and (may_count or "name" not in roles or not sheet.headings)
        doubt = doubts.say(_UNKNOWN_COLUMN, title) if in_doubt and at not in answers.roles else ""
        yield Column(title, role if role in ROLES else "", doubt)


def _read_row(line: Line, columns: Sequence[Column], sheet: Sheet) -> Row[Member]:
    cells = cells_of(line.text)
    if any(cells[len(columns) :]):
        return Row(*line, doubt=doubts.say(_LONG_ROW, line.text))
    row = {column.role: cell for column, cell in zip(columns, cells, strict=False) if cell}
    if doubts.is_total(row.get("name") or next(filter(None, cells), "")):
        return skipped_row(line)
    if "name" not in row:
        return Row(*line, doubt=doubts.say(_NAMELESS, line.text))
    model = read_model(row["name"])
    count = read_count(_AROUND_A_COUNT.sub("", row["count"])) if "count" in row else model.number
    if count == 0:
        return skipped_row(line)
    member = _with_cells(model.member, row, columns)
    if any(kind == "no_take" for cell in cells for kind, _ in details_in(cell)):
        member = member._replace(no_take=True)
    has_counts = any(column.role == "count" for column in columns)
    is_alone = len(row) == 1 and (has_counts or "notes" in map(_role, sheet.headings))
    doubt = ""
    if doubts.is_section_name(member.name) or (is_alone and not model.number):
        doubt = _AMBIGUOUS_ROW
    elif re.search("[0-9].|^[0-9]", member.name) or model.number not in (None, count):
        doubt = _DIGITS_IN_NAME
    note = "" if model.cost is None else tr("Costs in points were passed over.")
    return Row(*line, [member] * (count or 1), doubts.say(doubt, line.text), note)


def _with_cells(member: Member, row: dict[str, str], columns: Sequence[Column]) -> Member:
    base = row.get("base", "")
    heading = next((column.title for column in columns if column.role == "base"), "")
    if (unit := _UNIT.search(heading)) and _NUMBER.fullmatch(base):
        base += unit[1]
    no_take = "no-take" in row and words_in(row["no-take"]).keyword(_YES_OR_NO) == "yes"
    given = with_profile(member.name, base, _AROUND_A_COUNT.sub("", row.get("ap", "")), no_take)
    ap = member.ap if given.ap is None else given.ap
    return Member(member.name, given.base or member.base, ap, no_take or member.no_take)

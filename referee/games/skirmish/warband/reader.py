"""Reading a warband's text into models with unique names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from referee.dialogue.lists.parsed_list import ListEdits, Row, Table, numbered_lines
from referee.dialogue.lists.sheet import find_sheet
from referee.games.skirmish.warband import sheets
from referee.games.skirmish.warband.lists import read_list
from referee.games.skirmish.warband.members import Member, write_warband
from referee.games.skirmish.warband.models import read_model, words_in
from referee.wording.problems import say_unreadable
from scenarios.names import folded
from scenarios.skirmish.model_names import MAX_MODELS
from scenarios.skirmish.values import read_profile
from scenarios.tokens import NotationError, checked_name


def read_warband(
    text: str, answers: ListEdits | None = None, *, typed: bool = False
) -> Table[Member]:
    """Read a warband. Plain forms are read exactly, and any other line becomes a doubt."""
    answers, lines = answers or ListEdits(), numbered_lines(text)
    if not typed and (saved := _read_saved_format(text)):
        table = Table(answers.applied(saved, lambda line: Row(*line, read_model(line.text).copies)))
    elif sheet := find_sheet(lines, sheets.header_score, sheets.is_row):
        table = sheets.read_sheet(sheet, answers)
    else:
        table = read_list(lines, answers)
    return table._replace(rows=list(_numbered(table.rows)))


def _read_saved_format(text: str) -> list[Row[Member]]:
    """Read text that is exactly as `write_warband` writes it, with no doubts. Else return []."""
    rows = []
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        try:
            words = words_in(line)
            member = Member(words.name("<model>"), *read_profile(words))
        except NotationError:
            return []
        if write_warband([member]) != f"{line}\n":
            return []
        rows.append(Row(number, line, [member]))
    return rows


def _numbered(rows: Sequence[Row[Member]]) -> Iterator[Row[Member]]:
    """Number the models that share a name, as `Recruit 1`, `Recruit 2`, skipping names in use."""
    totals = Counter(folded(member.name) for row in rows if not row.doubt for member in row.items)
    taken = {name for name, total in totals.items() if total == 1}
    spellings: dict[str, str] = {}

    def numbered(member: Member) -> Member:
        if totals[folded(member.name)] == 1:
            return member
        stem = spellings.setdefault(folded(member.name), member.name)
        name = next(name for n in count(1) if folded(name := f"{stem} {n}") not in taken)
        taken.add(folded(name))
        return member._replace(name=checked_name(name))

    size = 0
    for row in rows:
        size += 0 if row.doubt else len(row.items)
        try:
            if size > MAX_MODELS:
                raise NotationError("long-warband", limit=MAX_MODELS)
            yield row if row.doubt else row._replace(items=list(map(numbered, row.items)))
        except NotationError as error:
            yield row._replace(items=(), doubt=say_unreadable(error))
            if size > MAX_MODELS:
                return

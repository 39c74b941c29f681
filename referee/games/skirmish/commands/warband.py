"""`referee warband`."""

import json
from pathlib import Path

from referee.cli.console import LEGAL, Failure, emit, print_error, say
from referee.cli.options import command, file_argument, json_option
from referee.dialogue.lists.parsed_list import Table
from referee.files.text import STANDARD_INPUT, read_settings, read_settings_stream
from referee.games.skirmish.warband.members import Member, write_warband
from referee.games.skirmish.warband.reader import read_warband
from referee.language import mark, tr
from referee.transcript import standard_input
from referee.wording.problems import file_location, quotable


@command(
    "warband",
    mark("Print a warband as it is understood."),
    mark("FILE is a list of models, a CSV or tab-separated sheet, or - for standard input."),
)
@file_argument
@json_option
def warband(file: str, as_json: bool) -> int:
    piped = file == STANDARD_INPUT
    text = read_settings_stream(standard_input(), file) if piped else read_settings(Path(file))
    table = read_warband(text)
    if table.doubts:
        raise Failure(
            "\n".join(f"{file_location(file, line)}: {doubt}" for line, doubt in table.doubts)
        )
    for note, line in _notes(table).items():
        print_error(f"{file_location(file, line)}: {note}")
    members = table.items
    if not members:
        raise Failure(f"{file_location(file)}: " + tr("There is no model. Write one to a line."))
    if as_json:
        say(json.dumps({"models": list(map(_report, members))}))
    else:
        emit(write_warband(members))
    return LEGAL


def _notes(table: Table[Member]) -> dict[str, int]:
    """Notes on what the reader ignored, each with the first line that it applies to."""
    notes = {
        tr("The column `{text}` was passed over.", text=quotable(column.title)): table.header
        for column in table.columns
        if column.title and not column.role
    }
    for row in table.rows:
        if row.note:
            notes.setdefault(row.note, row.line)
    return notes


def _report(member: Member) -> dict[str, object]:
    report: dict[str, object] = {"name": member.name, "base": member.base, "ap": member.ap}
    if member.base is not None:
        report["base"] = round(member.base, 3)
    if member.no_take:
        report["no_take"] = True
    return report

"""`referee event`."""

from pathlib import Path

import click

from referee.cli.console import Failure
from referee.cli.files import load, write_or_print
from referee.cli.options import (
    OUTPUT,
    command,
    file_argument,
    force_option,
    paper_option,
    scenario_option,
)
from referee.files.output import TEXT
from referee.language import harmless, mark
from referee.pages.event.round_sheets import round_pdf
from referee.pages.event.spreadsheet import standings_csv
from referee.session.event.event_session import EventSession
from referee.wording.event import say_pairings, say_standings
from referee.wording.messages import say_finding
from referee.wording.problems import file_location
from scenarios.game import hard_refusal


@command(
    "event",
    mark("Print an event's pairings and standings."),
    mark("To a .pdf, the pairings and a sheet for each table. To a .csv, the standings."),
)
@file_argument
@click.option("-o", "--output", **OUTPUT)
@force_option
@paper_option
@scenario_option
def event(file: str, output: Path | None, force: bool, paper: str, scenario: Path | None) -> int:
    checked = load(file, scenario)
    evening = checked.stored.session.evening
    suffix = output.suffix.lower() if output else ""
    if evening is None:
        raise Failure(f"{file_location(file)}: {say_finding(hard_refusal('event.none'), None)}")
    if suffix == ".pdf":
        if not evening.round:
            refusal = hard_refusal("name.unknown", "no-table")
            raise Failure(f"{file_location(file)}: {say_finding(refusal, None)}")
        content = round_pdf(evening, paper)
    else:
        content = standings_csv(evening) if suffix == ".csv" else _text(evening).encode()
    write_or_print(content, output, (".pdf", ".csv", *TEXT), [file, scenario], force)
    return checked.exit_status


def _text(evening: EventSession) -> str:
    title, *standings = say_standings(evening)
    lines = [title, *say_pairings(evening.event.last_round), "", *standings]
    return "".join(f"{harmless(line)}\n" for line in lines)

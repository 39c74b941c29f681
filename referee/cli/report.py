"""`referee report`."""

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
from referee.files.output import HTML
from referee.language import mark, tr
from referee.pages.report import report_html
from referee.pages.result_sheet import result_pdf
from referee.wording.problems import file_location


@command(
    "report",
    mark("Write the match report."),
    mark("To a .html, the whole report. To a .pdf, one page a game, for the players to sign."),
)
@file_argument
@click.option("-o", "--output", required=True, **OUTPUT)
@click.option("--game", type=click.IntRange(1), metavar="N", help=mark("Only this game."))
@paper_option
@force_option
@scenario_option
def report(
    file: str, output: Path, game: int | None, paper: str, force: bool, scenario: Path | None
) -> int:
    checked = load(file, scenario)
    session, is_pdf = checked.stored.session, output.suffix.lower() == ".pdf"
    count = len(session.games)
    if (is_pdf or game) and not count:
        raise Failure(tr("{name} has no game to report on.", name=file_location(file)))
    if game and game > count:
        text = tr(
            "{name} has no game {number}. Its last is game {last}.",
            name=file_location(file),
            number=game,
            last=count,
        )
        raise Failure(text)
    only = session.games[game - 1] if game else None
    if is_pdf:
        content = result_pdf(session, [only] if only else session.games, paper)
    else:
        content = report_html(session, only).encode()
    write_or_print(content, output, (*HTML, ".pdf"), [file, scenario], force)
    return checked.exit_status

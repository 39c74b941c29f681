"""`referee check` and `referee export`."""

import json
from pathlib import Path

import click

from referee.cli.console import print_error, say
from referee.cli.files import load, load_scenario, refused_lines, unreadable_lines, write_or_print
from referee.cli.options import (
    FILE_HELP,
    OUTPUT,
    command,
    file_argument,
    force_option,
    json_option,
    scenario_option,
)
from referee.files.output import TEXT
from referee.json_report import check_report
from referee.language import mark, tr, trn
from referee.notation.export import export as transcript
from referee.transcript import CheckResult, check_file
from referee.wording.corrections import say_warned
from referee.wording.event import say_standings
from referee.wording.game import say_decisive_rules
from referee.wording.problems import file_location
from referee.wording.verdicts import (
    Remark,
    console_line,
    say_heading,
    say_progress,
    say_step_warnings,
)


@command("check", mark("Judge a transcript, or read a session."), FILE_HELP)
@file_argument
@json_option
@scenario_option
def check(file: str, as_json: bool, scenario: Path | None) -> int:
    checked = check_file(file, load_scenario(scenario))
    for _, text in unreadable_lines(checked):
        print_error(text)
    say(json.dumps(check_report(checked)) if as_json else "\n".join(_report_lines(checked)))
    return checked.exit_status


@command("export", mark("Print the transcript of the actions that stand."), FILE_HELP)
@file_argument
@click.option("-o", "--output", **OUTPUT)
@force_option
@scenario_option
def export(file: str, output: Path | None, force: bool, scenario: Path | None) -> int:
    checked = load(file, scenario)
    text = transcript(checked.stored.session)
    if checked.faults and not text:
        return checked.exit_status  # The wrong file was named, so an earlier export is kept.
    write_or_print(text.encode(), output, TEXT, [file, scenario], force)
    return checked.exit_status


def _report_lines(checked: CheckResult) -> list[str]:
    remarks = refused_lines(checked)
    for line in checked.titles:
        remarks.append(
            (line, f"{file_location(checked.name, line)}: " + tr("Passed over as a title."))
        )
    for line, game, step in checked.flagged:
        remarks += [
            (line, f"{file_location(checked.name, line)}: {console_line(n)}")
            for n in say_step_warnings(game, step)
        ]
    for line, of_game, warned in checked.warned:
        warning = Remark("warning", say_warned(of_game, warned))
        remarks.append((line, f"{file_location(checked.name, line)}: {console_line(warning)}"))
    games, evening = checked.stored.session.games, checked.stored.session.evening
    if faults := checked.faults:
        total = trn("{count} line does not stand.", "{count} lines do not stand.", faults)
    else:
        total = (
            tr("Every action stands.") if games or evening else tr("There is no game in this file.")
        )
    return [
        *(text for _, text in sorted(remarks, key=lambda remark: remark[0])),
        *(
            " ".join([say_heading(game), say_progress(game), *say_decisive_rules(game)])
            for game in games
        ),
        *(say_standings(evening) if evening else ()),
        total,
    ]

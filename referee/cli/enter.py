"""`referee enter`: line mode."""

import json
from collections.abc import Iterable
from pathlib import Path

import click

from referee.cli.console import LEGAL, REFUSED, UNREADABLE, Failure, print_error, say
from referee.cli.files import load_scenario
from referee.cli.options import (
    PATH,
    command,
    json_option,
    scenario_option,
)
from referee.files import text
from referee.files.problem import FileProblem
from referee.files.text import STANDARD_INPUT
from referee.json_report import line_report
from referee.language import mark, tr
from referee.session.verdict import Verdict
from referee.stored_session import StoredSession
from referee.transcript import standard_input
from referee.wording.game import say_decisive_rules
from referee.wording.problems import file_location, say_file_problem, say_unreadable
from referee.wording.verdicts import console_line, say_verdict
from scenarios.tokens import NotationError


@command("enter", mark("Judge each line of standard input, store it, then print its verdict."))
@click.argument("session", type=PATH)
@click.option(
    "--keep-going", is_flag=True, help=mark("Judge the piped lines after one that does not stand.")
)
@json_option
@scenario_option
def enter(session: Path, keep_going: bool, as_json: bool, scenario: Path | None) -> int:
    if str(session) == STANDARD_INPUT:
        raise Failure(tr("Standard input holds the lines. Name a file for the session."))
    stored = StoredSession.open(session, load_scenario(scenario), create=True)
    source = standard_input()
    # A person at a keyboard, or a program that reads JSON, sees each verdict before the next line.
    keep_going = keep_going or as_json or source.isatty()
    try:
        return _judge(text.lines(text.chunks(source), STANDARD_INPUT), stored, as_json, keep_going)
    except FileProblem as problem:
        if as_json and problem.line:  # A program may be waiting for this line's answer.
            say(json.dumps(line_report(problem.line, [], say_file_problem(problem))))
        raise


def _judge(lines: Iterable[str], stored: StoredSession, as_json: bool, keep_going: bool) -> int:
    status = LEGAL
    for number, line in enumerate(lines, 1):
        verdicts: list[Verdict] = []
        error, lost = None, False
        try:
            verdicts.extend(stored.enter(line))
        except NotationError as unreadable:
            error = say_unreadable(unreadable)
        except FileProblem as problem:
            error, lost = tr("Not saved. {why}", why=say_file_problem(problem)), True
        if as_json:
            say(json.dumps(line_report(number, verdicts, error)))
        elif verdicts:
            say("\n".join(text for verdict in verdicts for text in _verdict_lines(verdict)))
        if error:
            print_error(f"{file_location(STANDARD_INPUT, number)}: {error}")
        refused = not all(verdict.ok for verdict in verdicts)
        status = max(status, UNREADABLE if error else REFUSED if refused else LEGAL)
        if lost:
            break  # The lines that follow would be judged without this one.
        if status != LEGAL and not keep_going:
            stopped = tr(
                "Stopped here, and no later line was judged. Mend this one and send the rest "
                "again, or add --keep-going."
            )
            print_error(f"{file_location(STANDARD_INPUT, number)}: {stopped}")
            break
    return status


def _verdict_lines(verdict: Verdict) -> list[str]:
    hindsight = say_decisive_rules(verdict.game) if verdict.game and verdict.is_play else []
    return [*map(console_line, say_verdict(verdict)), *hindsight]

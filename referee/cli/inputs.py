"""The files that commands are given."""

from pathlib import Path

from referee.cli.console import complain
from referee.registry import FOLDERS
from referee.transcript import Checked, check_file
from referee.wording.problems import place, say_unreadable
from referee.wording.verdicts import refusal_messages
from scenarios.game import Options


def load_scenario(path: Path | None) -> Options:
    """The options that a scenario file gives, as read by the game that has scenarios."""
    readers = (folder.load_scenario for folder in FOLDERS.values() if folder.load_scenario)
    return next(readers)(path) if path else {}


def load(file: str, scenario: Path | None) -> Checked:
    """The games of a transcript or session, for a command that makes something of them.

    Lines that do not stand are reported on standard error. The command ends with `exit_status`.
    """
    checked = check_file(file, load_scenario(scenario))
    for _, text in sorted([*unreadable_lines(checked), *refused_lines(checked)]):
        complain(text)
    return checked


def unreadable_lines(checked: Checked) -> list[tuple[int, str]]:
    return [
        (line, f"{place(checked.name, line)}: {say_unreadable(error)}")
        for line, error in checked.unreadable
    ]


def refused_lines(checked: Checked) -> list[tuple[int, str]]:
    return [
        (line, f"{place(checked.name, line)}: [{refusal.rule}] {message}")
        for line, verdict in checked.refused
        for refusal, message in refusal_messages(verdict)
    ]

"""The files that commands are given."""

from pathlib import Path

from referee import catalogue
from referee.cli.console import Failure, complain
from referee.language import harmless
from referee.transcript import Checked, check_file
from referee.wording.game import WORDINGS
from referee.wording.messages import say_finding
from referee.wording.problems import place, say_unreadable
from referee.wording.verdicts import refusal_messages
from scenarios.game import Options, Refused
from scenarios.names import find


def load_scenario(given: Path | None) -> Options:
    """What `--scenario` names: a file, or else the stem of a scenario that is on offer."""
    if given is None:
        return {}
    if given.name == str(given) and given.suffix.lower() != ".toml" and not given.is_file():
        return on_offer(given.name).options
    if isinstance(read := catalogue.given_file(given), catalogue.Broken):
        raise Failure(WORDINGS[catalogue.DEFAULT].broken_file(read))
    return read.options


def on_offer(stem: str) -> catalogue.Offer:
    try:
        return catalogue.look_up(stem, {})
    except Refused as refused:
        for broken in catalogue.broken_files():
            if find(stem, [broken.path.stem]):
                raise Failure(WORDINGS[catalogue.DEFAULT].broken_file(broken)) from None
        raise Failure(harmless(say_finding(refused.finding, None))) from None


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

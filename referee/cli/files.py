"""The files that commands read and write."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from referee import catalogue
from referee.cli.console import Failure, emit, print_error
from referee.files.output import write_output
from referee.language import harmless
from referee.transcript import CheckResult, check_file
from referee.wording.game import WORDINGS
from referee.wording.messages import say_finding
from referee.wording.problems import file_location, say_unreadable
from referee.wording.verdicts import refusal_messages
from scenarios.game import Options, Refused
from scenarios.names import find

_STANDARD_OUTPUT = Path("-")
# These files are always generated, and often, so they are replaced without `--force`.
_OVERWRITTEN_SUFFIXES = ".html", ".htm", ".pdf", ".svg", ".csv", ".png", ".jpg", ".jpeg"


def load_scenario(given: Path | None) -> Options:
    """Load the scenario that `--scenario` names, as a file or by its stem."""
    if given is None:
        return {}
    if given.name == str(given) and given.suffix.lower() != ".toml" and not given.is_file():
        return find_scenario(given.name).options
    if isinstance(read := catalogue.given_file(given), catalogue.BrokenScenario):
        raise Failure(WORDINGS[catalogue.DEFAULT].broken_file(read))
    return read.options


def find_scenario(stem: str) -> catalogue.ScenarioOption:
    try:
        return catalogue.look_up(stem, {})
    except Refused as refused:
        for broken in catalogue.broken_files():
            if find(stem, [broken.path.stem]):
                raise Failure(WORDINGS[catalogue.DEFAULT].broken_file(broken)) from None
        raise Failure(harmless(say_finding(refused.finding, None))) from None


def load(file: str, scenario: Path | None) -> CheckResult:
    """Load a transcript or session, for a command that makes an output from it.

    Faulty lines are reported on standard error. The caller should return `exit_status`.
    """
    checked = check_file(file, load_scenario(scenario))
    for _, text in sorted([*unreadable_lines(checked), *refused_lines(checked)]):
        print_error(text)
    return checked


def unreadable_lines(checked: CheckResult) -> list[tuple[int, str]]:
    return [
        (line, f"{file_location(checked.name, line)}: {say_unreadable(error)}")
        for line, error in checked.unreadable
    ]


def refused_lines(checked: CheckResult) -> list[tuple[int, str]]:
    return [
        (line, f"{file_location(checked.name, line)}: [{refusal.rule}] {message}")
        for line, verdict in checked.refused
        for refusal, message in refusal_messages(verdict)
    ]


def write_or_print(
    content: bytes,
    output: Path | None,
    suffixes: Sequence[str],
    inputs: Iterable[Path | str | None],
    force: bool,
) -> bool:
    """Write the content, or print it. Returns whether standard output is still free for notes."""
    if output is None or output == _STANDARD_OUTPUT:
        emit(content)
        return False
    sources = map(Path, filter(None, inputs))
    replace = force or output.suffix.lower() in _OVERWRITTEN_SUFFIXES
    write_output(output, content, sources, suffixes=suffixes, replace=replace)
    return output.is_file()  # False for a device such as /dev/stdout.

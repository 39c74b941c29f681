"""The commands that serve every game. Textual and the web server are imported only when needed."""

from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import click

from referee.cli.check import check, export
from referee.cli.console import LEGAL, Failure, emit
from referee.cli.enter import enter
from referee.cli.event import event
from referee.cli.options import (
    FILE_HELP,
    PATH,
    command,
    file_argument,
    help_option,
    scenario_option,
    translated,
)
from referee.cli.report import report
from referee.cli.rules import rules
from referee.language import mark, tr

_ROOT_OPTIONS = "-h", "--help", "--version"
_ascii = click.option(
    "--ascii", "ascii_only", is_flag=True, help=mark("Draw with plain ASCII characters.")
)


def run(arguments: list[str], before_tui: Callable[[], None]) -> None:
    """Run the command that is named, or open the TUI if none is."""
    app = translated(_root)
    app.commands = {str(each.name): translated(each) for each in COMMANDS}
    # The TUI's options may come before the command's name, so skip past them.
    at = 0
    while at < len(arguments) and arguments[at].startswith(("--ascii", "--scenario")):
        at += 2 if arguments[at] == "--scenario" else 1
    first = arguments[at] if at < len(arguments) else ""
    if first in app.commands:
        arguments = [first, *arguments[:at], *arguments[at + 1 :]]
    elif at or first not in _ROOT_OPTIONS:
        near = get_close_matches(first, app.commands, n=1, cutoff=0.7)
        if near and first.isalpha() and not Path(first).exists():
            raise Failure(
                tr(
                    "There is no command `{word}`. Did you mean `{nearest}`? "
                    "For a new session, write ./{word}",
                    word=first,
                    nearest=near[0],
                )
            )
        arguments = ["open", *arguments]
    if arguments[0] in ("open", "demo"):
        before_tui()
    try:
        status = app.main(arguments, prog_name="referee", standalone_mode=False)
    except click.ClickException as misuse:
        misuse.show()
        status = misuse.exit_code
    except click.Abort:
        raise KeyboardInterrupt from None
    raise SystemExit(status)


@click.group(
    help=mark("A referee's companion for The collection of stones and Blam!")
    + "\n\n"
    + mark(
        "`referee` opens the start screen, and `referee SESSION` that session. "
        "Exit status: 0 all legal, 1 something refused, 2 something unreadable."
    ),
    epilog=mark("`referee open --help` lists the TUI's options, such as --ascii."),
)
@click.version_option(
    package_name="referee", message="%(prog)s %(version)s", help=mark("Print the version.")
)
# `main.py` removes these two options first. They are declared here only for the help.
@click.option(
    "--lang", metavar="en|fr", expose_value=False, help=mark("The language, for any command.")
)
@click.option(
    "--units", metavar="in|cm", expose_value=False, help=mark("The unit shown, for any command.")
)
@help_option
def _root() -> None:
    pass


@command("open", mark("Open the TUI on a session or a transcript. The word `open` is optional."))
@click.argument("session", type=PATH, required=False)
@scenario_option
@_ascii
def _open(**options: Any) -> int:
    from referee.cli.tui import open_session

    return open_session(**options)


@command("demo", mark("Open the TUI on a throwaway session with both games under way."))
@click.option("--event", is_flag=True, help=mark("Show a club evening instead."))
@scenario_option
@_ascii
def _demo(**options: Any) -> int:
    from referee.cli.tui import demo

    return demo(**options)


@command("serve", mark("Serve the live scoreboard."), FILE_HELP)
@file_argument
@click.option("--record", is_flag=True, help=mark("Also serve the referee's page, for a phone."))
@click.option("--new-keys", is_flag=True, help=mark("Replace the keys, so that all scan again."))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8048,
    metavar="N",
    help=mark("0 picks a free port."),
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="H",
    help=mark("Any but loopback opens it to the room, under a key."),
)
@scenario_option
def _serve(**options: Any) -> int:
    from referee.cli.serve import serve

    return serve(**options)


@command("completion", mark("Print the script that completes commands in a shell."))
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def _completion(shell: str) -> int:
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer is not None
    emit(completer(_root, {}, "referee", "_REFEREE_COMPLETE").source())
    return LEGAL


# `referee.register` adds each game's own commands.
COMMANDS = {_open, _demo, check, enter, export, report, event, _serve, rules, _completion}

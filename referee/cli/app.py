"""The commands that serve every game. Each imports its own module only when it runs."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any

import click

from referee.cli.console import LEGAL, Failure, emit
from referee.cli.options import (
    FILE_HELP,
    OUTPUT,
    PATH,
    command,
    file_argument,
    force_option,
    help_option,
    json_option,
    paper_option,
    scenario_option,
)
from referee.language import tr
from referee.registry import FOLDERS

_ROOT_OPTIONS = "-h", "--help", "--version"
_ascii = click.option(
    "--ascii", "ascii_only", is_flag=True, help=tr("Draw with plain ASCII characters.")
)


def run(arguments: list[str]) -> None:
    """Run the command that is named, or open the TUI if none is."""
    for each in _COMMANDS + [c for folder in FOLDERS.values() for c in folder.commands()]:
        app.add_command(each)
    # The options that every way into the TUI takes may also come before the command.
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
    try:
        status = app.main(arguments, prog_name="referee", standalone_mode=False)
    except click.ClickException as misuse:
        misuse.show()
        status = misuse.exit_code
    except click.Abort:
        raise KeyboardInterrupt from None
    raise SystemExit(status)


@click.group(
    help=tr(
        "A referee's companion for The collection of stones and Blam!\n\n"
        "`referee` opens the start screen, and `referee SESSION` that session. "
        "Exit status: 0 all legal, 1 something refused, 2 something unreadable."
    ),
    epilog=tr("`referee open --help` lists the TUI's options, such as --ascii."),
)
@click.version_option(
    package_name="referee", message="%(prog)s %(version)s", help=tr("Print the version.")
)
# These two are read before any command is, and stand here for the help.
@click.option(
    "--lang", metavar="en|fr", expose_value=False, help=tr("The language, for any command.")
)
@click.option(
    "--units", metavar="in|cm", expose_value=False, help=tr("The unit shown, for any command.")
)
@help_option
def app() -> None:
    pass


@command("open", tr("Open the TUI on a session or a transcript. The word `open` is optional."))
@click.argument("session", type=PATH, required=False)
@scenario_option
@_ascii
def _open(**options: Any) -> int:
    from referee.cli.tui import open_session

    return open_session(**options)


@command("demo", tr("Open the TUI on a throwaway session with both games under way."))
@click.option("--event", is_flag=True, help=tr("Show a club evening instead."))
@scenario_option
@_ascii
def _demo(**options: Any) -> int:
    from referee.cli.tui import demo

    return demo(**options)


@command("check", tr("Judge a transcript, or read a session."), FILE_HELP)
@file_argument
@json_option
@scenario_option
def _check(**options: Any) -> int:
    from referee.cli.check import check

    return check(**options)


@command("enter", tr("Judge each line of standard input, store it, then print its verdict."))
@click.argument("session", type=PATH)
@click.option(
    "--keep-going", is_flag=True, help=tr("Judge the piped lines after one that does not stand.")
)
@json_option
@scenario_option
def _enter(**options: Any) -> int:
    from referee.cli.enter import enter

    return enter(**options)


@command("export", tr("Print the transcript of the actions that stand."), FILE_HELP)
@file_argument
@click.option("-o", "--output", **OUTPUT)
@force_option
@scenario_option
def _export(**options: Any) -> int:
    from referee.cli.check import export

    return export(**options)


@command(
    "report",
    tr("Write the match report."),
    tr("To a .html, the whole report. To a .pdf, one page a game, for the players to sign."),
)
@file_argument
@click.option("-o", "--output", required=True, **OUTPUT)
@click.option("--game", type=click.IntRange(1), metavar="N", help=tr("Only this game."))
@paper_option
@force_option
@scenario_option
def _report(**options: Any) -> int:
    from referee.cli.report import report

    return report(**options)


@command(
    "event",
    tr("Print an event's pairings and standings."),
    tr("To a .pdf, the pairings and a sheet for each table. To a .csv, the standings."),
)
@file_argument
@click.option("-o", "--output", **OUTPUT)
@force_option
@paper_option
@scenario_option
def _event(**options: Any) -> int:
    from referee.cli.event import event

    return event(**options)


@command("serve", tr("Serve the live scoreboard."), FILE_HELP)
@file_argument
@click.option("--record", is_flag=True, help=tr("Also serve the referee's page, for a phone."))
@click.option("--new-keys", is_flag=True, help=tr("Replace the keys, so that all scan again."))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8048,
    metavar="N",
    help=tr("0 picks a free port."),
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="H",
    help=tr("Any but loopback opens it to the room, under a key."),
)
@scenario_option
def _serve(**options: Any) -> int:
    from referee.cli.serve import serve

    return serve(**options)


@command(
    "rules", tr("Print the rules and rulings."), tr("CODE is such as stone.spacing, take or house.")
)
@click.argument("code", required=False)
@scenario_option
def _rules(**options: Any) -> int:
    from referee.cli.rules import rules

    return rules(**options)


@command("completion", tr("Print the script that completes commands in a shell."))
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def _completion(shell: str) -> int:
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer is not None
    emit(completer(app, {}, "referee", "_REFEREE_COMPLETE").source())
    return LEGAL


_COMMANDS = [_open, _demo, _check, _enter, _export, _report, _event, _serve, _rules, _completion]

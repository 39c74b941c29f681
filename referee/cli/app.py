"""The commands and their options. Nothing heavy is imported until one runs."""

from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import click

from referee.cli.console import LEGAL, Failure, emit
from referee.files.names import check_name
from referee.language import tr


class _UsersPath(click.Path):
    """Only the name is checked here. Each reader names its own problems."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        check_name(Path(value))
        return super().convert(value, param, ctx)


_PATH = _UsersPath(path_type=Path, readable=False)
_NAME = _UsersPath(readable=False, allow_dash=True)
_FILE_HELP = tr("FILE is a transcript, a session, or - for standard input.")
_ROOT_OPTIONS = "-h", "--help", "--version"

_help = click.help_option("-h", "--help", help=tr("Show this help."))
_file = click.argument("file", type=_NAME)
_json = click.option("--json", "as_json", is_flag=True, help=tr("Print JSON."))
_ascii = click.option(
    "--ascii", "ascii_only", is_flag=True, help=tr("Draw with plain ASCII characters.")
)
_scenario = click.option(
    "--scenario", type=_PATH, metavar="TOML", help=tr("A club's own scenario figures.")
)
_paper = click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help=tr("The sheet's size."),
)
_force = click.option(
    "--force", is_flag=True, help=tr("Let -o replace a text file that holds something else.")
)
_OUTPUT: dict[str, Any] = {"type": _PATH, "metavar": "FILE", "help": tr("The file to write.")}


def run(arguments: list[str]) -> None:
    """Run the command that is named, or open the TUI if none is."""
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
@_help
def app() -> None:
    pass


def _command(
    name: str, summary: str, more: str = ""
) -> Callable[[Callable[..., int]], click.Command]:
    # Click would cut a long summary short in the list of commands.
    command = app.command(name, short_help=summary, help=f"{summary}\n\n{more}")
    return lambda function: _help(command(function))


@_command("open", tr("Open the TUI on a session or a transcript. The word `open` is optional."))
@click.argument("session", type=_PATH, required=False)
@_scenario
@_ascii
def _open(**options: Any) -> int:
    from referee.cli.tui import open_session

    return open_session(**options)


@_command("demo", tr("Open the TUI on a throwaway session with both games under way."))
@click.option("--event", is_flag=True, help=tr("Show a club evening instead."))
@_scenario
@_ascii
def _demo(**options: Any) -> int:
    from referee.cli.tui import demo

    return demo(**options)


@_command("check", tr("Judge a transcript, or read a session."), _FILE_HELP)
@_file
@_json
@_scenario
def _check(**options: Any) -> int:
    from referee.cli.check import check

    return check(**options)


@_command("enter", tr("Judge each line of standard input, store it, then print its verdict."))
@click.argument("session", type=_PATH)
@click.option(
    "--keep-going", is_flag=True, help=tr("Judge the piped lines after one that does not stand.")
)
@_json
@_scenario
def _enter(**options: Any) -> int:
    from referee.cli.enter import enter

    return enter(**options)


@_command("export", tr("Print the transcript of the actions that stand."), _FILE_HELP)
@_file
@click.option("-o", "--output", **_OUTPUT)
@_force
@_scenario
def _export(**options: Any) -> int:
    from referee.cli.check import export

    return export(**options)


@_command("layout", tr("Propose a legal, fair set-up: a transcript, or a .pdf or .svg sheet."))
@click.option("--seed", type=int, metavar="N", help=tr("The same seed gives the same table."))
@click.option("-o", "--output", **_OUTPUT)
@_force
@click.option(
    "--from", "begun", type=_NAME, metavar="FILE", help=tr("Finish the set-up begun in this file.")
)
@click.option("--players", nargs=2, metavar="NAME NAME", help=tr("The players' names."))
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="RULE=VALUE",
    help=tr("A house rule. Repeat for more."),
)
@click.option("--terrain", type=_PATH, metavar="TOML", help=tr("The club's own terrain."))
@_paper
@_scenario
def _layout(**options: Any) -> int:
    from referee.cli.layout import layout

    return layout(**options)


@_command(
    "warband",
    tr("Print a warband as it is understood."),
    tr("FILE is a list of models, a CSV or tab-separated sheet, or - for standard input."),
)
@_file
@_json
def _warband(**options: Any) -> int:
    from referee.cli.warband import warband

    return warband(**options)


@_command(
    "photo",
    tr("Judge a set-up from a photograph and the marks made on it."),
    tr("-o writes the survey as a transcript, or the marked picture as a .png or .jpg."),
)
@click.argument("image", type=_PATH)
@click.option(
    "--marks",
    required=True,
    type=_PATH,
    metavar="FILE",
    help=tr("The corners and pieces, in pixels, as JSON."),
)
@click.option("--find", is_flag=True, help=tr("Look for more stones like those that are marked."))
@_json
@_scenario
@click.option("-o", "--output", **_OUTPUT)
@_force
def _photo(**options: Any) -> int:
    from referee.cli.photo import photo

    return photo(**options)


@_command("report", tr("Write the match report as one HTML file."), _FILE_HELP)
@_file
@click.option("-o", "--output", required=True, **_OUTPUT)
@_force
@_scenario
def _report(**options: Any) -> int:
    from referee.cli.report import report

    return report(**options)


@_command(
    "event",
    tr("Print an event's pairings and standings."),
    tr("To a .pdf, the pairings and a sheet for each table. To a .csv, the standings."),
)
@_file
@click.option("-o", "--output", **_OUTPUT)
@_force
@_paper
@_scenario
def _event(**options: Any) -> int:
    from referee.cli.event import event

    return event(**options)


@_command("hint", tr("Print a move for the Blam! game in play."), _FILE_HELP)
@_file
@click.option("--seconds", default=1.0, metavar="S", help=tr("How long to think."))
@click.option(
    "--level",
    type=click.Choice(["easy", "medium", "hard"]),
    default="hard",
    help=tr("How well to play."),
)
@_scenario
def _hint(**options: Any) -> int:
    from referee.cli.hint import hint

    return hint(**options)


@_command("serve", tr("Serve the live scoreboard."), _FILE_HELP)
@_file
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
@_scenario
def _serve(**options: Any) -> int:
    from referee.cli.serve import serve

    return serve(**options)


@_command(
    "rules", tr("Print the rules and rulings."), tr("CODE is such as stone.spacing, take or house.")
)
@click.argument("code", required=False)
@_scenario
def _rules(**options: Any) -> int:
    from referee.cli.rules import rules

    return rules(**options)


@_command("scenario", tr("Print the standard scenario's TOML, for a club to copy and change."))
@click.option("-o", "--output", **_OUTPUT)
@_force
def _standard_scenario(**options: Any) -> int:
    from referee.cli.rules import scenario

    return scenario(**options)


@_command("completion", tr("Print the script that completes commands in a shell."))
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
def _completion(shell: str) -> int:
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer is not None
    emit(completer(app, {}, "referee", "_REFEREE_COMPLETE").source())
    return LEGAL

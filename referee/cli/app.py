"""The commands and their options. Nothing heavy is imported until one runs."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Exit, Option

from referee.cli.console import Failure, say
from referee.language import tr

app = typer.Typer(
    help=tr(
        "A referee's companion for The collection of stones and Blam!\n\n"
        "`referee` opens the start screen, and `referee SESSION` that session. "
        "Exit status: 0 all legal, 1 something refused, 2 something unreadable."
    ),
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

File = Annotated[
    str, Argument(metavar="FILE", help=tr("A transcript, a session, or - for standard input."))
]
Session = Annotated[Path, Argument(metavar="SESSION", help=tr("A session file."))]
Scenario = Annotated[Path | None, Option(metavar="TOML", help=tr("A club's own scenario figures."))]
Json = Annotated[bool, Option("--json", help=tr("Print JSON."))]
Ascii = Annotated[bool, Option("--ascii", help=tr("Draw with plain ASCII characters."))]
_OUTPUT = Option("-o", "--output", metavar="FILE", help=tr("The file to write."))
_ROOT_OPTIONS = ("-h", "--help", "--version", "--install-completion", "--show-completion")


def run(arguments: list[str]) -> None:
    """Run the command that is named, or open the TUI if none is."""
    commands = [command.name or "" for command in app.registered_commands]
    first = arguments[0] if arguments else ""
    if first not in (*commands, *_ROOT_OPTIONS):
        near = get_close_matches(first, commands, n=1, cutoff=0.7)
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
    app(arguments, prog_name="referee")


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"referee {version('referee')}")
        raise Exit


@app.callback()
def _root(
    version: Annotated[
        bool, Option("--version", callback=_version, help=tr("Print the version."))
    ] = False,
    # These two are read before any command is, and stand here for the help.
    lang: Annotated[str, Option(metavar="en|fr", help=tr("The language, for any command."))] = "",
    units: Annotated[
        str, Option(metavar="in|cm", help=tr("The unit shown, for any command."))
    ] = "",
) -> None:
    pass


@app.command(
    "open", help=tr("Open the TUI on a session or a transcript. The word `open` is optional.")
)
def _open(
    session: Annotated[
        Path | None, Argument(help=tr("A session file, created if it is new."))
    ] = None,
    scenario: Scenario = None,
    ascii_only: Ascii = False,
) -> None:
    from referee.cli.tui import open_session

    raise Exit(open_session(session, scenario, ascii_only))


@app.command("demo", help=tr("Open the TUI on a throwaway session with both games under way."))
def _demo(scenario: Scenario = None, ascii_only: Ascii = False) -> None:
    from referee.cli.tui import demo

    raise Exit(demo(scenario, ascii_only))


@app.command("check", help=tr("Judge a transcript, or read a session."))
def _check(file: File, as_json: Json = False, scenario: Scenario = None) -> None:
    from referee.cli.check import check

    raise Exit(check(file, as_json, scenario))


@app.command(
    "enter", help=tr("Judge each line of standard input, store it, then print its verdict.")
)
def _enter(session: Session, as_json: Json = False, scenario: Scenario = None) -> None:
    from referee.cli.enter import enter

    raise Exit(enter(session, as_json, scenario))


@app.command("export", help=tr("Print the transcript of the actions that stand."))
def _export(
    file: File, output: Annotated[Path | None, _OUTPUT] = None, scenario: Scenario = None
) -> None:
    from referee.cli.check import export

    raise Exit(export(file, output, scenario))


@app.command(
    "layout", help=tr("Propose a legal, fair set-up: a transcript, or a .pdf or .svg sheet.")
)
def _layout(
    seed: Annotated[
        int | None, Option(metavar="N", help=tr("The same seed gives the same table."))
    ] = None,
    output: Annotated[Path | None, _OUTPUT] = None,
    begun: Annotated[
        str | None,
        Option("--from", metavar="FILE", help=tr("Finish the set-up begun in this file.")),
    ] = None,
    players: Annotated[
        tuple[str, str] | None, Option(metavar="NAME NAME", help=tr("The players' names."))
    ] = None,
    settings: Annotated[
        list[str] | None,
        Option("--set", metavar="RULE=VALUE", help=tr("A house rule. Repeat for more.")),
    ] = None,
    terrain: Annotated[
        Path | None, Option(metavar="TOML", help=tr("The club's own terrain."))
    ] = None,
    paper: Annotated[
        Literal["a4", "letter"], Option(case_sensitive=False, help=tr("The sheet's size."))
    ] = "a4",
    scenario: Scenario = None,
) -> None:
    from referee.cli.layout import layout

    raise Exit(layout(seed, output, begun, players, settings or [], terrain, paper, scenario))


@app.command("report", help=tr("Write the match report as one HTML file."))
def _report(file: File, output: Annotated[Path, _OUTPUT], scenario: Scenario = None) -> None:
    from referee.cli.report import report

    raise Exit(report(file, output, scenario))


@app.command("hint", help=tr("Print a move for the Blam! game in play."))
def _hint(
    file: File,
    seconds: Annotated[float, Option(metavar="S", help=tr("How long to think."))] = 1.0,
    level: Annotated[
        Literal["easy", "medium", "hard"], Option(help=tr("How well to play."))
    ] = "hard",
    scenario: Scenario = None,
) -> None:
    from referee.cli.hint import hint

    raise Exit(hint(file, seconds, level, scenario))


@app.command("serve", help=tr("Serve the live scoreboard."))
def _serve(
    file: File,
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, help=tr("0 picks a free port."))
    ] = 8048,
    host: Annotated[
        str, Option(metavar="H", help=tr("Any but loopback opens it to the room, under a token."))
    ] = "127.0.0.1",
    scenario: Scenario = None,
) -> None:
    from referee.cli.serve import serve

    raise Exit(serve(file, port, host, scenario))


@app.command("rules", help=tr("Print the rules and rulings."))
def _rules(
    code: Annotated[str | None, Argument(help=tr("Such as stone.spacing, take or house."))] = None,
    scenario: Scenario = None,
) -> None:
    from referee.cli.rules import rules

    raise Exit(rules(code, scenario))


@app.command(
    "scenario", help=tr("Print the standard scenario's TOML, for a club to copy and change.")
)
def _scenario() -> None:
    from referee.cli.rules import scenario

    raise Exit(scenario())

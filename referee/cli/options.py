"""What the commands' definitions share."""

from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import Any, TypeVar

import click

from referee.files.names import check_name
from referee.language import mark, tr

_Command = TypeVar("_Command", bound=click.Command)


class _UsersPath(click.Path):
    """A path argument. Only its name is checked here; other problems show when it is opened."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        check_name(Path(value))
        return super().convert(value, param, ctx)


PATH = _UsersPath(path_type=Path, readable=False)
PATH_OR_DASH = _UsersPath(readable=False, allow_dash=True)
FILE_HELP = mark("FILE is a transcript, a session, or - for standard input.")

help_option = click.help_option("-h", "--help", help=mark("Show this help."))
file_argument = click.argument("file", type=PATH_OR_DASH)
json_option = click.option("--json", "as_json", is_flag=True, help=mark("Print JSON."))
scenario_option = click.option(
    "--scenario",
    type=PATH,
    metavar="NAME|TOML",
    help=mark("A scenario on offer, or a club's own file."),
)
paper_option = click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help=mark("The sheet's size."),
)
force_option = click.option(
    "--force", is_flag=True, help=mark("Let -o replace a text file that holds something else.")
)
OUTPUT: dict[str, Any] = {"type": PATH, "metavar": "FILE", "help": mark("The file to write.")}


def command(
    name: str, summary: str, more: str = ""
) -> Callable[[Callable[..., int]], click.Command]:
    # Click would cut a long summary short in the list of commands.
    declare = click.command(name, short_help=summary, help=f"{summary}\n\n{more}")
    return lambda function: help_option(declare(function))


def translated(command: _Command) -> _Command:
    """Copy the command with its help translated, one paragraph at a time."""
    command = copy(command)
    command.help = "\n\n".join(tr(text) for text in (command.help or "").split("\n\n") if text)
    command.short_help = command.short_help and tr(command.short_help)
    command.epilog = command.epilog and tr(command.epilog)
    command.params = list(map(copy, command.params))
    for option in command.params:
        if isinstance(option, click.Option) and option.help:
            option.help = tr(option.help)
    return command
